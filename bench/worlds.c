/* The worlds that are measured. */
#include "bench/bench.h"

#include "engine/generate/generate.h"
#include "engine/play/random.h"
#include "engine/world/classic.h"
#include "io/format.h"

static SolCell
any_land (SolRandom *random)
{
  return sol_cell (2 + (int) sol_random_below (random, SOL_WIDTH - 2),
                   1 + (int) sol_random_below (random, SOL_HEIGHT));
}

static void
fill_land (SolScenario *scenario, SolRandom *random)
{
  static const guint8 terrains[] = { 0, 0, 0,  0,  2,  2,  2,  6,  6,  3,  4,  5,
                                     8, 9, 11, 12, 13, 15, 15, 15, 15, 15, 15, 15 };

  for (guint i = 0; i < SOL_N_CELLS; i++)
    {
      const SolCell cell = sol_cell_from_index (i);
      const SolTerrain terrain = sol_scenario_terrain (scenario, cell);

      if (scenario->layers[SOL_LAYER_DOMAIN][i] == 0)
        scenario->layers[SOL_LAYER_DOMAIN][i] = (guint8) (1 + cell.y / 16 * 4 + cell.x / 16);
      if (terrain != SOL_TERRAIN_PLAINS && terrain != SOL_TERRAIN_WASTES)
        continue;
      scenario->layers[SOL_LAYER_TERRAIN][i] = terrains[sol_random_below (random, sizeof terrains)];
      scenario->layers[SOL_LAYER_SEPARATOR][i] = sol_random_below (random, 8) == 0;
      if (scenario->layers[SOL_LAYER_OBJECT][i] == SOL_OBJECT_NOTHING
          && sol_random_below (random, 4) == 0)
        scenario->layers[SOL_LAYER_OBJECT][i] =
            (guint8) sol_random_below (random, SOL_OBJECT_ICE_CROWN);
    }
}

static void
fill_tables (SolScenario *scenario, SolRandom *random)
{
  for (guint i = 0; i < SOL_N_PLACES; i++)
    {
      SolPlace *place = &scenario->places[i];

      if (place->used)
        continue;
      while (!place->used)
        {
          place->at = any_land (random);
          place->used = sol_scenario_terrain (scenario, place->at) == SOL_TERRAIN_PLAINS;
        }
      place->left = (guint8) sol_random_below (random, SOL_N_PLACES);
      place->right = SOL_PLACE_HOME_CITADEL;
      if (i >= SOL_N_GARRISONS)
        continue;
      place->race = place->at.y < 20 ? SOL_RACE_DOOMDARK : SOL_RACE_FREE;
      place->size = 80;
      sol_scenario_set (scenario, SOL_LAYER_TERRAIN, place->at, SOL_TERRAIN_KEEP);
    }
  for (guint i = 0; i < SOL_N_REGIMENTS; i++)
    {
      SolRegiment *regiment = &scenario->regiments[i];

      if (regiment->size != 0)
        continue;
      *regiment = (SolRegiment){ .at = any_land (random),
                                 .order = i % SOL_N_ORDERS,
                                 .target = i % SOL_N_LORDS,
                                 .riders = i % 3 != 0,
                                 .size = 200 };
      regiment->at.y = (guint8) (1 + regiment->at.y % 16);
    }
}

static bool
is_original (SolBenchWorld world)
{
  return world == SOL_BENCH_USUAL && g_getenv ("SOLSTICE_GAME") != NULL;
}

SolScenario *
sol_bench_world (SolBenchWorld world)
{
  SolScenario *scenario = sol_scenario_new ();
  SolRecipe recipe = { .seed = 1984, .classic_landmarks = true };
  g_autoptr (GError) error = NULL;
  SolRandom random;

  sol_recipe_use_preset (&recipe, SOL_PRESET_CONTINENT);
  if (is_original (world))
    sol_read_file (g_getenv ("SOLSTICE_GAME"), NULL, scenario, NULL, &error);
  else if (world != SOL_BENCH_EMPTY)
    sol_generate (scenario, &recipe, NULL, &error);
  g_assert_no_error (error);
  if (world == SOL_BENCH_FULL)
    {
      sol_random_seed (&random, recipe.seed);
      fill_land (scenario, &random);
      fill_tables (scenario, &random);
    }
  return scenario;
}

const char *
sol_bench_world_name (SolBenchWorld world)
{
  static const char *const names[SOL_BENCH_N_WORLDS] = { "empty", "generated", "full" };

  return is_original (world) ? "original" : names[world];
}

const char *
sol_bench_world_file (SolBenchWorld world, const char *extension)
{
  g_autoptr (SolScenario) scenario = sol_bench_world (world);
  g_autofree char *name = g_strconcat (sol_bench_world_name (world), ".", extension, NULL);
  const char *path = sol_bench_scratch (name);
  g_autoptr (GError) error = NULL;

  sol_write_file (path, scenario, &(SolWriteOptions){ .allow_loss = true }, NULL, &error);
  g_assert_no_error (error);
  return path;
}
