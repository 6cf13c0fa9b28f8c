/* The scenario: spares, unused lords, words, markers, and the cheapest ways. */
#include "engine/play/game.h"
#include "engine/play/ways.h"
#include "engine/world/names.h"
#include "engine/world/text.h"
#include "tests/support/support.h"

static void
test_spares_have_no_effect (void)
{
  g_autoptr (SolScenario) scenario = sol_scenario_new ();
  SolImage image;

  sol_scenario_compile (scenario, &image);
  g_assert_cmpuint (sol_image_dread (&image), ==, 5);
  sol_scenario_init_from_image (scenario, &image);
  for (guint i = 0; i < SOL_N_PLACES; i++)
    g_assert_cmpint (scenario->places[i].used, ==,
                     i == SOL_PLACE_DARK_CITADEL || i == SOL_PLACE_HOME_CITADEL);

  sol_scenario_set (scenario, SOL_LAYER_TERRAIN, sol_cell (1, 2), SOL_TERRAIN_PLAINS);
  sol_scenario_compile (scenario, &image);
  g_assert_cmpuint (sol_image_dread (&image), ==, 5 + 2 * 100);
}

static void
test_unused_lords_point_at_real_ones (void)
{
  g_autoptr (SolScenario) scenario = sol_test_load (sol_test_source ("scenarios/starter.xml"));
  g_autoptr (SolScenario) again = g_new (SolScenario, 1);
  SolImage image;

  sol_scenario_compile (scenario, &image);
  sol_scenario_init_from_image (again, &image);
  for (guint i = 0; i < SOL_N_LORDS; i++)
    {
      const guint real = sol_scenario_stand_in (scenario, i);

      g_assert_cmpint (again->lords[i].unused, ==, scenario->lords[i].unused);
      g_assert_cmpint (image.lords[i].life == 0, ==, scenario->lords[i].unused);
      g_assert_false (scenario->lords[real].unused);
      g_assert_true (sol_cell_equal (image.lords[i].at, image.lords[real].at));
      g_assert_cmpuint (image.lords[i].word, ==, image.lords[real].word);
    }
  g_assert_cmpuint (sol_scenario_stand_in (scenario, SOL_LORD_FIRST_DESTROYER), ==, SOL_LORD_FLYER);
}

static void
test_words (void)
{
  g_autoptr (SolScenario) scenario = sol_scenario_new ();
  g_autofree SolWords *words = g_new (SolWords, 1);

  g_assert_cmpuint (sol_scenario_words (scenario, words), ==, 7);
  SOL_TEXT_SET (scenario->lords[5].name, "Blood");
  SOL_TEXT_SET (scenario->lords[6].name, "Luxor");
  g_assert_cmpuint (sol_scenario_words (scenario, words), ==, 7);
  SOL_TEXT_SET (scenario->lords[7].name, "Eighth");
  g_assert_cmpuint (sol_scenario_words (scenario, words), ==, 8);
  g_assert_cmpstr (words->text[SOL_FIRST_PERSONAL_WORD], ==, "Luxor");
  g_assert_cmpstr (sol_lord_name (scenario, 7).text, ==, "the Lord of Eighth");
  g_assert_cmpstr (sol_lord_name (scenario, 28).text, ==, "the Utarg of Utarg");
}

static void
test_an_edit_mends_only_its_markers (void)
{
  g_autoptr (SolScenario) before = sol_scenario_new ();
  const SolCell touched = sol_cell (30, 30);
  const SolCell other = sol_cell (31, 30);
  SolImage image;

  sol_cell_set_add (&before->leftovers.stale_markers, touched);
  sol_cell_set_add (&before->leftovers.stale_markers, other);

  g_autoptr (SolScenario) after = sol_scenario_copy (before);
  after->lords[4].record.at = touched;
  sol_scenario_settle (before, after);
  after->lords[4].record.at = sol_cell (5, 5);
  sol_scenario_compile (after, &image);
  g_assert_cmpuint (sol_image_terrain (&image, touched), ==, SOL_TERRAIN_PLAINS);
  g_assert_cmpuint (sol_image_terrain (&image, other), ==, SOL_TERRAIN_ARMY);
  g_assert_cmpuint (sol_image_terrain (&image, sol_cell (5, 5)), ==, SOL_TERRAIN_ARMY);
}

/* Each cell's cost is the least over its neighbours, which is what makes it the cheapest. */
static void
test_ways_are_cheapest (void)
{
  g_autoptr (SolScenario) scenario = sol_test_load (sol_test_source ("scenarios/starter.xml"));
  const SolWaysQuery query = { SOL_WAYS_FROM, scenario->layers[SOL_LAYER_TERRAIN],
                               .origin = scenario->lords[0].record.at };
  SolWays ways;

  sol_ways_search (&ways, &query);
  for (guint i = 0; i < SOL_N_CELLS; i++)
    {
      guint least = i == sol_cell_index (query.origin) ? 0 : SOL_NO_WAY;

      for (SolDirection direction = 0;
           direction < SOL_N_DIRECTIONS && query.land[i] != SOL_TERRAIN_WASTES; direction++)
        {
          const SolCell from = sol_cell_step (sol_cell_from_index (i), direction);

          if (sol_cell_is_on_map (from))
            least = MIN (least, ways.cost[sol_cell_index (from)]
                                    + sol_step_cost (query.gait, query.land[i], direction));
        }
      g_assert_cmpuint (ways.cost[i], ==, least);
    }
}

static void
test_phrases_keep_letters_whole (void)
{
  g_autofree char *filler = g_strnfill (sizeof (SolPhrase) - 2, 'a');

  g_assert_cmpstr (sol_phrase ("%sé", filler).text, ==, filler);
  g_assert_cmpstr (sol_phrase_capitalise (sol_phrase ("élan")).text, ==, "Élan");
}

int
main (int argc, char **argv)
{
  sol_test_init (&argc, &argv);
  g_test_add_func ("/world/spares-have-no-effect", test_spares_have_no_effect);
  g_test_add_func ("/world/unused-lords-point-at-real-ones", test_unused_lords_point_at_real_ones);
  g_test_add_func ("/world/words", test_words);
  g_test_add_func ("/world/an-edit-mends-only-its-markers", test_an_edit_mends_only_its_markers);
  g_test_add_func ("/world/ways-are-cheapest", test_ways_are_cheapest);
  g_test_add_func ("/world/phrases-keep-letters-whole", test_phrases_keep_letters_whole);
  return g_test_run ();
}
