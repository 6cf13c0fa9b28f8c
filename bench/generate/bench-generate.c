/* Times the generator, for each preset and with a difficulty. */
#include "bench/bench.h"
#include "engine/generate/generate.h"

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
  const char *argv[] = { sol_bench_program ("solstice-cli"),
                         "generate",
                         sol_bench_scratch ("new.xml"),
                         "--seed",
                         "1",
                         NULL };
  SolRecipe recipe = { 0 };

  for (SolPreset preset = SOL_N_PRESETS; preset-- > 0;)
    {
      sol_recipe_use_preset (&recipe, preset);

      const SolBenchTime time = sol_bench_time (generate, &recipe, 100);
      sol_bench_row (time.median, "ms", 50, "Generate a world, %s", sol_presets[preset].id);
      sol_bench_row (time.p99, "ms", 50, "Generate a world, %s, 99th percentile",
                     sol_presets[preset].id);
    }
  sol_bench_row (sol_bench_command (argv, 10).median, "ms", 0, "generate, whole process");
  recipe.difficulty = SOL_DIFFICULTY_HARD;
  sol_bench_row (sol_bench_time (generate, &recipe, 5).median, "ms", 0,
                 "Generate a world measured as hard");
  return 0;
}
