/* Tests of the landscape: what is seen, and what a click means. */
#include "tests/draw/draw.h"

static const SolView northwards = { .from = { 30, 30 }, .time = 8, .width = 320, .height = 180 };

static cairo_surface_t *
draw_view (const SolScenario *scenario, const SolView *view)
{
  g_autoptr (SolLandscape) landscape = sol_landscape_new ();

  return sol_landscape_render (landscape, scenario, view);
}

static guint
compare_views (const SolScenario *a, const SolView *a_view, const SolScenario *b,
               const SolView *b_view)
{
  g_autoptr (cairo_surface_t) first = draw_view (a, a_view);
  g_autoptr (cairo_surface_t) second = draw_view (b, b_view);

  return count_differences (first, second);
}

/* How many pixels a tower on a cell adds to the view northwards. */
static guint
tower_area (const SolScenario *scenario, int x, int y)
{
  g_autoptr (SolScenario) built = sol_scenario_copy (scenario);

  sol_scenario_set (built, SOL_LAYER_TERRAIN, sol_cell (x, y), SOL_TERRAIN_TOWER);
  return compare_views (scenario, &northwards, built, &northwards);
}

static void
test_far_things_are_smaller (void)
{
  g_autoptr (SolScenario) scenario = new_plains ();

  for (int far = 2; far <= SOL_VIEW_DEPTH + 1; far++)
    g_assert_cmpuint (tower_area (scenario, 30, 30 - far), <, tower_area (scenario, 30, 31 - far));
  g_assert_cmpuint (tower_area (scenario, 30, 29 - SOL_VIEW_DEPTH), ==, 0);
  g_assert_cmpuint (tower_area (scenario, 30, 31), ==, 0);
}

static void
test_mist_hides_what_is_behind (void)
{
  g_autoptr (SolScenario) scenario = new_plains ();

  sol_scenario_set (scenario, SOL_LAYER_MIST, sol_cell (30, 28), 1);
  g_assert_cmpuint (tower_area (scenario, 30, 27), >, 0);
  scenario->rules.revenge = true;
  g_assert_cmpuint (tower_area (scenario, 30, 27), ==, 0);
  g_assert_cmpuint (tower_area (scenario, 30, 29), >, 0);
}

static void
test_a_hidden_lord_is_not_seen (void)
{
  g_autoptr (SolScenario) bare = new_plains ();
  g_autoptr (SolScenario) met = new_plains ();

  add_lord (met, 5, sol_cell (30, 29));
  g_assert_cmpuint (compare_views (bare, &northwards, met, &northwards), >, 100);
  met->lords[5].record.hidden = 1;
  g_assert_cmpuint (compare_views (bare, &northwards, met, &northwards), ==, 0);
}

static void
test_night_falls (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  g_autoptr (SolScenario) scenario = sol_test_noise (random);
  SolView night = northwards;

  night.time = 0;
  g_assert_cmpuint (compare_views (scenario, &northwards, scenario, &night), >, 320 * 180 * 9 / 10);
}

/* Sweeps the right half of the view for a point that answers with the cell. */
static bool
is_clickable_on_the_right (const SolScenario *scenario, const SolView *view, SolCell target)
{
  SolCell cell;

  for (int x = view->width / 2 + 20; x < view->width; x += 6)
    if (sol_landscape_cell_at (scenario, view, x, view->height * 0.62, &cell)
        && sol_cell_equal (cell, target))
      return true;
  return false;
}

static void
test_clicks (void)
{
  for (SolDirection facing = 0; facing < SOL_N_DIRECTIONS; facing++)
    {
      g_autoptr (SolScenario) scenario = new_plains ();
      SolView view = northwards;
      SolCell ahead = sol_cell_step (view.from, facing), cell;
      SolCell keep = sol_cell_step (ahead, facing + 1);

      view.facing = facing;
      sol_scenario_set (scenario, SOL_LAYER_TERRAIN, keep, SOL_TERRAIN_KEEP);
      g_assert_true (is_clickable_on_the_right (scenario, &view, keep));
      g_assert_true (sol_landscape_cell_at (scenario, &view, 160, 175, &cell));
      g_assert_true (sol_cell_equal (cell, ahead));
      g_assert_false (sol_landscape_cell_at (scenario, &view, 160, 5, &cell));
    }
}

int
main (int argc, char **argv)
{
  sol_test_init (&argc, &argv);
  g_test_add_func ("/landscape/far-things-are-smaller", test_far_things_are_smaller);
  g_test_add_func ("/landscape/mist", test_mist_hides_what_is_behind);
  g_test_add_func ("/landscape/hidden-lord", test_a_hidden_lord_is_not_seen);
  g_test_add_func ("/landscape/night", test_night_falls);
  g_test_add_func ("/landscape/clicks", test_clicks);
  return g_test_run ();
}
