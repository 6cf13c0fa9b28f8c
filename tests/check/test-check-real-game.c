/* Holds the checker's verdicts against the 1984 game itself. */
#include "tests/check/cases.h"

#include "engine/study/naming/fix-naming.h"
#include "tests/spectrum/driver.h"

enum
{
  NIGHTS = 30,
  FIRST_NIGHTS = 2, /* a near miss of a fatal fault shows at once; thorough runs go on to thirty */

  /* Domains of the game's own with names of four, six and nine letters. */
  DEAD = 8,
  UGRORN = 16,
  XAJORKITH = 53,
};

static SolDriverState
play_nights (const SolScenario *world, guint nights)
{
  g_autoptr (SolDriver) driver = sol_driver_new (sol_test_game (), world, 1);

  for (guint night = 0; night < nights && sol_driver_ending (driver) == SOL_ENDING_NONE; night++)
    sol_driver_act (driver, sol_action (SOL_ACTION_NIGHT, 0));
  return sol_driver_state (driver);
}

/* Returns whether the world has no error, and so was tried. */
static bool
assert_survives (const SolScenario *world, const char *name, guint nights)
{
  g_autoptr (GPtrArray) problems = sol_check (world);

  if (sol_problems_count (problems, SOL_SEVERITY_ERROR) > 0 || sol_house_rules_any (&world->rules))
    return false;
  if (play_nights (world, g_test_thorough () ? NIGHTS : nights) != SOL_DRIVER_WAITING)
    g_error ("%s has no error, but breaks the game", name);
  return true;
}

static void
test_original (void)
{
  if (sol_test_game () == NULL)
    return;

  g_autofree SolScenario *world = sol_test_load (sol_test_game ());
  g_autoptr (GPtrArray) problems = sol_check (world);
  g_autoptr (GArray) renamings = sol_naming_propose (world, NULL);
  g_assert_cmpuint (sol_problems_count (problems, SOL_SEVERITY_WARNING), <=, 3);
  g_assert_cmpuint (renamings->len, ==, 0);
  g_assert_true (assert_survives (world, "the original", NIGHTS));
}

static void
test_near_misses_survive (void)
{
  guint tried = 0;

  if (sol_test_game () == NULL)
    return;

  g_autofree SolScenario *fresh = sol_scenario_new ();
  g_assert_true (assert_survives (fresh, "a new scenario", NIGHTS));
  for (const Case *spec = error_cases; spec->code != NULL; spec++)
    {
      g_autofree SolScenario *world = world_new ();

      spec->make (world, false);
      if (g_test_thorough () || spec->fatal)
        tried += assert_survives (world, spec->name, FIRST_NIGHTS);
    }
  for (const Case *spec = warning_cases; spec->code != NULL && g_test_thorough (); spec++)
    {
      g_autofree SolScenario *world = world_new ();

      spec->make (world, true);
      tried += assert_survives (world, spec->name, FIRST_NIGHTS);
    }
  g_assert_cmpuint (tried, >, 10);
}

/* A hang costs the emulator's whole patience, so only thorough runs wait for them. */
static void
test_hangs_are_real (void)
{
  if (sol_test_game () == NULL)
    return;
  if (!g_test_thorough ())
    {
      g_test_skip ("only in a thorough run");
      return;
    }
  for (const Case *spec = error_cases; spec->code != NULL; spec++)
    if (spec->fatal
        && (g_str_equal (spec->code, "walled-in-wanderer")
            || g_str_equal (spec->code, "no-escape")))
      {
        g_autofree SolScenario *world = world_new ();

        spec->make (world, true);
        g_assert_cmpint (play_nights (world, FIRST_NIGHTS), ==, SOL_DRIVER_HUNG);
      }
}

/* Each recorded world, once the checker's own fixes have cleared its errors. */
static void
test_mended_worlds_survive (void)
{
  g_auto (GStrv) names = sol_test_traces ();
  guint tried = 0;

  if (sol_test_game () == NULL)
    return;
  for (guint i = 0; names[i] != NULL && (g_test_thorough () || tried < 1); i++)
    {
      g_autofree SolScenario *world = sol_test_trace_world (names[i]);

      for (guint fixes = 0; fixes < 200; fixes++)
        {
          g_autoptr (GPtrArray) problems = sol_check (world);

          if (sol_problems_count (problems, SOL_SEVERITY_ERROR) == 0
              || !sol_problem_fix (problems->pdata[0], world))
            break;
        }
      tried += assert_survives (world, names[i], NIGHTS);
    }
  g_test_message ("%u worlds", tried);
  g_assert_cmpuint (tried, >, 0);
}

static bool
report_fits (guint8 domain, guint battles)
{
  g_autofree SolScenario *world = world_new ();
  g_autofree SolScenario *classic = sol_scenario_new ();

  memcpy (world->domains, classic->domains, sizeof world->domains);
  memset (world->layers[SOL_LAYER_DOMAIN], domain, SOL_N_CELLS);
  add_battles (world, battles, false);

  const bool fits = !has_problem (world, "too-many-battles");
  g_autoptr (SolDriver) driver = sol_driver_new (sol_test_game (), world, 1);
  g_auto (GStrv) parts =
      g_strsplit (sol_driver_press (driver, 'u'), world->domains[domain].name, 0);
  g_assert_cmpint (fits, ==,
                   sol_driver_state (driver) == SOL_DRIVER_WAITING
                       && g_strv_length (parts) == battles + 1);
  return fits;
}

static void
test_last_battle_that_fits (void)
{
  static const guint8 limits[][2] = { { DEAD, 48 }, { UGRORN, 36 }, { XAJORKITH, 30 } };

  for (guint i = 0; i < G_N_ELEMENTS (limits) && sol_test_game () != NULL; i++)
    {
      g_assert_true (report_fits (limits[i][0], limits[i][1]));
      g_assert_false (report_fits (limits[i][0], limits[i][1] + 1U));
    }
}

int
main (int argc, char **argv)
{
  sol_test_init (&argc, &argv);
  g_test_add_func ("/real-game/original", test_original);
  g_test_add_func ("/real-game/near-misses", test_near_misses_survive);
  g_test_add_func ("/real-game/mended-worlds", test_mended_worlds_survive);
  g_test_add_func ("/real-game/hangs", test_hangs_are_real);
  g_test_add_func ("/real-game/battles", test_last_battle_that_fits);
  return g_test_run ();
}
