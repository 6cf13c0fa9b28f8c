/* Single pictures from icons/, drawn as vectors into the square at (x, y) with side `size`.
 * Any byte is a safe argument: a value that means nothing draws a plain stand-in. */
#pragma once

#include "engine/world/image.h"

#include <cairo.h>

typedef struct
{
  double red, green, blue, alpha;
} SolColour;

/* SOL_RGB (0x3565b0) is an expression; SOL_PAINT is the initialiser of a constant. */
#define SOL_PAINT(hex, a)                                                                          \
  {                                                                                                \
    ((hex) >> 16 & 255) / 255.0, ((hex) >> 8 & 255) / 255.0, (255 & (hex)) / 255.0, (a)            \
  }
#define SOL_RGBA(hex, a) ((SolColour) SOL_PAINT (hex, a))
#define SOL_RGB(hex) SOL_RGBA (hex, 1.0)

typedef enum
{
  SOL_MARK_WAYPOINT,
  SOL_MARK_TOWER_OF_FEAR,
  SOL_MARK_CROWN_LAKE,
  SOL_MARK_RELIC,
  SOL_MARK_MIST,
  SOL_MARK_SEPARATOR,
  SOL_MARK_DEAD,
  SOL_MARK_COMPASS,
  SOL_N_MARKS,
} SolMark;

void sol_art_terrain (cairo_t *cr, SolTerrain terrain, double x, double y, double size);
void sol_art_object (cairo_t *cr, SolObject object, double x, double y, double size);
void sol_art_army (cairo_t *cr, SolRace race, SolArm arm, double x, double y, double size);
void sol_art_banner (cairo_t *cr, SolRace race, double x, double y, double size);
void sol_art_shield (cairo_t *cr, guint lord, double x, double y, double size);
void sol_art_mark (cairo_t *cr, SolMark mark, double x, double y, double size);

/* A square of the map's paper. Drawn first, it lets a picture read on any background. */
void sol_art_paper (cairo_t *cr, double x, double y, double size);

/* A domain's colour at full strength, for a swatch; the map washes it thinly. */
SolColour sol_art_domain_colour (guint domain);

/* The colour of a race's banners. */
SolColour sol_art_race_colour (SolRace race);

SolColour sol_colour_mix (SolColour a, SolColour b, double share_of_b);
void sol_set_colour (cairo_t *cr, SolColour colour);
