/* Plain text in the map's typefaces. Text is shaped once, at one size, and scaled to any other. */
#pragma once

#include "editor/draw/art.h"
#include "editor/draw/viewport.h"

#include <pango/pangocairo.h>

typedef enum
{
  SOL_FACE_ROMAN,
  SOL_FACE_ITALIC,
  SOL_FACE_CAPITALS, /* small and widely spaced, for regions and titles */
  SOL_FACE_FIGURES,  /* bold sans, for counts */
  SOL_N_FACES,
} SolFace;

typedef struct
{
  SolFace face;
  double size; /* of the em */
  SolColour colour;
  SolColour halo; /* with no alpha there is none */
} SolPen;

/* One line of text; line feeds do not break it. */
PangoLayout *sol_lettering_new (const char *text, SolFace face);

/* Wraps the text to a width at a size, and cuts it short after so many lines. */
void sol_lettering_wrap (PangoLayout *layout, double size, double width, int lines);

/* Its width and height. */
SolPoint sol_lettering_measure (PangoLayout *layout, double size);

/* (x, y) is the top left corner. */
void sol_lettering_draw (cairo_t *cr, PangoLayout *layout, const SolPen *pen, double x, double y);

/* Writes one line with its middle at height y, and a share `align` of its width to the left of x.
 * A line wider than `room` is made smaller. */
void sol_write (cairo_t *cr, const char *text, const SolPen *pen, SolPoint at, double align,
                double room);

static inline double
sol_pen_halo_radius (const SolPen *pen)
{
  return 1.1 + pen->size * 0.085;
}
