/* What the tests of drawing share. */
#pragma once

#include "editor/draw/poster.h"
#include "tests/support/support.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)

/* Open plains and nothing else. */
SolScenario *new_plains (void);

void add_lord (SolScenario *scenario, guint lord, SolCell at);

/* How many pixels of two images of one size differ by more than rounding would make them. */
guint count_differences (cairo_surface_t *a, cairo_surface_t *b);

guint32 pixel_at (cairo_surface_t *image, int x, int y);
