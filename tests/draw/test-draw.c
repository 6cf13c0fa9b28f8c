/* Tests of the art and the overlays, and the helpers of the other drawing tests. */
#include "editor/draw/icon.h"
#include "editor/draw/overlay.h"
#include "tests/draw/draw.h"

#define ROUNDING 12 /* of 255 */

SolScenario *
new_plains (void)
{
  SolScenario *scenario = g_new (SolScenario, 1);

  sol_scenario_clear (scenario);
  scenario->tower = scenario->lake = sol_cell (60, 60);
  return scenario;
}

SolScenario *
new_noise (GRand *random)
{
  SolScenario *scenario = g_new (SolScenario, 1);
  SolImage image;

  for (gsize i = 0; i < sizeof image; i++)
    ((guint8 *) &image)[i] = (guint8) g_rand_int (random);
  sol_scenario_init_from_image (scenario, &image);
  return scenario;
}

void
add_lord (SolScenario *scenario, guint lord, SolCell at)
{
  scenario->lords[lord].unused = false;
  sol_lord_record_init (&scenario->lords[lord].record, SOL_RACE_FREE, at);
}

guint
count_differences (cairo_surface_t *a, cairo_surface_t *b)
{
  const guint8 *p = cairo_image_surface_get_data (a), *q = cairo_image_surface_get_data (b);
  int size = cairo_image_surface_get_stride (a) * cairo_image_surface_get_height (a);
  guint count = 0;

  g_assert_cmpint (size, ==,
                   cairo_image_surface_get_stride (b) * cairo_image_surface_get_height (b));
  for (int i = 0; i < size; i += 4)
    count += abs (p[i] - q[i]) > ROUNDING || abs (p[i + 1] - q[i + 1]) > ROUNDING
             || abs (p[i + 2] - q[i + 2]) > ROUNDING;
  return count;
}

guint32
pixel_at (cairo_surface_t *image, int x, int y)
{
  cairo_surface_flush (image);
  return ((const guint32 *) cairo_image_surface_get_data (
      image))[y * cairo_image_surface_get_width (image) + x];
}

static void
test_every_byte_has_an_icon (void)
{
  for (guint byte = 0; byte <= G_MAXUINT8; byte++)
    {
      g_assert_nonnull (sol_icon_terrain (byte));
      g_assert_nonnull (sol_icon_object (byte));
      g_assert_nonnull (sol_icon_race (byte, false));
      g_assert_nonnull (sol_icon_race (byte, true));
      g_assert_nonnull (sol_icon_army (byte, SOL_ARM_RIDERS));
      g_assert_nonnull (sol_icon_army (byte, SOL_ARM_WARRIORS));
      g_assert_nonnull (sol_icon_banner (byte));
      g_assert_nonnull (sol_icon_shield (byte));
      g_assert_nonnull (sol_icon_mark (byte));
    }
}

static void
test_shields_differ (void)
{
  cairo_surface_t *shields[SOL_N_LORDS];

  for (guint i = 0; i < SOL_N_LORDS; i++)
    {
      g_autoptr (cairo_t) cr =
          cairo_create (shields[i] = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 16, 16));

      sol_art_shield (cr, i, 0, 0, 16);
      for (guint j = 0; j < i; j++)
        g_assert_cmpuint (count_differences (shields[i], shields[j]), >, 30);
    }
  for (guint i = 0; i < SOL_N_LORDS; i++)
    cairo_surface_destroy (shields[i]);
}

static void
test_shade_and_outline_keep_to_their_cells (void)
{
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 640, 40);
  g_autoptr (cairo_t) cr = cairo_create (image);
  SolViewport viewport = { 0, 0, 10, 640, 40, 1 };
  SolCellSet cells = { 0 };

  sol_cell_set_add (&cells, sol_cell (62, 2));
  sol_cell_set_add (&cells, sol_cell (63, 2));
  sol_overlay_shade (cr, &viewport, &cells, SOL_RGB (0xff0000));
  sol_overlay_outline (cr, &viewport, &cells, SOL_RGB (0x0000ff), false);
  g_assert_cmphex (pixel_at (image, 630, 15), ==, 0xffff0000);
  g_assert_cmphex (pixel_at (image, 620, 15), ==, 0xff0000ff);
  g_assert_cmphex (pixel_at (image, 639, 15), ==, 0xff0000ff);
  g_assert_cmphex (pixel_at (image, 615, 15), ==, 0);
}

int
main (int argc, char **argv)
{
  sol_test_init (&argc, &argv);
  g_test_add_func ("/art/every-byte-has-an-icon", test_every_byte_has_an_icon);
  g_test_add_func ("/art/shields-differ", test_shields_differ);
  g_test_add_func ("/overlay/shade-and-outline", test_shade_and_outline_keep_to_their_cells);
  add_map_tests ();
  add_landscape_tests ();
  add_poster_tests ();
  return g_test_run ();
}
