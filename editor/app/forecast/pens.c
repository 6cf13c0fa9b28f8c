/* The charts' colours, for light and dark, and their dashes. */
#include "editor/app/forecast/pens.h"

#include "editor/app/widgets/widgets.h"
#include "editor/draw/art.h"

#include <adwaita.h>

static const struct
{
  guint32 light, dark;
  int n_dashes;
  double dashes[4];
} pens[SOL_N_CHART_PENS] = {
  [SOL_CHART_PEN_RED] = { 0xc01c28, 0xff7b63, 0, { 0 } },
  [SOL_CHART_PEN_ORANGE] = { 0xc66a00, 0xffbe6f, 2, { 6, 3 } },
  [SOL_CHART_PEN_BLUE] = { 0x1c71d8, 0x78aeed, 2, { 2, 2 } },
  [SOL_CHART_PEN_GREEN] = { 0x1b8553, 0x8ff0a4, 4, { 8, 2, 2, 2 } },
  [SOL_CHART_PEN_PURPLE] = { 0x813d9c, 0xdc8add, 2, { 11, 3 } },
  [SOL_CHART_PEN_TEAL] = { 0x007e8a, 0x6fdce6, 4, { 2, 2, 2, 6 } },
  [SOL_CHART_PEN_GREY] = { 0x77767b, 0xb0afb4, 2, { 3, 5 } },
};

void
sol_chart_pen_take (SolChartPen pen, cairo_t *cr, double alpha)
{
  const bool dark = sol_is_dark ();
  const guint32 colour = dark ? pens[pen].dark : pens[pen].light;

  sol_set_colour (cr, SOL_RGBA (colour, alpha));
  cairo_set_line_width (cr, 2);
  cairo_set_dash (cr, pens[pen].dashes, pens[pen].n_dashes, 0);
}

void
sol_chart_pen_take_ink (gpointer widget, cairo_t *cr, double alpha)
{
  GdkRGBA ink;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &ink);
  cairo_set_source_rgba (cr, ink.red, ink.green, ink.blue, ink.alpha * alpha);
  cairo_set_line_width (cr, 1);
  cairo_set_dash (cr, NULL, 0, 0);
}

static void
draw_sample (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer pen)
{
  sol_chart_pen_take (GPOINTER_TO_UINT (pen), cr, 1);
  cairo_move_to (cr, 0, height / 2.0);
  cairo_rel_line_to (cr, width, 0);
  cairo_stroke (cr);
}

GtkWidget *
sol_chart_pen_new_sample (SolChartPen pen)
{
  GtkWidget *sample =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", 22, "content-height", 4, "valign",
                    GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (sample), draw_sample, GUINT_TO_POINTER (pen),
                                  NULL);
  return sample;
}
