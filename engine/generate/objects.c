/* Strews beasts and finds, each on the terrain where a player of the original would look for it. */
#include "engine/generate/work.h"

/* Percentages of a terrain's cells. */
static const guint8 odds[SOL_N_TERRAINS][SOL_N_OBJECTS] = {
  [SOL_TERRAIN_MOUNTAINS] = { [SOL_OBJECT_DRAGONS] = 13,
                              [SOL_OBJECT_ICE_TROLLS] = 10,
                              [SOL_OBJECT_SKULKRIN] = 12 },
  [SOL_TERRAIN_FOREST] = { [SOL_OBJECT_WOLVES] = 17, [SOL_OBJECT_SKULKRIN] = 12 },
  [SOL_TERRAIN_DOWNS] = { [SOL_OBJECT_WOLVES] = 5,
                          [SOL_OBJECT_DRAGONS] = 9,
                          [SOL_OBJECT_ICE_TROLLS] = 4,
                          [SOL_OBJECT_SKULKRIN] = 7,
                          [SOL_OBJECT_WILD_HORSES] = 6 },
  [SOL_TERRAIN_PLAINS] = { [SOL_OBJECT_WOLVES] = 7, [SOL_OBJECT_WILD_HORSES] = 6 },
  [SOL_TERRAIN_CITADEL] = { [SOL_OBJECT_SHELTER] = 65,
                            [SOL_OBJECT_WOLFSLAYER] = 25,
                            [SOL_OBJECT_DRAGONSLAYER] = 10 },
  [SOL_TERRAIN_KEEP] = { [SOL_OBJECT_SHELTER] = 94,
                         [SOL_OBJECT_WOLFSLAYER] = 3,
                         [SOL_OBJECT_DRAGONSLAYER] = 3 },
  [SOL_TERRAIN_HENGE] = { [SOL_OBJECT_GUIDANCE] = 25,
                          [SOL_OBJECT_SHADOWS_OF_DEATH] = 12,
                          [SOL_OBJECT_WATERS_OF_LIFE] = 13,
                          [SOL_OBJECT_HAND_OF_DARK] = 12,
                          [SOL_OBJECT_CUP_OF_DREAMS] = 38 },
  [SOL_TERRAIN_TOWER] = { [SOL_OBJECT_GUIDANCE] = 100 },
  [SOL_TERRAIN_VILLAGE] = { [SOL_OBJECT_SHELTER] = 100 },
  [SOL_TERRAIN_LAKE] = { [SOL_OBJECT_WATERS_OF_LIFE] = 100 },
  [SOL_TERRAIN_SNOWHALL] = { [SOL_OBJECT_SHELTER] = 55,
                             [SOL_OBJECT_HAND_OF_DARK] = 25,
                             [SOL_OBJECT_CUP_OF_DREAMS] = 12,
                             [SOL_OBJECT_WOLFSLAYER] = 8 },
  [SOL_TERRAIN_RUIN] = { [SOL_OBJECT_SHELTER] = 22,
                         [SOL_OBJECT_SHADOWS_OF_DEATH] = 10,
                         [SOL_OBJECT_HAND_OF_DARK] = 8,
                         [SOL_OBJECT_WOLFSLAYER] = 28,
                         [SOL_OBJECT_DRAGONSLAYER] = 25 },
  [SOL_TERRAIN_LITH] = { [SOL_OBJECT_GUIDANCE] = 15,
                         [SOL_OBJECT_WATERS_OF_LIFE] = 8,
                         [SOL_OBJECT_CUP_OF_DREAMS] = 25,
                         [SOL_OBJECT_WOLFSLAYER] = 16,
                         [SOL_OBJECT_DRAGONSLAYER] = 16 },
  [SOL_TERRAIN_CAVERN] = { [SOL_OBJECT_DRAGONS] = 18,
                           [SOL_OBJECT_ICE_TROLLS] = 21,
                           [SOL_OBJECT_SHELTER] = 24,
                           [SOL_OBJECT_HAND_OF_DARK] = 24,
                           [SOL_OBJECT_WOLFSLAYER] = 9,
                           [SOL_OBJECT_DRAGONSLAYER] = 4 },
};

static SolObject
draw_object (SolWork *work, SolTerrain terrain)
{
  int total = 0;

  for (SolObject object = 0; object < SOL_N_OBJECTS; object++)
    total += odds[terrain][object];
  if (!sol_work_chance (work, (guint) total * work->recipe->knobs[SOL_KNOB_OBJECTS].value / 100))
    return SOL_OBJECT_NOTHING;

  SolObject object = 0;
  for (int lot = sol_work_between (work, 0, total - 1); lot >= odds[terrain][object]; object++)
    lot -= odds[terrain][object];
  return object;
}

/* No beast lairs under a lord, or in a pass, where it could not be walked round. */
bool
sol_stage_objects (SolWork *work, GError **error)
{
  const SolCellSet land = sol_ground_open_land (work);
  SolCellSet safe = sol_ground_occupied (work->world);

  sol_cell_set_unite (&safe, &work->passes);
  SOL_FOR_CELLS (cell, &land)
    {
      const SolObject object = draw_object (work, sol_scenario_terrain (work->world, cell));
      const bool barred = sol_object_is_beast (object) && sol_cell_set_has (&safe, cell);

      if (sol_scenario_get (work->world, SOL_LAYER_OBJECT, cell) < SOL_OBJECT_ICE_CROWN)
        sol_scenario_set (work->world, SOL_LAYER_OBJECT, cell,
                          barred ? SOL_OBJECT_NOTHING : (guint8) object);
    }
  return true;
}
