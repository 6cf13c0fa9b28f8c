/* Cells, directions and sets of cells on the 64x61 map. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdlib.h>

enum
{
  SOL_WIDTH = 64,  /* x is 0..63 */
  SOL_HEIGHT = 61, /* y is 1..61 */
  SOL_N_CELLS = SOL_WIDTH * SOL_HEIGHT,
};

typedef enum
{
  SOL_NORTH,
  SOL_NORTHEAST,
  SOL_EAST,
  SOL_SOUTHEAST,
  SOL_SOUTH,
  SOL_SOUTHWEST,
  SOL_WEST,
  SOL_NORTHWEST,
  SOL_N_DIRECTIONS,
} SolDirection;

/* The game's own coordinates. A cell may be off the map, where all is frozen waste. */
typedef struct
{
  guint8 x, y;
} SolCell;

#define SOL_NOWHERE ((SolCell){ 0, 0 })

static inline bool
sol_is_on_map (int x, int y)
{
  return x >= 0 && x < SOL_WIDTH && y >= 1 && y <= SOL_HEIGHT;
}

static inline SolCell
sol_cell (int x, int y)
{
  return (SolCell){ (guint8) x, (guint8) y };
}

static inline bool
sol_cell_is_on_map (SolCell cell)
{
  return sol_is_on_map (cell.x, cell.y);
}

static inline bool
sol_cell_equal (SolCell a, SolCell b)
{
  return ((a.x ^ b.x) | (a.y ^ b.y)) == 0; /* one branch for the caller, not two */
}

/* The cell must be on the map. */
static inline guint
sol_cell_index (SolCell cell)
{
  return (cell.y - 1U) * SOL_WIDTH + cell.x;
}

static inline SolCell
sol_cell_from_index (guint index)
{
  return (SolCell){ (guint8) (index % SOL_WIDTH), (guint8) (index / SOL_WIDTH + 1) };
}

static inline int
sol_direction_dx (SolDirection direction)
{
  static const gint8 dx[SOL_N_DIRECTIONS] = { 0, 1, 1, 1, 0, -1, -1, -1 };
  return dx[direction & 7];
}

static inline int
sol_direction_dy (SolDirection direction)
{
  static const gint8 dy[SOL_N_DIRECTIONS] = { -1, -1, 0, 1, 1, 1, 0, -1 };
  return dy[direction & 7];
}

/* The neighbour, which may be off the map. */
static inline SolCell
sol_cell_step (SolCell cell, SolDirection direction)
{
  return sol_cell (cell.x + sol_direction_dx (direction), cell.y + sol_direction_dy (direction));
}

/* The game's distance: |dx| + |dy|. */
static inline guint
sol_cell_distance (SolCell a, SolCell b)
{
  return (guint) (abs (a.x - b.x) + abs (a.y - b.y));
}

/* The steps from one to the other as the crow flies, when a diagonal counts as one. */
static inline guint
sol_cell_steps (SolCell a, SolCell b)
{
  return (guint) MAX (abs (a.x - b.x), abs (a.y - b.y));
}

/* The direction of (sign dx, sign dy). From a cell to itself the game says northwest. */
static inline SolDirection
sol_cell_bearing (SolCell from, SolCell to)
{
  static const guint8 bearings[3][3] = {
    { SOL_NORTHWEST, SOL_NORTH, SOL_NORTHEAST },
    { SOL_WEST, SOL_NORTHWEST, SOL_EAST },
    { SOL_SOUTHWEST, SOL_SOUTH, SOL_SOUTHEAST },
  };
  return bearings[1 + (to.y > from.y) - (to.y < from.y)][1 + (to.x > from.x) - (to.x < from.x)];
}

/* Reads "12,41". The cell may be off the map. */
bool sol_cell_parse (const char *text, SolCell *cell);

/* One bit a cell: bit x of rows[y - 1]. All zeros is the empty set. */
typedef struct
{
  guint64 rows[SOL_HEIGHT];
} SolCellSet;

/* Cells off the map are in no set; adding or removing one does nothing. */
static inline bool
sol_cell_set_has (const SolCellSet *set, SolCell cell)
{
  return sol_cell_is_on_map (cell) && (set->rows[cell.y - 1] >> cell.x & 1) != 0;
}

static inline void
sol_cell_set_add (SolCellSet *set, SolCell cell)
{
  if (sol_cell_is_on_map (cell))
    set->rows[cell.y - 1] |= G_GUINT64_CONSTANT (1) << cell.x;
}

static inline void
sol_cell_set_remove (SolCellSet *set, SolCell cell)
{
  if (sol_cell_is_on_map (cell))
    set->rows[cell.y - 1] &= ~(G_GUINT64_CONSTANT (1) << cell.x);
}

guint sol_cell_set_count (const SolCellSet *set);
bool sol_cell_set_is_empty (const SolCellSet *set);
bool sol_cell_set_overlaps (const SolCellSet *a, const SolCellSet *b);
void sol_cell_set_fill (SolCellSet *set);
void sol_cell_set_invert (SolCellSet *set);
void sol_cell_set_unite (SolCellSet *set, const SolCellSet *other);
void sol_cell_set_intersect (SolCellSet *set, const SolCellSet *other);
void sol_cell_set_subtract (SolCellSet *set, const SolCellSet *other);

/* Adds the eight neighbours of every cell. */
void sol_cell_set_grow (SolCellSet *set);

/* Adds to `cells` all that can be walked to from them through `open`. */
void sol_cell_set_flood (SolCellSet *cells, const SolCellSet *open);

/* The corners of the least rectangle that holds the set; false if it is empty. */
bool sol_cell_set_bounds (const SolCellSet *set, SolCell *northwest, SolCell *southeast);

/* The first cell in reading order, or SOL_NOWHERE. */
SolCell sol_cell_set_first (const SolCellSet *set);

/* Steps to the next cell in reading order, starting from SOL_NOWHERE. */
bool sol_cell_set_next (const SolCellSet *set, SolCell *cell);

#define SOL_FOR_CELLS(cell, set)                                                                   \
  for (SolCell cell = SOL_NOWHERE; sol_cell_set_next ((set), &(cell));)
