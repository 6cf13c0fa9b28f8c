/* The remake's march, and the marches that would hang a Spectrum. */
#include "tests/rules/play.h"

static SolScenario *
world_with_keep (SolCell keep)
{
  SolScenario *scenario = quiet_world ();

  scenario->places[0] = (SolPlace){ .used = true, .at = keep, .race = SOL_RACE_FREE, .size = 100 };
  sol_scenario_set (scenario, SOL_LAYER_TERRAIN, keep, SOL_TERRAIN_KEEP);
  return scenario;
}

/* A warrior goes from plains into mountains for 2, then out for 8, and stops. */
static void
test_cost_by_terrain_left (void)
{
  for (int left = 0; left < 2; left++)
    {
      g_autoptr (SolScenario) scenario = world_with_keep (sol_cell (30, 33));

      scenario->rules = (SolHouseRules){ .extra_sight = 2, .cost_by_terrain_left = left };
      scenario->regiments[0] =
          (SolRegiment){ .at = { 30, 30 }, .order = SOL_ORDER_WANDER, .size = 100 };
      sol_scenario_set (scenario, SOL_LAYER_TERRAIN, sol_cell (30, 31), SOL_TERRAIN_MOUNTAINS);

      g_autoptr (SolGame) game = sol_game_new (scenario, 0);
      sol_assert_cell (night (game, SOL_EVENT_MARCHED).last.cell, 30, left ? 32 : 31);
    }
}

static void
test_far_sight_always_finds_the_keep (void)
{
  g_autoptr (SolScenario) scenario = world_with_keep (sol_cell (30, 34));
  guint stepped_into_line = 0;

  scenario->rules = (SolHouseRules){ .extra_sight = 2, .cost_by_terrain_left = true };
  scenario->regiments[0] =
      (SolRegiment){ .at = { 30, 30 }, .order = SOL_ORDER_WANDER, .riders = true, .size = 100 };
  for (guint seed = 0; seed < 200; seed++)
    {
      g_autoptr (SolGame) game = sol_game_new (scenario, seed);
      const Heard steps = night (game, SOL_EVENT_MARCHED);

      g_assert_cmpint (steps.first.detail, ==, SOL_MARCH_WANDERING);
      if (!sol_cell_equal (steps.first.cell, sol_cell (30, 31)))
        continue;
      stepped_into_line++;
      sol_assert_cell (steps.last.cell, 30, 34);
    }
  g_assert_cmpuint (stepped_into_line, >, 10);
}

static void
test_sight_has_limits (void)
{
  g_autoptr (SolScenario) scenario = world_with_keep (sol_cell (30, 33));
  const struct
  {
    guint8 extra_sight;
    SolTerrain between;
    SolMarchReason reason;
  } cases[] = {
    { 2, SOL_TERRAIN_FOREST, SOL_MARCH_LURED },
    { 1, SOL_TERRAIN_PLAINS, SOL_MARCH_WANDERING },
    { 2, SOL_TERRAIN_WASTES, SOL_MARCH_WANDERING },
  };

  scenario->regiments[0] =
      (SolRegiment){ .at = { 30, 30 }, .order = SOL_ORDER_WANDER, .size = 100 };
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      scenario->rules.extra_sight = cases[i].extra_sight;
      sol_scenario_set (scenario, SOL_LAYER_TERRAIN, sol_cell (30, 32), (guint8) cases[i].between);

      g_autoptr (SolGame) game = sol_game_new (scenario, 0);
      g_assert_cmpint (night (game, SOL_EVENT_MARCHED).first.detail, ==, cases[i].reason);
    }
}

static void
test_start_delay (void)
{
  g_autoptr (SolScenario) scenario = quiet_world ();

  scenario->regiments[0] =
      (SolRegiment){ .at = { 30, 30 }, .order = SOL_ORDER_WANDER, .size = 100, .delay = 2 };
  for (int on = 0; on < 2; on++)
    {
      scenario->rules.start_delays = on;

      g_autoptr (SolGame) game = sol_game_new (scenario, 0);
      for (int nights = 0; nights < 3; nights++)
        g_assert_cmpuint (night (game, SOL_EVENT_MARCHED).count, ==, on && nights < 2 ? 0 : 3);
    }
}

static void
test_a_walled_in_wanderer_halts (void)
{
  g_autoptr (SolScenario) scenario = quiet_world ();

  for (SolDirection direction = 0; direction < SOL_N_DIRECTIONS; direction++)
    sol_scenario_set (scenario, SOL_LAYER_TERRAIN, sol_cell_step (sol_cell (30, 30), direction),
                      SOL_TERRAIN_WASTES);
  scenario->regiments[0] =
      (SolRegiment){ .at = { 30, 30 }, .order = SOL_ORDER_WANDER, .size = 100 };

  g_autoptr (SolGame) game = sol_game_new (scenario, 0);
  g_assert_cmpint (night (game, SOL_EVENT_HALTED).first.detail, ==, SOL_MARCH_BLOCKED);
}

int
main (int argc, char **argv)
{
  sol_test_init (&argc, &argv);
  g_test_add_func ("/march/cost-by-terrain-left", test_cost_by_terrain_left);
  g_test_add_func ("/march/far-sight-always-finds-the-keep", test_far_sight_always_finds_the_keep);
  g_test_add_func ("/march/sight-has-limits", test_sight_has_limits);
  g_test_add_func ("/march/start-delay", test_start_delay);
  g_test_add_func ("/march/a-walled-in-wanderer-halts", test_a_walled_in_wanderer_halts);
  return g_test_run ();
}
