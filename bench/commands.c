/* The commands that read and write worlds, each as a whole process, with Tiled beside `convert`. */
#include "bench/bench.h"
#include "io/file.h"

#include <math.h>

enum
{
  RUNS = 15,
};

/* Times a conversion there and back, and returns the slower. `game` may be NULL. */
static double
time_convert (SolBenchWorld world, const char *extension, const char *game)
{
  const char *name = sol_bench_world_name (world);
  const char *xml = sol_bench_world_file (world, "xml"), *back = sol_bench_scratch ("back.xml");
  g_autofree char *file = g_strconcat ("out.", extension, NULL);
  const char *out = sol_bench_scratch (file);
  const double there = sol_bench_median (SOL_BENCH_CLI (RUNS, "convert", xml, out, "--allow-loss",
                                                        game != NULL ? "--game" : NULL, game),
                                         "convert, %s, .xml to .%s", name, extension);

  return fmax (there, sol_bench_median (SOL_BENCH_CLI (RUNS, "convert", out, back),
                                        "convert, %s, .%s to .xml", name, extension));
}

static double
time_tiled (SolBenchWorld world)
{
  return sol_bench_median (SOL_BENCH_COMMAND (5, "tiled", "--export-map",
                                              sol_bench_world_file (world, "tmx"),
                                              sol_bench_scratch ("tiled.tmx")),
                           "Tiled, %s, .tmx to .tmx", sol_bench_world_name (world));
}

static void
time_other_commands (SolBenchWorld world)
{
  const char *name = sol_bench_world_name (world);
  const char *file = sol_bench_world_file (world, "xml");
  const char *script = sol_bench_scratch ("nights.script");

  sol_file_save_text (script, "night\nnight\nnight\n", NULL);
  sol_bench_median (SOL_BENCH_CLI (RUNS, "describe", file, "--all"), "describe --all, %s", name);
  sol_bench_median (SOL_BENCH_CLI (RUNS, "check", file), "check, %s", name);
  sol_bench_median (SOL_BENCH_CLI (RUNS, "names", file), "names, %s", name);
  sol_bench_median (SOL_BENCH_CLI (RUNS, "play", file, "--seed", "1", "--script", script),
                    "play three nights, %s", name);
}

int
main (void)
{
  static const char *const carriers[] = { "tzx", "z80" };
  const char *game = g_getenv ("SOLSTICE_GAME");
  SolBenchBudget budget = { "convert, worst world and format", "ms", .most = 15,
                            .beside = "Tiled" };

  g_setenv ("XDG_CONFIG_HOME", sol_bench_scratch ("config"), TRUE);
  sol_bench_median (SOL_BENCH_CLI (RUNS, "relic", "0x912E", "582"), "relic, which is all start-up");
  for (SolBenchWorld world = 0; world < SOL_BENCH_N_WORLDS; world++)
    {
      budget.value = fmax (budget.value, time_convert (world, "bin", NULL));
      budget.value = fmax (budget.value, time_convert (world, "tmx", NULL));
      for (gsize i = 0; game != NULL && i < G_N_ELEMENTS (carriers); i++)
        budget.value = fmax (budget.value, time_convert (world, carriers[i], game));
      if (sol_bench_is_installed ("tiled"))
        budget.other = fmax (budget.other, time_tiled (world));
      time_other_commands (world);
    }
  sol_bench_judge (&budget);
  return 0;
}
