/* Turns a drawing into the bytes of a PNG, SVG or PDF file. */
#pragma once

#include "editor/draw/poster.h"

typedef struct
{
  int width, height;

  /* Draws the rows from `top` to `top + rows` at the origin of `cr`, opaquely. A PNG is drawn band
   * by band on several threads, each with a state of its own. */
  void (*draw) (cairo_t *cr, int top, int rows, gpointer state, gconstpointer data);
  gpointer (*new_state) (void); /* these two may be NULL */
  GDestroyNotify free_state;
  int band; /* rows to a band */
  gconstpointer data;
} SolPicture;

GBytes *sol_picture_encode (const SolPicture *picture, SolPictureFormat format);
