/* Raises mountain ranges, forests and downs on the plains. */
#include "engine/generate/work.h"

enum
{
  ORIGINAL_MOUNTAINS = 881,
  ORIGINAL_FOREST = 589,
  ORIGINAL_DOWNS = 367,
  LEAST_MASS = 4,
};

/* Covers the plains that score highest. Specks are struck out, and the masses grow instead. */
static void
cover (SolWork *work, SolTerrain terrain, guint count, const SolField *score)
{
  SolCellSet plains = sol_ground_open (work, SOL_TERRAIN_PLAINS), chosen = { 0 }, mass;
  const SolCellSet occupied = sol_ground_occupied (work->world);
  const SolCellSet gates = sol_ground_around (&work->mouths, 1);

  sol_cell_set_subtract (&plains, &occupied);
  sol_cell_set_subtract (&plains, &work->passes);
  sol_cell_set_subtract (&plains, &gates);

  SolCellSet rest = sol_ground_top (&plains, score, count);
  while (sol_ground_take_mass (&rest, &mass))
    if (sol_cell_set_count (&mass) >= MIN (LEAST_MASS, count))
      sol_cell_set_unite (&chosen, &mass);

  SolCellSet fringe = sol_ground_around (&chosen, 1);
  sol_cell_set_intersect (&fringe, &plains);
  sol_cell_set_subtract (&fringe, &chosen);
  fringe = sol_ground_top (&fringe, score, count - sol_cell_set_count (&chosen));
  sol_cell_set_unite (&chosen, &fringe);
  sol_ground_paint (work, SOL_LAYER_TERRAIN, &chosen, (guint8) terrain);
}

/* Adds `percent` of a fresh noise. */
static void
roughen (SolWork *work, SolField *field, int period, int percent)
{
  SolField noise;

  sol_ground_noise (work, &noise, period);
  for (guint i = 0; i < SOL_N_CELLS; i++)
    field->at[i] += (noise.at[i] - SOL_NOISE_TOP / 2) * percent / 100;
}

/* How steep a field is at a cell. */
static int
slope (const SolField *field, SolCell cell)
{
  const int x = CLAMP (cell.x, 1, SOL_WIDTH - 2), y = CLAMP (cell.y, 2, SOL_HEIGHT - 1);
  const int across =
      abs (SOL_FIELD (field, sol_cell (x + 1, y)) - SOL_FIELD (field, sol_cell (x - 1, y)));
  const int down =
      abs (SOL_FIELD (field, sol_cell (x, y + 1)) - SOL_FIELD (field, sol_cell (x, y - 1)));

  return MAX (across, down) + MIN (across, down) / 2;
}

/* Ranges wind along a contour line of some hills. A second noise thickens them, or opens gaps. */
static void
raise_mountains (SolWork *work)
{
  SolField hills, score = { 0 };

  sol_ground_noise (work, &hills, 9);
  roughen (work, &hills, 4, 18);
  SOL_FOR_CELLS (cell, &work->within)
    SOL_FIELD (&score, cell) =
        -abs (SOL_FIELD (&hills, cell) - SOL_NOISE_TOP / 2) * 400 / (slope (&hills, cell) + 30);
  roughen (work, &score, 6, 55);
  cover (work, SOL_TERRAIN_MOUNTAINS,
         sol_ground_shortfall (work, SOL_TERRAIN_MOUNTAINS, ORIGINAL_MOUNTAINS, SOL_KNOB_MOUNTAINS),
         &score);
}

static void
plant_forests (SolWork *work)
{
  SolField score;

  sol_ground_noise (work, &score, 5);
  roughen (work, &score, 3, 25);
  cover (work, SOL_TERRAIN_FOREST,
         sol_ground_shortfall (work, SOL_TERRAIN_FOREST, ORIGINAL_FOREST, SOL_KNOB_FORESTS),
         &score);
}

/* Downs like to be foothills. */
static void
roll_downs (SolWork *work)
{
  const SolCellSet mountains = sol_ground_open (work, SOL_TERRAIN_MOUNTAINS);
  const SolCellSet foothills = sol_ground_around (&mountains, 2);
  SolField score;

  sol_ground_noise (work, &score, 4);
  SOL_FOR_CELLS (cell, &foothills)
    SOL_FIELD (&score, cell) += SOL_NOISE_TOP / 12;
  cover (work, SOL_TERRAIN_DOWNS,
         sol_ground_shortfall (work, SOL_TERRAIN_DOWNS, ORIGINAL_DOWNS, SOL_KNOB_DOWNS), &score);
}

bool
sol_stage_relief (SolWork *work, GError **error)
{
  raise_mountains (work);
  plant_forests (work);
  roll_downs (work);
  return true;
}
