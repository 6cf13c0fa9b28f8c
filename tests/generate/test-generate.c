/* Whole worlds are sound, repeatable, winnable and as hard as asked. */
#include "engine/generate/work.h"
#include "engine/study/check/reach.h"
#include "engine/study/forecast/figures.h"
#include "engine/study/naming/domains.h"
#include "engine/study/players/solver.h"
#include "engine/world/classic.h"
#include "tests/generate/recipes.h"

static guint
n_seeds (guint quick)
{
  return g_test_thorough () ? 20 * quick : quick;
}

static SolScenario *
generate_nth (guint n)
{
  SolRecipe recipe = { .seed = n, .classic_landmarks = n % 3 == 2 };

  sol_recipe_use_preset (&recipe, n % SOL_N_PRESETS);
  return generate (&recipe);
}

static void
assert_route_leads_home (const SolScenario *world, guint place, bool *seen)
{
  const SolPlace *here = &world->places[place];

  if (seen[place] || place == SOL_PLACE_HOME_CITADEL)
    return;
  seen[place] = true;
  g_assert_cmpuint (here->left, !=, place);
  assert_route_leads_home (world, here->left, seen);
  assert_route_leads_home (world, here->right, seen);
}

static void
test_sound (void)
{
  for (guint n = 0; n < n_seeds (24); n++)
    {
      g_autoptr (SolScenario) world = generate_nth (n);
      SolRecruitment lords[SOL_N_LORDS];
      bool seen[SOL_N_PLACES] = { 0 };
      guint chained = 0;

      sol_assert_no_problem (world, SOL_SEVERITY_WARNING);
      assert_route_leads_home (world, SOL_PLACE_DARK_CITADEL, seen);
      g_assert_cmpuint (sol_scenario_terrain (world, world->tower), ==, SOL_TERRAIN_TOWER);
      g_assert_cmpuint (sol_scenario_terrain (world, world->lake), ==, SOL_TERRAIN_LAKE);
      sol_reach_recruit_days (world, lords);
      for (guint i = 0; i < SOL_N_LORDS; i++)
        {
          g_assert_cmpuint (lords[i].day, >, 0);
          chained += lords[i].by >= SOL_N_COMPANIONS;
        }
      g_assert_cmpuint (chained, >, 0);
    }
}

static void
test_density (void)
{
  static const guint original[SOL_N_TERRAINS] = { 881, 16, 589, 16, 20, 92, 367, 86,
                                                  25,  69, 0,   73, 93, 33, 0,   1509 };
  const SolRecipe recipe = recipe_for (3, "");
  g_autoptr (SolScenario) world = generate (&recipe);
  const double share = (SOL_N_CELLS - count_of (world, SOL_TERRAIN_WASTES)) / 3869.0;
  SolCellSet bare;

  for (SolTerrain terrain = 0; terrain < SOL_N_TERRAINS; terrain++)
    if (original[terrain] != 0)
      g_assert_cmpfloat_with_epsilon (count_of (world, terrain), original[terrain] * share,
                                      original[terrain] * share / 8 + 1);
  sol_scenario_find (world, SOL_LAYER_OBJECT, SOL_OBJECT_NOTHING, &bare);
  g_assert_cmpfloat_with_epsilon (SOL_N_CELLS - sol_cell_set_count (&bare), 1281 * share, 128);
}

/* The share of a terrain's cells, in percent, that lie in masses of 20 or more. */
static guint
share_in_great_masses (const SolScenario *world, SolTerrain terrain)
{
  SolCellSet rest = cells_of (world, terrain), mass;
  guint great = 0;

  while (sol_ground_take_mass (&rest, &mass))
    if (sol_cell_set_count (&mass) >= 20)
      great += sol_cell_set_count (&mass);
  return 100 * great / count_of (world, terrain);
}

static void
test_masses (void)
{
  for (guint n = 0; n < n_seeds (8); n++)
    {
      g_autoptr (SolScenario) world = generate_nth (n);

      g_assert_cmpuint (share_in_great_masses (world, SOL_TERRAIN_MOUNTAINS), >=, 60);
      g_assert_cmpuint (share_in_great_masses (world, SOL_TERRAIN_FOREST), >=, 70);
    }
}

static guint
count_shared_names (const SolScenario *a, const SolScenario *b)
{
  guint shared = 0;

  for (guint i = 1; i < SOL_N_DOMAINS; i++)
    shared += sol_domain_find (b, a->domains[i].name) != 0;
  return shared;
}

static void
test_names_are_new (void)
{
  g_autoptr (SolScenario) classic = sol_scenario_new (), first = generate_nth (0);

  for (guint n = 1; n < n_seeds (12); n++)
    {
      g_autoptr (SolScenario) world = generate_nth (n);
      const guint lake = sol_scenario_get (world, SOL_LAYER_DOMAIN, world->lake);

      g_assert_cmpuint (count_shared_names (world, classic), ==, 0);
      g_assert_cmpuint (count_shared_names (world, first), <, 15);
      g_assert_false (world->domains[lake].takes_the);
    }
}

/* In a secret world, the way that the lords face must not lead to the Crown. */
static void
test_lords_keep_the_secret (void)
{
  g_autoptr (SolScenario) world = generate_nth (0);
  guint pointing = 0;

  for (guint i = 0; i < SOL_N_LORDS; i++)
    pointing +=
        world->lords[i].record.facing == sol_cell_bearing (world->lords[i].record.at, world->tower);
  g_assert_cmpuint (pointing, <, SOL_N_LORDS / 2);
}

static void
test_objects_change_nothing_else (void)
{
  const SolRecipe few = recipe_for (1, "objects=20"), many = recipe_for (1, "objects=200");
  g_autoptr (SolScenario) a = generate (&few), b = generate (&many);

  g_assert_cmpint (memcmp (a->lords, b->lords, sizeof a->lords), ==, 0);
  g_assert_cmpint (memcmp (a->domains, b->domains, sizeof a->domains), ==, 0);
}

/* If this changes, so does the world of every seed that authors have written down. */
static void
test_same_everywhere (void)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA1);

  for (guint n = 0; n < SOL_N_PRESETS; n++)
    {
      g_autoptr (SolScenario) world = generate_nth (n);
      SolImage image;

      sol_scenario_compile (world, &image);
      g_checksum_update (sum, (const guchar *) &image, sizeof image);
      g_checksum_update (sum, (const guchar *) world->domains, sizeof world->domains);
    }
  g_assert_cmpstr (g_checksum_get_string (sum), ==, "4791b4c95b6415819d1c15d208de28ab8140d48c");
}

static void
test_recorded (void)
{
  const SolRecipe recipe =
      recipe_for (G_MAXUINT64, "preset=maze islands=20~3 forests=150 landmarks=classic");
  g_autoptr (SolScenario) world = generate (&recipe);
  g_autoptr (SolScenario) plain = sol_scenario_new ();
  SolRecipe recalled;

  g_assert_false (sol_recipe_recall (&recalled, plain));
  g_assert_true (sol_recipe_recall (&recalled, world));

  g_autoptr (SolScenario) again = generate (&recalled);
  g_assert_true (sol_scenario_equal (world, again));
}

static void
test_solve_wins (void)
{
  for (guint n = 0; n < n_seeds (8); n++)
    {
      g_autoptr (SolScenario) world = generate_nth (n);
      const SolSolveSettings settings = { .seed = n,
                                          .way = n % 8 == 1 ? SOL_SOLVE_WAR : SOL_SOLVE_QUEST,
                                          .tries = 2000 };
      g_autoptr (SolSolution) solution = sol_solve (world, &settings);

      g_assert_cmpint (solution->verdict, ==, SOL_SOLVE_WON);
    }
}

/* Left alone, the Free are beaten, or at least attacked at home. */
static void
test_war_comes_home (void)
{
  for (guint n = 0; n < n_seeds (8); n++)
    {
      g_autoptr (SolScenario) world = generate_nth (n);
      const SolForecastSettings settings = { .games = 10, .nights = 200, .threads = 1 };
      g_autoptr (SolForecast) forecast = sol_forecast_run (world, &settings, NULL, NULL);
      const SolNightCounts *last = sol_forecast_last (forecast);
      const guint attacks = last->strongholds[SOL_PLACE_HOME_CITADEL][SOL_FATE_ATTACKED].games;
      const guint defeats = last->endings[SOL_ENDING_BOTH_DEAD].games;

      g_test_message ("seed %u: home attacked in %u games, both dead in %u", n, attacks, defeats);
      g_assert_cmpuint (attacks + defeats, >=, 5);
      g_assert_cmpuint (last->crashes.games, ==, 0);
    }
}

static void
test_difficulty (void)
{
  static const SolRating ratings[] = { SOL_RATING_HARD, SOL_RATING_EASY, SOL_RATING_FAIR,
                                       SOL_RATING_BRUTAL };

  for (guint n = 0; n < n_seeds (1); n++)
    {
      const SolRating rating = ratings[n % G_N_ELEMENTS (ratings)];
      g_autofree char *settings =
          g_strdup_printf ("preset=%s difficulty=%s", sol_presets[(n / 4 + 1) % SOL_N_PRESETS].id,
                           sol_ratings[rating].id);
      const SolRecipe recipe = recipe_for (n, settings);
      g_autoptr (SolScenario) world = generate (&recipe);
      const SolForecastSettings games = { .games = SOL_DIFFICULTY_GAMES,
                                          .nights = SOL_FORECAST_NIGHTS,
                                          .player = SOL_PLAYER_BOTH };
      g_autoptr (SolForecast) forecast = sol_forecast_run (world, &games, NULL, NULL);

      g_assert_cmpint (sol_forecast_rating (forecast), ==, rating);
      sol_assert_no_problem (world, SOL_SEVERITY_ERROR);
    }
}

static void
test_any_settings (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (8);
  g_autoptr (SolScenario) world = sol_scenario_new ();
  guint made = 0;

  for (guint n = 0; n < n_seeds (16); n++)
    {
      SolRecipe recipe = { .seed = n, .classic_landmarks = n % 2 };
      g_autoptr (GError) error = NULL;

      for (SolKnob knob = 0; knob < SOL_N_KNOBS; knob++)
        {
          recipe.knobs[knob].value =
              (guint8) g_rand_int_range (rand, sol_knobs[knob].least, sol_knobs[knob].most + 1);
          recipe.knobs[knob].spread =
              (guint8) (knob < SOL_N_ISLAND_KNOBS ? g_rand_int_range (rand, 0, 3) : 0);
        }
      if (sol_generate (world, &recipe, NULL, &error))
        {
          made++;
          sol_assert_no_problem (world, SOL_SEVERITY_ERROR);
          g_assert_null (sol_check_why_no_win (world, SOL_WIN_BY_QUEST));
        }
      else
        g_assert_nonnull (strstr (error->message, "Try "));
    }
  g_test_message ("%u of %u made", made, n_seeds (16));
  g_assert_cmpuint (made, >, n_seeds (16) / 2);
}

static void
test_blame (void)
{
  static const char *const cases[][2] = {
    { "preset=maze islands=1", "raising “islands”" },
    { "preset=archipelago corrections=0 features=25", "raising “corrections”" },
    { "preset=continent shape-length=1 correction-length=2", "raising “shape-length”" },
    { "islands=3 corrections=5 correction-step=8", "lowering “correction-step”" },
  };
  g_autoptr (SolScenario) world = sol_scenario_new ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const SolRecipe recipe = recipe_for (1, cases[i][0]);
      g_autoptr (GError) error = NULL;

      g_assert_false (sol_generate (world, &recipe, NULL, &error));
      g_assert_nonnull (strstr (error->message, cases[i][1]));
    }
}

static bool
break_off (const SolScenario *so_far, SolStages stage, gpointer strokes)
{
  return ++*(guint *) strokes < 5;
}

static void
test_failure_changes_nothing (void)
{
  const SolRecipe tiny = recipe_for (1, "islands=1 shape-length=2 corrections=1"),
                  usual = recipe_for (1, "");
  g_autoptr (SolScenario) world = sol_scenario_new (), before = sol_scenario_new ();
  g_autoptr (GError) error = NULL, broken = NULL;
  guint strokes = 0;

  g_assert_false (sol_generate (world, &tiny, NULL, &error));
  g_assert_error (error, SOL_GENERATE_ERROR, SOL_GENERATE_ERROR_IMPOSSIBLE);
  g_assert_false (sol_generate (world, &usual, &(SolWatcher){ break_off, &strokes }, &broken));
  g_assert_error (broken, SOL_GENERATE_ERROR, SOL_GENERATE_ERROR_BROKEN_OFF);
  g_assert_cmpuint (strokes, ==, 5);
  g_assert_true (sol_scenario_equal (world, before));
}

int
main (int argc, char **argv)
{
  sol_test_init (&argc, &argv);
  g_test_add_func ("/generate/sound", test_sound);
  g_test_add_func ("/generate/density", test_density);
  g_test_add_func ("/generate/masses", test_masses);
  g_test_add_func ("/generate/names-are-new", test_names_are_new);
  g_test_add_func ("/generate/lords-keep-the-secret", test_lords_keep_the_secret);
  g_test_add_func ("/generate/objects-change-nothing-else", test_objects_change_nothing_else);
  g_test_add_func ("/generate/recorded", test_recorded);
  g_test_add_func ("/generate/solve-wins", test_solve_wins);
  g_test_add_func ("/generate/war-comes-home", test_war_comes_home);
  g_test_add_func ("/generate/difficulty", test_difficulty);
  g_test_add_func ("/generate/any-settings", test_any_settings);
  g_test_add_func ("/generate/blame", test_blame);
  g_test_add_func ("/generate/failure-changes-nothing", test_failure_changes_nothing);
  g_test_add_func ("/generate/same-everywhere", test_same_everywhere);
  return g_test_run ();
}
