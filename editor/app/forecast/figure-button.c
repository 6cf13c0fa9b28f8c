/* A figure as a number over a bar. */
#include "editor/app/forecast/figure-button.h"

#include "editor/app/forecast/pens.h"
#include "editor/app/widgets/widgets.h"

#include <glib/gi18n-lib.h>

struct _SolFigureButton
{
  GtkButton parent_instance;
  GtkLabel *value, *change;
  GtkDrawingArea *bar;
  SolEstimate share;
  guint game, night;
};

G_DEFINE_FINAL_TYPE (SolFigureButton, sol_figure_button, GTK_TYPE_BUTTON)

static void
fill (cairo_t *cr, double from, double to, double y, double height)
{
  cairo_rectangle (cr, from, y, to - from, height);
  cairo_fill (cr);
}

static void
draw_bar (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const SolEstimate share = SOL_FIGURE_BUTTON (data)->share;

  sol_chart_pen_take_ink (area, cr, 0.14);
  fill (cr, 0, width, 1, height - 2);
  sol_chart_pen_take (SOL_CHART_PEN_BLUE, cr, 1);
  fill (cr, 0, width * share.value, 1, height - 2);
  sol_chart_pen_take_ink (area, cr, 0.55);
  fill (cr, width * share.low, width * share.high, 0, height);
}

static SolPhrase
spell (const SolFigure *figure, double value)
{
  return figure->men ? sol_phrase ("%'.0f", value) : sol_percent (value);
}

static char *
explain (const SolFigure *figure)
{
  const SolEstimate estimate = figure->estimate;
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("%s: %s, with a 95%% interval of %s to %s."), figure->what,
                   spell (figure, estimate.value).text, spell (figure, estimate.low).text,
                   spell (figure, estimate.high).text);
  if (figure->before != NULL)
    {
      g_string_append_c (text, '\n');
      g_string_append_printf (text,
                              sol_estimates_differ (estimate, *figure->before)
                                  ? _ ("It was %s in the last forecast: a real change.")
                                  : _ ("It was %s in the last forecast: any difference is noise."),
                              spell (figure, figure->before->value).text);
    }
  if (figure->has_example)
    g_string_append_printf (text, "\n%s", _ ("Click to open such a game."));
  return g_string_free (text, false);
}

static const char *
change_mark (const SolFigure *figure)
{
  if (figure->before == NULL || figure->before->value == figure->estimate.value)
    return "";
  if (!sol_estimates_differ (figure->estimate, *figure->before))
    return "≈";
  return figure->estimate.value > figure->before->value ? "▲" : "▼";
}

void
sol_figure_button_show (SolFigureButton *self, const SolFigure *figure)
{
  g_autofree char *explanation = explain (figure);

  self->share = figure->estimate;
  gtk_label_set_label (self->value, spell (figure, figure->estimate.value).text);
  gtk_label_set_label (self->change, change_mark (figure));
  gtk_widget_set_visible (GTK_WIDGET (self->bar), !figure->men);
  gtk_widget_queue_draw (GTK_WIDGET (self->bar));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), explanation);
  sol_set_accessible_name (self, explanation);
  self->game = figure->game;
  self->night = figure->night;
  gtk_widget_set_sensitive (GTK_WIDGET (self), figure->has_example);
}

void
sol_figure_button_show_chance (SolFigureButton *self, SolForecaster *forecaster, SolChance chance,
                               guint night)
{
  const SolForecast *forecast = sol_forecaster_get_forecast (forecaster);
  const SolForecast *earlier = sol_forecaster_get_earlier (forecaster);
  const SolCount count = sol_chance_count (chance, forecast, night);
  g_autofree char *event = sol_chance_tell (chance, forecast);
  g_autofree char *what = g_strdup_printf (_ ("%s by night %u"), event, night);
  SolChance match;
  const bool compared = sol_chance_match (chance, forecast, earlier, &match);
  const SolEstimate before =
      compared ? sol_chance_share (match, earlier, night) : (SolEstimate){ 0 };

  sol_figure_button_show (
      self, &(SolFigure){ .what = what,
                          .estimate = sol_chance_share (chance, forecast, night),
                          .before = compared ? &before : NULL,
                          .has_example = count.games != 0,
                          .game = count.example,
                          .night = sol_chance_example_night (chance, forecast, night) });
}

static void
sol_figure_button_clicked (GtkButton *button)
{
  const SolFigureButton *self = SOL_FIGURE_BUTTON (button);

  gtk_widget_activate_action (GTK_WIDGET (button), "forecast.open", "(uu)", self->game,
                              self->night);
}

static void
sol_figure_button_class_init (SolFigureButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GTK_BUTTON_CLASS (klass)->clicked = sol_figure_button_clicked;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/solstice/Solstice/forecast/figure-button.ui");
  gtk_widget_class_bind_template_child (widget_class, SolFigureButton, value);
  gtk_widget_class_bind_template_child (widget_class, SolFigureButton, change);
  gtk_widget_class_bind_template_child (widget_class, SolFigureButton, bar);
}

static void
sol_figure_button_init (SolFigureButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->bar, draw_bar, self, NULL);
}
