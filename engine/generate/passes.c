/* Joins the masses of land by passes across the frozen waste. */
#include "engine/generate/work.h"

enum
{
  LEAST_ISLAND = 9, /* cells */
  NARROW_STRAIT = 6,
  LEAST_LAND = 500, /* cells that a campaign needs */
};

typedef struct
{
  SolCell cell;
  guint16 mass;
  int dislike;
} Shore;

typedef struct
{
  const Shore *from, *to;
  int cost;
} Crossing;

/* Islets sink, spits wear away, and a frozen cell with land all round thaws into a lake. */
static void
weather (SolWork *work)
{
  SolCellSet rest = sol_scenario_land (work->world), mass;
  const SolCellSet land = rest;

  SOL_FOR_CELLS (cell, &work->within)
    {
      const guint beside = sol_ground_count_beside (&land, cell);

      if (sol_cell_set_has (&land, cell) ? beside <= 2 : beside >= 6)
        sol_scenario_set (work->world, SOL_LAYER_TERRAIN, cell,
                          beside <= 2                  ? SOL_TERRAIN_WASTES
                          : beside == SOL_N_DIRECTIONS ? SOL_TERRAIN_LAKE
                                                       : SOL_TERRAIN_PLAINS);
    }
  rest = sol_scenario_land (work->world);
  while (sol_ground_take_mass (&rest, &mass))
    if (sol_cell_set_count (&mass) < LEAST_ISLAND)
      sol_ground_paint (work, SOL_LAYER_TERRAIN, &mass, SOL_TERRAIN_WASTES);
}

static void
thaw (SolWork *work, SolCell cell)
{
  if (sol_cell_set_has (&work->within, cell)
      && sol_scenario_terrain (work->world, cell) == SOL_TERRAIN_WASTES)
    sol_scenario_set (work->world, SOL_LAYER_TERRAIN, cell, SOL_TERRAIN_PLAINS);
}

static void
raise_ground (SolWork *work, SolCell middle)
{
  SOL_FOR_CELLS (cell, &work->within)
    if (sol_cell_distance (cell, middle) <= 4
        && (int) sol_cell_distance (cell, middle) <= sol_work_between (work, 3, 4))
      thaw (work, cell);
}

static bool
prepare_new_land (SolWork *work, GError **error)
{
  SolCell tower, lake;

  weather (work);

  const SolCellSet land = sol_scenario_land (work->world);
  if (sol_cell_set_count (&land) < LEAST_LAND)
    {
      g_autofree char *blame = sol_recipe_blame (work->recipe, SOL_N_ISLAND_KNOBS);

      return sol_work_fail (error, _ ("The islands have %u cells, and a campaign needs %d. %s"),
                            sol_cell_set_count (&land), LEAST_LAND, blame);
    }
  if (work->recipe->classic_landmarks)
    {
      sol_classic_landmarks (&tower, &lake);
      raise_ground (work, tower);
      raise_ground (work, lake);
    }
  return true;
}

static GArray *
find_shores (SolWork *work, guint *n_masses)
{
  GArray *shores = g_array_new (FALSE, FALSE, sizeof (Shore));
  SolCellSet rest = sol_scenario_land (work->world), mass;
  const SolCellSet wastes = sol_ground_open (work, SOL_TERRAIN_WASTES);
  const SolCellSet coast = sol_ground_around (&wastes, 1);

  for (*n_masses = 0; sol_ground_take_mass (&rest, &mass); (*n_masses)++)
    {
      sol_cell_set_intersect (&mass, &coast);
      SOL_FOR_CELLS (cell, &mass)
        {
          const Shore shore = { cell, (guint16) *n_masses, sol_work_between (work, 0, 15) };

          g_array_append_val (shores, shore);
        }
    }
  return shores;
}

static int
compare_crossings (gconstpointer a, gconstpointer b)
{
  return ((const Crossing *) a)->cost - ((const Crossing *) b)->cost;
}

/* The best crossing between each two masses, shortest first. GLib's sort is stable. */
static GArray *
find_crossings (const GArray *shores, guint n_masses)
{
  GArray *crossings = g_array_new (FALSE, FALSE, sizeof (Crossing));
  g_autofree Crossing *best = g_new0 (Crossing, n_masses);

  for (guint i = 0; i < shores->len; i++)
    {
      const Shore *from = &g_array_index (shores, Shore, i);

      for (const Shore *to = (const Shore *) shores->data; to->mass != from->mass; to++)
        {
          const int dx = from->cell.x - to->cell.x, dy = from->cell.y - to->cell.y;
          const int cost = 8 * (dx * dx + dy * dy) + from->dislike + to->dislike;

          if (best[to->mass].from == NULL || cost < best[to->mass].cost)
            best[to->mass] = (Crossing){ from, to, cost };
        }
      if (i + 1 == shores->len || from[1].mass != from->mass)
        for (guint mass = 0; mass < from->mass; mass++)
          if (best[mass].from != NULL)
            {
              g_array_append_val (crossings, best[mass]);
              best[mass].from = NULL;
            }
    }
  g_array_sort (crossings, compare_crossings);
  return crossings;
}

static void
widen (SolWork *work, SolCell cell, guint percent)
{
  for (SolDirection way = 0; way < SOL_N_DIRECTIONS; way += 2)
    if (sol_work_chance (work, percent))
      thaw (work, sol_cell_step (cell, way));
}

/* A pass flares at its mouths, which also funnels regiments into it. A long one is uneven. */
static void
carve (SolWork *work, SolCell from, SolCell to)
{
  const bool causeway = sol_cell_distance (from, to) > NARROW_STRAIT;

  for (SolCell cell = from; !sol_cell_equal (cell, to);)
    {
      const int dx = to.x - cell.x, dy = to.y - cell.y;

      if (sol_work_between (work, 1, abs (dx) + abs (dy)) <= abs (dx))
        cell = sol_cell_step (cell, dx > 0 ? SOL_EAST : SOL_WEST);
      else
        cell = sol_cell_step (cell, dy > 0 ? SOL_SOUTH : SOL_NORTH);
      thaw (work, cell);
      widen (work, cell, causeway ? 65 : 0);
      sol_cell_set_add (&work->passes, cell);
    }
  widen (work, from, 100);
  widen (work, to, 100);
  for (SolDirection way = 0; way < SOL_N_DIRECTIONS; way++)
    {
      sol_cell_set_add (&work->passes, sol_cell_step (from, way));
      sol_cell_set_add (&work->passes, sol_cell_step (to, way));
    }
  sol_cell_set_add (&work->passes, from);
}

static guint
find_root (const guint *joined, guint mass)
{
  while (joined[mass] != mass)
    mass = joined[mass];
  return mass;
}

/* Kruskal's tree of the shortest crossings, and some more for a choice of ways. */
bool
sol_stage_passes (SolWork *work, GError **error)
{
  guint n_masses;

  if (work->from_nothing && !prepare_new_land (work, error))
    return false;

  g_autoptr (GArray) shores = find_shores (work, &n_masses);
  g_autoptr (GArray) crossings = find_crossings (shores, n_masses);
  g_autofree guint *joined = g_new (guint, n_masses);
  for (guint i = 0; i < n_masses; i++)
    joined[i] = i;
  for (guint i = 0; i < crossings->len; i++)
    {
      const Crossing *crossing = &g_array_index (crossings, Crossing, i);
      const SolCell from = crossing->from->cell, to = crossing->to->cell;
      const guint a = find_root (joined, crossing->from->mass),
                  b = find_root (joined, crossing->to->mass);

      if (a != b
          || (sol_cell_distance (from, to) <= NARROW_STRAIT
              && sol_work_chance (work, work->recipe->knobs[SOL_KNOB_PASSES].value)))
        carve (work, from, to);
      joined[MAX (a, b)] = MIN (a, b);
    }
  return true;
}
