/* Small steps from which these tests build their worlds. */
#pragma once

#include "engine/edit/armies/fields.h"
#include "engine/edit/armies/orders.h"
#include "engine/edit/armies/strongholds.h"
#include "tests/support/support.h"

/* What New gives, with no regiment and no route, and no place but the two citadels. */
static inline SolScenario *
new_world (void)
{
  SolScenario *scenario = sol_scenario_new ();

  memset (scenario->regiments, 0, sizeof scenario->regiments);
  for (guint i = 0; i < SOL_N_PLACES; i++)
    if (i == SOL_PLACE_DARK_CITADEL || i == SOL_PLACE_HOME_CITADEL)
      sol_route_set_link (scenario, i, SOL_FORK_BOTH, i);
    else
      sol_armies_remove (scenario, sol_piece (SOL_PIECE_PLACE, i));
  return scenario;
}

static inline guint
build_keep (SolScenario *scenario, int x, int y)
{
  g_assert_true (sol_armies_set_terrain (scenario, sol_cell (x, y), SOL_TERRAIN_KEEP, NULL));
  return (guint) sol_scenario_stronghold_at (scenario, sol_cell (x, y));
}

static inline guint
add_regiment (SolScenario *scenario, int x, int y, SolOrder order, guint target)
{
  SolRegiment model = { sol_cell (x, y), (guint8) order, (guint8) target, .size = 100 };

  return (guint) sol_armies_add_regiment (scenario, &model, NULL);
}
