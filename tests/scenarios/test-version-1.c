/* A file of version 1 of the scenario format keeps opening whole. */
#include "engine/world/relic.h"
#include "io/format.h"
#include "tests/support/support.h"

#define SAMPLE "tests/scenarios/version-1.xml"

static SolScenario *
load_sample (void)
{
  return sol_test_load (sol_test_source (SAMPLE));
}

static void
assert_cell (SolCell cell, int x, int y)
{
  g_assert_cmpint (cell.x, ==, x);
  g_assert_cmpint (cell.y, ==, y);
}

/* The image holds most of the map, the lords, the armies and the kept bytes. */
static void
test_image (void)
{
  g_autoptr (SolScenario) world = load_sample ();
  SolImage image;

  sol_scenario_compile (world, &image);

  g_autofree char *sum =
      g_compute_checksum_for_data (G_CHECKSUM_SHA256, (const guchar *) &image, SOL_IMAGE_SIZE);

  g_assert_cmpstr (sum, ==, "143dbdf4117314869ab0ce6bff07cd51975da035b547363f5066924b97e06935");
  assert_cell (world->tower, 26, 5);
  assert_cell (world->lake, 9, 18);
  g_assert_true (world->lords[12].unused);
  assert_cell (world->lords[12].record.at, 1, 30);
}

static void
test_words (void)
{
  g_autoptr (SolScenario) world = load_sample ();

  g_assert_cmpstr (world->title, ==, "Salt & “Iron”");
  g_assert_cmpstr (world->author, ==, "A. N. Author");
  g_assert_cmpstr (world->villain, ==, "Grimwald");
  g_assert_cmpstr (world->briefing, ==, "Hold the <pass>.\n\nThen go north.");
  g_assert_cmpstr (world->notes, ==, "A sample, not a game.");
  g_assert_cmpstr (world->domains[1].name, ==, "Salt");
  g_assert_cmpstr (world->domains[63].name, ==, "Weald");
  g_assert_true (world->domains[63].takes_the);
  g_assert_cmpstr (world->lords[0].name, ==, "Arn");
  g_assert_cmpstr (world->lords[0].id, ==, "prince");
  g_assert_cmpstr (world->places[105].id, ==, "ford");
}

static void
test_house_rules (void)
{
  const SolHouseRules rules = {
    .extra_sight = 2,
    .cost_by_terrain_left = true,
    .start_delays = true,
    .revenge = true,
    .stand_and_fight = true,
    .wind = SOL_SOUTHWEST,
    .mist_speed = 2,
    .raise = 2,
    .raise_limit = 120,
    .returns = { 0, 1, 2, 3, 4, 0, 6, 7, 8, 9, 10, 11, 12, 13 },
    .relics = true,
  };
  const SolWill will = {
    .dark = true,
    .vital = true,
    .has_liege = true,
    .has_foe = true,
    .liege = 2,
    .foe = SOL_LORD_HEIR,
    .seeks = SOL_OBJECT_DRAGONSLAYER,
    .aim = SOL_AIM_FOE,
    .home = { 21, 22 },
  };
  g_autoptr (SolScenario) world = load_sample ();

  sol_assert_same_bytes (&world->rules, &rules, sizeof rules);
  sol_assert_same_bytes (&world->lords[9].will, &will, sizeof will);
  g_assert_cmpuint (world->regiments[0].delay, ==, 4);
  g_assert_cmpuint (sol_scenario_get (world, SOL_LAYER_MIST, sol_cell (5, 6)), ==, 1);
}

static void
test_relics (void)
{
  const SolRelicRecord raw = { .word = 300, .link = 7 };
  const SolRelicRecord raw_spell = { .word = 4384, .link = 582, .charges = 2 };
  g_autoptr (SolScenario) world = load_sample ();
  SolRelicDesign lamp, arrows;

  g_assert_cmpstr (world->relic_names[0], ==, "Lamp");
  g_assert_true (sol_relic_is_held_by (&world->relics[0], SOL_LORD_HEIR));
  g_assert_true (sol_relic_decode (&world->relics[0], &lamp));
  g_assert_cmpint (lamp.form, ==, SOL_FORM_WAND);
  g_assert_cmpint (lamp.spell, ==, SOL_SPELL_FAR_SIGHT);
  g_assert_cmpuint (lamp.charges, ==, 5);

  g_assert_true (sol_relic_decode (&world->relics[1], &arrows));
  g_assert_cmpint (arrows.form, ==, SOL_FORM_ARROW);
  g_assert_cmpuint (arrows.quantity, ==, 12);
  assert_cell (world->relics[1].at, 16, 39);

  g_assert_cmpint (world->relics[200].state, ==, SOL_RELIC_SPENT);
  sol_assert_same_bytes (&world->relics[200].record, &raw, sizeof raw);
  sol_assert_same_bytes (&world->relics[200].spell, &raw_spell, sizeof raw_spell);
}

static void
test_working_notes (void)
{
  g_autoptr (SolScenario) world = load_sample ();

  g_assert_true (g_str_has_suffix (world->tracing.path, "tests/scenarios/sketch.png"));
  g_assert_cmpuint (world->tracing.opacity, ==, 35);
  g_assert_cmpstr (world->generator[0].name, ==, "seed");
  g_assert_cmpstr (world->generator[0].value, ==, "7");
  g_assert_cmpstr (world->dismissed[0], ==, "ambiguous-name 7,1");
}

static void
test_saves_whole (void)
{
  g_autoptr (SolScenario) world = load_sample ();
  const char *path = sol_test_scratch ("saved.xml");

  g_assert_true (sol_write_file (path, world, NULL, NULL, NULL));

  g_autoptr (SolScenario) saved = sol_test_load (path);

  g_assert_true (sol_scenario_equal (saved, world));
}

int
main (int argc, char **argv)
{
  sol_test_init (&argc, &argv);
  g_test_add_func ("/version-1/image", test_image);
  g_test_add_func ("/version-1/words", test_words);
  g_test_add_func ("/version-1/house-rules", test_house_rules);
  g_test_add_func ("/version-1/relics", test_relics);
  g_test_add_func ("/version-1/working-notes", test_working_notes);
  g_test_add_func ("/version-1/saves-whole", test_saves_whole);
  return g_test_run ();
}
