/* Getting cairo's pixels into a frame cheaply, whichever renderer the window has. */
#pragma once

#include <gtk/gtk.h>

/* A node of an image surface, a unit to a pixel, for WIDGET's renderer. The surface must not change
 * afterwards. */
GskRenderNode *sol_pixels_node_new (GtkWidget *widget, cairo_surface_t *surface);

/* Appends a node with its corner at (X, Y), each unit SIZE long. */
void sol_pixels_place (GtkSnapshot *snapshot, GskRenderNode *node, double x, double y, double size);

/* Appends only the inked part of a recording surface that is in device pixels. For a brush's
 * outline that is very little, so the rest of the view need not be drawn again. */
void sol_pixels_append_recording (GtkWidget *widget, GtkSnapshot *snapshot,
                                  cairo_surface_t *recording);
