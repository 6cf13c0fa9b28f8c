/* Nights a second through solstice-cli forecast, the players' games a second, and solve. */
#include "engine/study/forecast/forecast.h"
#include "bench/bench.h"

#include <sys/resource.h>

enum
{
  NIGHTS_BUDGET = 100000,
  SOLVE_BUDGET = 1000,
  WAR_BUDGET = 60000,
  RUNS = 3,
  SEEDS = 10,
};

static double
time_forecast (SolBenchWorld world, guint games, const char *player, const char *threads)
{
  g_autofree char *number = g_strdup_printf ("%u", games);

  return sol_bench_command ((const char *[]){ sol_bench_program ("solstice-cli"), "forecast",
                                              sol_bench_world_file (world), "--games", number,
                                              "--player", player, "--threads", threads, NULL },
                            RUNS)
      .median;
}

static void
bench_nights (SolBenchWorld world, const SolScenario *scenario)
{
  static const guint games[SOL_BENCH_N_WORLDS] = {
    [SOL_BENCH_EMPTY] = 5000,
    [SOL_BENCH_FULL] = 2000,
    [SOL_BENCH_ORIGINAL] = 6000,
  };
  const SolForecastSettings settings = { .games = games[world], .nights = SOL_FORECAST_NIGHTS };
  g_autoptr (SolForecast) forecast = sol_forecast_run (scenario, &settings, NULL, NULL);
  const double one = time_forecast (world, games[world], "idle", "1");
  const double two = time_forecast (world, games[world], "idle", "2");
  const bool original = world == SOL_BENCH_ORIGINAL;
  const char *name = sol_bench_world_name (world);

  sol_bench_row (1000 * (double) forecast->nights_played / one, "nights/s",
                 original ? -NIGHTS_BUDGET : 0, "forecast, %s, one core", name);
  sol_bench_row (one / two, "times", original ? -1.8 : 0, "forecast, %s, two cores over one", name);
}

static void
bench_players (SolBenchWorld world)
{
  for (SolPlayerKind player = SOL_PLAYER_QUEST; player < SOL_N_PLAYERS; player++)
    sol_bench_row (1000 * 40 / time_forecast (world, 40, sol_players[player].id, "1"), "games/s", 0,
                   "%s player, %s, one core", sol_players[player].id, sol_bench_world_name (world));
}

static void
bench_solve (SolBenchWorld world, const char *way, double budget)
{
  double slowest = 0;

  for (guint seed = 0; seed < SEEDS; seed++)
    {
      g_autofree char *number = g_strdup_printf ("%u", seed);
      const char *argv[] = { sol_bench_program ("solstice-cli"),
                             "solve",
                             sol_bench_world_file (world),
                             "--seed",
                             number,
                             "--by",
                             way,
                             NULL };
      const double time = sol_bench_command (argv, 1).median;

      slowest = MAX (slowest, time);
    }
  sol_bench_row (slowest, "ms", budget, "solve by %s, %s, slowest of %d seeds", way,
                 sol_bench_world_name (world), SEEDS);
}

/* The peak only rises, so this must come before anything else is run. */
static void
bench_memory (void)
{
  g_autoptr (SolScenario) scenario = sol_bench_world (SOL_BENCH_EMPTY);
  struct rusage usage;

  for (guint games = 1000; games <= 1000000; games *= 1000)
    {
      const SolForecastSettings settings = { .games = games, .nights = 1 };

      sol_forecast_unref (sol_forecast_run (scenario, &settings, NULL, NULL));
      getrusage (RUSAGE_SELF, &usage);
      sol_bench_row ((double) usage.ru_maxrss / 1024, "MiB", 0, "forecast, peak after %u games",
                     games);
    }
}

int
main (void)
{
  bench_memory ();
  for (SolBenchWorld world = 0; world < SOL_BENCH_N_WORLDS; world++)
    {
      g_autoptr (SolScenario) scenario = sol_bench_world (world);
      if (scenario == NULL)
        continue;

      bench_nights (world, scenario);
      if (world == SOL_BENCH_FULL)
        continue;
      bench_players (world);
      bench_solve (world, "quest", SOLVE_BUDGET);
      bench_solve (world, "war", WAR_BUDGET);
    }
  return 0;
}
