/* The cells that a tool covers. Each function adds to `cells`, and ignores what is off the map. */
#pragma once

#include "engine/world/scenario.h"

enum
{
  SOL_MAX_BRUSH = 9,
};

typedef enum
{
  SOL_SHAPE_LINE,
  SOL_SHAPE_RECTANGLE,
  SOL_SHAPE_ELLIPSE,
  SOL_N_SHAPES,
} SolShape;

/* Symmetry about the middle of the map. */
typedef enum
{
  SOL_MIRROR_NONE,
  SOL_MIRROR_WEST_EAST,
  SOL_MIRROR_NORTH_SOUTH,
  SOL_MIRROR_FOUR_WAYS,
  SOL_MIRROR_HALF_TURN,
  SOL_N_MIRRORS,
} SolMirror;

typedef enum
{
  SOL_COMBINE_REPLACE,
  SOL_COMBINE_ADD,
  SOL_COMBINE_SUBTRACT,
  SOL_COMBINE_INTERSECT,
  SOL_N_COMBINES,
} SolCombine;

/* A line between two cells, or a filled figure that has them as opposite corners of its box. */
void sol_shape_add (SolCellSet *cells, SolShape shape, SolCell from, SolCell to);

/* Where a shape ends if it is held to a square or circle, or a line to the eight directions. */
SolCell sol_shape_constrain (SolShape shape, SolCell from, SolCell to);

/* Leaves only the cells within `thickness` of the edge. */
void sol_shape_hollow (SolCellSet *cells, guint thickness);

/* Puts a brush `size` cells across on every cell. */
void sol_shape_thicken (SolCellSet *cells, guint size, bool round);

void sol_shape_mirror (SolCellSet *cells, SolMirror mirror);

/* The one cell that stands for a cell and all its reflections. */
SolCell sol_mirror_fold (SolCell cell, SolMirror mirror);

/* The cells of one value that are joined to `start` by their sides. The flood stays in `within`,
 * unless that is NULL or empty. */
void sol_shape_flood (SolCellSet *cells, const SolScenario *scenario, SolLayer layer, SolCell start,
                      const SolCellSet *within);

void sol_shape_combine (SolCellSet *selection, const SolCellSet *cells, SolCombine how);
