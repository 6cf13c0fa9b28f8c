/* Small pictures of what can be painted. */
#pragma once

#include <gtk/gtk.h>

#include "engine/edit/land/paint.h"

void sol_swatch_draw (cairo_t *cr, SolLayer layer, guint8 value, double size);
GtkWidget *sol_swatch_new (SolLayer layer, guint8 value, int size);

/* Rows of terrain, STRIDE apart, with a square of ZOOM pixels for each cell. SOL_UNTOUCHED is left
 * clear. */
GdkTexture *sol_thumbnail_new (const guint8 *terrain, int width, int height, int stride, int zoom);
