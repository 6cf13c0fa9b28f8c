/* Shares a forecast's games among threads. */
#include "engine/study/forecast/forecast.h"

#include "engine/study/forecast/tally.h"

enum
{
  FIRST_ROUND = 60 * G_TIME_SPAN_MILLISECOND, /* something to show at once */
  ROUND = 300 * G_TIME_SPAN_MILLISECOND,
};

/* Threads take the next game until a round's time is up. So the games played are always the first
 * ones, and a forecast that is stopped equals a shorter one. */
typedef struct
{
  int games;
  int next; /* atomic */
  gint64 deadline;
} Round;

typedef struct
{
  Round *round;
  SolTally *tally;
} Worker;

static gpointer
work (gpointer data)
{
  const Worker *worker = data;
  Round *round = worker->round;

  do
    {
      const int game = g_atomic_int_add (&round->next, 1);

      if (game >= round->games)
        break;
      sol_tally_play (worker->tally, (guint) game, NULL);
    }
  while (round->deadline == G_MAXINT64 || g_get_monotonic_time () < round->deadline);
  return NULL;
}

/* The caller works too, so a thread that the system will not give is only missed in speed. */
static void
play_round (Round *round, SolTally **tallies, guint n_tallies)
{
  Worker workers[SOL_FORECAST_MAX_THREADS];
  GThread *threads[SOL_FORECAST_MAX_THREADS];

  for (guint i = 1; i < n_tallies; i++)
    {
      workers[i] = (Worker){ round, tallies[i] };
      threads[i] = g_thread_try_new ("forecast", work, &workers[i], NULL);
    }
  work (&(Worker){ round, tallies[0] });
  for (guint i = 1; i < n_tallies; i++)
    if (threads[i] != NULL)
      g_thread_join (threads[i]);
}

static guint
count_threads (const SolForecastSettings *settings)
{
  const guint wanted = settings->threads != 0 ? settings->threads : g_get_num_processors ();

  return CLAMP (MIN (wanted, settings->games), 1, SOL_FORECAST_MAX_THREADS);
}

SolForecast *
sol_forecast_run (const SolScenario *scenario, const SolForecastSettings *settings,
                  SolForecastProgress progress, gpointer data)
{
  g_return_val_if_fail (settings->games <= SOL_FORECAST_MAX_GAMES, NULL);
  g_return_val_if_fail (settings->nights <= SOL_FORECAST_MAX_NIGHTS, NULL);

  g_autoptr (GPtrArray) tallies = g_ptr_array_new_with_free_func ((GDestroyNotify) sol_tally_free);
  Round round = { .games = (int) settings->games };

  for (guint i = count_threads (settings); i > 0; i--)
    g_ptr_array_add (tallies, sol_tally_new (scenario, settings));
  for (gint64 span = FIRST_ROUND;; span = ROUND)
    {
      round.deadline = progress != NULL ? g_get_monotonic_time () + span : G_MAXINT64;
      play_round (&round, (SolTally **) tallies->pdata, tallies->len);

      SolForecast *so_far = sol_tally_total ((SolTally **) tallies->pdata, tallies->len);
      if (progress == NULL || so_far->games == settings->games || !progress (so_far, data))
        return so_far;
      sol_forecast_unref (so_far);
    }
}

SolForecast *
sol_forecast_ref (SolForecast *forecast)
{
  return g_atomic_rc_box_acquire (forecast);
}

static void
clear (gpointer data)
{
  SolForecast *forecast = data;

  g_clear_pointer (&forecast->settings.opening, g_array_unref);
  g_free (forecast->by_night);
  g_free (forecast->maps);
}

void
sol_forecast_unref (SolForecast *forecast)
{
  g_atomic_rc_box_release_full (forecast, clear);
}

GArray *
sol_forecast_replay (const SolScenario *scenario, const SolForecastSettings *settings, guint game)
{
  GArray *actions = g_array_new (FALSE, FALSE, sizeof (SolAction));
  SolTally *tally = sol_tally_new (scenario, settings);

  sol_tally_play (tally, game, actions);
  sol_tally_free (tally);
  return actions;
}
