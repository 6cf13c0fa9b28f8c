/* Times the checker, the naming tools and the study overlays. */
#include "bench/bench.h"

#include "engine/study/check/check.h"
#include "engine/study/check/reach.h"
#include "engine/study/naming/fix-naming.h"
#include "engine/study/naming/gazetteer.h"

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

static void
time_world (SolBenchWorld world, SolScenario *scenario)
{
  static const struct
  {
    const char *what;
    void (*work) (guint run, gpointer data);
    double budget;
  } jobs[] = {
    { "Check a whole scenario", check, 2 }, { "Gazetteer", list_names, 0 },
    { "Propose Fix Naming", propose, 0 },   { "Days of travel", travel, 0 },
    { "Days to recruit", recruit, 0 },
  };
  const char *name = sol_bench_world_name (world);
  const char *argv[] = { sol_bench_program ("solstice-cli"), "check", sol_bench_world_file (world),
                         NULL };

  for (guint i = 0; i < G_N_ELEMENTS (jobs); i++)
    sol_bench_row (sol_bench_time (jobs[i].work, scenario, 100).median, "ms", jobs[i].budget,
                   "%s, %s", jobs[i].what, name);
  sol_bench_row (sol_bench_command (argv, 10).median, "ms", 0, "check, whole process, %s", name);

  memset (scenario->layers[SOL_LAYER_DOMAIN], 0, SOL_N_CELLS);
  sol_bench_row (sol_bench_time (propose, scenario, 20).median, "ms", 0,
                 "Propose Fix Naming with no domains, %s", name);
}

int
main (void)
{
  for (SolBenchWorld world = 0; world < SOL_BENCH_N_WORLDS; world++)
    {
      g_autofree SolScenario *scenario = sol_bench_world (world);

      if (scenario != NULL)
        time_world (world, scenario);
    }
  return 0;
}
