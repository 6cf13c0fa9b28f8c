/* Each stage works alone, on a drawn map or on a selection. */
#include "engine/edit/armies/pieces.h"
#include "engine/edit/armies/recruiting.h"
#include "engine/edit/land/paint.h"
#include "engine/generate/tasks.h"
#include "engine/study/naming/spelling.h"
#include "tests/generate/recipes.h"

static void
run (SolScenario *world, guint64 seed, SolStages stages, const SolCellSet *within)
{
  const SolRecipe recipe = recipe_for (seed, "");
  g_autoptr (GError) error = NULL;

  sol_generate_stages (world, &recipe, stages, within, NULL, &error);
  g_assert_no_error (error);
}

static SolCellSet
figure (SolShape shape, int x1, int y1, int x2, int y2)
{
  SolCellSet cells = { 0 };

  sol_shape_add (&cells, shape, sol_cell (x1, y1), sol_cell (x2, y2));
  return cells;
}

/* Two islands painted over what New gives, which drowns its citadels, landmarks and some lords. */
static SolScenario *
draw_map (void)
{
  SolScenario *world = sol_scenario_new ();
  const SolCellSet east = figure (SOL_SHAPE_ELLIPSE, 36, 4, 62, 56);
  SolCellSet wastes = figure (SOL_SHAPE_ELLIPSE, 3, 22, 31, 58);

  sol_cell_set_unite (&wastes, &east);
  sol_cell_set_invert (&wastes);
  g_assert_true (sol_land_fill (world, SOL_LAYER_TERRAIN, &wastes, SOL_TERRAIN_WASTES,
                                &(SolLimits){ 0 }, NULL));
  return world;
}

static void
test_drawn_map (void)
{
  static const SolStages steps[] = { SOL_STAGE_PASSES, SOL_STAGE_RELIEF, SOL_STAGES_POPULATE,
                                     SOL_STAGE_NAMES, SOL_STAGE_WAR };

  for (guint seed = 0; seed < 4; seed++)
    {
      g_autoptr (SolScenario) stepwise = draw_map (), at_once = draw_map ();
      const guint wastes = count_of (stepwise, SOL_TERRAIN_WASTES);

      for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
        run (stepwise, seed, steps[i], NULL);
      run (at_once, seed, SOL_STAGES_ALL & ~SOL_STAGE_ISLANDS, NULL);
      sol_assert_no_problem (stepwise, SOL_SEVERITY_WARNING);
      sol_assert_no_problem (at_once, SOL_SEVERITY_WARNING);
      g_assert_cmpuint (wastes - count_of (stepwise, SOL_TERRAIN_WASTES), <, 30);
      g_assert_cmpuint (sol_armies_count (stepwise).regiments, >, 60);
    }
}

static void
test_populate_new (void)
{
  g_autoptr (SolScenario) world = sol_scenario_new ();

  run (world, 1, SOL_STAGES_POPULATE, NULL);
  sol_assert_no_problem (world, SOL_SEVERITY_WARNING);
  g_assert_true (sol_cell_equal (world->places[SOL_PLACE_DARK_CITADEL].at, sol_cell (32, 8)));
  g_assert_true (sol_cell_equal (world->tower, sol_cell (26, 5)));
  g_assert_cmpuint (sol_armies_count (world).strongholds, ==, SOL_N_GARRISONS);
}

static void
test_populate_keeps_authors_work (void)
{
  const SolCell village = sol_cell (20, 30), hoard = sol_cell (40, 20);
  g_autoptr (SolScenario) before = sol_scenario_new ();

  sol_scenario_set (before, SOL_LAYER_TERRAIN, village, SOL_TERRAIN_VILLAGE);
  sol_scenario_set (before, SOL_LAYER_OBJECT, hoard, SOL_OBJECT_CUP_OF_DREAMS);
  before->lords[6].record.at = village;
  before->lords[7].record.strength = 99;
  before->lords[SOL_LORD_MOONPRINCE].record.life = 255;

  g_autoptr (SolScenario) after = sol_scenario_copy (before);
  run (after, 1, SOL_STAGES_POPULATE, NULL);
  g_assert_cmpuint (sol_scenario_get (after, SOL_LAYER_OBJECT, hoard), ==,
                    SOL_OBJECT_CUP_OF_DREAMS);
  for (guint i = 0; i < SOL_N_LORDS; i++)
    g_assert_cmpint (memcmp (&before->lords[i], &after->lords[i], sizeof (SolLord)) == 0, ==,
                     i == 6 || i == 7 || i == SOL_LORD_MOONPRINCE);
  g_assert_true (sol_cell_equal (after->lords[SOL_LORD_HEIR].record.at,
                                 before->lords[SOL_LORD_MOONPRINCE].record.at));
  g_assert_cmphex (sol_recruiting_within_reach (after), ==, G_MAXUINT32);

  g_autoptr (SolScenario) again = sol_scenario_copy (after);
  run (again, 2, SOL_STAGES_POPULATE, NULL);
  g_assert_true (sol_scenario_equal (again, after));
}

static void
assert_same_outside (const SolScenario *before, const SolScenario *after, const SolCellSet *within)
{
  for (guint i = 0; i < SOL_N_CELLS; i++)
    if (!sol_cell_set_has (within, sol_cell_from_index (i)))
      {
        for (SolLayer layer = 0; layer < SOL_N_LAYERS; layer++)
          g_assert_cmpuint (before->layers[layer][i], ==, after->layers[layer][i]);
        g_assert_cmpstr (sol_place_name (before, sol_cell_from_index (i)).text, ==,
                         sol_place_name (after, sol_cell_from_index (i)).text);
      }
  for (guint i = 0; i < SOL_N_LORDS; i++)
    if (!before->lords[i].unused && !sol_cell_set_has (within, before->lords[i].record.at))
      g_assert_cmpint (memcmp (&before->lords[i], &after->lords[i], sizeof (SolLord)), ==, 0);
}

static void
test_selection (void)
{
  const SolRecipe recipe = recipe_for (2, "mountains=30 forests=30 features=50 objects=50");
  g_autoptr (SolScenario) before = generate (&recipe);
  const SolCellSet within = figure (SOL_SHAPE_RECTANGLE, 0, 1, 63, 30);

  for (SolStages stage = 1; stage < SOL_STAGES_ALL; stage <<= 1)
    {
      g_autoptr (SolScenario) after = sol_scenario_copy (before);

      run (after, 7, stage, &within);
      assert_same_outside (before, after, &within);
      if ((stage & (SOL_STAGE_PASSES | SOL_STAGE_LANDMARKS | SOL_STAGE_LORDS)) == 0)
        g_assert_false (sol_scenario_equal (before, after));
      if (stage != SOL_STAGE_ISLANDS)
        sol_assert_no_problem (after, SOL_SEVERITY_ERROR);
      g_assert_cmpuint (sol_dictionary_use (after).letters, <=, SOL_DICTIONARY_LETTERS);
    }
}

static void
test_story_follows_names (void)
{
  const SolRecipe recipe = recipe_for (1, "");
  g_autoptr (SolScenario) world = generate (&recipe);

  SOL_TEXT_SET (world->title, "Mine");
  run (world, 2, SOL_STAGE_NAMES, NULL);
  g_assert_cmpstr (world->title, ==, "Mine");
  g_assert_nonnull (strstr (world->briefing, sol_place_name (world, world->lake).text));
}

/* The routes and names about a corner that is grown anew still fit it. */
static void
test_regrow_corner (void)
{
  const SolCellSet corner = figure (SOL_SHAPE_RECTANGLE, 20, 18, 43, 40);
  guint flawed = 0;

  for (guint seed = 0; seed < 10; seed++)
    {
      const SolRecipe recipe = recipe_for (seed, "");
      g_autoptr (SolScenario) world = generate (&recipe);

      run (world, seed + 100, SOL_STAGE_ISLANDS, &corner);
      run (world, seed, SOL_STAGES_ALL & ~SOL_STAGE_ISLANDS, &corner);
      sol_assert_no_problem (world, SOL_SEVERITY_ERROR);

      g_autoptr (GPtrArray) problems = sol_check (world);
      flawed += problems->len != 0;
    }
  g_assert_cmpuint (flawed, <=, 4);
}

static void
test_war_needs_a_way (void)
{
  const SolRecipe recipe = recipe_for (1, "");
  const SolCellSet rift = figure (SOL_SHAPE_RECTANGLE, 0, 30, 63, 32);
  g_autoptr (SolScenario) drowned = draw_map (), split = sol_scenario_new ();
  g_autoptr (GError) no_citadel = NULL, no_way = NULL;

  g_assert_false (sol_generate_stages (drowned, &recipe, SOL_STAGE_WAR, NULL, NULL, &no_citadel));
  g_assert_nonnull (strstr (no_citadel->message, "populate"));
  sol_land_fill (split, SOL_LAYER_TERRAIN, &rift, SOL_TERRAIN_WASTES, &(SolLimits){ 0 }, NULL);
  g_assert_false (sol_generate_stages (split, &recipe, SOL_STAGE_WAR, NULL, NULL, &no_way));
  g_assert_nonnull (strstr (no_way->message, "passes"));
}

/* Any image is a scenario, and any cells a selection. */
static void
test_any_scenario (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (SolScenario) before = g_new (SolScenario, 1);

  for (guint n = 0; n < (g_test_thorough () ? 60U : 6U); n++)
    {
      const SolRecipe recipe = recipe_for (n, "");
      const int x = g_rand_int_range (rand, 0, 60), size = n % 3 == 0 ? 0 : 40;
      const SolCellSet within = figure (SOL_SHAPE_RECTANGLE, x, 9, MIN (63, x + size), 9 + size);
      SolImage image;

      for (guint i = 0; i < sizeof image; i++)
        ((guint8 *) &image)[i] = (guint8) g_rand_int (rand);
      if (n % 2 == 0)
        memset (image.land, n % 4 == 0 ? SOL_TERRAIN_WASTES : SOL_TERRAIN_PLAINS,
                sizeof image.land);
      sol_scenario_init_from_image (before, &image);
      for (SolStages stage = 1; stage < SOL_STAGES_ALL; stage <<= 1)
        {
          g_autoptr (SolScenario) after = sol_scenario_copy (before);

          if (!sol_generate_stages (after, &recipe, stage, &within, NULL, NULL))
            g_assert_true (sol_scenario_equal (before, after));
        }
    }
}

static void
test_tasks_keep_to_their_parts (void)
{
  g_autoptr (SolScenario) fresh = sol_scenario_new ();
  g_autoptr (SolScenario) starter = sol_test_load (sol_test_source ("scenarios/starter.xml"));
  const SolScenario *const worlds[] = { fresh, starter };
  const SolCellSet everywhere = { 0 };
  SolRecipe recipe = { .seed = 21 };

  sol_recipe_use_preset (&recipe, SOL_PRESET_KINGDOMS);
  for (gsize i = 0; i < G_N_ELEMENTS (worlds); i++)
    for (SolTask task = 0; task < SOL_N_TASKS; task++)
      {
        g_autoptr (SolScenario) after = sol_scenario_copy (worlds[i]);

        g_assert_true (sol_task_run (task, after, &recipe, &everywhere, NULL, NULL));
        g_assert_cmphex (sol_parts_changed (worlds[i], after) & ~sol_task_parts (task), ==, 0);
      }
}

int
main (int argc, char **argv)
{
  sol_test_init (&argc, &argv);
  g_test_add_func ("/stages/drawn-map", test_drawn_map);
  g_test_add_func ("/stages/populate-new", test_populate_new);
  g_test_add_func ("/stages/populate-keeps-authors-work", test_populate_keeps_authors_work);
  g_test_add_func ("/stages/selection", test_selection);
  g_test_add_func ("/stages/story-follows-names", test_story_follows_names);
  g_test_add_func ("/stages/regrow-corner", test_regrow_corner);
  g_test_add_func ("/stages/war-needs-a-way", test_war_needs_a_way);
  g_test_add_func ("/stages/any-scenario", test_any_scenario);
  g_test_add_func ("/stages/tasks-keep-to-their-parts", test_tasks_keep_to_their_parts);
  return g_test_run ();
}
