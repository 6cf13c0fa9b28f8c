/* The map as a texture, kept for as long as nothing that it shows changes. */
#pragma once

#include <gtk/gtk.h>

#include "editor/draw/map.h"

typedef struct SolMapPicture SolMapPicture;

/* WIDGET is asked to draw whenever the picture changes, and must outlive it. */
SolMapPicture *sol_map_picture_new (GtkWidget *widget);
void sol_map_picture_free (SolMapPicture *self);

/* These copy what they are given. */
void sol_map_picture_set_scenario (SolMapPicture *self, const SolScenario *scenario);
void sol_map_picture_set_style (SolMapPicture *self, const SolMapStyle *style);
void sol_map_picture_set_tracing (SolMapPicture *self, cairo_surface_t *tracing, double opacity);

const SolMapStyle *sol_map_picture_get_style (SolMapPicture *self);

void sol_map_picture_snapshot (SolMapPicture *self, GtkSnapshot *snapshot,
                               const SolViewport *viewport);

/* A texture of an image surface's own pixels, which must not change afterwards. */
GdkTexture *sol_texture_for_surface (cairo_surface_t *surface);
