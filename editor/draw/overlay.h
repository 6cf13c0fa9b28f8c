/* Things to draw over the map, in the widget's pixels. Texts are plain, never markup. */
#pragma once

#include "editor/draw/art.h"
#include "editor/draw/viewport.h"

/* Fills the cells; give the colour some transparency. */
void sol_overlay_shade (cairo_t *cr, const SolViewport *viewport, const SolCellSet *cells,
                        SolColour colour);

/* Diagonal lines over the cells, for a meaning that must not rest on colour. */
void sol_overlay_hatch (cairo_t *cr, const SolViewport *viewport, const SolCellSet *cells,
                        SolColour colour);

/* A line round the cells, edged with white so that it shows on any ground. */
void sol_overlay_outline (cairo_t *cr, const SolViewport *viewport, const SolCellSet *cells,
                          SolColour colour, bool dashed);

/* A circle round one cell. */
void sol_overlay_ring (cairo_t *cr, const SolViewport *viewport, SolCell cell, SolColour colour);

/* A gently bent arrow, so that the ways there and back do not cover each other. */
void sol_overlay_arrow (cairo_t *cr, const SolViewport *viewport, SolCell from, SolCell to,
                        SolColour colour, bool dashed);

/* The middle of that arrow, and of a route's on the map. */
SolPoint sol_overlay_arrow_middle (const SolViewport *viewport, SolCell from, SolCell to);

/* A line through the cells' centres, with a head at the last. */
void sol_overlay_path (cairo_t *cr, const SolViewport *viewport, const SolCell *cells,
                       guint n_cells, SolColour colour);

/* White text on a pill of the colour, centred on the point. */
void sol_overlay_label (cairo_t *cr, SolPoint centre, const char *text, SolColour colour);

/* Points out some cells: rings round a few, an outline round more. */
void sol_overlay_point_out (cairo_t *cr, const SolViewport *viewport, const SolCellSet *cells,
                            SolColour colour);
