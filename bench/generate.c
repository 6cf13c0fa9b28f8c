/* Times the generator, for each preset and with a difficulty. */
#include "engine/generate/generate.h"
#include "bench/bench.h"

#include <math.h>

static void
generate (guint run, gpointer data)
{
  g_autoptr (SolScenario) world = g_new (SolScenario, 1);
  g_autoptr (GError) error = NULL;
  SolRecipe *recipe = data;

  recipe->seed = run;
  if (!sol_generate (world, recipe, NULL, &error))
    g_error ("%s", error->message);
}

int
main (void)
{
  SolBenchBudget budget = { "Generate a world, 99th percentile", "ms", .most = 50 };
  SolRecipe recipe = { 0 };

  for (SolPreset preset = SOL_N_PRESETS; preset-- > 0;)
    {
      sol_recipe_use_preset (&recipe, preset);
      budget.value = fmax (budget.value, sol_bench_spread (sol_bench_time (generate, &recipe, 101),
                                                           "generate", sol_presets[preset].id));
    }
  sol_bench_median (SOL_BENCH_CLI (9, "generate", sol_bench_scratch ("new.xml"), "--seed", "1"),
                    "generate, whole process");
  recipe.difficulty = SOL_DIFFICULTY_HARD;
  sol_bench_median (sol_bench_time (generate, &recipe, 3), "a world measured as hard");
  sol_bench_judge (&budget);
  return 0;
}
