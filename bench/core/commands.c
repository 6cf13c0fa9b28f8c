/* The commands that read and write worlds, each as a whole process, with Tiled beside `convert`. */
#include "bench/bench.h"
#include "io/file.h"

enum
{
  CONVERT_BUDGET = 15,
  RUNS = 21,
};

static void
bench_convert (SolBenchWorld world, const char *extension, const char *game)
{
  const char *cli = sol_bench_program ("solstice-cli");
  const char *name = sol_bench_world_name (world);
  g_autofree char *file = g_strconcat ("out.", extension, NULL);
  const char *out = sol_bench_scratch (file);
  const char *there[] = {
    cli, "convert", sol_bench_world_file (world), out, game != NULL ? "--game" : NULL, game, NULL
  };
  const char *back[] = { cli, "convert", out, sol_bench_scratch ("back.xml"), NULL };

  sol_bench_row (sol_bench_command (there, RUNS).median, "ms", CONVERT_BUDGET,
                 "convert, %s, XML to .%s", name, extension);
  sol_bench_row (sol_bench_command (back, RUNS).median, "ms", CONVERT_BUDGET,
                 "convert, %s, .%s to XML", name, extension);
}

static void
bench_tiled (SolBenchWorld world)
{
  g_autofree char *tiled = g_find_program_in_path ("tiled");
  const char *argv[] = { tiled, "--export-map", sol_bench_scratch ("out.tmx"),
                         sol_bench_scratch ("tiled.tmx"), NULL };

  if (tiled != NULL)
    sol_bench_row (sol_bench_command (argv, 5).median, "ms", 0, "  Tiled, %s, .tmx to .tmx",
                   sol_bench_world_name (world));
}

static void
bench_reading (SolBenchWorld world)
{
  const char *cli = sol_bench_program ("solstice-cli");
  const char *file = sol_bench_world_file (world);
  const char *script = sol_bench_scratch ("nights.script");
  g_autoptr (GString) nights = g_string_new (NULL);

  for (guint i = 0; i < 100; i++)
    g_string_append (nights, "night\n");
  sol_file_save_text (script, nights->str, NULL);
  sol_bench_row (
      sol_bench_command ((const char *[]){ cli, "describe", file, "--all", NULL }, RUNS).median,
      "ms", 0, "describe --all, %s", sol_bench_world_name (world));
  sol_bench_row (
      sol_bench_command ((const char *[]){ cli, "play", file, "--script", script, NULL }, RUNS)
          .median,
      "ms", 0, "play up to 100 nights, %s", sol_bench_world_name (world));
}

int
main (void)
{
  sol_bench_row (sol_bench_command ((const char *[]){ sol_bench_program ("solstice-cli"), "relic",
                                                      "0x912E", "582", NULL },
                                    RUNS)
                     .median,
                 "ms", 0, "relic, which is start-up alone");
  for (SolBenchWorld world = 0; world < SOL_BENCH_N_WORLDS && sol_bench_world_file (world) != NULL;
       world++)
    {
      bench_convert (world, "bin", NULL);
      if (g_getenv ("SOLSTICE_GAME") != NULL)
        bench_convert (world, "tzx", g_getenv ("SOLSTICE_GAME"));
      bench_convert (world, "tmx", NULL);
      bench_tiled (world);
      bench_reading (world);
    }
  return 0;
}
