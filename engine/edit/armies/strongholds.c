/* Keeps, citadels and their garrisons, which come and go together. */
#include "engine/edit/armies/strongholds.h"

#include "engine/edit/armies/orders.h"
#include "engine/edit/armies/roles.h"

#include <glib/gi18n-lib.h>

enum
{
  KEEP_SIZE = 300 / SOL_MEN_PER_UNIT,
  CITADEL_SIZE = 1000 / SOL_MEN_PER_UNIT,
};

int
sol_armies_nearest_place (const SolScenario *scenario, SolCell cell, guint limit)
{
  int nearest = -1;
  guint least = G_MAXUINT;

  for (guint i = 0; i < limit; i++)
    {
      guint distance = sol_cell_distance (cell, scenario->places[i].at);

      if (scenario->places[i].used && distance < least)
        {
          nearest = (int) i;
          least = distance;
        }
    }
  return nearest;
}

static int
find_vacant_role (const SolScenario *scenario)
{
  if (!scenario->places[SOL_PLACE_DARK_CITADEL].used)
    return SOL_PLACE_DARK_CITADEL;
  return scenario->places[SOL_PLACE_HOME_CITADEL].used ? -1 : SOL_PLACE_HOME_CITADEL;
}

static int
find_free_slot (const SolScenario *scenario, bool citadel)
{
  int role = find_vacant_role (scenario);

  if (citadel && role >= 0)
    return role;
  for (guint i = 0; i < SOL_N_GARRISONS; i++)
    if (!scenario->places[i].used && sol_place_role (i) == SOL_ROLE_NONE)
      return (int) i;
  return role;
}

static guint8
choose_race (const SolScenario *scenario, guint slot, SolCell cell)
{
  int neighbour = sol_armies_nearest_place (scenario, cell, SOL_N_GARRISONS);

  if (slot == SOL_PLACE_DARK_CITADEL)
    return SOL_RACE_DOOMDARK;
  if (slot == SOL_PLACE_HOME_CITADEL || neighbour < 0)
    return SOL_RACE_FREE;
  return scenario->places[neighbour].race;
}

static int
add_garrison (SolScenario *scenario, SolCell cell, bool citadel, GError **error)
{
  int slot = sol_scenario_stronghold_at (scenario, cell);
  SolPlace *place;

  if (slot >= 0)
    return slot;
  slot = find_free_slot (scenario, citadel);
  if (slot < 0)
    {
      g_set_error (
          error, SOL_ARMIES_ERROR, SOL_ARMIES_ERROR_FULL,
          _ ("No garrison is left for %u,%u: the game holds %d. Paint over another keep or citadel first."),
          cell.x, cell.y, SOL_N_GARRISONS);
      return -1;
    }
  place = &scenario->places[slot];
  memset (place, 0, sizeof *place);
  place->race = choose_race (scenario, (guint) slot, cell);
  place->used = true;
  place->at = cell;
  place->left = place->right = (guint8) slot;
  place->size = citadel ? CITADEL_SIZE : KEEP_SIZE;
  return slot;
}

int
sol_armies_add_garrison (SolScenario *scenario, SolCell cell, GError **error)
{
  return add_garrison (scenario, cell, sol_scenario_terrain (scenario, cell) == SOL_TERRAIN_CITADEL,
                       error);
}

/* Where a route went on from a place that has gone, or -1 if it ended there. */
static int
find_onward (const SolScenario *scenario, guint8 first, guint8 second)
{
  if (sol_scenario_has_place (scenario, first))
    return first;
  return sol_scenario_has_place (scenario, second) ? second : -1;
}

static void
mend_links (SolScenario *scenario, guint gone, int left, int right)
{
  for (guint i = 0; i < SOL_N_PLACES; i++)
    {
      const SolPlace *place = &scenario->places[i];
      SolFork broken =
          (place->left == gone ? SOL_FORK_LEFT : 0) | (place->right == gone ? SOL_FORK_RIGHT : 0);

      if (!place->used || broken == 0)
        continue;
      if (left < 0)
        sol_route_remove_link (scenario, i, broken);
      else
        {
          sol_route_set_link (scenario, i, broken & SOL_FORK_LEFT, (guint) left);
          sol_route_set_link (scenario, i, broken & SOL_FORK_RIGHT, (guint) right);
        }
    }
}

static void
mend_orders (SolScenario *scenario, guint gone, SolCell where, int onward)
{
  int guarded = sol_armies_nearest_place (scenario, where, SOL_N_GARRISONS);

  if (onward < 0)
    onward = sol_armies_nearest_place (scenario, where, SOL_N_PLACES);
  for (guint i = 0; i < SOL_N_REGIMENTS; i++)
    {
      SolRegiment *regiment = &scenario->regiments[i];

      if (regiment->size == 0 || regiment->target != gone)
        continue;
      if (regiment->order == SOL_ORDER_GO_TO)
        sol_regiment_set_order (scenario, regiment, SOL_ORDER_GO_TO, guarded);
      else if (regiment->order == SOL_ORDER_ROUTE)
        sol_regiment_set_order (scenario, regiment, SOL_ORDER_ROUTE, onward);
    }
}

void
sol_armies_free_place (SolScenario *scenario, guint place)
{
  SolPlace old = scenario->places[place];
  int left;

  if (!old.used)
    return;
  memset (&scenario->places[place], 0, sizeof old);
  left = find_onward (scenario, old.left, old.right);
  mend_links (scenario, place, left, find_onward (scenario, old.right, old.left));
  mend_orders (scenario, place, old.at, left);
}

bool
sol_armies_set_terrain (SolScenario *scenario, SolCell cell, SolTerrain terrain, GError **error)
{
  if (!sol_cell_is_on_map (cell))
    return true;
  if (terrain == SOL_TERRAIN_ARMY)
    terrain = SOL_TERRAIN_PLAINS;

  if (sol_terrain_is_stronghold (terrain))
    {
      if (add_garrison (scenario, cell, terrain == SOL_TERRAIN_CITADEL, error) < 0)
        return false;
    }
  else if (sol_terrain_is_stronghold (sol_scenario_terrain (scenario, cell)))
    for (int place; (place = sol_scenario_stronghold_at (scenario, cell)) >= 0;)
      sol_armies_free_place (scenario, (guint) place);

  sol_scenario_set (scenario, SOL_LAYER_TERRAIN, cell, (guint8) terrain);
  return true;
}
