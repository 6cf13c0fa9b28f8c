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
draw_object (SolWork *work, SolTerrain terrain, guint total)
{
  SolObject object = 0;

  for (guint lot = sol_random_below (&work->random, total); lot >= odds[terrain][object]; object++)
    lot -= odds[terrain][object];
  return object;
}

/* The objects that are there already stay, and count towards the density. */
static void
strew (SolWork *work, SolTerrain terrain, const SolCellSet *bare, const SolCellSet *safe)
{
  SolCellSet cells = sol_ground_open (work, terrain);
  const guint all = sol_cell_set_count (&cells);
  guint total = 0;

  for (SolObject object = 0; object < SOL_N_OBJECTS; object++)
    total += odds[terrain][object];
  sol_cell_set_intersect (&cells, bare);

  const guint wanted = (all * total * work->recipe->knobs[SOL_KNOB_OBJECTS].value + 5000) / 10000;
  guint unseen = sol_cell_set_count (&cells), left = wanted - MIN (wanted, all - unseen);
  SOL_FOR_CELLS (cell, &cells)
    if (sol_random_below (&work->random, unseen--) < left)
      {
        const SolObject object = draw_object (work, terrain, total);

        if (sol_object_is_beast (object) && sol_cell_set_has (safe, cell))
          continue;
        sol_scenario_set (work->world, SOL_LAYER_OBJECT, cell, (guint8) object);
        left--;
      }
}

/* No beast lairs under a lord, or in a pass, where it could not be walked round. */
bool
sol_stage_objects (SolWork *work, GError **error)
{
  SolCellSet safe = sol_ground_occupied (work->world), bare;

  sol_cell_set_unite (&safe, &work->passes);
  sol_scenario_find (work->world, SOL_LAYER_OBJECT, SOL_OBJECT_NOTHING, &bare);
  for (SolTerrain terrain = 0; terrain < SOL_N_TERRAINS; terrain++)
    strew (work, terrain, &bare, &safe);
  return true;
}
