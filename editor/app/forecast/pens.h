/* The lines of the charts. Each has a colour and a dash of its own, so neither is needed. */
#pragma once

#include <gtk/gtk.h>

typedef enum
{
  SOL_PEN_RED,
  SOL_PEN_ORANGE,
  SOL_PEN_BLUE,
  SOL_PEN_GREEN,
  SOL_PEN_PURPLE,
  SOL_PEN_TEAL,
  SOL_PEN_GREY,
  SOL_N_PENS,
} SolPen;

/* Sets the colour, the width and the dash. */
void sol_pen_take (SolPen pen, cairo_t *cr, double alpha);

/* The colour of a widget's text. */
void sol_pen_take_ink (gpointer widget, cairo_t *cr, double alpha);

/* A sample of the line, to stand before its name. */
GtkWidget *sol_pen_new_sample (SolPen pen);
