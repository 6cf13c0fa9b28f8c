/* The solver: its scripts win, here and in the real game, and it says why when there is no win. */
#include "engine/study/players/solver.h"
#include "io/format.h"
#include "tests/forecast/worlds.h"
#include "tests/spectrum/driver.h"

static SolSolution *
solve (const SolScenario *scenario, guint64 seed, SolSolveWay way)
{
  return sol_solve (scenario, &(SolSolveSettings){ .seed = seed, .way = way, .tries = 300 });
}

static void
assert_wins (const SolScenario *scenario, guint64 seed, SolSolveWay way, SolEnding ending)
{
  g_autoptr (SolSolution) solution = solve (scenario, seed, way);
  g_assert_cmpint (solution->verdict, ==, SOL_SOLVE_WON);

  g_autoptr (SolGame) game = sol_test_replay (scenario, seed, solution->actions);
  g_assert_cmpint (game->ending, ==, ending);
  g_assert_cmpint (solution->ending, ==, ending);
  g_assert_false (solution->crashes);
  g_assert_cmpuint (solution->nights, ==, sol_image_days (&game->image));
}

static void
freeze_around (SolScenario *scenario, SolCell cell)
{
  for (SolDirection direction = 0; direction < SOL_N_DIRECTIONS; direction++)
    sol_scenario_set (scenario, SOL_LAYER_TERRAIN, sol_cell_step (cell, direction),
                      SOL_TERRAIN_WASTES);
}

static void
test_ways (void)
{
  g_autoptr (SolScenario) raided = sol_test_raided_world ();
  g_autoptr (SolScenario) war = sol_test_small_war ();

  for (guint64 seed = 0; seed < 4; seed++)
    {
      assert_wins (raided, seed, SOL_SOLVE_QUEST, SOL_ENDING_CROWN_DESTROYED);
      assert_wins (war, seed, SOL_SOLVE_WAR, SOL_ENDING_CITADEL_TAKEN);
    }
  freeze_around (war, war->tower);
  assert_wins (war, 0, SOL_SOLVE_ANY, SOL_ENDING_CITADEL_TAKEN);
}

/* Six rows of wolves, with no regiment whose march would shuffle the draws. */
static void
test_gauntlet (void)
{
  g_autoptr (SolScenario) scenario = sol_scenario_new ();

  scenario->lords[SOL_LORD_HEIR].record.life = 160;
  for (int i = 0; i < 6 * SOL_WIDTH; i++)
    sol_scenario_set (scenario, SOL_LAYER_OBJECT, sol_cell (i % SOL_WIDTH, 28 + i / SOL_WIDTH),
                      SOL_OBJECT_WOLVES);
  for (guint64 seed = 0; seed < 4; seed++)
    assert_wins (scenario, seed, SOL_SOLVE_QUEST, SOL_ENDING_CROWN_DESTROYED);
}

/* The only army cannot come, so the lords must go without it. */
static void
test_army_out_of_play (void)
{
  for (guint hidden = 0; hidden < 2; hidden++)
    {
      g_autoptr (SolScenario) scenario = sol_test_small_war ();
      SolLordRecord *absent = &scenario->lords[SOL_N_COMPANIONS].record;

      for (guint lord = SOL_N_COMPANIONS + 1; lord < SOL_N_LORDS; lord++)
        scenario->lords[lord].unused = true;
      scenario->places[SOL_PLACE_DARK_CITADEL].size = 10;
      absent->at = sol_cell (50, 30);
      absent->command = SOL_COMMAND_RECRUITED;
      absent->armies[SOL_ARM_RIDERS].size = 200;
      absent->hidden = (guint8) hidden;
      if (!hidden)
        freeze_around (scenario, absent->at);
      assert_wins (scenario, 0, SOL_SOLVE_WAR, SOL_ENDING_CITADEL_TAKEN);
    }
}

static void
test_win_that_crashes_a_spectrum (void)
{
  g_autoptr (SolScenario) scenario = sol_scenario_new ();

  SOL_TEXT_SET (scenario->domains[1].name, "Everlastingness");
  memset (scenario->layers[SOL_LAYER_DOMAIN], 1, SOL_N_CELLS);
  for (guint lord = SOL_N_COMPANIONS; lord < SOL_N_LORDS; lord++)
    scenario->regiments[lord] = (SolRegiment){ .at = scenario->lords[lord].record.at,
                                               .order = SOL_ORDER_WANDER,
                                               .size = 1 };

  g_autoptr (SolSolution) solution = sol_solve (scenario, &(SolSolveSettings){ .tries = 700 });
  g_autofree char *verdict = sol_solution_tell (solution);
  g_assert_cmpint (solution->verdict, ==, SOL_SOLVE_WON);
  g_assert_nonnull (strstr (verdict, "only in Solstice"));
}

static void
test_same_every_time (void)
{
  g_autoptr (SolScenario) scenario = sol_test_raided_world ();
  g_autoptr (SolSolution) one = solve (scenario, 3, SOL_SOLVE_ANY);
  g_autoptr (SolSolution) other = solve (scenario, 3, SOL_SOLVE_ANY);

  g_assert_cmpuint (one->actions->len, >, 0);
  g_assert_cmpuint (one->actions->len, ==, other->actions->len);
  g_assert_true (
      memcmp (one->actions->data, other->actions->data, one->actions->len * sizeof (SolAction))
      == 0);
}

static void
test_impossible (void)
{
  g_autoptr (SolScenario) scenario = sol_scenario_new ();

  freeze_around (scenario, scenario->tower);

  g_autoptr (SolSolution) solution = solve (scenario, 0, SOL_SOLVE_QUEST);
  g_assert_cmpint (solution->verdict, ==, SOL_SOLVE_IMPOSSIBLE);
  g_assert_nonnull (strstr (solution->reason, "Crown"));
  g_assert_cmpuint (solution->actions->len, ==, 0);
}

static void
test_lost_at_the_first_dusk (void)
{
  g_autoptr (SolScenario) scenario = sol_test_trace_world ("edge-home-before-citadel");
  g_autoptr (SolSolution) solution = solve (scenario, 0, SOL_SOLVE_ANY);

  g_assert_cmpint (solution->verdict, ==, SOL_SOLVE_IMPOSSIBLE);
  g_assert_nonnull (strstr (solution->reason, "first dusk"));
}

static bool
stop_at_once (gpointer data)
{
  return false;
}

static void
test_gives_up (void)
{
  g_autoptr (SolScenario) scenario = sol_scenario_new ();
  g_autoptr (SolSolution) solution =
      sol_solve (scenario, &(SolSolveSettings){ .keep_going = stop_at_once });
  g_autofree char *verdict = sol_solution_tell (solution);

  g_assert_cmpint (solution->verdict, ==, SOL_SOLVE_GAVE_UP);
  g_assert_nonnull (strstr (verdict, "ran out of time"));
}

static void
test_command (void)
{
  g_autoptr (SolScenario) scenario = sol_test_raided_world ();
  const char *world = sol_test_scratch ("world.xml"), *script = sol_test_scratch ("win.txt");

  g_assert_true (sol_write_file (world, scenario, NULL, NULL, NULL));

  const SolTestRun *run = sol_test_cli ("solve", world, "--seed", "5", "--by", "quest", NULL);
  g_assert_cmpint (run->status, ==, 0);
  g_assert_true (g_file_set_contents (script, run->out, -1, NULL));
  run = sol_test_cli ("play", world, "--script", script, "--trace", NULL);
  g_assert_nonnull (strstr (run->out, "night # crown-destroyed"));
  g_assert_null (strstr (run->out, "refused"));
  g_assert_cmpint (sol_test_cli ("solve", world, "--by", "luck", NULL)->status, ==, 2);

  freeze_around (scenario, scenario->tower);
  g_assert_true (sol_write_file (world, scenario, NULL, NULL, NULL));
  run = sol_test_cli ("solve", world, "--by", "quest", NULL);
  g_assert_cmpint (run->status, ==, 1);
  g_assert_cmpstr (run->out, ==, "");
  g_assert_nonnull (strstr (run->err, "No such win can exist"));
}

/* The emulator takes a long while over a whole war on the original map. */
static void
test_real_game (gconstpointer data)
{
  const SolSolveWay way = GPOINTER_TO_UINT (data);
  g_autoptr (SolScenario) scenario = sol_test_original ();

  if (scenario != NULL && way == SOL_SOLVE_WAR && !g_test_thorough ())
    {
      g_free (scenario);
      scenario = sol_test_small_war ();
    }
  for (guint64 seed = 0; scenario != NULL && seed < (g_test_thorough () ? 2 : 1); seed++)
    {
      g_autoptr (SolSolution) solution = solve (scenario, seed, way);
      g_autoptr (SolDriver) driver = sol_driver_new (sol_test_game (), scenario, seed);
      g_autoptr (SolGame) game = sol_game_new (scenario, seed);

      for (guint i = 0; i < solution->actions->len; i++)
        sol_driver_act_beside (driver, game, g_array_index (solution->actions, SolAction, i));
      g_assert_cmpint (sol_driver_ending (driver), ==,
                       way == SOL_SOLVE_WAR ? SOL_ENDING_CITADEL_TAKEN
                                            : SOL_ENDING_CROWN_DESTROYED);
    }
}

int
main (int argc, char **argv)
{
  sol_test_init (&argc, &argv);
  g_test_add_func ("/solver/ways", test_ways);
  g_test_add_func ("/solver/gauntlet", test_gauntlet);
  g_test_add_func ("/solver/army-out-of-play", test_army_out_of_play);
  g_test_add_func ("/solver/win-that-crashes-a-spectrum", test_win_that_crashes_a_spectrum);
  g_test_add_func ("/solver/same-every-time", test_same_every_time);
  g_test_add_func ("/solver/impossible", test_impossible);
  g_test_add_func ("/solver/lost-at-the-first-dusk", test_lost_at_the_first_dusk);
  g_test_add_func ("/solver/gives-up", test_gives_up);
  g_test_add_func ("/solver/command", test_command);
  g_test_add_data_func ("/solver/real-game/quest", GUINT_TO_POINTER (SOL_SOLVE_QUEST),
                        test_real_game);
  g_test_add_data_func ("/solver/real-game/war", GUINT_TO_POINTER (SOL_SOLVE_WAR), test_real_game);
  return g_test_run ();
}
