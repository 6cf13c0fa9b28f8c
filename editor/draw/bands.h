/* A figure for every cell, drawn over the map as bands of colour between contour lines. */
#pragma once

#include "editor/draw/viewport.h"

#include <cairo.h>

enum
{
  SOL_MAX_BANDS = 12,
  SOL_BANDS_KEY_HEIGHT = 18, /* pixels */
};

typedef struct
{
  float values[SOL_N_CELLS];
  float from[SOL_MAX_BANDS]; /* where each band starts, rising; cells below the first stay bare */
  guint n_bands;
  bool percent;
  double opacity;
} SolBands;

/* Divides the whole numbers from `least` to `most` into at most so many bands of equal width. */
void sol_bands_divide (SolBands *bands, guint least, guint most, guint at_most);

/* From 1; 0 for a bare cell. */
guint sol_bands_at (const SolBands *bands, SolCell cell);

/* Writes each cell's figure too, where there is room. */
void sol_bands_draw (cairo_t *cr, const SolViewport *viewport, const SolBands *bands);

/* A strip of the colours, each with the figure at which it starts. */
void sol_bands_draw_key (cairo_t *cr, const SolBands *bands, SolPoint corner, double width);

/* That strip under a title, in the view's bottom left corner. */
void sol_bands_draw_legend (cairo_t *cr, const SolViewport *viewport, const SolBands *bands,
                            const char *title);
