/* Charts of the endings and the men, each above its figures. */
#include "editor/app/forecast/endings-page.h"

#include "editor/app/forecast/figure-row.h"
#include "editor/app/forecast/night-chart.h"

#include <glib/gi18n-lib.h>

enum
{
  CRASH_ROW = SOL_N_ENDINGS,
  ATTACKS_ROW,
  N_ROWS,
};

struct _SolEndingsPage
{
  GtkBox parent_instance;
  SolNightChart *endings_chart, *men_chart;
  GtkLabel *caption;
  GtkBox *endings_list, *men_list;
  SolForecaster *forecaster;
  SolFigureRow *rows[N_ROWS], *men[SOL_N_SIDES];
};

G_DEFINE_FINAL_TYPE (SolEndingsPage, sol_endings_page, GTK_TYPE_BOX)

static const SolChartPen ending_pens[SOL_N_ENDINGS] = {
  [SOL_ENDING_NONE] = SOL_CHART_PEN_GREY,
  [SOL_ENDING_BOTH_DEAD] = SOL_CHART_PEN_RED,
  [SOL_ENDING_HOME_FALLEN] = SOL_CHART_PEN_ORANGE,
  [SOL_ENDING_CITADEL_TAKEN] = SOL_CHART_PEN_BLUE,
  [SOL_ENDING_CROWN_DESTROYED] = SOL_CHART_PEN_GREEN,
  [SOL_ENDING_ALLY_SLAIN] = SOL_CHART_PEN_PURPLE,
  [SOL_ENDING_FOE_SLAIN] = SOL_CHART_PEN_TEAL,
};

static const SolChartPen side_pens[SOL_N_SIDES] = { SOL_CHART_PEN_BLUE, SOL_CHART_PEN_RED };

static void
show_ending (SolEndingsPage *self, const SolForecast *forecast, SolEnding ending)
{
  const SolChance chance = { SOL_CHANCE_ENDING, ending, 0 };
  g_autofree char *detail = NULL;
  SolEstimate median;

  gtk_widget_set_visible (GTK_WIDGET (self->rows[ending]), sol_chance_applies (chance, forecast));
  if (ending != SOL_ENDING_NONE && sol_forecast_median_nights (forecast, 1U << ending, &median))
    detail = g_strdup_printf (_ ("typically after night %s"), sol_whole_tell (median).text);
  sol_figure_row_show_chance (self->rows[ending], self->forecaster, chance,
                              forecast->settings.nights, detail);
  if (ending == SOL_ENDING_NONE || detail != NULL)
    sol_night_chart_add_chance (self->endings_chart, ending_pens[ending], chance);
}

static void
show_attacks (SolEndingsPage *self, const SolForecast *forecast, const SolForecast *earlier)
{
  SolFigureRow *row = self->rows[ATTACKS_ROW];
  const char *name = _ ("An attack finds its man");
  const SolEstimate before = earlier != NULL
                                 ? sol_estimate_share (earlier->attacks_met, earlier->attacks)
                                 : (SolEstimate){ 0 };

  gtk_widget_set_visible (GTK_WIDGET (row), forecast->attacks != 0);
  sol_figure_row_show (
      row, name, NULL,
      &(SolFigure){ .what = name,
                    .estimate = sol_estimate_share (forecast->attacks_met, forecast->attacks),
                    .before = earlier != NULL && earlier->attacks != 0 ? &before : NULL,
                    .has_example = forecast->meetings.games != 0,
                    .game = forecast->meetings.example });
}

static void
show_men (SolEndingsPage *self, const SolForecast *forecast, const SolForecast *earlier,
          SolSide side)
{
  const guint night = sol_forecaster_get_night (self->forecaster);
  const SolEstimate before =
      earlier != NULL ? sol_forecast_men (earlier, night, side) : (SolEstimate){ 0 };
  const SolCount playing = forecast->by_night[night - 1].endings[SOL_ENDING_NONE];
  const char *name = side == SOL_SIDE_FREE ? _ ("Men of the Free") : _ ("Men of the enemy");
  g_autofree char *detail = g_strdup_printf (_ ("after night %u, of %'.0f"), night,
                                             sol_forecast_men (forecast, 0, side).value);

  sol_night_chart_add_men (self->men_chart, side_pens[side], side);
  sol_figure_row_show (self->men[side], name, detail,
                       &(SolFigure){ .what = name,
                                     .men = true,
                                     .estimate = sol_forecast_men (forecast, night, side),
                                     .before = earlier != NULL ? &before : NULL,
                                     .has_example = playing.games != 0,
                                     .game = playing.example,
                                     .night = night });
}

static void
refresh (gpointer widget)
{
  SolEndingsPage *self = widget;
  const SolForecast *forecast = sol_forecaster_get_forecast (self->forecaster);
  const SolForecast *earlier = sol_forecaster_get_earlier (self->forecaster);
  g_autofree char *caption = g_strdup_printf (_ ("By night %u"), forecast->settings.nights);

  gtk_label_set_label (self->caption, caption);
  if (earlier != NULL && !sol_forecasts_comparable (forecast, earlier))
    earlier = NULL;
  sol_night_chart_reset (self->endings_chart, self->forecaster);
  sol_night_chart_reset (self->men_chart, self->forecaster);
  for (SolEnding ending = 0; ending < SOL_N_ENDINGS; ending++)
    show_ending (self, forecast, ending);
  sol_figure_row_show_chance (self->rows[CRASH_ROW], self->forecaster,
                              (SolChance){ .kind = SOL_CHANCE_CRASH }, forecast->settings.nights,
                              NULL);
  show_attacks (self, forecast, earlier);
  for (SolSide side = 0; side < SOL_N_SIDES; side++)
    show_men (self, forecast, earlier, side);
}

static void
sol_endings_page_class_init (SolEndingsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SOL_TYPE_NIGHT_CHART);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/solstice/Solstice/forecast/endings-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SolEndingsPage, endings_chart);
  gtk_widget_class_bind_template_child (widget_class, SolEndingsPage, men_chart);
  gtk_widget_class_bind_template_child (widget_class, SolEndingsPage, endings_list);
  gtk_widget_class_bind_template_child (widget_class, SolEndingsPage, men_list);
  gtk_widget_class_bind_template_child (widget_class, SolEndingsPage, caption);
}

static void
sol_endings_page_init (SolEndingsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 1; i <= SOL_N_ENDINGS; i++)
    self->rows[i % SOL_N_ENDINGS] = sol_figure_row_append (
        self->endings_list, sol_chart_pen_new_sample (ending_pens[i % SOL_N_ENDINGS]));
  self->rows[CRASH_ROW] = sol_figure_row_append (self->endings_list, NULL);
  self->rows[ATTACKS_ROW] = sol_figure_row_append (self->endings_list, NULL);
  for (SolSide side = 0; side < SOL_N_SIDES; side++)
    self->men[side] =
        sol_figure_row_append (self->men_list, sol_chart_pen_new_sample (side_pens[side]));
}

GtkWidget *
sol_endings_page_new (SolForecaster *forecaster)
{
  SolEndingsPage *self = g_object_new (SOL_TYPE_ENDINGS_PAGE, NULL);

  self->forecaster = forecaster;
  sol_forecaster_watch (forecaster, self, refresh);
  return GTK_WIDGET (self);
}
