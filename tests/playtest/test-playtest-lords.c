/* What lords see and think, and the ways that they walk. */
#include "engine/playtest/tales.h"
#include "engine/playtest/thoughts.h"
#include "engine/playtest/walk.h"
#include "engine/world/relic.h"
#include "tests/playtest/fixture.h"

static bool
has_seen (const SolTimeline *timeline, int x, int y)
{
  return sol_cell_set_has (&sol_timeline_get_sight (timeline)->seen, sol_cell (x, y));
}

static void
test_sight (void)
{
  g_autoptr (SolScenario) scenario = sol_fixture_plain ();
  g_autoptr (SolTimeline) timeline = sol_fixture_timeline (scenario);

  g_assert_true (has_seen (timeline, 20, 24));
  g_assert_true (has_seen (timeline, 23, 27));
  g_assert_true (has_seen (timeline, 20, 31));
  g_assert_false (has_seen (timeline, 20, 23));
  g_assert_false (has_seen (timeline, 20, 32));

  sol_timeline_act (timeline, sol_action (SOL_ACTION_FACE, SOL_SOUTH));
  g_assert_true (has_seen (timeline, 20, 36));
  sol_timeline_go_to (timeline, 0);
  g_assert_false (has_seen (timeline, 20, 36));
}

static void
test_mist (void)
{
  g_autoptr (SolScenario) scenario = sol_fixture_plain ();

  scenario->rules.revenge = true;
  sol_scenario_set (scenario, SOL_LAYER_MIST, sol_cell (20, 27), 1);
  g_autoptr (SolTimeline) outside = sol_fixture_timeline (scenario);
  g_assert_false (has_seen (outside, 20, 27));
  g_assert_false (has_seen (outside, 20, 25));
  g_assert_true (has_seen (outside, 21, 27));

  sol_scenario_set (scenario, SOL_LAYER_MIST, sol_cell (20, 30), 1);
  g_autoptr (SolTimeline) inside = sol_fixture_timeline (scenario);
  g_assert_true (has_seen (inside, 20, 29));
  g_assert_false (has_seen (inside, 20, 28));
}

static void
test_censor (void)
{
  g_autoptr (SolScenario) world = sol_fixture_plain ();

  sol_scenario_set (world, SOL_LAYER_TERRAIN, sol_cell (21, 26), SOL_TERRAIN_FOREST);
  sol_scenario_set (world, SOL_LAYER_TERRAIN, sol_cell (40, 10), SOL_TERRAIN_TOWER);
  sol_scenario_set (world, SOL_LAYER_OBJECT, sol_cell (20, 29), SOL_OBJECT_WOLVES);
  sol_scenario_set (world, SOL_LAYER_OBJECT, sol_cell (21, 29), SOL_OBJECT_ICE_CROWN);
  world->regiments[0] = (SolRegiment){ .at = { 20, 26 }, .size = 9 };
  world->regiments[1] = (SolRegiment){ .at = { 21, 26 }, .size = 9 };
  world->regiments[2] = (SolRegiment){ .at = { 20, 36 }, .size = 9 };
  world->lords[9].record.at = sol_cell (20, 27);

  g_autoptr (SolTimeline) timeline = sol_fixture_timeline (world);
  sol_sight_censor (sol_timeline_get_sight (timeline), sol_timeline_get_game (timeline), world);

  g_assert_cmpint (sol_scenario_terrain (world, sol_cell (21, 26)), ==, SOL_TERRAIN_FOREST);
  g_assert_cmpint (sol_scenario_terrain (world, sol_cell (40, 10)), ==, SOL_TERRAIN_PLAINS);
  g_assert_cmpint (sol_scenario_get (world, SOL_LAYER_OBJECT, sol_cell (20, 29)), ==,
                   SOL_OBJECT_WOLVES);
  g_assert_cmpint (sol_scenario_get (world, SOL_LAYER_OBJECT, sol_cell (21, 29)), ==, 0);
  g_assert_cmpuint (world->regiments[0].size, ==, 9);
  g_assert_cmpuint (world->regiments[1].size, ==, 0);
  g_assert_cmpuint (world->regiments[2].size, ==, 0);
  g_assert_true (world->lords[9].unused);
  g_assert_false (world->lords[1].unused);
  g_assert_false (world->places[SOL_PLACE_DARK_CITADEL].used);
  g_assert_false (sol_cell_is_on_map (world->tower));
}

static bool
passes (const GArray *way, int x, int y)
{
  for (guint i = 0; i < way->len; i++)
    if (sol_cell_equal (g_array_index (way, SolCell, i), sol_cell (x, y)))
      return true;
  return false;
}

static void
test_walk (void)
{
  g_autoptr (SolScenario) scenario = sol_fixture_plain ();

  sol_scenario_set (scenario, SOL_LAYER_TERRAIN, sol_cell (20, 28), SOL_TERRAIN_MOUNTAINS);
  sol_scenario_set (scenario, SOL_LAYER_TERRAIN, sol_cell (20, 34), SOL_TERRAIN_WASTES);
  scenario->regiments[0] = (SolRegiment){ .at = { 21, 30 }, .size = 9 };

  g_autoptr (SolTimeline) timeline = sol_fixture_timeline (scenario);
  const SolGame *game = sol_timeline_get_game (timeline);
  g_autoptr (GArray) north = sol_walk_way (game, NULL, sol_cell (20, 26));
  g_autoptr (GArray) east = sol_walk_way (game, NULL, sol_cell (23, 30));
  g_autoptr (GArray) frozen = sol_walk_way (game, NULL, sol_cell (20, 34));
  g_autoptr (GArray) blind =
      sol_walk_way (game, sol_timeline_get_sight (timeline), sol_cell (20, 36));

  g_assert_cmpuint (north->len, ==, 5);
  g_assert_false (passes (north, 20, 28));
  g_assert_false (passes (east, 21, 30));
  g_assert_null (frozen);

  /* The way must not give away a waste that nobody has seen. */
  g_assert_true (passes (blind, 20, 34));
  g_assert_cmpint (sol_walk_first_action (game, blind).argument, ==, SOL_SOUTH);
}

static void
assert_thinks (const SolTimeline *timeline, SolThought thought, const char *words)
{
  g_autofree char *text =
      sol_think (sol_timeline_get_scenario (timeline), sol_timeline_get_game (timeline), thought);

  if (words == NULL || text == NULL || strstr (text, words) == NULL)
    g_assert_cmpstr (text, ==, words);
}

static void
test_thoughts (void)
{
  g_autoptr (SolScenario) scenario = sol_fixture_plain ();

  scenario->lords[0].record.armies[SOL_ARM_RIDERS] = (SolArmy){ 100, 127 };
  scenario->regiments[0] = (SolRegiment){ .at = { 20, 29 }, .size = 3 };
  scenario->regiments[1] = (SolRegiment){ .at = { 20, 29 }, .size = 4 };

  g_autoptr (SolTimeline) timeline = sol_fixture_timeline (scenario);
  assert_thinks (timeline, SOL_THOUGHT_SELF, "He carries the Moon Ring.");
  assert_thinks (timeline, SOL_THOUGHT_ARMY, "500 riders, who are fresh");
  assert_thinks (timeline, SOL_THOUGHT_AHEAD, "Doomdark has 35 warriors");
  assert_thinks (timeline, SOL_THOUGHT_BATTLE, NULL);

  sol_timeline_skip_nights (timeline, 1);
  assert_thinks (timeline, SOL_THOUGHT_BATTLE, "He won the battle of");
}

static void
test_relics (void)
{
  g_autoptr (SolScenario) scenario = sol_fixture_plain ();
  SolAction choices[SOL_MAX_CHOICES];

  scenario->rules.relics = true;
  scenario->relics[2].state = SOL_RELIC_HELD;
  sol_relic_encode (&scenario->relics[2],
                    &(SolRelicDesign){ .form = SOL_FORM_SCROLL, .spell = SOL_SPELL_FAR_SIGHT });
  SOL_TEXT_SET (scenario->relic_names[2], "Owlglass");

  g_autoptr (SolTimeline) timeline = sol_fixture_timeline (scenario);
  const SolGame *game = sol_timeline_get_game (timeline);
  assert_thinks (timeline, SOL_THOUGHT_RELICS, "Owlglass");
  g_assert_cmpuint (sol_list_choices (game, choices), ==, SOL_N_FIXED_CHOICES + 1);
  g_assert_false (has_seen (timeline, 20, 37));

  g_assert_cmpint (sol_timeline_act (timeline, choices[SOL_N_FIXED_CHOICES]), ==, SOL_ALLOWED);
  g_assert_true (has_seen (timeline, 20, 37));
  assert_thinks (timeline, SOL_THOUGHT_RELICS, NULL);
}

static void
test_strangers (void)
{
  g_autoptr (SolScenario) scenario = sol_fixture_plain ();

  sol_lord_record_init (&scenario->lords[25].record, SOL_RACE_FREE, sol_cell (5, 50));
  scenario->lords[25].record.strength = 1;
  SOL_TEXT_SET (scenario->lords[25].name, "Odo");
  scenario->regiments[0] = (SolRegiment){ .at = { 5, 50 }, .size = 200 };

  g_autoptr (SolGame) game = sol_game_new (scenario, 1);
  g_autoptr (SolLog) log = sol_log_new (scenario, game, sol_action (SOL_ACTION_NIGHT, 0));
  g_autofree char *all = sol_log_news (log, NULL, " ");
  g_autofree char *known = sol_log_news (log, game, " ");

  g_assert_nonnull (strstr (all, "Odo"));
  g_assert_null (strstr (known, "Odo"));
  g_assert_nonnull (strstr (known, "where the Free had no army"));
}

static void
test_endings (void)
{
  g_autoptr (SolScenario) scenario = sol_fixture_plain ();
  g_autoptr (SolGame) game = sol_game_new (scenario, 1);
  g_autoptr (SolLog) log = sol_log_new (scenario, game, sol_action (SOL_ACTION_NIGHT, 0));

  SOL_TEXT_SET (scenario->villain, "Grimhold");
  for (game->ending = SOL_ENDING_BOTH_DEAD; game->ending < SOL_N_ENDINGS; game->ending++)
    {
      g_autofree char *tale = sol_tell_ending (scenario, game, log);

      g_assert_nonnull (strstr (tale, "Grimhold"));
    }
}

/* Any bytes make a world, and every lord of it must be able to look and think. */
static void
test_any_bytes (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  g_autoptr (SolScenario) scenario = sol_scenario_new ();
  SolImage image;

  for (guint round = 0; round < 2 * SOL_N_LORDS; round++)
    {
      for (gsize i = 0; i < sizeof image; i++)
        ((guint8 *) &image)[i] = (guint8) (g_rand_int (rand) >> (round % 2 ? 24 : 26));
      sol_scenario_init_from_image (scenario, &image);

      g_autoptr (SolTimeline) timeline = sol_fixture_timeline (scenario);
      sol_timeline_skip_nights (timeline, 1);

      const SolGame *game = sol_timeline_get_game (timeline);
      g_autoptr (SolLog) log = sol_timeline_log (timeline, 0);
      g_autoptr (GArray) marches = sol_log_marches (log);
      g_autoptr (GArray) way = sol_walk_way (game, NULL, sol_cell (30, 30));
      for (SolThought thought = 0; thought < SOL_N_THOUGHTS; thought++)
        {
          g_autofree char *text = sol_think (scenario, game, thought);

          g_assert_true (text != NULL ? g_utf8_validate (text, -1, NULL) : thought > 0);
        }
      sol_sight_censor (sol_timeline_get_sight (timeline), game, scenario);
    }
}

int
main (int argc, char **argv)
{
  sol_test_init (&argc, &argv);
  g_test_add_func ("/lords/sight", test_sight);
  g_test_add_func ("/lords/mist", test_mist);
  g_test_add_func ("/lords/censor", test_censor);
  g_test_add_func ("/lords/walk", test_walk);
  g_test_add_func ("/lords/thoughts", test_thoughts);
  g_test_add_func ("/lords/relics", test_relics);
  g_test_add_func ("/lords/strangers", test_strangers);
  g_test_add_func ("/lords/endings", test_endings);
  g_test_add_func ("/lords/any-bytes", test_any_bytes);
  return g_test_run ();
}
