/* Fills and strokes a canvas's path in one colour. The map and the landscape are thousands of small
 * or slender shapes, which cairo takes several times as long to turn into pixels. */
#pragma once

#include "editor/draw/art.h"
#include "editor/draw/viewport.h"

typedef struct SolSprites SolSprites; /* canvas.h */

typedef struct
{
  cairo_t *cr;
  SolSprites *sprites;
  cairo_rectangle_int_t area; /* nothing outside it is touched */
  guint32 *pixels;            /* NULL when drawing paths */
  int stride;                 /* in pixels */
} SolCanvas;

/* Either colour may be clear. Lines have round ends and corners. */
typedef struct
{
  SolColour fill, stroke;
  double width;
  bool slender; /* the path is one thin, nearly straight line, whose ends need not be round */
} SolBrush;

/* Uses up the path of the canvas's context, whose matrix may only move and scale evenly. It is
 * filled by the winding rule. */
void sol_raster_paint (const SolCanvas *canvas, const SolBrush *brush);

/* Two channels of premultiplied ARGB at a time; `share` is out of 255. */
static inline guint32
sol_pixel_scale (guint32 pixel, guint32 share)
{
  guint32 even = (pixel & 0xFF00FF) * share + 0x800080;
  guint32 odd = (pixel >> 8 & 0xFF00FF) * share + 0x800080;

  return ((even + (even >> 8 & 0xFF00FF)) >> 8 & 0xFF00FF)
         | ((odd + (odd >> 8 & 0xFF00FF)) & 0xFF00FF00);
}

static inline guint32
sol_pixel_over (guint32 top, guint32 bottom)
{
  return top + sol_pixel_scale (bottom, 255 - (top >> 24));
}

/* Premultiplied ARGB. */
static inline guint32
sol_pixel_of (SolColour colour)
{
  guint32 opaque = 0xFF000000 | (guint32) (colour.red * 255 + 0.5) << 16
                   | (guint32) (colour.green * 255 + 0.5) << 8
                   | (guint32) (colour.blue * 255 + 0.5);

  return sol_pixel_scale (opaque, (guint32) (colour.alpha * 255 + 0.5));
}
