/* The art and the overlays. */
#include "editor/draw/bands.h"
#include "editor/draw/icon.h"
#include "editor/draw/overlay.h"
#include "tests/draw/draw.h"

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

static void
test_bands (void)
{
  g_autofree SolBands *bands = g_new0 (SolBands, 1);
  const SolViewport view = { .cell = 10, .width = 100, .height = 100 };
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 100, 100);
  cairo_t *cr = cairo_create (surface);

  sol_bands_divide (bands, 1, 30, SOL_MAX_BANDS);
  g_assert_cmpuint (bands->n_bands, ==, 10);
  bands->opacity = 1;
  bands->values[sol_cell_index (sol_cell (2, 3))] = 3;
  bands->values[sol_cell_index (sol_cell (6, 3))] = 30;
  g_assert_cmpuint (sol_bands_at (bands, sol_cell (2, 3)), ==, 1);
  g_assert_cmpuint (sol_bands_at (bands, sol_cell (6, 3)), ==, 10);

  sol_bands_draw (cr, &view, bands);
  cairo_surface_flush (surface);

  const guint32 *row = (const guint32 *) cairo_image_surface_get_data (surface) + 25 * view.width;
  g_assert_cmphex (row[25], ==, 0xffffe680);
  g_assert_cmphex (row[45], ==, 0);
  g_assert_cmphex (row[65], ==, 0xff7a1f9e);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

int
main (int argc, char **argv)
{
  sol_test_init (&argc, &argv);
  g_test_add_func ("/art/every-byte-has-an-icon", test_every_byte_has_an_icon);
  g_test_add_func ("/art/shields-differ", test_shields_differ);
  g_test_add_func ("/overlay/shade-and-outline", test_shade_and_outline_keep_to_their_cells);
  g_test_add_func ("/overlay/bands", test_bands);
  return g_test_run ();
}
