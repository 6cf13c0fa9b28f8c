/* Runs forecasts off the main thread, and keeps what the panel shows of them. */
#include "editor/app/forecast/forecaster.h"

#include "editor/app/playtest/playtest.h"

struct _SolForecaster
{
  GObject parent_instance;
  SolWorkbench *workbench; /* not to be touched once `closing` is cancelled */
  GCancellable *closing;
  GTask *run; /* the one whose results are wanted, or NULL */
  SolForecast *forecast;
  SolForecast *earlier[SOL_N_PLAYERS];
  guint night; /* 0 until the author chooses */
  SolHeatKind heat;
};

G_DEFINE_FINAL_TYPE (SolForecaster, sol_forecaster, G_TYPE_OBJECT)

static guint changed_signal;

/* A thread's own copy of what it is to play. */
typedef struct
{
  SolScenario scenario;
  SolForecastSettings settings;
  guint game, night; /* for a replay */
  int stopped;       /* atomic */
} Job;

typedef struct
{
  GTask *run;
  SolForecast *so_far;
} News;

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->settings.opening, g_array_unref);
  g_free (job);
}

static GTask *
new_task (SolForecaster *self, const SolScenario *scenario, const SolForecastSettings *settings,
          GAsyncReadyCallback done)
{
  GTask *task = g_task_new (self, self->closing, done, NULL);
  Job *job = g_new0 (Job, 1);

  job->scenario = *scenario;
  job->settings = *settings;
  job->settings.opening = settings->opening != NULL ? g_array_copy (settings->opening) : NULL;
  g_task_set_task_data (task, job, job_free);
  return task;
}

static void
announce (SolForecaster *self)
{
  if (g_cancellable_is_cancelled (self->closing))
    return;
  g_signal_emit (self, changed_signal, 0);
  sol_workbench_redraw (self->workbench);
}

static void
show (SolForecaster *self, SolForecast *forecast)
{
  g_clear_pointer (&self->forecast, sol_forecast_unref);
  self->forecast = sol_forecast_ref (forecast);
  announce (self);
}

static void
take_news (gpointer data)
{
  g_autofree News *news = data;
  g_autoptr (GTask) run = news->run;
  g_autoptr (SolForecast) so_far = news->so_far;
  SolForecaster *self = g_task_get_source_object (run);

  if (self->run == run)
    show (self, so_far);
}

static bool
send_news (SolForecast *so_far, gpointer data)
{
  GTask *run = data;
  Job *job = g_task_get_task_data (run);
  News *news = g_new (News, 1);

  *news = (News){ g_object_ref (run), sol_forecast_ref (so_far) };
  g_idle_add_once (take_news, news);
  return !g_atomic_int_get (&job->stopped)
         && !g_cancellable_is_cancelled (g_task_get_cancellable (run));
}

static void
play_games (GTask *run, gpointer source, gpointer data, GCancellable *closing)
{
  const Job *job = data;

  g_task_return_pointer (run, sol_forecast_run (&job->scenario, &job->settings, send_news, run),
                         (GDestroyNotify) sol_forecast_unref);
}

static void
games_played (GObject *source, GAsyncResult *result, gpointer data)
{
  SolForecaster *self = SOL_FORECASTER (source);
  g_autoptr (SolForecast) forecast = g_task_propagate_pointer (G_TASK (result), NULL);

  if (self->run != G_TASK (result))
    return;
  self->run = NULL;
  if (forecast != NULL)
    show (self, forecast);
}

void
sol_forecaster_stop (SolForecaster *self)
{
  if (self->run != NULL)
    g_atomic_int_set (&((Job *) g_task_get_task_data (self->run))->stopped, true);
}

void
sol_forecaster_start (SolForecaster *self, const SolForecastSettings *settings)
{
  g_autoptr (GTask) run =
      new_task (self, sol_workbench_get_scenario (self->workbench), settings, games_played);

  /* One that is overtaken half way is not worth comparing with. */
  if (self->forecast != NULL && self->run == NULL)
    {
      SolForecast **earlier = &self->earlier[self->forecast->settings.player];

      g_clear_pointer (earlier, sol_forecast_unref);
      *earlier = sol_forecast_ref (self->forecast);
    }
  sol_forecaster_stop (self);
  self->run = run;
  g_task_run_in_thread (run, play_games);
  announce (self);
}

gboolean
sol_forecaster_is_running (SolForecaster *self)
{
  return self->run != NULL;
}

const SolForecast *
sol_forecaster_get_forecast (SolForecaster *self)
{
  return self->forecast;
}

const SolForecast *
sol_forecaster_get_earlier (SolForecaster *self)
{
  const SolForecast *earlier =
      self->forecast != NULL ? self->earlier[self->forecast->settings.player] : NULL;

  return earlier != self->forecast ? earlier : NULL;
}

guint
sol_forecaster_get_night (SolForecaster *self)
{
  SolEstimate median;

  if (self->forecast == NULL)
    return 1;
  if (self->night != 0)
    return MIN (self->night, sol_forecast_longest (self->forecast));
  if (!sol_forecast_median_nights (self->forecast, sol_victories () | sol_defeats (), &median))
    return self->forecast->settings.nights;
  return (guint) MAX (median.value, 1);
}

void
sol_forecaster_set_night (SolForecaster *self, guint night)
{
  if (night == sol_forecaster_get_night (self))
    return;
  self->night = MAX (night, 1);
  announce (self);
}

SolHeatKind
sol_forecaster_get_heat (SolForecaster *self)
{
  return self->heat;
}

void
sol_forecaster_set_heat (SolForecaster *self, SolHeatKind heat)
{
  self->heat = heat;
  announce (self);
}

const SolNightMaps *
sol_forecaster_get_maps (SolForecaster *self)
{
  const guint night = sol_forecaster_get_night (self);

  return self->forecast != NULL && night < self->forecast->n_maps ? &self->forecast->maps[night]
                                                                  : NULL;
}

static void
replay (GTask *task, gpointer source, gpointer data, GCancellable *closing)
{
  const Job *job = data;

  g_task_return_pointer (task, sol_forecast_replay (&job->scenario, &job->settings, job->game),
                         (GDestroyNotify) g_array_unref);
}

static void
replayed (GObject *source, GAsyncResult *result, gpointer data)
{
  const Job *job = g_task_get_task_data (G_TASK (result));
  g_autoptr (GArray) actions = g_task_propagate_pointer (G_TASK (result), NULL);

  if (actions != NULL)
    sol_playtest_open (SOL_FORECASTER (source)->workbench,
                       &(SolPlaytestRequest){ .scenario = &job->scenario,
                                              .seed = job->settings.seed + job->game,
                                              .actions = (const SolAction *) actions->data,
                                              .n_actions = actions->len,
                                              .night = job->night });
}

void
sol_forecaster_open_game (SolForecaster *self, guint game, guint night)
{
  g_return_if_fail (self->forecast != NULL);

  g_autoptr (GTask) task =
      new_task (self, &self->forecast->scenario, &self->forecast->settings, replayed);
  Job *job = g_task_get_task_data (task);

  job->game = game;
  job->night = night;
  g_task_run_in_thread (task, replay);
}

typedef struct
{
  SolForecaster *forecaster;
  void (*refresh) (gpointer widget);
} Watch;

static void
refresh_watcher (GtkWidget *widget)
{
  const Watch *watch = g_object_get_data (G_OBJECT (widget), "forecast-watch");

  if (gtk_widget_get_mapped (widget) && watch->forecaster->forecast != NULL)
    watch->refresh (widget);
}

void
sol_forecaster_watch (SolForecaster *self, gpointer widget, void (*refresh) (gpointer widget))
{
  Watch *watch = g_new (Watch, 1);

  *watch = (Watch){ self, refresh };
  g_object_set_data_full (widget, "forecast-watch", watch, g_free);
  g_signal_connect_object (self, "changed", G_CALLBACK (refresh_watcher), widget,
                           G_CONNECT_SWAPPED);
  g_signal_connect_after (widget, "map", G_CALLBACK (refresh_watcher), NULL);
}

static void
forget (SolForecaster *self)
{
  sol_forecaster_stop (self);
  self->run = NULL;
  self->night = 0;
  g_clear_pointer (&self->forecast, sol_forecast_unref);
  for (SolPlayerKind player = 0; player < SOL_N_PLAYERS; player++)
    g_clear_pointer (&self->earlier[player], sol_forecast_unref);
}

static void
scenario_replaced (SolForecaster *self)
{
  forget (self);
  announce (self);
}

static void
sol_forecaster_finalize (GObject *object)
{
  forget (SOL_FORECASTER (object));
  g_object_unref (SOL_FORECASTER (object)->closing);
  G_OBJECT_CLASS (sol_forecaster_parent_class)->finalize (object);
}

static void
sol_forecaster_class_init (SolForecasterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sol_forecaster_finalize;
  changed_signal = g_signal_new ("changed", SOL_TYPE_FORECASTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
sol_forecaster_init (SolForecaster *self)
{
}

SolForecaster *
sol_forecaster_for (SolWorkbench *workbench)
{
  SolForecaster *self = sol_workbench_lookup (workbench, "forecaster");

  if (self != NULL)
    return self;
  self = g_object_new (SOL_TYPE_FORECASTER, NULL);
  self->workbench = workbench;
  self->closing = g_object_ref (sol_workbench_get_cancellable (workbench));
  sol_workbench_keep (workbench, "forecaster", self, g_object_unref);
  g_signal_connect_object (sol_workbench_get_document (workbench), "replaced",
                           G_CALLBACK (scenario_replaced), self, G_CONNECT_SWAPPED);
  return self;
}
