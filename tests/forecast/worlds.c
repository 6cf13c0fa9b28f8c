/* Builds the worlds that the forecast's tests share. */
#include "tests/forecast/worlds.h"

SolScenario *
sol_test_raided_world (void)
{
  SolScenario *scenario = sol_scenario_new ();

  for (guint i = 0; i < 2; i++)
    scenario->regiments[i] = (SolRegiment){
      .at = sol_cell (21, 34), .order = SOL_ORDER_WANDER, .riders = true, .size = 200
    };
  for (guint i = 2; i < 5; i++)
    scenario->regiments[i] = (SolRegiment){
      .at = sol_cell (29, 20), .order = SOL_ORDER_HUNT, .target = i % 2, .riders = true, .size = 200
    };
  return scenario;
}

SolScenario *
sol_test_small_war (void)
{
  SolScenario *scenario = sol_scenario_new ();

  for (guint lord = 0; lord < SOL_N_LORDS; lord++)
    {
      scenario->lords[lord].record.at = sol_cell (28 + (int) lord, 20);
      scenario->lords[lord].unused = lord > 6;
    }
  scenario->places[SOL_PLACE_DARK_CITADEL].size = 120;
  return scenario;
}

SolScenario *
sol_test_original (void)
{
  const char *copy = sol_test_game ();

  return copy != NULL ? sol_test_load (copy) : NULL;
}

SolGame *
sol_test_replay (const SolScenario *scenario, guint64 seed, const GArray *actions)
{
  SolGame *game = sol_game_new (scenario, seed);

  for (guint i = 0; i < actions->len; i++)
    g_assert_cmpint (sol_game_act (game, g_array_index (actions, SolAction, i), NULL), ==,
                     SOL_ALLOWED);
  return game;
}
