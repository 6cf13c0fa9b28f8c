/* Measuring the land and choosing cells of it. */
#include "engine/generate/work.h"

enum
{
  DARK_PERCENT = 31,
};

SolCellSet
sol_ground_open_land (const SolWork *work)
{
  SolCellSet land = sol_scenario_land (work->world);

  sol_cell_set_intersect (&land, &work->within);
  return land;
}

SolCellSet
sol_ground_open (const SolWork *work, SolTerrain terrain)
{
  SolCellSet cells;

  sol_scenario_find (work->world, SOL_LAYER_TERRAIN, (guint8) terrain, &cells);
  sol_cell_set_intersect (&cells, &work->within);
  return cells;
}

SolCellSet
sol_ground_only (SolCell cell)
{
  SolCellSet cells = { 0 };

  sol_cell_set_add (&cells, cell);
  return cells;
}

SolCellSet
sol_ground_around (const SolCellSet *cells, guint reach)
{
  SolCellSet around = *cells;

  while (reach-- > 0)
    sol_cell_set_grow (&around);
  return around;
}

bool
sol_ground_take_mass (SolCellSet *rest, SolCellSet *mass)
{
  SolCell first = SOL_NOWHERE;

  if (!sol_cell_set_next (rest, &first))
    return false;
  *mass = sol_ground_only (first);
  sol_cell_set_flood (mass, rest);
  sol_cell_set_subtract (rest, mass);
  return true;
}

SolCellSet
sol_ground_greatest_mass (const SolCellSet *cells)
{
  SolCellSet rest = *cells, mass, greatest = { 0 };

  while (sol_ground_take_mass (&rest, &mass))
    if (sol_cell_set_count (&mass) > sol_cell_set_count (&greatest))
      greatest = mass;
  return greatest;
}

SolCellSet
sol_ground_mainland (const SolScenario *world)
{
  const SolCellSet land = sol_scenario_land (world);

  return sol_ground_greatest_mass (&land);
}

SolCellSet
sol_ground_occupied (const SolScenario *world)
{
  SolCellSet cells, ring;
  SolCell cell;

  sol_scenario_find (world, SOL_LAYER_OBJECT, SOL_OBJECT_ICE_CROWN, &cells);
  sol_scenario_find (world, SOL_LAYER_OBJECT, SOL_OBJECT_MOON_RING, &ring);
  sol_cell_set_unite (&cells, &ring);
  for (SolPieceKind kind = SOL_PIECE_LORD; kind < SOL_N_PIECE_KINDS; kind++)
    for (guint i = 0; i < sol_piece_capacity (kind); i++)
      if (sol_scenario_locate (world, sol_piece (kind, i), &cell))
        sol_cell_set_add (&cells, cell);
  return cells;
}

SolCellSet
sol_ground_dark_side (const SolScenario *world)
{
  const SolCellSet land = sol_scenario_land (world);
  const SolCellSet dark = sol_ground_only (world->places[SOL_PLACE_DARK_CITADEL].at);
  const SolCellSet home = sol_ground_only (world->places[SOL_PLACE_HOME_CITADEL].at);
  SolGrid from_dark, darkness;

  if (sol_cell_set_is_empty (&dark))
    return dark;
  sol_ground_steps (&from_dark, &dark, &land);
  sol_ground_steps (&darkness, &home, &land);
  for (guint i = 0; i < SOL_N_CELLS; i++)
    darkness.at[i] -= 2 * from_dark.at[i];
  return sol_ground_top (&land, &darkness, sol_cell_set_count (&land) * DARK_PERCENT / 100);
}

guint
sol_ground_count_beside (const SolCellSet *cells, SolCell cell)
{
  guint count = 0;

  for (SolDirection way = 0; way < SOL_N_DIRECTIONS; way++)
    count += sol_cell_set_has (cells, sol_cell_step (cell, way));
  return count;
}

guint
sol_ground_count_clear (const SolScenario *world, SolCell cell, SolDirection way, guint most)
{
  for (guint steps = 0; steps < most; steps++)
    {
      cell = sol_cell_step (cell, way);
      if (sol_scenario_terrain (world, cell) == SOL_TERRAIN_MOUNTAINS
          || sol_scenario_terrain (world, cell) == SOL_TERRAIN_WASTES)
        return steps;
    }
  return most;
}

guint
sol_ground_shortfall (const SolWork *work, SolTerrain terrain, guint in_original, SolKnob share)
{
  const SolCellSet land = sol_ground_open_land (work), present = sol_ground_open (work, terrain);
  const guint whole = 100 * SOL_ORIGINAL_LAND;
  const guint wanted =
      (sol_cell_set_count (&land) * in_original * work->recipe->knobs[share].value + whole / 2)
      / whole;

  return wanted - MIN (wanted, sol_cell_set_count (&present));
}

void
sol_ground_fill (SolGrid *grid, int value)
{
  for (guint i = 0; i < SOL_N_CELLS; i++)
    grid->at[i] = value;
}

void
sol_ground_steps (SolGrid *steps, const SolCellSet *from, const SolCellSet *open)
{
  SolCellSet front = *from, unseen = *open;

  sol_ground_fill (steps, SOL_FAR);
  for (int step = 0; step < SOL_FAR && !sol_cell_set_is_empty (&front); step++)
    {
      SOL_FOR_CELLS (cell, &front)
        SOL_GRID (steps, cell) = step;
      sol_cell_set_subtract (&unseen, &front);
      sol_cell_set_grow (&front);
      sol_cell_set_intersect (&front, &unseen);
    }
}

/* From `a` to `b` along an S-curve, `part` of `whole` of the way. */
static int
ease (int a, int b, int part, int whole)
{
  const int t = part * 256 / whole;

  return a + (b - a) * (t * t * (3 * 256 - 2 * t) / 65536) / 256;
}

/* The lattice is turned by the 3-4-5 angle, so that no hill lines up with the map's edges. */
void
sol_ground_noise (SolWork *work, SolGrid *noise, int period)
{
  enum
  {
    SIDE = 32
  };
  const int pitch = 5 * period;
  const int shift = sol_work_between (work, 0, pitch - 1);
  const bool flipped = sol_work_chance (work, 50);
  int knots[SIDE][SIDE];

  for (guint i = 0; i < SIDE * SIDE; i++)
    knots[i / SIDE][i % SIDE] = sol_random_byte (&work->random) * (SOL_NOISE_TOP / 256);
  for (int i = 0; i < SOL_N_CELLS; i++)
    {
      const int x = flipped ? SOL_WIDTH - i % SOL_WIDTH : i % SOL_WIDTH, y = i / SOL_WIDTH;
      const int u = 4 * x + 3 * y + shift, v = 4 * y + 3 * (SOL_WIDTH - x) + shift;
      const int *near = knots[v / pitch % SIDE], *far = knots[(v / pitch + 1) % SIDE];
      const int left = u / pitch % SIDE, right = (left + 1) % SIDE;

      noise->at[i] = ease (ease (near[left], near[right], u % pitch, pitch),
                           ease (far[left], far[right], u % pitch, pitch), v % pitch, pitch);
    }
}

SolCell
sol_ground_best (const SolCellSet *cells, const SolGrid *score)
{
  SolCell best = SOL_NOWHERE;

  SOL_FOR_CELLS (cell, cells)
    if (!sol_cell_is_on_map (best) || SOL_GRID (score, cell) > SOL_GRID (score, best))
      best = cell;
  return best;
}

static int
compare_falling (const void *a, const void *b)
{
  const gint64 first = *(const gint64 *) a, second = *(const gint64 *) b;

  return (first < second) - (first > second);
}

/* No two keys are equal, so every qsort() gives the same order. */
SolCellSet
sol_ground_top (const SolCellSet *cells, const SolGrid *score, guint count)
{
  gint64 keys[SOL_N_CELLS];
  SolCellSet top = { 0 };
  guint n_keys = 0;

  SOL_FOR_CELLS (cell, cells)
    keys[n_keys++] =
        ((gint64) SOL_GRID (score, cell) - G_MININT) * SOL_N_CELLS + sol_cell_index (cell);
  qsort (keys, n_keys, sizeof *keys, compare_falling);
  for (guint i = 0; i < MIN (count, n_keys); i++)
    sol_cell_set_add (&top, sol_cell_from_index ((guint) (keys[i] % SOL_N_CELLS)));
  return top;
}

void
sol_ground_prefer (SolCellSet *cells, const SolCellSet *wish)
{
  if (sol_cell_set_overlaps (cells, wish))
    sol_cell_set_intersect (cells, wish);
}

void
sol_ground_shun (SolCellSet *cells, const SolCellSet *unwished)
{
  SolCellSet wish = *unwished;

  sol_cell_set_invert (&wish);
  sol_ground_prefer (cells, &wish);
}

SolCell
sol_ground_any (SolWork *work, const SolCellSet *cells)
{
  guint skip = sol_random_below (&work->random, sol_cell_set_count (cells));

  SOL_FOR_CELLS (cell, cells)
    if (skip-- == 0)
      return cell;
  return SOL_NOWHERE;
}

void
sol_ground_crowd (SolGrid *room, SolCell cell)
{
  for (int y = 1; y <= SOL_HEIGHT; y++)
    for (int x = 0; x < SOL_WIDTH; x++)
      {
        int *here = &room->at[(y - 1) * SOL_WIDTH + x];

        *here = MIN (*here, (x - cell.x) * (x - cell.x) + (y - cell.y) * (y - cell.y));
      }
}

void
sol_ground_paint (SolWork *work, SolLayer layer, const SolCellSet *cells, guint8 value)
{
  SOL_FOR_CELLS (cell, cells)
    if (sol_cell_set_has (&work->within, cell))
      sol_scenario_set (work->world, layer, cell, value);
}
