/* Lays the land of a Tiled map under a scenario's lords and armies. */
#include "io/tiled/repaint.h"

#include "engine/edit/armies/strongholds.h"
#include "engine/world/classic.h"

#include <glib/gi18n-lib.h>

/* Slots are freed before any is taken, and citadels are served before keeps. */
typedef enum
{
  PASS_OPEN_LAND,
  PASS_CITADELS,
  PASS_KEEPS,
  N_PASSES,
} Pass;

static Pass
pass_of (SolTerrain terrain)
{
  if (!sol_terrain_is_stronghold (terrain))
    return PASS_OPEN_LAND;
  return terrain == SOL_TERRAIN_CITADEL ? PASS_CITADELS : PASS_KEEPS;
}

/* Returns how many strongholds got no garrison. */
static guint
repaint_terrain (SolScenario *scenario, const guint8 *terrain)
{
  guint unmanned = 0;

  for (Pass pass = 0; pass < N_PASSES; pass++)
    for (guint i = 0; i < SOL_N_CELLS; i++)
      if (pass_of (terrain[i]) == pass && scenario->layers[SOL_LAYER_TERRAIN][i] != terrain[i])
        unmanned += !sol_armies_set_terrain (scenario, sol_cell_from_index (i), terrain[i], NULL);
  return unmanned;
}

void
sol_repaint (SolScenario *scenario, const SolPainting *painting, SolReport *report)
{
  g_autoptr (SolScenario) before = sol_scenario_copy (scenario);
  const guint unmanned = repaint_terrain (scenario, painting->layers[SOL_LAYER_TERRAIN]);

  for (SolLayer layer = 0; layer < SOL_N_LAYERS; layer++)
    if (painting->has[layer])
      memcpy (scenario->layers[layer], painting->layers[layer], SOL_N_CELLS);
  sol_scenario_settle (before, scenario);
  if (unmanned > 0)
    sol_report_note (
        report,
        ngettext ("The game has 102 garrisons, so %u stronghold got none. Paint over it.",
                  "The game has 102 garrisons, so %u strongholds got none. Paint over them.",
                  unmanned),
        unmanned);
}

/* Each stronghold goes to the side whose citadel is nearer. */
static void
take_sides (SolScenario *scenario)
{
  const SolPlace *dark = &scenario->places[SOL_PLACE_DARK_CITADEL];
  const SolPlace *home = &scenario->places[SOL_PLACE_HOME_CITADEL];

  for (SolPlace *place = scenario->places; place < scenario->places + SOL_N_GARRISONS; place++)
    if (place->used && dark->used && home->used)
      place->race =
          sol_cell_distance (place->at, dark->at) < sol_cell_distance (place->at, home->at)
              ? SOL_RACE_DOOMDARK
              : SOL_RACE_FREE;
}

void
sol_repaint_new (SolScenario *scenario, SolPainting *painting, SolReport *report)
{
  sol_scenario_init (scenario);
  for (SolLayer layer = 0; layer < SOL_N_LAYERS; layer++)
    painting->has[layer] = true;
  sol_repaint (scenario, painting, report);
  take_sides (scenario);
  sol_report_note (
      report,
      _ ("This map holds land alone. It was given the names and lords of a new scenario, and a garrison in each keep and citadel."));
}
