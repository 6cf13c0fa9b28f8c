/* The lines of the charts. Each has a colour and a dash of its own, so neither is needed. */
#pragma once

#include <gtk/gtk.h>

typedef enum
{
  SOL_CHART_PEN_RED,
  SOL_CHART_PEN_ORANGE,
  SOL_CHART_PEN_BLUE,
  SOL_CHART_PEN_GREEN,
  SOL_CHART_PEN_PURPLE,
  SOL_CHART_PEN_TEAL,
  SOL_CHART_PEN_GREY,
  SOL_N_CHART_PENS,
} SolChartPen;

/* Sets the colour, the width and the dash. */
void sol_chart_pen_take (SolChartPen pen, cairo_t *cr, double alpha);

/* The colour of a widget's text. */
void sol_chart_pen_take_ink (gpointer widget, cairo_t *cr, double alpha);

/* A sample of the line, to stand before its name. */
GtkWidget *sol_chart_pen_new_sample (SolChartPen pen);
