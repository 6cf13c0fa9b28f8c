/* Floods unassigned land from the domains around it, as water fills a landscape. */
#include "engine/study/naming/borders.h"

#include "engine/study/naming/domains.h"
#include "engine/study/naming/namesakes.h"

typedef struct
{
  const SolScenario *scenario;
  guint32 cost[SOL_N_CELLS];
  guint8 domain[SOL_N_CELLS]; /* 0 until the flood arrives */
  SolCellSet sources;
} Flood;

/* Each is worth a long way round over all that is lower. */
static guint32
height (const Flood *flood, SolCell cell)
{
  switch (sol_scenario_terrain (flood->scenario, cell))
    {
    case SOL_TERRAIN_FOREST:
      return 400;
    case SOL_TERRAIN_MOUNTAINS:
      return 4000;
    case SOL_TERRAIN_WASTES:
      return 100000;
    default:
      return 0;
    }
}

/* A diagonal step is as hard as the lower of the two cells that it squeezes between, or a ridge
 * that runs diagonally would hold nothing back. */
static guint32
step_cost (const Flood *flood, SolCell from, SolCell to)
{
  if (from.x == to.x || from.y == to.y)
    return 2 + height (flood, to);

  const guint32 gap =
      MIN (height (flood, sol_cell (from.x, to.y)), height (flood, sol_cell (to.x, from.y)));
  return 3 + MAX (gap, height (flood, to));
}

static void
add_source (Flood *flood, SolCell cell, guint domain)
{
  flood->domain[sol_cell_index (cell)] = (guint8) domain;
  flood->cost[sol_cell_index (cell)] = height (flood, cell);
  sol_cell_set_add (&flood->sources, cell);
}

/* A feature with a domain of its own inside another keeps to its one cell. */
static void
find_sources (Flood *flood)
{
  for (guint i = 0; i < SOL_N_CELLS; i++)
    {
      const SolCell cell = sol_cell_from_index (i);
      const guint domain = flood->scenario->layers[SOL_LAYER_DOMAIN][i];

      if (domain != 0 && sol_naming_host (flood->scenario, cell) == 0)
        add_source (flood, cell, domain);
    }
}

/* A lord's seat founds the domain that he is named after. Returns a bit for each such domain. */
static guint64
found_seats (Flood *flood)
{
  const SolScenario *scenario = flood->scenario;
  guint64 founded = 0;

  for (guint i = 0; i < SOL_N_LORDS; i++)
    {
      const SolCell seat = scenario->lords[i].record.at;
      const guint domain = scenario->lords[i].unused ? 0 : sol_domain_of_lord (scenario, i);

      if (domain != 0 && sol_terrain_is_stronghold (sol_scenario_terrain (scenario, seat))
          && !sol_cell_set_has (&flood->sources, seat))
        {
          add_source (flood, seat, domain);
          founded |= G_GUINT64_CONSTANT (1) << domain;
        }
    }
  return founded;
}

static void
found_domains (Flood *flood)
{
  static const guint8 founders[] = { SOL_TERRAIN_CITADEL, SOL_TERRAIN_KEEP };
  const guint64 seats = found_seats (flood);
  guint domain = 1;

  for (guint rank = 0; rank < G_N_ELEMENTS (founders); rank++)
    for (guint i = 0; i < SOL_N_CELLS; i++)
      {
        while (domain < SOL_N_DOMAINS && (seats >> domain & 1) != 0)
          domain++;
        if (domain < SOL_N_DOMAINS && flood->domain[i] == 0
            && flood->scenario->layers[SOL_LAYER_TERRAIN][i] == founders[rank])
          add_source (flood, sol_cell_from_index (i), domain++);
      }
  if (sol_cell_set_is_empty (&flood->sources))
    add_source (flood, sol_cell_from_index (0), 1);
}

static bool
relax (Flood *flood, guint index)
{
  const SolCell cell = sol_cell_from_index (index);
  bool changed = false;

  if (sol_cell_set_has (&flood->sources, cell))
    return false;
  for (SolDirection way = 0; way < SOL_N_DIRECTIONS; way++)
    {
      const SolCell from = sol_cell_step (cell, way);
      if (!sol_cell_is_on_map (from) || flood->domain[sol_cell_index (from)] == 0)
        continue;

      const guint32 cost = flood->cost[sol_cell_index (from)] + step_cost (flood, from, cell);
      if (flood->domain[index] == 0 || cost < flood->cost[index])
        {
          flood->cost[index] = cost;
          flood->domain[index] = flood->domain[sol_cell_index (from)];
          changed = true;
        }
    }
  return changed;
}

static void
spread (Flood *flood)
{
  for (bool changed = true; changed;)
    {
      changed = false;
      for (guint i = 0; i < SOL_N_CELLS; i++)
        changed |= relax (flood, i);
      for (guint i = SOL_N_CELLS; i-- > 0;)
        changed |= relax (flood, i);
    }
}

void
sol_naming_assign_land (SolScenario *scenario, const SolCellSet *within)
{
  const SolCellSet land = sol_scenario_land (scenario);
  SolCellSet unassigned;

  sol_scenario_find (scenario, SOL_LAYER_DOMAIN, 0, &unassigned);
  sol_cell_set_intersect (&unassigned, &land);
  sol_cell_set_intersect (&unassigned, within);
  if (sol_cell_set_is_empty (&unassigned))
    return;

  g_autofree Flood *flood = g_new0 (Flood, 1);
  flood->scenario = scenario;
  find_sources (flood);
  if (sol_cell_set_is_empty (&flood->sources))
    found_domains (flood);
  spread (flood);
  SOL_FOR_CELLS (cell, &unassigned)
    sol_scenario_set (scenario, SOL_LAYER_DOMAIN, cell, flood->domain[sol_cell_index (cell)]);
}
