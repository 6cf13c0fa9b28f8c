/* The small world that the playtest's tests start from. */
#include "tests/playtest/fixture.h"

SolScenario *
sol_fixture_plain (void)
{
  SolScenario *scenario = sol_scenario_new ();
  SolLordRecord *prince = &scenario->lords[SOL_LORD_MOONPRINCE].record;

  memset (scenario->regiments, 0, sizeof scenario->regiments);
  for (guint lord = 0; lord < SOL_N_LORDS; lord++)
    scenario->lords[lord].record.at = sol_cell (60, 50);
  prince->at = sol_cell (20, 30);
  prince->facing = SOL_NORTH;
  memset (prince->armies, 0, sizeof prince->armies);
  return scenario;
}

SolTimeline *
sol_fixture_timeline (const SolScenario *scenario)
{
  return sol_timeline_new (scenario, &(SolRecord){ .seed = 1 }, SOL_SNAG_HALTS, NULL);
}
