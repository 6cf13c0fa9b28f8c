/* Worlds, timing and the table format for the benchmarks. */
#include "bench/bench.h"

#include "engine/play/random.h"
#include "engine/world/classic.h"
#include "io/format.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <time.h>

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

      if (scenario->layers[SOL_LAYER_TERRAIN][i] != SOL_TERRAIN_PLAINS)
        continue;
      scenario->layers[SOL_LAYER_TERRAIN][i] = terrains[sol_random_below (random, sizeof terrains)];
      scenario->layers[SOL_LAYER_DOMAIN][i] = (guint8) MAX (1, cell.y / 8 * 8 + cell.x / 8);
      scenario->layers[SOL_LAYER_SEPARATOR][i] = sol_random_below (random, 8) == 0;
      if (sol_random_below (random, 4) == 0)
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

      while (!place->used)
        {
          place->at = any_land (random);
          place->used = sol_scenario_terrain (scenario, place->at) == SOL_TERRAIN_PLAINS;
        }
      place->left = (guint8) sol_random_below (random, SOL_N_PLACES);
      place->right = SOL_PLACE_HOME_CITADEL;
      if (i >= SOL_N_GARRISONS || place->size != 0)
        continue;
      place->race = place->at.y < 20 ? SOL_RACE_DOOMDARK : SOL_RACE_FREE;
      place->size = 80;
      sol_scenario_set (scenario, SOL_LAYER_TERRAIN, place->at, SOL_TERRAIN_KEEP);
    }
  for (guint8 i = 0; i < SOL_N_REGIMENTS; i++)
    {
      SolRegiment *regiment = &scenario->regiments[i];

      *regiment =
          (SolRegiment){ any_land (random), i % SOL_N_ORDERS, i % SOL_N_LORDS, i % 3 != 0, 200, 0 };
      regiment->at.y = (guint8) (1 + regiment->at.y % 16);
    }
}

SolScenario *
sol_bench_world (SolBenchWorld world)
{
  g_autoptr (SolScenario) scenario = sol_scenario_new ();
  const char *game = g_getenv ("SOLSTICE_GAME");
  SolRandom random;

  if (world == SOL_BENCH_ORIGINAL
      && (game == NULL || !sol_read_file (game, NULL, scenario, NULL, NULL)))
    return NULL;
  if (world == SOL_BENCH_FULL)
    {
      sol_random_seed (&random, 1984);
      fill_land (scenario, &random);
      fill_tables (scenario, &random);
    }
  return g_steal_pointer (&scenario);
}

const char *
sol_bench_world_name (SolBenchWorld world)
{
  return (const char *[]){ "empty", "full", "original" }[world];
}

const char *
sol_bench_world_file (SolBenchWorld world)
{
  g_autoptr (SolScenario) scenario = sol_bench_world (world);
  g_autofree char *name = g_strconcat (sol_bench_world_name (world), ".xml", NULL);
  const char *path = sol_bench_scratch (name);

  return scenario != NULL && sol_write_file (path, scenario, NULL, NULL, NULL) ? path : NULL;
}

static char *scratch;

static void
remove_scratch (void)
{
  g_spawn_sync (NULL, (char *[]){ "rm", "-rf", scratch, NULL }, NULL, G_SPAWN_SEARCH_PATH, NULL,
                NULL, NULL, NULL, NULL, NULL);
}

static const char *
path_in (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  return g_intern_string (path);
}

const char *
sol_bench_scratch (const char *name)
{
  if (scratch == NULL)
    {
      scratch = g_dir_make_tmp ("solstice-bench-XXXXXX", NULL);
      g_assert (scratch != NULL);
      atexit (remove_scratch);
    }
  return path_in (scratch, name);
}

const char *
sol_bench_program (const char *name)
{
  g_autofree char *self = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *benches = g_path_get_dirname (self);
  g_autofree char *build = g_path_get_dirname (benches);

  return path_in (build, name);
}

static double
now (void)
{
  struct timespec time;

  clock_gettime (CLOCK_MONOTONIC, &time);
  return (double) time.tv_sec * 1e3 + (double) time.tv_nsec / 1e6;
}

static int
compare_times (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

SolBenchTime
sol_bench_time (void (*work) (guint run, gpointer data), gpointer data, guint runs)
{
  g_autofree double *times = g_new (double, runs);

  for (guint run = 0; run < runs; run++)
    {
      const double start = now ();

      work (run, data);
      times[run] = now () - start;
    }
  qsort (times, runs, sizeof *times, compare_times);
  return (SolBenchTime){ times[runs / 2], times[runs * 99 / 100] };
}

static void
spawn (guint run, gpointer argv)
{
  const GSpawnFlags flags = G_SPAWN_SEARCH_PATH | G_SPAWN_LEAVE_DESCRIPTORS_OPEN
                            | G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL;
  g_autoptr (GError) error = NULL;

  if (!g_spawn_sync (NULL, argv, NULL, flags, NULL, NULL, NULL, NULL, NULL, &error))
    g_error ("%s", error->message);
}

SolBenchTime
sol_bench_command (const char *const *argv, guint runs)
{
  return sol_bench_time (spawn, (gpointer) argv, runs);
}

void
sol_bench_row (double value, const char *unit, double budget, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *name = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  printf ("%-62s %10.*f %-9s", name, value < 100 ? 2 : 0, value, unit);
  if (budget != 0)
    printf (" %s %g  %s", budget > 0 ? "at most" : "at least", ABS (budget),
            (budget > 0 ? value <= budget : value >= -budget) ? "met" : "MISSED");
  putchar ('\n');
  fflush (stdout);
}
