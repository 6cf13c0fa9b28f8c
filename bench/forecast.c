/* Nights a second through solstice-cli forecast, the players' games a second, and solve. */
#include "engine/study/forecast/forecast.h"
#include "bench/bench.h"

#include <math.h>
#include <sys/resource.h>

enum
{
  IDLE_GAMES = 5000,
  PLAYED_GAMES = 40,
  SEEDS = 10,
};

static SolBenchTime
time_forecast (SolBenchWorld world, guint games, const char *player, const char *threads)
{
  g_autofree char *number = g_strdup_printf ("%u", games);

  return SOL_BENCH_CLI (3, "forecast", sol_bench_world_file (world, "xml"), "--games", number,
                        "--seed", "0", "--player", player, "--threads", threads);
}

static void
time_nights (SolBenchWorld world)
{
  g_autoptr (SolScenario) scenario = sol_bench_world (world);
  const SolForecastSettings settings = { .games = IDLE_GAMES, .nights = SOL_FORECAST_NIGHTS };
  g_autoptr (SolForecast) forecast = sol_forecast_run (scenario, &settings, NULL, NULL);
  const double nights = (double) forecast->nights_played;
  const SolBenchTime alone = time_forecast (world, IDLE_GAMES, "idle", "1");
  const double one = 1000 * nights / alone.median;
  const double two = 1000 * nights / time_forecast (world, IDLE_GAMES, "idle", "2").median;
  const char *name = sol_bench_world_name (world);
  g_autofree char *title = g_strdup_printf ("Nights on one core, %s world", name);

  sol_bench_row (one, "nights/s", "forecast, %s, one core", name);
  sol_bench_row (two, "nights/s", "forecast, %s, two cores", name);
  if (world != SOL_BENCH_USUAL)
    return;
  sol_bench_judge (&(SolBenchBudget){ title, "/s", .least = 100000, .beside = "by processor time",
                                      one, 1000 * nights / alone.work_median });
  sol_bench_judge (
      &(SolBenchBudget){ "Nights on two cores, over one", "x", .least = 1.8, .value = two / one });
}

static void
time_players (SolBenchWorld world)
{
  for (SolPlayerKind player = SOL_PLAYER_QUEST; player < SOL_N_PLAYERS; player++)
    sol_bench_row (1000 * PLAYED_GAMES
                       / time_forecast (world, PLAYED_GAMES, sol_players[player].id, "1").median,
                   "games/s", "%s player, %s, one core", sol_players[player].id,
                   sol_bench_world_name (world));
}

/* Returns the time of the slowest seed. */
static double
time_solve (SolBenchWorld world, const char *way, guint seeds)
{
  const char *file = sol_bench_world_file (world, "xml");
  double slowest = 0;

  for (guint seed = 0; seed < seeds; seed++)
    {
      g_autofree char *number = g_strdup_printf ("%u", seed);

      slowest =
          fmax (slowest, SOL_BENCH_CLI (1, "solve", file, "--seed", number, "--by", way).median);
    }
  sol_bench_row (slowest, "ms", "solve by %s, %s, slowest of %u seeds", way,
                 sol_bench_world_name (world), seeds);
  return slowest;
}

/* The peak only rises, so this must come before anything else is run. */
static void
measure_memory (void)
{
  g_autoptr (SolScenario) scenario = sol_bench_world (SOL_BENCH_EMPTY);
  struct rusage usage;

  for (guint games = 1000; games <= 1000000; games *= 1000)
    {
      const SolForecastSettings settings = { .games = games, .nights = 1 };

      sol_forecast_unref (sol_forecast_run (scenario, &settings, NULL, NULL));
      getrusage (RUSAGE_SELF, &usage);
      sol_bench_row ((double) usage.ru_maxrss / 1024, "MiB", "forecast, peak after %u games",
                     games);
    }
}

int
main (void)
{
  g_autofree char *title =
      g_strdup_printf ("Win by the quest, %s world", sol_bench_world_name (SOL_BENCH_USUAL));
  SolBenchBudget quest = { title, "ms", .most = 1000 };

  measure_memory ();
  for (SolBenchWorld world = 0; world < SOL_BENCH_N_WORLDS; world++)
    {
      const double time = time_solve (world, "quest", SEEDS);

      if (world == SOL_BENCH_USUAL)
        quest.value = time;
      time_players (world);
      time_nights (world);
    }
  time_solve (SOL_BENCH_USUAL, "war", 2);
  sol_bench_judge (&quest);
  return 0;
}
