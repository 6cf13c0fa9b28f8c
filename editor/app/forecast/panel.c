/* Starts forecasts, and frames the pages that show them. */
#include "editor/app/forecast/panel.h"

#include "editor/app/forecast/changes-page.h"
#include "editor/app/forecast/endings-page.h"
#include "editor/app/forecast/fates-page.h"
#include "editor/app/forecast/heat-page.h"
#include "editor/app/forecast/solve-bar.h"
#include "io/file.h"
#include "io/report/forecast.h"
#include "io/script.h"

#include <glib/gi18n-lib.h>

struct _SolForecastPanel
{
  AdwBin parent_instance;
  GtkDropDown *player;
  GtkStringList *players;
  GtkPopover *settings;
  GtkSpinButton *games, *nights, *seed;
  GtkLabel *opening_name;
  GtkButton *run;
  GtkProgressBar *progress;
  GtkStack *states, *pages;
  GtkLabel *difficulty, *status, *night_label;
  GtkAdjustment *night;
  SolSolveBar *solve_bar;
  SolWorkbench *workbench;
  SolForecaster *forecaster;
  SolScript *opening;
  bool refreshing;
};

G_DEFINE_FINAL_TYPE (SolForecastPanel, sol_forecast_panel, ADW_TYPE_BIN)

static char *
tell_status (SolForecastPanel *self, const SolForecast *forecast)
{
  if (sol_forecaster_is_running (self->forecaster))
    return g_strdup_printf (_ ("Played %'u of %'u games…"), forecast->games,
                            forecast->settings.games);
  if (!sol_scenario_equal (&forecast->scenario, sol_workbench_get_scenario (self->workbench)))
    return g_strdup (_ ("Edited since: forecast again to compare."));
  return g_strdup_printf (ngettext ("%'u game. Click a figure to open such a game.",
                                    "%'u games. Click a figure to open such a game.",
                                    forecast->games),
                          forecast->games);
}

static void
show_status (SolForecastPanel *self)
{
  const SolForecast *forecast = sol_forecaster_get_forecast (self->forecaster);
  g_autofree char *status = forecast != NULL ? tell_status (self, forecast) : NULL;

  if (status != NULL)
    gtk_label_set_label (self->status, status);
}

static void
show_forecast (SolForecastPanel *self, const SolForecast *forecast)
{
  const guint night = sol_forecaster_get_night (self->forecaster);
  g_autofree char *difficulty = sol_forecast_tell_difficulty (forecast);
  g_autofree char *margins = sol_forecast_tell_margins (forecast);
  g_autofree char *night_text = g_strdup_printf (_ ("Night %u"), night);

  gtk_progress_bar_set_fraction (self->progress,
                                 (double) forecast->games / forecast->settings.games);
  gtk_label_set_label (self->difficulty, difficulty);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->difficulty), margins);
  gtk_label_set_label (self->night_label, night_text);
  self->refreshing = true;
  gtk_adjustment_configure (self->night, night, 1, sol_forecast_longest (forecast), 1, 5, 0);
  self->refreshing = false;
  show_status (self);
}

static void
refresh (SolForecastPanel *self)
{
  const SolForecast *forecast = sol_forecaster_get_forecast (self->forecaster);
  const bool running = sol_forecaster_is_running (self->forecaster);

  if (forecast != NULL)
    show_forecast (self, forecast);
  gtk_button_set_label (self->run, running ? _ ("Stop") : C_ ("verb", "Forecast"));
  gtk_widget_set_opacity (GTK_WIDGET (self->progress), running);
  gtk_stack_set_visible_child_name (self->states, forecast != NULL ? "results" : "empty");
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "forecast.save", forecast != NULL);
}

static void
night_moved (SolForecastPanel *self)
{
  if (!self->refreshing)
    sol_forecaster_set_night (self->forecaster,
                              (guint) (gtk_adjustment_get_value (self->night) + 0.5));
}

static guint64
read_number (GtkSpinButton *spin)
{
  gtk_spin_button_update (spin);
  return (guint64) gtk_spin_button_get_value (spin);
}

void
sol_forecast_panel_toggle_forecast (SolForecastPanel *self)
{
  if (sol_forecaster_is_running (self->forecaster))
    sol_forecaster_stop (self->forecaster);
  else
    sol_forecaster_start (self->forecaster,
                          &(SolForecastSettings){
                              .seed = read_number (self->seed),
                              .games = (guint) read_number (self->games),
                              .nights = (guint) read_number (self->nights),
                              .player = gtk_drop_down_get_selected (self->player),
                              .opening = self->opening != NULL ? self->opening->actions : NULL,
                              .maps = true,
                          });
}

void
sol_forecast_panel_toggle_solve (SolForecastPanel *self)
{
  sol_solve_bar_toggle (self->solve_bar, read_number (self->seed));
}

static void
open_game (GtkWidget *widget, const char *action, GVariant *parameter)
{
  guint game, night;

  g_variant_get (parameter, "(uu)", &game, &night);
  sol_forecaster_open_game (SOL_FORECAST_PANEL (widget)->forecaster, game, night);
}

static void
set_opening (SolForecastPanel *self, SolScript *opening, const char *name)
{
  g_clear_pointer (&self->opening, sol_script_free);
  self->opening = opening;
  gtk_label_set_label (self->opening_name, name);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "forecast.clear-opening", opening != NULL);
}

static void
opening_chosen (SolWorkbench *workbench, const char *path, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *name = g_filename_display_basename (path);
  SolScript *opening = sol_script_load (path, &error);

  if (opening == NULL)
    {
      sol_workbench_show_error (workbench, _ ("Could Not Read the Opening"), error);
      return;
    }
  set_opening (data, opening, name);
  sol_workbench_toast (workbench, _ ("Each game will open with %s"), name);
}

static void
choose_opening (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SolForecastPanel *self = SOL_FORECAST_PANEL (widget);

  gtk_popover_popdown (self->settings);
  sol_workbench_choose_file (self->workbench, &(SolFileRequest){ .title = _ ("Choose an Opening") },
                             opening_chosen, self, NULL);
}

static void
clear_opening (GtkWidget *widget, const char *action, GVariant *parameter)
{
  set_opening (SOL_FORECAST_PANEL (widget), NULL, C_ ("opening", "None"));
}

static void
save_chosen (SolWorkbench *workbench, const char *path, gpointer data)
{
  const SolForecast *forecast = sol_forecaster_get_forecast (sol_forecaster_for (workbench));
  g_autofree char *lower = g_ascii_strdown (path, -1);
  g_autoptr (GError) error = NULL;

  if (forecast == NULL)
    return;

  g_autofree char *text = g_str_has_suffix (lower, ".json") ? sol_forecast_to_json (forecast)
                                                            : sol_forecast_to_csv (forecast);
  if (sol_file_save_text (path, text, &error))
    sol_workbench_toast (workbench, _ ("The forecast’s figures are saved"));
  else
    sol_workbench_show_error (workbench, _ ("Could Not Save the Figures"), error);
}

static void
save (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SolForecastPanel *self = SOL_FORECAST_PANEL (widget);
  g_autofree char *stem = sol_workbench_dup_file_stem (self->workbench);
  g_autofree char *name = g_strconcat (stem, "-forecast.csv", NULL);

  gtk_popover_popdown (self->settings);
  sol_workbench_choose_file (self->workbench,
                             &(SolFileRequest){ .title = _ ("Save the Figures"),
                                                .save_as = name,
                                                .filter_name = _ ("CSV or JSON"),
                                                .suffixes = "csv json" },
                             save_chosen, NULL, NULL);
}

static void
sol_forecast_panel_finalize (GObject *object)
{
  g_clear_pointer (&SOL_FORECAST_PANEL (object)->opening, sol_script_free);
  G_OBJECT_CLASS (sol_forecast_panel_parent_class)->finalize (object);
}

static void
sol_forecast_panel_class_init (SolForecastPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sol_forecast_panel_finalize;
  g_type_ensure (SOL_TYPE_SOLVE_BAR);
  gtk_widget_class_install_action (widget_class, "forecast.open", "(uu)", open_game);
  gtk_widget_class_install_action (widget_class, "forecast.choose-opening", NULL, choose_opening);
  gtk_widget_class_install_action (widget_class, "forecast.clear-opening", NULL, clear_opening);
  gtk_widget_class_install_action (widget_class, "forecast.save", NULL, save);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/solstice/Solstice/forecast/panel.ui");
  gtk_widget_class_bind_template_child (widget_class, SolForecastPanel, player);
  gtk_widget_class_bind_template_child (widget_class, SolForecastPanel, players);
  gtk_widget_class_bind_template_child (widget_class, SolForecastPanel, settings);
  gtk_widget_class_bind_template_child (widget_class, SolForecastPanel, games);
  gtk_widget_class_bind_template_child (widget_class, SolForecastPanel, nights);
  gtk_widget_class_bind_template_child (widget_class, SolForecastPanel, seed);
  gtk_widget_class_bind_template_child (widget_class, SolForecastPanel, opening_name);
  gtk_widget_class_bind_template_child (widget_class, SolForecastPanel, run);
  gtk_widget_class_bind_template_child (widget_class, SolForecastPanel, progress);
  gtk_widget_class_bind_template_child (widget_class, SolForecastPanel, states);
  gtk_widget_class_bind_template_child (widget_class, SolForecastPanel, pages);
  gtk_widget_class_bind_template_child (widget_class, SolForecastPanel, difficulty);
  gtk_widget_class_bind_template_child (widget_class, SolForecastPanel, status);
  gtk_widget_class_bind_template_child (widget_class, SolForecastPanel, night_label);
  gtk_widget_class_bind_template_child (widget_class, SolForecastPanel, night);
  gtk_widget_class_bind_template_child (widget_class, SolForecastPanel, solve_bar);
  gtk_widget_class_bind_template_callback (widget_class, night_moved);
}

static void
sol_forecast_panel_init (SolForecastPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (SolPlayerKind kind = 0; kind < SOL_N_PLAYERS; kind++)
    gtk_string_list_append (self->players, _ (sol_players[kind].label));
  gtk_spin_button_set_range (self->games, 1, SOL_FORECAST_MAX_GAMES);
  gtk_spin_button_set_value (self->games, SOL_FORECAST_GAMES);
  gtk_spin_button_set_range (self->nights, 1, SOL_FORECAST_MAP_NIGHTS);
  gtk_spin_button_set_value (self->nights, SOL_FORECAST_NIGHTS);
  clear_opening (GTK_WIDGET (self), NULL, NULL);
}

GtkWidget *
sol_forecast_panel_new (SolWorkbench *workbench)
{
  SolForecastPanel *self = g_object_new (SOL_TYPE_FORECAST_PANEL, NULL);
  SolForecaster *forecaster = sol_forecaster_for (workbench);

  self->workbench = workbench;
  self->forecaster = forecaster;
  sol_workbench_add_style (workbench, "/org/solstice/Solstice/forecast/style.css");
  sol_solve_bar_attach (self->solve_bar, workbench);
  gtk_stack_add_titled (self->pages, sol_endings_page_new (forecaster), "endings", _ ("Endings"));
  gtk_stack_add_titled (self->pages, sol_fates_page_new (workbench, SOL_CHANCE_LORD), "lords",
                        _ ("Lords"));
  gtk_stack_add_titled (self->pages, sol_fates_page_new (workbench, SOL_CHANCE_STRONGHOLD),
                        "strongholds", _ ("Keeps"));
  gtk_stack_add_titled (self->pages, sol_heat_page_new (workbench), "map", _ ("Map"));
  gtk_stack_add_titled (self->pages, sol_changes_page_new (forecaster), "changes", _ ("Changes"));
  g_signal_connect_object (forecaster, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (sol_workbench_get_document (workbench), "changed",
                           G_CALLBACK (show_status), self, G_CONNECT_SWAPPED);
  refresh (self);
  return GTK_WIDGET (self);
}
