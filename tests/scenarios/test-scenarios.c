/* The scenarios that come with Solstice are sound, can be won and lost, and run on a Spectrum. */
#include "engine/study/check/check.h"
#include "engine/study/forecast/figures.h"
#include "io/script.h"
#include "tests/spectrum/driver.h"
#include "tests/spectrum/fixtures.h"

#define GAMES 24

typedef struct
{
  const char *name;
  const char *script; /* the suffix of its file */
  SolEnding ending;
} Win;

static const char *const shipped[] = { "starter", "hook", "glass-sea", "mist" };

static const Win wins[] = {
  { "starter", "", SOL_ENDING_CROWN_DESTROYED },
  { "hook", "", SOL_ENDING_CROWN_DESTROYED },
  { "hook", "-war", SOL_ENDING_CITADEL_TAKEN },
  { "glass-sea", "", SOL_ENDING_CROWN_DESTROYED },
  { "glass-sea", "-war", SOL_ENDING_CITADEL_TAKEN },
  { "mist", "", SOL_ENDING_CROWN_DESTROYED },
};

static SolScenario *
load (const char *name)
{
  g_autofree char *path = g_strdup_printf ("scenarios/%s.xml", name);

  return sol_test_load (sol_test_source (path));
}

static SolScript *
load_script (const Win *win)
{
  g_autofree char *path = g_strdup_printf ("scenarios/%s%s.script", win->name, win->script);
  g_autoptr (GError) error = NULL;
  SolScript *script = sol_script_load (sol_test_source (path), &error);

  g_assert_no_error (error);
  return script;
}

static void
test_sound (gconstpointer name)
{
  g_autoptr (SolScenario) world = load (name);
  g_autoptr (GPtrArray) problems = sol_check (world);

  g_assert_cmpstr (world->title, !=, "");
  assert_has (world->briefing, sol_place_name (world, world->tower).text + strlen ("the "));
  assert_has (world->briefing, sol_place_name (world, world->lake).text);
  for (guint i = 0; i < problems->len; i++)
    g_test_fail_printf ("%s", ((const SolProblem *) problems->pdata[i])->message);
}

static guint
count_endings (const SolScenario *world, SolPlayerKind player, SolEndingSet endings)
{
  const SolForecastSettings settings = {
    .games = GAMES,
    .nights = SOL_FORECAST_NIGHTS,
    .player = player,
  };
  g_autoptr (SolForecast) forecast = sol_forecast_run (world, &settings, NULL, NULL);

  return sol_forecast_ended (forecast, settings.nights, endings).games;
}

/* The bounds are wide, so that a better player does not break them. */
static void
test_fair (gconstpointer name)
{
  g_autoptr (SolScenario) world = load (name);
  const guint by_quest = count_endings (world, SOL_PLAYER_QUEST, sol_victories ());
  const guint by_war = count_endings (world, SOL_PLAYER_WAR, sol_victories ());

  g_assert_cmpuint (count_endings (world, SOL_PLAYER_IDLE, sol_defeats ()), >, GAMES * 3 / 4);
  g_assert_cmpuint (by_quest, >, 0);
  g_assert_cmpuint (by_war, >, 0);
  g_assert_cmpuint (by_quest + by_war, <, 2 * GAMES);
}

static void
test_win (gconstpointer data)
{
  const Win *win = data;
  g_autoptr (SolScenario) world = load (win->name);
  g_autoptr (SolScript) script = load_script (win);
  g_autoptr (SolGame) game = sol_game_new (world, script->seed);

  for (guint i = 0; i < script->actions->len; i++)
    g_assert_cmpint (sol_game_act (game, g_array_index (script->actions, SolAction, i), NULL), ==,
                     SOL_ALLOWED);
  g_assert_cmpint (game->ending, ==, win->ending);
}

static void
test_export (gconstpointer name)
{
  g_autoptr (SolScenario) world = load (name);
  const SolWriteOptions options = { .game = fixture_copy ("copy.tzx") };
  const char *path = sol_test_scratch ("world.tzx");
  g_autoptr (GError) error = NULL;

  sol_write_file (path, world, &options, NULL, &error);
  if (sol_house_rules_any (&world->rules))
    {
      g_assert_error (error, SOL_IO_ERROR, SOL_IO_ERROR_LOSS);
      return;
    }
  g_assert_no_error (error);

  g_autoptr (SolScenario) exported = sol_test_load (path);

  for (guint i = 0; i < SOL_N_CELLS; i++)
    g_assert_cmpstr (sol_place_name (exported, sol_cell_from_index (i)).text, ==,
                     sol_place_name (world, sol_cell_from_index (i)).text);
}

static void
assert_prints_names (SolDriver *driver, const SolScenario *world, const SolGame *game)
{
  const guint lord = sol_game_current (game);
  g_autofree char *heading = g_ascii_strup (sol_lord_name (world, lord).text, -1);

  assert_has (sol_driver_text (driver), heading);
  assert_has (sol_driver_text (driver), sol_place_name (world, game->image.lords[lord].at).text);
}

static void
test_real_game (gconstpointer data)
{
  const Win *win = data;
  const char *copy = sol_test_game ();

  if (copy == NULL)
    return;

  g_autoptr (SolScenario) world = load (win->name);
  g_autoptr (SolScript) script = load_script (win);
  g_autoptr (SolGame) game = sol_game_new (world, script->seed);
  g_autoptr (SolDriver) driver =
      sol_driver_new (fixture_export ("world.tzx", world, copy), NULL, script->seed);

  for (guint i = 0; i < script->actions->len; i++)
    {
      const SolAction action = g_array_index (script->actions, SolAction, i);

      sol_driver_act_beside (driver, game, action);
      if (action.kind == SOL_ACTION_MOVE)
        assert_prints_names (driver, world, game);
    }
  assert_has (sol_driver_text (driver), "Victory to the Free!");
}

static void
test_campaign_is_full (void)
{
  g_autoptr (SolScenario) world = load ("glass-sea");

  for (guint i = 0; i < SOL_N_LORDS; i++)
    g_assert_false (world->lords[i].unused);
  for (int i = 1; i < SOL_N_DOMAINS; i++)
    {
      g_assert_cmpstr (world->domains[i].name, !=, "");
      g_assert_nonnull (memchr (world->layers[SOL_LAYER_DOMAIN], i, SOL_N_CELLS));
    }
}

static void
test_mist_has_every_house_rule (void)
{
  g_autoptr (SolScenario) world = load ("mist");
  const SolHouseRules *rules = &world->rules;

  g_assert_true (rules->extra_sight > 0 && rules->cost_by_terrain_left && rules->start_delays);
  g_assert_true (rules->revenge && rules->mist_speed > 0 && rules->raise > 0);
  g_assert_true (rules->relics);
}

/* The campaign's war takes the emulator a minute. */
static bool
suits_real_game (const Win *win)
{
  const bool slow = g_str_equal (win->name, "glass-sea") && win->ending == SOL_ENDING_CITADEL_TAKEN;

  return !g_str_equal (win->name, "mist") && (!slow || g_test_thorough ());
}

static void
add (const char *name, const char *suffix, const char *test, gconstpointer data, GTestDataFunc run)
{
  g_autofree char *path = g_strdup_printf ("/scenarios/%s/%s%s", name, test, suffix);

  g_test_add_data_func (path, data, run);
}

int
main (int argc, char **argv)
{
  sol_test_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (shipped); i++)
    {
      add (shipped[i], "", "sound", shipped[i], test_sound);
      add (shipped[i], "", "fair", shipped[i], test_fair);
      add (shipped[i], "", "export", shipped[i], test_export);
    }
  for (const Win *win = wins; win < wins + G_N_ELEMENTS (wins); win++)
    {
      add (win->name, win->script, "win", win, test_win);
      if (suits_real_game (win))
        add (win->name, win->script, "real-game", win, test_real_game);
    }
  g_test_add_func ("/scenarios/glass-sea/full", test_campaign_is_full);
  g_test_add_func ("/scenarios/mist/house-rules", test_mist_has_every_house_rule);
  return g_test_run ();
}
