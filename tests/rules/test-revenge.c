/* Revenge nights. */
#include "tests/rules/play.h"

enum
{
  GARD = 4,
  MARAKITH = 5,
};

/* Only Gard and Marakith have wills of their own. */
static SolScenario *
revenge_world (void)
{
  SolScenario *scenario = quiet_world ();

  scenario->rules.revenge = true;
  for (guint i = MARAKITH + 1; i < SOL_N_LORDS; i++)
    scenario->lords[i].unused = true;
  scenario->lords[GARD].record.at = sol_cell (30, 30);
  return scenario;
}

/* 11 rolls in 16 keep his aim, and each of the five aims has one roll. */
static void
test_odds (void)
{
  enum
  {
    NIGHTS = 16000,
  };
  g_autoptr (SolScenario) scenario = revenge_world ();
  guint aims[SOL_N_AIMS] = { 0 };

  scenario->lords[MARAKITH].unused = true;

  g_autoptr (SolGame) game = sol_game_new (scenario, 1);
  for (guint i = 0; i < NIGHTS; i++)
    {
      game->house.wills[GARD].aim = SOL_AIM_HOME;
      aims[night (game, SOL_EVENT_AIMED).first.detail]++;
    }
  for (SolAim aim = 0; aim < SOL_N_AIMS; aim++)
    g_assert_cmpfloat_with_epsilon (aims[aim] / (double) NIGHTS,
                                    aim == SOL_AIM_HOME ? (11 + 1) / 16.0 : 1 / 16.0, 0.01);
}

static void
test_a_vassal_follows (void)
{
  g_autoptr (SolScenario) scenario = revenge_world ();
  guint led = 0;

  scenario->lords[MARAKITH].will = (SolWill){ .has_liege = true, .liege = GARD };

  g_autoptr (SolGame) game = sol_game_new (scenario, 1);
  for (guint i = 0; i < 200; i++)
    {
      const Heard aims = night (game, SOL_EVENT_AIMED);
      const bool leads = aims.first.detail == SOL_AIM_LIEGE || aims.first.detail == SOL_AIM_FOE;

      g_assert_cmpint (aims.last.subject, ==, leads);
      g_assert_true (!leads || aims.last.detail == aims.first.detail);
      led += leads;
    }
  g_assert_cmpuint (led, >, 20);
  sol_assert_cell (game->image.lords[MARAKITH].at, 30, 30);
}

static guint
count_attacks_met (bool stand_and_fight)
{
  g_autoptr (SolScenario) scenario = revenge_world ();
  guint met = 0;

  scenario->rules.stand_and_fight = stand_and_fight;
  scenario->lords[GARD].will = (SolWill){ .dark = true, .aim = SOL_AIM_HOME, .home = { 50, 20 } };
  scenario->lords[0].record.at = sol_cell (30, 31);
  for (guint seed = 0; seed < 100; seed++)
    {
      g_autoptr (SolGame) game = sol_game_new (scenario, seed);

      g_assert_cmpint (sol_game_check (game, sol_action (SOL_ACTION_MOVE, 0)), ==,
                       SOL_REFUSED_ENEMY_AHEAD);
      overhear (game, SOL_ACTION_ATTACK, 0, SOL_EVENT_MOVED);

      const bool found = night (game, SOL_EVENT_ATTACK_MET).first.detail;
      g_assert_cmpint (game->image.lords[0].outcome != SOL_OUTCOME_NONE, ==, found);
      met += found;
    }
  return met;
}

static void
test_the_attacked_move_first (void)
{
  g_assert_cmpuint (count_attacks_met (false), <, 40);
  g_assert_cmpuint (count_attacks_met (true), ==, 100);
}

static void
test_a_foe_with_no_army_can_fall (void)
{
  g_autoptr (SolScenario) scenario = revenge_world ();
  guint deaths = 0;

  scenario->lords[GARD].will = (SolWill){ .dark = true, .vital = true };
  memset (scenario->lords[GARD].record.armies, 0, sizeof scenario->lords[GARD].record.armies);
  scenario->lords[0].record.at = sol_cell (30, 30);
  scenario->lords[0].record.armies[SOL_ARM_RIDERS] = (SolArmy){ 200, SOL_FULL_ENERGY };
  for (guint seed = 0; seed < 50; seed++)
    {
      g_autoptr (SolGame) game = sol_game_new (scenario, seed);

      g_assert_cmpuint (night (game, SOL_EVENT_BATTLE).count, ==, 1);
      g_assert_cmpuint (game->image.lords[GARD].outcome, ==, SOL_OUTCOME_LOST);
      deaths += game->ending == SOL_ENDING_FOE_SLAIN;
    }
  g_assert_cmpuint (deaths, >, 0);

  /* Two lords alone make no battle. */
  scenario->lords[0].record.armies[SOL_ARM_RIDERS].size = 0;

  g_autoptr (SolGame) alone = sol_game_new (scenario, 0);
  g_assert_cmpuint (night (alone, SOL_EVENT_BATTLE).count, ==, 0);
}

static void
test_the_land_renews (void)
{
  g_autoptr (SolScenario) scenario = revenge_world ();

  scenario->rules = (SolHouseRules){
    .revenge = true, .wind = SOL_NORTHWEST, .mist_speed = 2, .raise = 4, .raise_limit = 190
  };
  scenario->rules.returns[SOL_OBJECT_SHELTER] = 1;
  scenario->places[SOL_PLACE_DARK_CITADEL].size = 188;
  scenario->lords[MARAKITH].record.at = scenario->places[SOL_PLACE_HOME_CITADEL].at;
  sol_scenario_set (scenario, SOL_LAYER_MIST, sol_cell (0, 1), 1);
  sol_scenario_set (scenario, SOL_LAYER_OBJECT, scenario->lords[0].record.at, SOL_OBJECT_SHELTER);
  sol_scenario_set (scenario, SOL_LAYER_OBJECT, sol_cell (30, 30), SOL_OBJECT_WOLVES);

  g_autoptr (SolGame) game = sol_game_new (scenario, 1);
  overhear (game, SOL_ACTION_SEEK, 0, SOL_EVENT_FOUND);
  g_assert_cmpuint (night (game, SOL_EVENT_RETURNED).count, ==, 1);
  g_assert_cmpuint (sol_image_object (&game->image, sol_cell (30, 30)), ==, SOL_OBJECT_NOTHING);
  g_assert_true (sol_cell_set_has (&game->house.mist, sol_cell (62, 60)));
  g_assert_cmpuint (sol_cell_set_count (&game->house.mist), ==, 1);
  g_assert_cmpuint (game->image.garrisons[SOL_PLACE_DARK_CITADEL].size, ==, 190);

  /* He draws 20 units before the stronghold raises its 4. */
  g_assert_cmpuint (game->image.garrisons[SOL_PLACE_HOME_CITADEL].size, ==, 184);
  g_assert_cmpuint (game->image.garrisons[0].size, ==, 0);
}

static void
test_vital_deaths (void)
{
  for (int dark = 0; dark < 2; dark++)
    {
      g_autoptr (SolScenario) scenario = revenge_world ();

      scenario->lords[GARD].will = (SolWill){ .dark = dark, .vital = true };
      scenario->lords[GARD].record.life = 0;

      g_autoptr (SolGame) game = sol_game_new (scenario, 1);
      g_assert_cmpint (night (game, SOL_EVENT_ENDED).first.detail, ==,
                       dark ? SOL_ENDING_FOE_SLAIN : SOL_ENDING_ALLY_SLAIN);
    }
}

static void
test_off_is_1984 (void)
{
  g_autoptr (SolScenario) scenario = sol_test_trace_world ("war-6");
  g_autoptr (SolGame) plain = sol_game_new (scenario, 6);

  for (guint i = 0; i < SOL_N_LORDS; i++)
    scenario->lords[i].will =
        (SolWill){ .dark = true, .vital = true, .aim = SOL_AIM_HOME, .home = { 9, 9 } };
  scenario->rules = (SolHouseRules){ .raise = 9, .raise_limit = 255, .stand_and_fight = true };

  g_autoptr (SolGame) game = sol_game_new (scenario, 6);
  for (guint i = 0; i < 10; i++)
    g_assert_cmpint (sol_game_act (plain, sol_action (SOL_ACTION_NIGHT, 0), NULL), ==,
                     sol_game_act (game, sol_action (SOL_ACTION_NIGHT, 0), NULL));
  sol_assert_same_bytes (&plain->image, &game->image, SOL_IMAGE_SIZE);
}

int
main (int argc, char **argv)
{
  sol_test_init (&argc, &argv);
  g_test_add_func ("/revenge/odds", test_odds);
  g_test_add_func ("/revenge/a-vassal-follows", test_a_vassal_follows);
  g_test_add_func ("/revenge/the-attacked-move-first", test_the_attacked_move_first);
  g_test_add_func ("/revenge/the-land-renews", test_the_land_renews);
  g_test_add_func ("/revenge/vital-deaths", test_vital_deaths);
  g_test_add_func ("/revenge/off-is-1984", test_off_is_1984);
  g_test_add_func ("/revenge/a-foe-with-no-army-can-fall", test_a_foe_with_no_army_can_fall);
  return g_test_run ();
}
