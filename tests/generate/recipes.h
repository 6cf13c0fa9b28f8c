/* What the generator's tests share. */
#pragma once

#include "engine/generate/generate.h"
#include "engine/study/check/check.h"
#include "tests/support/support.h"

/* `settings` reads "preset=maze islands=6~2". */
static inline SolRecipe
recipe_for (guint64 seed, const char *settings)
{
  g_auto (GStrv) words = g_strsplit_set (settings, " =", -1);
  SolRecipe recipe = { .seed = seed };

  sol_recipe_use_preset (&recipe, SOL_PRESET_KINGDOMS);
  for (char **word = words; *word != NULL; word += 2)
    g_assert_true (sol_recipe_set (&recipe, word[0], word[1], NULL));
  return recipe;
}

static inline SolScenario *
generate (const SolRecipe *recipe)
{
  SolScenario *world = g_new (SolScenario, 1);
  g_autoptr (GError) error = NULL;

  sol_generate (world, recipe, NULL, &error);
  g_assert_no_error (error);
  return world;
}

static inline SolCellSet
cells_of (const SolScenario *world, SolTerrain terrain)
{
  SolCellSet cells;

  sol_scenario_find (world, SOL_LAYER_TERRAIN, (guint8) terrain, &cells);
  return cells;
}

static inline guint
count_of (const SolScenario *world, SolTerrain terrain)
{
  const SolCellSet cells = cells_of (world, terrain);

  return sol_cell_set_count (&cells);
}
