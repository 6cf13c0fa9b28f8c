/* solstice-cli generate. */
#include "engine/world/names.h"
#include "tests/generate/recipes.h"
#include "tests/spectrum/driver.h"

static void
test_settings (void)
{
  const char *path = sol_test_scratch ("world.xml");
  const SolTestRun *run = sol_test_cli ("generate", path, "--islands", "20~2", "--preset", "Maze",
                                        "--seed", "12", NULL);
  const SolRecipe recipe = recipe_for (12, "preset=maze islands=20~2");
  g_autoptr (SolScenario) written = sol_test_load (path), made = generate (&recipe);
  SolImage a, b;

  g_assert_cmpint (run->status, ==, 0);
  g_assert_nonnull (strstr (run->out, "seed 12"));
  sol_scenario_compile (written, &a);
  sol_scenario_compile (made, &b);
  g_assert_cmpint (memcmp (&a, &b, sizeof a), ==, 0);
  g_assert_cmpint (memcmp (written->generator, made->generator, sizeof written->generator), ==, 0);
}

static void
test_image (void)
{
  const char *path = sol_test_scratch ("world.bin");

  g_assert_cmpint (sol_test_cli ("generate", path, "--seed", "4", NULL)->status, ==, 0);

  g_autoptr (SolScenario) world = sol_test_load (path);
  sol_assert_no_problem (world, SOL_SEVERITY_ERROR);
  g_assert_cmpuint (sol_scenario_get (world, SOL_LAYER_OBJECT, sol_cell (26, 5)), ==,
                    SOL_OBJECT_ICE_CROWN);
  g_assert_cmpstr (sol_place_name (world, sol_cell (9, 18)).text, ==, "Lake Mirrow");
  g_assert_cmpstr (sol_place_name (world, world->places[SOL_PLACE_HOME_CITADEL].at).text, ==,
                   "the Citadel of Xajorkith");
}

static void
test_task (void)
{
  const char *first = sol_test_scratch ("first.xml"), *second = sol_test_scratch ("second.xml");

  sol_test_cli ("generate", first, "--seed", "3", "--forests", "0", NULL);

  const SolTestRun *run = sol_test_cli ("generate", second, "--from", first, "--task", "relief",
                                        "--within", "63,30:0,1", "--seed", "1", NULL);
  g_assert_cmpint (run->status, ==, 0);

  g_autoptr (SolScenario) world = sol_test_load (second);
  const SolCellSet forest = cells_of (world, SOL_TERRAIN_FOREST);
  SolCell northwest, southeast;
  g_assert_true (sol_cell_set_bounds (&forest, &northwest, &southeast));
  g_assert_cmpuint (southeast.y, <=, 30);
  g_assert_cmpint (sol_test_cli ("generate", second, "--from", first, "--task", "x", NULL)->status,
                   ==, 2);
  g_assert_cmpint (sol_test_cli ("generate", second, "--from", first, "--within", "", NULL)->status,
                   ==, 2);
}

static void
test_refusals (void)
{
  static const char *const wrong[][2] = {
    { "--islands", "29" },  { "--straits", "3~x" }, { "--forests", "50~5" },   { "--seed", "-1" },
    { "--preset", "moon" }, { "--difficulty", "" }, { "--landmarks", "here" }, { "--task", "name" },
  };
  const char *path = sol_test_scratch ("world.xml");
  const SolTestRun *run;

  for (guint i = 0; i < G_N_ELEMENTS (wrong); i++)
    {
      run = sol_test_cli ("generate", path, wrong[i][0], wrong[i][1], NULL);
      g_assert_cmpint (run->status, ==, 2);
      g_assert_nonnull (strstr (run->err, wrong[i][0] + 2));
    }
  run = sol_test_cli ("generate", path, "--islands", "1", "--corrections", "0", NULL);
  g_assert_cmpint (run->status, ==, 1);
  g_assert_nonnull (strstr (run->err, "“corrections”"));
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
}

static void
test_secret (void)
{
  const char *first = sol_test_scratch ("a.bin"), *second = sol_test_scratch ("b.bin");
  const SolTestRun *run = sol_test_cli ("generate", "--secret", first, NULL);

  g_assert_cmpint (run->status, ==, 0);
  g_assert_cmpstr (run->out, ==, "");
  g_assert_cmpstr (run->err, ==, "");
  sol_test_cli ("generate", "--secret", second, NULL);

  g_autoptr (SolScenario) a = sol_test_load (first), b = sol_test_load (second);
  g_assert_false (sol_scenario_equal (a, b));
}

static void
test_real_game (void)
{
  const char *game = sol_test_game (), *path = sol_test_scratch ("new.tzx");
  if (game == NULL)
    return;

  const SolTestRun *run =
      sol_test_cli ("generate", "--secret", "--game", game, path, "--seed", "6", NULL);
  const SolRecipe recipe = recipe_for (6, "");
  g_autoptr (SolScenario) world = generate (&recipe);
  g_assert_cmpint (run->status, ==, 0);
  g_assert_cmpstr (run->out, ==, "");
  g_assert_cmpstr (run->err, ==, "");

  g_autoptr (SolDriver) driver = sol_driver_new (path, NULL, 1);
  const guint domain = sol_scenario_get (world, SOL_LAYER_DOMAIN, world->lords[0].record.at);
  g_assert_nonnull (strstr (sol_driver_text (driver), world->domains[domain].name));
}

int
main (int argc, char **argv)
{
  sol_test_init (&argc, &argv);
  g_test_add_func ("/generate-command/settings", test_settings);
  g_test_add_func ("/generate-command/image", test_image);
  g_test_add_func ("/generate-command/task", test_task);
  g_test_add_func ("/generate-command/refusals", test_refusals);
  g_test_add_func ("/generate-command/secret", test_secret);
  g_test_add_func ("/generate-command/real-game", test_real_game);
  return g_test_run ();
}
