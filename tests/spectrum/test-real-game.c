/* Exports driven in the 1984 game itself, which SOLSTICE_GAME must name. */
#include "engine/study/check/check.h"
#include "engine/study/naming/spelling.h"
#include "engine/world/names.h"
#include "io/script.h"
#include "io/spectrum/fit.h"
#include "io/spectrum/formats.h"
#include "tests/spectrum/driver.h"
#include "tests/spectrum/fixtures.h"

/* Guidance draws one byte, of which these values bring the hints. */
static const guint hinted_lords[] = { 29, 31, SOL_N_LORDS /* the lake */, 30 };

static SolDriver *
drive (const char *name, const SolScenario *world, const char *game, guint64 seed)
{
  return sol_driver_new (fixture_export (name, world, game), NULL, seed);
}

static const char *
act (SolDriver *driver, SolActionKind kind)
{
  g_assert_true (sol_driver_act (driver, sol_action (kind, 0)));
  return sol_driver_text (driver);
}

static SolScript *
load_trace (const char *name)
{
  g_autofree char *path = g_strdup_printf ("tests/traces/%s.trace", name);

  return sol_script_load (sol_test_source (path), NULL);
}

/* The recorded games whose worlds can be exported; all of them if the run is thorough. */
static void
for_trace_worlds (void (*check) (SolScenario *, const SolScript *, const char *))
{
  const char *game = sol_test_game ();
  g_auto (GStrv) names = sol_test_traces ();
  guint played = 0;

  for (guint i = 0; game != NULL && i < g_strv_length (names); i += g_test_thorough () ? 1 : 19)
    {
      g_autoptr (SolScenario) world = sol_test_trace_world (names[i]);
      g_autoptr (SolScript) script = load_trace (names[i]);
      g_autofree char *fatal = sol_check_why_fatal (world);

      g_test_message ("%s: %s", names[i], fatal != NULL ? fatal : "played");
      if (fatal != NULL)
        continue;
      if (!g_test_thorough ())
        g_array_set_size (script->actions, MIN (script->actions->len, 25));
      check (world, script, game);
      played++;
    }
  g_assert_true (game == NULL || played > 0);
}

static void
check_look (SolDriver *driver, const SolScenario *world, const SolGame *game)
{
  const guint index = sol_game_current (game);
  const SolLordRecord *lord = &game->image.lords[index];
  g_autofree char *heading = g_ascii_strup (sol_lord_name (world, index).text, -1);

  if (lord->life == 0 || game->ending != SOL_ENDING_NONE)
    return;
  assert_has (sol_driver_press (driver, 'e'), heading);
  assert_has (sol_driver_text (driver), sol_place_name (world, lord->at).text);
}

static void
check_renamed (SolScenario *world, const SolScript *script, const char *copy)
{
  static const char *const carriers[] = { "a.tzx", "b.z80", "c.tap", "d.sna", "e.szx" };

  fixture_rename (world);
  world->tower = sol_cell (50, 20);

  g_autoptr (SolDriver) driver =
      drive (carriers[script->seed % G_N_ELEMENTS (carriers)], world, copy, script->seed);
  g_autoptr (SolGame) game = sol_game_new (world, script->seed);

  for (guint i = 0; i < script->actions->len; i++)
    {
      sol_driver_act_beside (driver, game, g_array_index (script->actions, SolAction, i));
      check_look (driver, world, game);
    }
}

static void
test_plays_as_the_engine (void)
{
  for_trace_worlds (check_renamed);
}

/* With the classic names, only the names in hints and endings may differ from the copy's. */
static void
check_same_words (SolScenario *world, const SolScript *script, const char *copy)
{
  const SolWriteOptions options = { .game = copy, .allow_loss = true };
  const char *path = sol_test_scratch ("same.tzx");

  g_assert_true (sol_write_file (path, world, &options, NULL, NULL));

  g_autoptr (SolDriver) ours = sol_driver_new (path, NULL, script->seed);
  g_autoptr (SolDriver) theirs = sol_driver_new (copy, world, script->seed);

  for (guint i = 0; i < script->actions->len; i++)
    {
      sol_driver_act (ours, g_array_index (script->actions, SolAction, i));
      sol_driver_act (theirs, g_array_index (script->actions, SolAction, i));
      if (sol_driver_ending (ours) != SOL_ENDING_NONE)
        break;
      if (strstr (sol_driver_text (ours), "can destroy") == NULL)
        g_assert_cmpstr (sol_driver_text (ours), ==, sol_driver_text (theirs));
      g_assert_cmpstr (sol_driver_press (ours, 'r'), ==, sol_driver_press (theirs, 'r'));
      g_assert_cmpstr (sol_driver_press (ours, 'e'), ==, sol_driver_press (theirs, 'e'));
    }
}

static void
test_reads_as_the_copy (void)
{
  for_trace_worlds (check_same_words);
}

static void
test_original_unchanged (void)
{
  const char *game = sol_test_game ();

  if (game == NULL)
    return;

  g_autoptr (SolScenario) world = sol_test_load (game);
  g_autoptr (SolDriver) ours = drive ("same.tzx", world, game, 1);
  g_autoptr (SolDriver) theirs = sol_driver_new (game, NULL, 1);

  g_assert_cmpstr (sol_place_name (world, sol_cell (12, 41)).text, ==, "the Tower of the Moon");
  assert_reads_as (sol_test_scratch ("same.tzx"), world);
  for (guint night = 0; night < 3; night++)
    {
      g_assert_cmpstr (act (ours, SOL_ACTION_NIGHT), ==, act (theirs, SOL_ACTION_NIGHT));
      g_assert_cmpstr (act (ours, SOL_ACTION_SEEK), ==, act (theirs, SOL_ACTION_SEEK));
      sol_assert_same_bytes (sol_driver_image (ours), sol_driver_image (theirs), SOL_IMAGE_SIZE);
    }
}

static char *
hear_hint (const char *path, guint hint)
{
  SolRandom random;
  guint64 seed = 0;

  do
    sol_random_seed (&random, ++seed);
  while (sol_random_byte (&random) % SOL_N_LORDS != hint);

  g_autoptr (SolDriver) driver = sol_driver_new (path, NULL, seed);

  return g_ascii_strdown (act (driver, SOL_ACTION_SEEK), -1);
}

static void
check_hints (const SolScenario *world, const char *game)
{
  const char *path = fixture_export ("hints.tzx", world, game);

  for (guint hint = 0; hint < G_N_ELEMENTS (hinted_lords); hint++)
    {
      const guint lord = hinted_lords[hint];
      const bool lake = lord == SOL_N_LORDS || world->lords[lord].unused;
      g_autofree char *name =
          g_ascii_strdown (lake ? "Lake Culix" : sol_lord_name (world, lord).text, -1);
      g_autofree char *sentence = g_strdup_printf ("%% %s can destroy the ice crown.", name);
      g_autofree char *heard = hear_hint (path, hint);

      assert_has (heard, sentence);
    }
}

static void
test_hints (void)
{
  static const guint8 titles[][3] = { { 5, 3, 4 }, { 4, 4, 4 }, { 7, 1, 10 }, { 11, 8, 0 } };
  const char *game = sol_test_game ();
  g_autoptr (SolScenario) world = fixture_world ();

  if (game == NULL)
    return;
  sol_scenario_set (world, SOL_LAYER_OBJECT, world->lords[0].record.at, SOL_OBJECT_GUIDANCE);
  for (guint mix = 0; mix < G_N_ELEMENTS (titles); mix++)
    {
      for (guint i = 0; i < 3; i++)
        world->lords[SOL_LORD_FIRST_DESTROYER + i].record.title = titles[mix][i];
      world->lords[31].unused = mix == 3;
      check_hints (world, game);
    }
}

static void
assert_ending (const SolScenario *world, const char *game, const char *expected)
{
  g_autoptr (SolDriver) driver = drive ("ending.tap", world, game, 0);

  g_assert_cmpstr (act (driver, SOL_ACTION_NIGHT), ==, expected);
}

static void
test_endings (void)
{
  const char *game = sol_test_game ();
  g_autoptr (SolScenario) world = fixture_world ();
  SolPlace *home = &world->places[SOL_PLACE_HOME_CITADEL];
  SolPlace *dark = &world->places[SOL_PLACE_DARK_CITADEL];
  SolLordRecord *heir = &world->lords[SOL_LORD_HEIR].record;

  if (game == NULL)
    return;
  sol_scenario_set (world, SOL_LAYER_DOMAIN, home->at, 1);
  sol_scenario_set (world, SOL_LAYER_DOMAIN, dark->at, 12);
  heir->carries = SOL_OBJECT_ICE_CROWN;
  heir->at = world->lake;
  assert_ending (world, game, "The Ice Crown has been destroyed. Victory to the Free!");
  dark->race = SOL_RACE_FREE;
  assert_ending (world, game, "Cupix has fallen. Victory to the Free!");
  heir->life = 0;
  home->race = SOL_RACE_DOOMDARK;
  assert_ending (world, game, "Bumix has fallen and Yalon is dead. Victory to Grimwald!");
  world->lords[SOL_LORD_MOONPRINCE].record.life = 0;
  SOL_TEXT_SET (world->villain, "");
  assert_ending (world, game, "Yakon is dead and Yalon is dead. Victory to Doomdark!");
}

/* Every domain is renamed, and the dictionary is full to the last letter. */
static void
test_common_words (void)
{
  static const struct
  {
    SolObject object;
    const char *words;
  } finds[] = {
    { SOL_OBJECT_SHADOWS_OF_DEATH, "the Shadows of Death" },
    { SOL_OBJECT_HAND_OF_DARK, "brings death to the day" },
    { SOL_OBJECT_CUP_OF_DREAMS, "the Cup of Dreams" },
    { SOL_OBJECT_NOTHING, "It is dawn" },
    { SOL_OBJECT_NOTHING, "the Moon Ring" },
  };
  const char *game = sol_test_game ();
  g_autoptr (SolScenario) world = fixture_world ();

  fixture_fill_dictionary (world, SOL_DICTIONARY_LETTERS);
  for (guint i = 0; game != NULL && i < G_N_ELEMENTS (finds); i++)
    {
      sol_scenario_set (world, SOL_LAYER_OBJECT, world->lords[0].record.at, finds[i].object);

      g_autoptr (SolDriver) driver = drive ("words.z80", world, game, 0);

      assert_has (act (driver, SOL_ACTION_SEEK), finds[i].words);
      assert_has (act (driver, SOL_ACTION_NIGHT), "Do you want dawn?");
    }
}

/* Overlong names that an author may allow must harm nothing but the screen, and unused domains may
 * have none. */
static void
test_long_and_empty_names (void)
{
  const char *game = sol_test_game ();
  const char *path = sol_test_scratch ("long.tzx");
  g_autoptr (SolScenario) world = fixture_world ();
  const guint64 named = sol_fit_named_domains (world);

  if (game == NULL)
    return;
  for (guint i = 1; i < SOL_N_DOMAINS; i++)
    if (!(named >> i & 1))
      SOL_TEXT_SET (world->domains[i].name, "");
  SOL_TEXT_SET (world->lords[0].name, "Abcdefghijklmno");
  SOL_TEXT_SET (world->lords[1].name, "Pbcdefghijklmno");
  world->lords[0].record.title = SOL_TITLE_NAME_OF_NAME;
  g_assert_true (sol_write_file (
      path, world, &(SolWriteOptions){ .game = game, .allow_loss = true }, NULL, NULL));
  assert_reads_as (path, world);

  g_autoptr (SolDriver) driver = sol_driver_new (path, NULL, 2);
  g_autoptr (SolGame) ours = sol_game_new (world, 2);

  assert_has (sol_driver_press (driver, 'r'), "Abcdefghijklmno is");
  assert_has (sol_driver_press (driver, 'm'), "Pbcdefghijklmno");
  sol_driver_press (driver, 'c');
  sol_driver_act_beside (driver, ours, sol_action (SOL_ACTION_NIGHT, 0));
  check_look (driver, world, ours);
}

/* The snapshot is of a game that has ended, and the tape made from it has a loader of ours. */
static void
test_tape_from_late_snapshot (void)
{
  const char *game = sol_test_game ();
  g_autoptr (SolScenario) won = fixture_world ();
  g_autoptr (SolScenario) world = sol_scenario_new ();

  if (game == NULL)
    return;
  won->lords[SOL_LORD_HEIR].record.carries = SOL_OBJECT_ICE_CROWN;
  won->lords[SOL_LORD_HEIR].record.at = won->lake;

  g_autoptr (SolDriver) old = drive ("old.tzx", won, game, 0);

  assert_has (act (old, SOL_ACTION_NIGHT), "Victory");

  const char *snapshot = sol_stand_in_save_memory ((const SolMemory *) sol_driver_memory (old),
                                                   sol_test_scratch ("late.z80"));
  g_autoptr (SolDriver) driver = drive ("new.tzx", world, snapshot, 5);
  g_autoptr (SolGame) ours = sol_game_new (world, 5);

  for (guint night = 0; night < 3; night++)
    {
      check_look (driver, world, ours);
      sol_driver_act_beside (driver, ours, sol_action (SOL_ACTION_NIGHT, 0));
    }
}

static void
test_saved_games (void)
{
  const char *game = sol_test_game ();

  if (game == NULL)
    return;

  g_autoptr (SolScenario) world = sol_test_load (game);
  g_autoptr (SolDriver) saver = sol_driver_new (game, NULL, 3);
  g_autoptr (SolDriver) loader = sol_driver_new (game, NULL, 3);
  const SolWriteOptions options = { .format = &sol_format_saved_game };
  const char *path = sol_test_scratch ("save.tap");

  act (saver, SOL_ACTION_NIGHT);

  g_autoptr (GBytes) theirs = sol_driver_save_game (saver);

  g_assert_true (
      sol_read_bytes (theirs, "s.tap", &(SolReadOptions){ .game = game }, world, NULL, NULL));
  g_assert_cmpuint (world->days, ==, 1);
  g_assert_true (sol_write_file (path, world, &options, NULL, NULL));

  g_autoptr (GBytes) ours = fixture_bytes (path);

  g_assert_true (g_bytes_equal (ours, theirs));
  sol_driver_load_saved_game (loader, path);
  g_assert_cmpuint (sol_image_days (sol_driver_image (loader)), ==, 1);
}

int
main (int argc, char **argv)
{
  sol_test_init (&argc, &argv);
  g_test_add_func ("/real-game/plays-as-the-engine", test_plays_as_the_engine);
  g_test_add_func ("/real-game/reads-as-the-copy", test_reads_as_the_copy);
  g_test_add_func ("/real-game/original-unchanged", test_original_unchanged);
  g_test_add_func ("/real-game/hints", test_hints);
  g_test_add_func ("/real-game/endings", test_endings);
  g_test_add_func ("/real-game/common-words", test_common_words);
  g_test_add_func ("/real-game/long-and-empty-names", test_long_and_empty_names);
  g_test_add_func ("/real-game/tape-from-late-snapshot", test_tape_from_late_snapshot);
  g_test_add_func ("/real-game/saved-games", test_saved_games);
  return g_test_run ();
}
