/* Times the checker, the naming tools and the study overlays. */
#include "bench/bench.h"

#include "engine/study/check/check.h"
#include "engine/study/check/reach.h"
#include "engine/study/naming/fix-naming.h"
#include "engine/study/naming/gazetteer.h"

#include <math.h>

static void
check (guint run, gpointer scenario)
{
  g_ptr_array_unref (sol_check (scenario));
}

static void
list_names (guint run, gpointer scenario)
{
  g_ptr_array_unref (sol_gazetteer (scenario, NULL));
}

static void
propose (guint run, gpointer scenario)
{
  g_array_unref (sol_naming_propose (scenario, NULL));
}

static void
travel (guint run, gpointer scenario)
{
  guint16 days[SOL_N_CELLS];

  sol_reach_travel_days (scenario, SOL_LORD_MOONPRINCE, days);
}

static void
recruit (guint run, gpointer scenario)
{
  SolRecruitment lords[SOL_N_LORDS];

  sol_reach_recruit_days (scenario, lords);
}

/* Returns the time of a check. */
static double
time_world (SolBenchWorld world)
{
  g_autoptr (SolScenario) scenario = sol_bench_world (world);
  const char *name = sol_bench_world_name (world);
  const double time = sol_bench_median (sol_bench_time (check, scenario, 200), "check, %s", name);

  sol_bench_median (sol_bench_time (list_names, scenario, 50), "gazetteer, %s", name);
  sol_bench_median (sol_bench_time (travel, scenario, 50), "days of travel, %s", name);
  sol_bench_median (sol_bench_time (recruit, scenario, 50), "days to recruit, %s", name);
  sol_bench_median (sol_bench_time (propose, scenario, 20), "Fix Naming, %s", name);
  memset (scenario->layers[SOL_LAYER_DOMAIN], 0, SOL_N_CELLS);
  sol_bench_median (sol_bench_time (propose, scenario, 10), "Fix Naming with no domains, %s", name);
  return time;
}

int
main (void)
{
  SolBenchBudget budget = { "Check a scenario, worst world", "ms", .most = 2 };

  for (SolBenchWorld world = 0; world < SOL_BENCH_N_WORLDS; world++)
    budget.value = fmax (budget.value, time_world (world));
  sol_bench_judge (&budget);
  return 0;
}
