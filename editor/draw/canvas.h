/* Somewhere to stamp icons and labels by the thousand. On an image, each is drawn once for its size
 * and then copied; on any other surface it is drawn in paths. Lengths are in device pixels. */
#pragma once

#include "editor/draw/icon.h"
#include "editor/draw/lettering.h"

/* The cache of drawn icons and labels. It starts afresh when it outgrows its limit. */
SolSprites *sol_sprites_new (gsize byte_limit);
void sol_sprites_free (SolSprites *sprites);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolSprites, sol_sprites_free)

/* A label's width and height. */
SolPoint sol_sprites_measure (SolSprites *sprites, const char *text, const SolPen *pen);

SolCanvas sol_canvas_for_image (cairo_surface_t *image, cairo_rectangle_int_t area,
                                SolSprites *sprites);
SolCanvas sol_canvas_for_paths (cairo_t *cr, cairo_rectangle_int_t area, SolSprites *sprites);
void sol_canvas_finish (SolCanvas *canvas);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SolCanvas, sol_canvas_finish)

/* Whether a point is in the area, or less than `margin` outside it. */
static inline bool
sol_canvas_shows (const SolCanvas *canvas, SolPoint point, double margin)
{
  const cairo_rectangle_int_t *area = &canvas->area;

  return point.x > area->x - margin && point.x < area->x + area->width + margin
         && point.y > area->y - margin && point.y < area->y + area->height + margin;
}

/* The tone is known by its address, so it must not change while the sprites live. */
void sol_canvas_icon (SolCanvas *canvas, const SolIcon *icon, const SolTone *tone, SolPoint centre,
                      double size);
void sol_canvas_label (SolCanvas *canvas, const char *text, const SolPen *pen, SolPoint centre);

/* The nearest of a few sizes to each doubling, so that zooming mostly finds its sprites drawn. */
double sol_size_step (double size, int steps_to_double);
