/* The map of a scenario, as it would be printed.
 *
 * A SolMap keeps its last picture and compares each request with it, so it redraws only what an
 * edit or a pan changed: callers invalidate nothing. Use one SolMap for each view. To show a game,
 * put its image into a copy of the scenario with sol_scenario_set_image(). */
#pragma once

#include "editor/draw/art.h"
#include "editor/draw/viewport.h"
#include "engine/world/scenario.h"

typedef enum
{
  SOL_MAP_TERRAIN = 1 << 0,
  SOL_MAP_OBJECTS = 1 << 1,
  SOL_MAP_DOMAINS = 1 << 2, /* tints and borders */
  SOL_MAP_LABELS = 1 << 3,  /* names of domains and, close up, of places and lords */
  SOL_MAP_SEPARATORS = 1 << 4,
  SOL_MAP_MIST = 1 << 5,
  SOL_MAP_STRONGHOLDS = 1 << 6, /* the owners' banners */
  SOL_MAP_LORDS = 1 << 7,
  SOL_MAP_REGIMENTS = 1 << 8,
  SOL_MAP_ROUTES = 1 << 9,     /* the network's arrows, and the waypoints */
  SOL_MAP_LANDMARKS = 1 << 10, /* the tower of fear and the Crown's lake */
  SOL_MAP_RELICS = 1 << 11,
  SOL_MAP_GRID = 1 << 12,
  SOL_MAP_CLEAR_GROUND = 1 << 13, /* no paper, so that a picture drawn before shows through */
  SOL_MAP_NO_ENEMIES = 1 << 14,   /* leaves out Doomdark's banners, regiments and lords */

  SOL_MAP_LAND = SOL_MAP_TERRAIN | SOL_MAP_DOMAINS | SOL_MAP_LABELS,
  SOL_MAP_PIECES =
      SOL_MAP_STRONGHOLDS | SOL_MAP_LORDS | SOL_MAP_REGIMENTS | SOL_MAP_LANDMARKS | SOL_MAP_RELICS,
  SOL_MAP_USUAL = SOL_MAP_LAND | SOL_MAP_OBJECTS | SOL_MAP_MIST | SOL_MAP_PIECES,
} SolMapFlags;

typedef struct
{
  SolMapFlags flags;
  bool dark;
  const SolCellSet *seen;      /* all else is hidden; NULL shows everything */
  const SolPieceSet *selected; /* these are ringed; may be NULL */
} SolMapStyle;

typedef struct SolMap SolMap;

SolMap *sol_map_new (void);
void sol_map_free (SolMap *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolMap, sol_map_free)

/* A new image of the viewport, in device pixels and transparent beyond the sheet. */
cairo_surface_t *sol_map_render (SolMap *map, const SolScenario *scenario, const SolMapStyle *style,
                                 const SolViewport *viewport);

/* Renders, and paints the picture at the origin of `cr`. */
void sol_map_draw (SolMap *map, cairo_t *cr, const SolScenario *scenario, const SolMapStyle *style,
                   const SolViewport *viewport);

/* Draws afresh, straight onto a page that is the viewport's size: in pixels on an image, and in
 * paths on SVG or PDF. `cr` must not be transformed. */
void sol_map_print (SolMap *map, cairo_t *cr, const SolScenario *scenario, const SolMapStyle *style,
                    const SolViewport *viewport);

/* The topmost piece that the style shows under a point, or one of kind SOL_PIECE_NONE. A stronghold
 * answers for its whole cell, and a stack of regiments with its first. */
SolPiece sol_map_piece_at (const SolScenario *scenario, const SolMapStyle *style,
                           const SolViewport *viewport, double x, double y);
