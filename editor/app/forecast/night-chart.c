/* Draws a forecast's figures night by night. */
#include "editor/app/forecast/night-chart.h"

#include <glib/gi18n-lib.h>
#include <math.h>

enum
{
  LEFT = 44,
  RIGHT = 12,
  TOP = 8,
  BOTTOM = 20,
  MOST_TICKS = 5,
};

typedef struct
{
  SolChartPen pen;
  SolEstimate nights[];
} Line;

struct _SolNightChart
{
  GtkDrawingArea parent_instance;
  SolForecaster *forecaster;
  GPtrArray *lines;
  guint last_night;
  bool shares;
  double top; /* the greatest value on the axis */
};

G_DEFINE_FINAL_TYPE (SolNightChart, sol_night_chart, GTK_TYPE_DRAWING_AREA)

/* The least of 1, 2, 5, 10, 20... that divides a span into few enough parts. */
static double
tick_step (double span)
{
  const double power = pow (10, floor (log10 (MAX (span / MOST_TICKS, 1))));

  return power
         * (span <= power * MOST_TICKS       ? 1
            : span <= 2 * power * MOST_TICKS ? 2
            : span <= 5 * power * MOST_TICKS ? 5
                                             : 10);
}

static double
x_of (SolNightChart *self, guint night)
{
  const double width = gtk_widget_get_width (GTK_WIDGET (self)) - LEFT - RIGHT;

  return LEFT + width * night / self->last_night;
}

static double
y_of (SolNightChart *self, double value)
{
  const double height = gtk_widget_get_height (GTK_WIDGET (self)) - TOP - BOTTOM;

  return TOP + height * (1 - value / self->top);
}

/* `along` is the share of the text's width that lies left of x. */
static void
draw_text (SolNightChart *self, cairo_t *cr, const char *text, double x, double y, double along)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  int width, height;

  pango_layout_get_pixel_size (layout, &width, &height);
  sol_chart_pen_take_ink (self, cr, 0.75);
  cairo_move_to (cr, round (x - along * width), round (y - height / 2.0));
  pango_cairo_show_layout (cr, layout);
}

static void
draw_axes (SolNightChart *self, cairo_t *cr)
{
  const double step = self->shares ? 0.25 : tick_step (self->top);

  for (guint i = 0; i * step <= self->top; i++)
    {
      const double y = round (y_of (self, i * step)) + 0.5;
      g_autofree char *text = self->shares ? g_strdup_printf (_ ("%.*f%%"), 0, 100 * i * step)
                                           : g_strdup_printf ("%'.0f", i * step);

      sol_chart_pen_take_ink (self, cr, i == 0 ? 0.45 : 0.12);
      cairo_move_to (cr, LEFT, y);
      cairo_line_to (cr, x_of (self, self->last_night), y);
      cairo_stroke (cr);
      draw_text (self, cr, text, LEFT - 4, y, 1);
    }

  const guint nights = (guint) tick_step (self->last_night);
  const double y = y_of (self, 0) + BOTTOM / 2.0 + 1;
  draw_text (self, cr, _ ("Night"), LEFT + 4, y, 1);
  for (guint night = nights; night <= self->last_night; night += nights)
    {
      g_autofree char *text = g_strdup_printf ("%u", night);

      draw_text (self, cr, text, x_of (self, night), y, 0.5);
    }
}

static void
draw_line (SolNightChart *self, cairo_t *cr, const Line *line, guint chosen)
{
  cairo_new_path (cr);
  for (guint night = 0; night <= self->last_night; night++)
    cairo_line_to (cr, x_of (self, night), y_of (self, line->nights[night].high));
  for (guint night = self->last_night + 1; night-- > 0;)
    cairo_line_to (cr, x_of (self, night), y_of (self, line->nights[night].low));
  sol_chart_pen_take (line->pen, cr, 0.22);
  cairo_fill (cr);

  for (guint night = 0; night <= self->last_night; night++)
    cairo_line_to (cr, x_of (self, night), y_of (self, line->nights[night].value));
  sol_chart_pen_take (line->pen, cr, 1);
  cairo_stroke (cr);
  cairo_arc (cr, x_of (self, chosen), y_of (self, line->nights[chosen].value), 3.5, 0, 2 * G_PI);
  cairo_fill (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  SolNightChart *self = SOL_NIGHT_CHART (area);

  if (self->forecaster == NULL)
    return;

  const guint chosen = MIN (sol_forecaster_get_night (self->forecaster), self->last_night);
  draw_axes (self, cr);
  sol_chart_pen_take_ink (self, cr, 0.45);
  cairo_move_to (cr, round (x_of (self, chosen)) + 0.5, TOP);
  cairo_rel_line_to (cr, 0, height - TOP - BOTTOM);
  cairo_stroke (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (guint i = 0; i < self->lines->len; i++)
    draw_line (self, cr, self->lines->pdata[i], chosen);
}

static void
dragged (GtkGesture *drag, GdkEventSequence *sequence, SolNightChart *self)
{
  double x, y;

  if (self->forecaster == NULL || !gtk_gesture_get_point (drag, sequence, &x, &y))
    return;

  const double night = round ((x - LEFT) / (x_of (self, 1) - LEFT));
  sol_forecaster_set_night (self->forecaster, (guint) CLAMP (night, 1, self->last_night));
}

void
sol_night_chart_reset (SolNightChart *self, SolForecaster *forecaster)
{
  self->forecaster = forecaster;
  self->last_night = sol_forecast_longest (sol_forecaster_get_forecast (forecaster));
  self->shares = true;
  self->top = 1;
  g_ptr_array_set_size (self->lines, 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static Line *
add_line (SolNightChart *self, SolChartPen pen)
{
  Line *line = g_malloc (sizeof (Line) + (self->last_night + 1) * sizeof (SolEstimate));

  line->pen = pen;
  g_ptr_array_add (self->lines, line);
  return line;
}

void
sol_night_chart_add_chance (SolNightChart *self, SolChartPen pen, SolChance chance)
{
  const SolForecast *forecast = sol_forecaster_get_forecast (self->forecaster);
  Line *line = add_line (self, pen);

  for (guint night = 0; night <= self->last_night; night++)
    line->nights[night] = sol_chance_share (chance, forecast, night);
}

void
sol_night_chart_add_men (SolNightChart *self, SolChartPen pen, SolSide side)
{
  const SolForecast *forecast = sol_forecaster_get_forecast (self->forecaster);
  Line *line = add_line (self, pen);

  self->shares = false;
  for (guint night = 0; night <= self->last_night; night++)
    {
      line->nights[night] = sol_forecast_men (forecast, night, side);
      self->top = MAX (self->top, line->nights[night].high);
    }
}

static void
sol_night_chart_finalize (GObject *object)
{
  g_ptr_array_unref (SOL_NIGHT_CHART (object)->lines);
  G_OBJECT_CLASS (sol_night_chart_parent_class)->finalize (object);
}

static void
sol_night_chart_class_init (SolNightChartClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sol_night_chart_finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
sol_night_chart_init (SolNightChart *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->lines = g_ptr_array_new_with_free_func (g_free);
  gtk_widget_add_css_class (GTK_WIDGET (self), "forecast-chart");
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  g_signal_connect (drag, "begin", G_CALLBACK (dragged), self);
  g_signal_connect (drag, "update", G_CALLBACK (dragged), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
}
