/* The view from a cell, as a lord sees it. To show a game, put its image into a copy of the
 * scenario with sol_scenario_set_image(). */
#pragma once

#include "engine/world/scenario.h"

#include <cairo.h>

enum
{
  SOL_VIEW_DEPTH = 6, /* cells */
};

typedef struct
{
  SolCell from;
  SolDirection facing;
  guint time; /* left in the day, as a lord's: SOL_DAWN is dawn, 8 noon and 0 night */

  /* The heading; each part may be left out. The texts are plain. */
  const char *name;
  const char *sentence;
  bool has_shield;
  guint8 lord; /* whose shield */

  int width, height; /* in logical pixels */
  int scale;         /* device pixels to a logical one; 0 counts as 1 */
} SolView;

/* Holds the pictures that were drawn last. Use one for each panel. */
typedef struct SolLandscape SolLandscape;

SolLandscape *sol_landscape_new (void);
void sol_landscape_free (SolLandscape *landscape);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolLandscape, sol_landscape_free)

/* A new image of the view, in device pixels. */
cairo_surface_t *sol_landscape_render (SolLandscape *landscape, const SolScenario *scenario,
                                       const SolView *view);

/* Draws it at the origin of `cr`, in paths and not pixels. */
void sol_landscape_draw_vectors (cairo_t *cr, const SolScenario *scenario, const SolView *view);

/* The cell of the map whose feature or ground is under a point; false for the sky. */
bool sol_landscape_cell_at (const SolScenario *scenario, const SolView *view, double x, double y,
                            SolCell *cell);

/* "Looking east to the Downs of Shadows.", for a view that is nobody's. */
char *sol_landscape_caption (const SolScenario *scenario, SolCell from, SolDirection facing);
