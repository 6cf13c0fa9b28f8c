/* The timeline: save points, other luck, moved starts, replays and logs. */
#include "engine/playtest/timeline.h"
#include "tests/playtest/fixture.h"

static void
assert_same_game (const SolGame *a, const SolGame *b)
{
  sol_assert_same (&a->image, &b->image);
  g_assert_cmpuint (a->random.state, ==, b->random.state);
  g_assert_cmpuint (sol_random_draws (&a->random), ==, sol_random_draws (&b->random));
  g_assert_cmpint (a->ending, ==, b->ending);
}

/* The record played on a bare game, with no save points. */
static SolGame *
play_plainly (const SolScenario *scenario, const SolRecord *record)
{
  SolGame *game = sol_game_new (scenario, record->seed);

  for (guint i = 0; i < record->n_actions; i++)
    {
      for (guint j = 0; j < record->n_lucks; j++)
        if (record->lucks[j].before == i)
          sol_random_seed (&game->random, record->lucks[j].seed);
      g_assert_cmpint (sol_game_act (game, record->actions[i], NULL), ==, SOL_ALLOWED);
    }
  return game;
}

static void
meddle (SolTimeline *timeline, GRand *rand)
{
  const int length = (int) sol_timeline_get_length (timeline);
  const int roll = g_rand_int_range (rand, 0, 100);
  const int kind = g_rand_int_range (rand, 0, SOL_ACTION_USE);

  if (roll < 3)
    sol_timeline_go_to (timeline, (guint) g_rand_int_range (rand, MAX (0, length - 8), length + 1));
  else if (roll < 5)
    sol_timeline_reroll (timeline, g_rand_int (rand));
  else if (roll < 30)
    sol_timeline_act (timeline, sol_action (SOL_ACTION_MOVE, 0));
  else
    sol_timeline_act (timeline,
                      sol_action (kind, kind <= SOL_ACTION_FACE ? g_rand_int (rand) % 8 : 0));
}

static void
test_any_position (void)
{
  g_auto (GStrv) names = sol_test_traces ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  guint longest = 0;

  for (guint n = 0; n < g_strv_length (names); n += g_test_thorough () ? 1 : 5)
    {
      g_autoptr (SolScenario) scenario = sol_test_trace_world (names[n]);
      g_autoptr (SolTimeline) timeline = sol_fixture_timeline (scenario);

      for (int i = 0; i < 500; i++)
        meddle (timeline, rand);
      longest = MAX (longest, sol_timeline_get_length (timeline));
      for (int i = 0; i < 4; i++)
        {
          const guint position = g_rand_int (rand) % (sol_timeline_get_length (timeline) + 1);
          const SolRecord record = sol_timeline_get_record (timeline, position);
          g_autoptr (SolGame) expected = play_plainly (scenario, &record);
          g_autoptr (SolTimeline) copy = sol_timeline_new (scenario, &record, SOL_SNAG_HALTS, NULL);

          sol_timeline_go_to (timeline, position);
          assert_same_game (sol_timeline_get_game (timeline), expected);
          assert_same_game (sol_timeline_get_game (copy), expected);
          sol_assert_same (sol_timeline_get_sight (timeline), sol_timeline_get_sight (copy));
        }
    }
  g_assert_cmpuint (longest, >, 128);
}

static void
test_future (void)
{
  g_autoptr (SolScenario) scenario = sol_fixture_plain ();
  g_autoptr (SolTimeline) timeline = sol_fixture_timeline (scenario);

  g_assert_cmpuint (sol_timeline_skip_nights (timeline, 70), ==, 70);
  g_assert_cmpuint (sol_timeline_find_night (timeline, 70), ==, 70);
  g_assert_cmpuint (sol_timeline_find_night (timeline, 71), ==, 0);

  sol_timeline_go_to (timeline, 3);
  g_assert_cmpint (sol_timeline_act (timeline, sol_action (SOL_ACTION_FIGHT, 0)), !=, SOL_ALLOWED);
  sol_timeline_act (timeline, sol_action (SOL_ACTION_NIGHT, 0));
  g_assert_cmpuint (sol_timeline_get_length (timeline), ==, 70);

  sol_timeline_act (timeline, sol_action (SOL_ACTION_MOVE, 0));
  g_assert_cmpuint (sol_timeline_get_length (timeline), ==, 5);
  g_assert_cmpuint (sol_timeline_last_night (timeline), ==, 4);
}

static void
test_other_luck (void)
{
  g_autoptr (SolScenario) scenario = sol_fixture_plain ();

  for (guint i = 0; i < 8; i++)
    scenario->regiments[i] = (SolRegiment){ { 50, 10 }, SOL_ORDER_WANDER, .size = 50 };

  g_autoptr (SolTimeline) timeline = sol_fixture_timeline (scenario);
  g_assert_false (sol_timeline_reroll (timeline, 2));
  sol_timeline_skip_nights (timeline, 1);

  const SolImage first = sol_timeline_get_game (timeline)->image;
  sol_timeline_act (timeline, sol_action (SOL_ACTION_MOVE, 0));
  g_assert_true (sol_timeline_reroll (timeline, 2));
  g_assert_true (sol_timeline_reroll (timeline, 3));

  const SolImage *second = &sol_timeline_get_game (timeline)->image;
  g_assert_cmpuint (sol_timeline_get_length (timeline), ==, 1);
  g_assert_cmpuint (sol_timeline_get_record (timeline, 1).n_lucks, ==, 1);
  g_assert_cmpuint (sol_image_days (second), ==, 1);
  g_assert_cmpint (memcmp (first.regiments, second->regiments, sizeof first.regiments), !=, 0);

  /* The log tells of the night as it now is. */
  g_autoptr (SolLog) log = sol_timeline_log (timeline, 0);
  g_autoptr (GArray) marches = sol_log_marches (log);
  g_assert_cmpuint (marches->len, ==, 8);
  for (guint i = 0; i < marches->len; i++)
    {
      const GArray *cells = g_array_index (marches, SolMarch, i).cells;

      sol_assert_cell (g_array_index (cells, SolCell, 0), 50, 10);
      g_assert_true (sol_cell_equal (g_array_index (cells, SolCell, cells->len - 1),
                                     sol_regiment_cell (second->regiments[i])));
    }
}

static void
test_snags (void)
{
  static const SolAction actions[] = {
    { SOL_ACTION_MOVE, 0 }, { SOL_ACTION_MOVE, 0 }, { SOL_ACTION_MOVE, 0 }, { SOL_ACTION_NIGHT, 0 }
  };
  static const SolLuck luck = { .before = 2, .seed = 9 };
  const SolRecord record = { .actions = actions, .n_actions = 4, .lucks = &luck, .n_lucks = 1 };
  g_autoptr (SolScenario) scenario = sol_fixture_plain ();
  SolSnags snags;

  sol_scenario_set (scenario, SOL_LAYER_TERRAIN, sol_cell (20, 28), SOL_TERRAIN_WASTES);

  g_autoptr (SolTimeline) halted = sol_timeline_new (scenario, &record, SOL_SNAG_HALTS, &snags);
  g_autofree char *reason = snags.reason;
  g_assert_cmpuint (sol_timeline_get_length (halted), ==, 1);
  g_assert_cmpuint (snags.first, ==, 1);
  g_assert_cmpstr (reason, !=, "");

  /* Luck that came before a skipped action passes to the next that works. */
  g_autoptr (SolTimeline) skipped = sol_timeline_new (scenario, &record, SOL_SNAG_IS_SKIPPED, NULL);
  g_assert_cmpuint (sol_timeline_get_length (skipped), ==, 2);
  g_assert_cmpuint (sol_timeline_get_record (skipped, 2).lucks[0].before, ==, 1);
}

static void
test_start (void)
{
  g_autoptr (SolScenario) scenario = sol_fixture_plain ();

  for (int recruited = 0; recruited < 2; recruited++)
    {
      const SolRecord record = { .start = { true, recruited, 9, { 5, 6 }, SOL_EAST } };
      g_autoptr (SolTimeline) timeline = sol_timeline_new (scenario, &record, SOL_SNAG_HALTS, NULL);

      g_assert_cmpint (sol_timeline_act (timeline, sol_action (SOL_ACTION_MOVE, 0)), ==,
                       SOL_ALLOWED);
      sol_assert_cell (sol_timeline_get_game (timeline)->image.lords[9].at, 6, 6);
      g_assert_cmpint (sol_lord_is_commanded (&sol_timeline_get_game (timeline)->image.lords[9], 9),
                       ==, recruited);
      g_assert_true (sol_scenario_equal (sol_timeline_get_source (timeline), scenario));
    }
}

int
main (int argc, char **argv)
{
  sol_test_init (&argc, &argv);
  g_test_add_func ("/timeline/any-position", test_any_position);
  g_test_add_func ("/timeline/future", test_future);
  g_test_add_func ("/timeline/other-luck", test_other_luck);
  g_test_add_func ("/timeline/snags", test_snags);
  g_test_add_func ("/timeline/start", test_start);
  return g_test_run ();
}
