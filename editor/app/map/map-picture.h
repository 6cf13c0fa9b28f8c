/* The map's picture, drawn on a thread of its own and kept until what it shows changes.
 *
 * A frame waits a moment for the drawing, which is enough for a stroke or a pan. If it takes
 * longer, as after a zoom, the frame shows the last picture stretched into place, and another
 * frame follows when the new one is ready. */
#pragma once

#include <gtk/gtk.h>

#include "editor/draw/map.h"

typedef struct SolMapPicture SolMapPicture;

/* WIDGET is asked to draw whenever the picture changes, and must outlive it. */
SolMapPicture *sol_map_picture_new (GtkWidget *widget);
void sol_map_picture_free (SolMapPicture *self);

/* The scenario and the style are copied, and the tracing is referenced. */
void sol_map_picture_set_scenario (SolMapPicture *self, const SolScenario *scenario);
void sol_map_picture_set_style (SolMapPicture *self, const SolMapStyle *style);
void sol_map_picture_set_tracing (SolMapPicture *self, cairo_surface_t *tracing, double opacity);

const SolMapStyle *sol_map_picture_get_style (SolMapPicture *self);

/* Drops the last picture, so that the next frame waits for a new one however long it takes. */
void sol_map_picture_forget (SolMapPicture *self);

/* Waits until the picture is up to date. */
void sol_map_picture_finish (SolMapPicture *self, const SolViewport *viewport);

void sol_map_picture_snapshot (SolMapPicture *self, GtkSnapshot *snapshot,
                               const SolViewport *viewport);
