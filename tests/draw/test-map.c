/* Tests of the map: its geometry, its caches and what it hides. */
#include "editor/draw/painter.h"

#include "tests/draw/draw.h"

#define EVERYTHING (SOL_MAP_USUAL | SOL_MAP_ROUTES | SOL_MAP_SEPARATORS | SOL_MAP_GRID)

static void
test_viewport (void)
{
  SolViewport viewport = { .width = 900, .height = 640 };
  SolCell before, after;

  sol_viewport_fit (&viewport);
  for (guint i = 0; i < SOL_N_CELLS; i++)
    {
      SolPoint centre = sol_viewport_centre (&viewport, sol_cell_from_index (i));

      g_assert_true (sol_viewport_shows (&viewport, centre, 0));
      g_assert_true (sol_viewport_cell_at (&viewport, centre.x, centre.y, &after));
      g_assert_cmpuint (sol_cell_index (after), ==, i);
    }
  g_assert_false (sol_viewport_cell_at (&viewport, -5000, 1e12, &after));
  g_assert_true (sol_cell_equal (after, sol_cell (0, SOL_HEIGHT)));

  sol_viewport_cell_at (&viewport, 333, 222, &before);
  sol_viewport_zoom_about (&viewport, 1000, 333, 222);
  sol_viewport_cell_at (&viewport, 333, 222, &after);
  g_assert_cmpfloat (viewport.cell, ==, SOL_MAX_CELL_SIZE);
  g_assert_true (sol_cell_equal (before, after));
}

static void
change_something (GRand *random, SolScenario *scenario, SolViewport *viewport, SolCellSet *seen)
{
  SolPlace *place = &scenario->places[g_rand_int_range (random, 0, SOL_N_PLACES)];
  SolCell cell;

  sol_viewport_cell_at (viewport, g_rand_int_range (random, 0, viewport->width),
                        g_rand_int_range (random, 0, viewport->height), &cell);
  switch (g_rand_int_range (random, 0, 6))
    {
    case 0:
      viewport->x += g_rand_double_range (random, -30, 30);
      viewport->y += g_rand_double_range (random, -30, 30);
      break;
    case 1:
      sol_scenario_set (scenario, SOL_LAYER_TERRAIN, cell,
                        g_rand_boolean (random) ? SOL_TERRAIN_WASTES : SOL_TERRAIN_CITADEL);
      break;
    case 2:
      sol_scenario_set (scenario, SOL_LAYER_DOMAIN, cell, (guint8) g_rand_int_range (random, 0, 3));
      break;
    case 3:
      sol_scenario_set (scenario, SOL_LAYER_OBJECT, cell, SOL_OBJECT_ICE_CROWN);
      break;
    case 4:
      sol_cell_set_remove (seen, cell);
      break;
    default:
      *place = (SolPlace){ .used = true, .at = cell, .left = 1, .right = 2 };
    }
}

/* Destroys both. */
static guint
compare_frames (cairo_surface_t *a, cairo_surface_t *b)
{
  const guint differences = count_differences (a, b);

  cairo_surface_destroy (a);
  cairo_surface_destroy (b);
  return differences;
}

static void
test_mended_map_equals_a_fresh_one (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1984);

  for (int round = 0; round < (g_test_thorough () ? 60 : 4); round++)
    {
      g_autoptr (SolScenario) scenario = sol_test_noise (random);
      g_autoptr (SolMap) kept = sol_map_new ();
      g_autoptr (SolMap) fresh = sol_map_new ();
      SolViewport viewport = { -60, -40, g_rand_double_range (random, 6, 50),
                               320, 240, 1 + round % 2 };
      SolCellSet seen;
      SolMapStyle style = { .flags = EVERYTHING, .dark = round % 3 == 1, .seen = &seen };

      sol_cell_set_fill (&seen);
      for (int step = 0; step < 12; step++)
        {
          cairo_surface_destroy (sol_map_render (kept, scenario, &style, &viewport));
          change_something (random, scenario, &viewport, &seen);
        }
      /* Cairo smooths a line that the clip cuts a little differently. */
      g_assert_cmpuint (compare_frames (sol_map_render (kept, scenario, &style, &viewport),
                                        sol_map_render (fresh, scenario, &style, &viewport)),
                        <, 20);
    }
}

static guint
compare_maps (const SolScenario *a, const SolMapStyle *a_style, const SolScenario *b,
              const SolMapStyle *b_style)
{
  g_autoptr (SolMap) first = sol_map_new ();
  g_autoptr (SolMap) second = sol_map_new ();
  SolViewport viewport = { 0, 0, 30, 300, 300, 1 };

  return compare_frames (sol_map_render (first, a, a_style, &viewport),
                         sol_map_render (second, b, b_style, &viewport));
}

static SolScenario *
new_sampler (void)
{
  SolScenario *scenario = new_plains ();

  for (SolLayer layer = 0; layer < SOL_N_LAYERS; layer++)
    sol_scenario_set (scenario, layer, sol_cell ((int) layer + 2, 5), 1);
  add_lord (scenario, 0, sol_cell (2, 8));
  scenario->places[0] = (SolPlace){ .used = true, .at = { 4, 8 }, .left = 1, .right = 1 };
  scenario->places[1] = (SolPlace){ .used = true, .at = { 8, 8 } };
  scenario->regiments[0] = (SolRegiment){ .at = { 6, 7 }, .size = 1 };
  scenario->relics[0] = (SolRelic){ .state = SOL_RELIC_LYING, .at = { 8, 6 } };
  scenario->tower = sol_cell (8, 4);
  return scenario;
}

static void
test_each_flag_shows (void)
{
  g_autoptr (SolScenario) scenario = new_sampler ();

  for (SolMapFlags flag = 1; flag <= SOL_MAP_NO_ENEMIES; flag <<= 1)
    g_assert_cmpuint (compare_maps (scenario, &(SolMapStyle){ .flags = EVERYTHING }, scenario,
                                    &(SolMapStyle){ .flags = EVERYTHING ^ flag }),
                      >, 10);
}

static void
test_unseen_cells_show_nothing (void)
{
  g_autoptr (SolScenario) busy = new_sampler ();
  g_autoptr (SolScenario) bare = new_plains ();
  SolCellSet seen = { .rows = { G_MAXUINT64, G_MAXUINT64, G_MAXUINT64 } };
  SolMapStyle style = { .flags = EVERYTHING, .seen = &seen };

  g_assert_cmpuint (compare_maps (busy, &style, bare, &style), ==, 0);
  sol_cell_set_add (&seen, sol_cell (2, 8));
  g_assert_cmpuint (compare_maps (busy, &style, bare, &style), >, 50);
}

static void
test_names_keep_off_buildings (void)
{
  g_autoptr (SolScenario) scenario = new_plains ();
  g_autoptr (SolMap) map = sol_map_new ();
  const SolViewport viewport = { 0, 0, 64, 640, 640, 1 };

  /* A domain that is all lakes leaves its name nowhere to go but over them. */
  for (int i = 0; i < 9; i++)
    {
      sol_scenario_set (scenario, SOL_LAYER_TERRAIN, sol_cell (4 + i % 3, 4 + i / 3),
                        SOL_TERRAIN_LAKE);
      sol_scenario_set (scenario, SOL_LAYER_DOMAIN, sol_cell (4 + i % 3, 4 + i / 3), 1);
    }

  g_autoptr (cairo_surface_t) bare = sol_map_render (
      map, scenario, &(SolMapStyle){ .flags = SOL_MAP_LAND ^ SOL_MAP_LABELS }, &viewport);
  g_autoptr (cairo_surface_t) named =
      sol_map_render (map, scenario, &(SolMapStyle){ .flags = SOL_MAP_LAND }, &viewport);

  g_assert_cmpuint (count_differences (bare, named), >, 100);
  for (int i = 0; i < 9; i++)
    for (int dx = -16; dx <= 16; dx++)
      {
        const SolPoint at = sol_viewport_centre (&viewport, sol_cell (4 + i % 3, 4 + i / 3));

        g_assert_cmphex (pixel_at (named, (int) at.x + dx, (int) at.y), ==,
                         pixel_at (bare, (int) at.x + dx, (int) at.y));
      }
}

static void
test_each_stacked_lord_can_be_picked (void)
{
  g_autoptr (SolScenario) scenario = new_plains ();
  SolMapStyle style = { .flags = SOL_MAP_LORDS };

  for (guint i = 0; i < SOL_N_LORDS; i++)
    add_lord (scenario, i, sol_cell (20, 20));
  for (int cell = 5; cell < SOL_MAX_CELL_SIZE; cell *= 2)
    {
      SolViewport viewport = { 0, 0, cell, 800, 600, 1 };
      SolTokens tokens;

      sol_tokens_lay_out (&tokens, scenario, &style, &viewport);
      g_assert_cmpuint (tokens.length, ==, SOL_N_LORDS);
      for (int i = 0; i < SOL_N_LORDS; i++)
        {
          const SolPoint at = tokens.items[i].centre;
          const SolPiece piece = sol_map_piece_at (scenario, &style, &viewport, at.x, at.y);

          g_assert_cmpint (piece.kind, ==, SOL_PIECE_LORD);
          g_assert_cmpint (piece.index, ==, i);
        }
      g_assert_cmpint (sol_map_piece_at (scenario, &style, &viewport, 1, 1).kind, ==,
                       SOL_PIECE_NONE);
    }
}

int
main (int argc, char **argv)
{
  sol_test_init (&argc, &argv);
  g_test_add_func ("/map/viewport", test_viewport);
  g_test_add_func ("/map/mended-equals-fresh", test_mended_map_equals_a_fresh_one);
  g_test_add_func ("/map/each-flag-shows", test_each_flag_shows);
  g_test_add_func ("/map/unseen-cells-show-nothing", test_unseen_cells_show_nothing);
  g_test_add_func ("/map/names-keep-off-buildings", test_names_keep_off_buildings);
  g_test_add_func ("/map/stacked-lords", test_each_stacked_lord_can_be_picked);
  return g_test_run ();
}
