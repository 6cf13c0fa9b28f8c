/* What the playtest draws over its map: the lords' paths, the night's marches and battles, a way to
 * walk, and where the current lord looks. */
#pragma once

#include "editor/app/playtest/state.h"
#include "editor/draw/viewport.h"

/* `progress` is how far the night's marches have got, from 0 to 1. `way` holds cells, or is NULL.
 */
void sol_tracks_draw (cairo_t *cr, const SolViewport *viewport, SolPlayState *state,
                      const GArray *way, double progress);

/* A wedge that opens from a cell in a direction. */
void sol_tracks_draw_gaze (cairo_t *cr, const SolViewport *viewport, SolCell from,
                           SolDirection facing);
