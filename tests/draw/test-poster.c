/* Tests of picture files and of `solstice-cli render`. */
#include "editor/draw/picture.h"
#include "io/format.h"
#include "tests/draw/draw.h"

#include <string.h>

static void
draw_image (cairo_t *cr, int top, int rows, gpointer state, gconstpointer image)
{
  cairo_surface_t *source = (cairo_surface_t *) image;

  /* A copy, because threads must not share a surface. */
  g_autoptr (cairo_surface_t) own = cairo_image_surface_create_for_data (
      cairo_image_surface_get_data (source), CAIRO_FORMAT_RGB24, 37, 50, 37 * 4);

  cairo_set_source_surface (cr, own, 0, -top);
  cairo_paint (cr);
}

static void
test_png_reads_back (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  g_autoptr (cairo_surface_t) noise = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 37, 50);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (noise);
  const char *path = sol_test_scratch ("noise.png");

  for (int i = 0; i < 37 * 50; i++)
    pixels[i] = g_rand_int (random) | 0xFF000000;

  SolPicture picture = { .width = 37, .height = 50, .band = 7, .draw = draw_image, .data = noise };
  g_autoptr (GBytes) png = sol_picture_encode (&picture, SOL_PICTURE_PNG);

  g_assert_true (sol_file_save (path, png, NULL));

  g_autoptr (cairo_surface_t) read = cairo_image_surface_create_from_png (path);

  g_assert_cmpint (cairo_surface_status (read), ==, CAIRO_STATUS_SUCCESS);
  g_assert_cmpint (memcmp (cairo_image_surface_get_data (read), pixels, sizeof *pixels * 37 * 50),
                   ==, 0);
}

static bool
posters_equal (const SolScenario *a, const SolScenario *b, bool players)
{
  SolPosterOptions options = { .cell = SOL_POSTER_MIN_CELL, .players = players };
  g_autoptr (GBytes) first = sol_poster_render (a, &options);
  g_autoptr (GBytes) second = sol_poster_render (b, &options);

  return g_bytes_equal (first, second);
}

static void
test_players_learn_no_secret (void)
{
  g_autoptr (SolScenario) open = sol_scenario_new ();
  g_autoptr (SolScenario) secret = sol_scenario_copy (open);

  sol_scenario_set (secret, SOL_LAYER_OBJECT, sol_cell (9, 9), SOL_OBJECT_ICE_CROWN);
  secret->regiments[SOL_N_REGIMENTS - 1] = (SolRegiment){ .at = { 20, 20 }, .size = 100 };
  secret->places[SOL_N_PLACES - 1] =
      (SolPlace){ .used = true, .at = { 30, 30 }, .left = SOL_PLACE_HOME_CITADEL };
  secret->relics[0] = (SolRelic){ .state = SOL_RELIC_LYING, .at = { 40, 40 } };
  secret->lake = sol_cell (50, 50);
  g_assert_true (posters_equal (open, secret, true));
  g_assert_false (posters_equal (open, secret, false));
}

static const char *
write_world (void)
{
  g_autoptr (SolScenario) scenario = sol_scenario_new ();
  const char *path = sol_test_scratch ("world.xml");

  SOL_TEXT_SET (scenario->title, "<script> & Ælfheim");
  g_assert_true (sol_write_file (path, scenario, NULL, NULL, NULL));
  return path;
}

static void
test_command_writes_each_format (void)
{
  static const char *const cases[][3] = {
    { "poster.PNG", "--cell=8", "\x89PNG" },
    { "poster.svg", "--players", "<?xml" },
    { "poster.pdf", "--dark", "%PDF" },
    { "view.svg", "--view=12,41,NE", "<?xml" },
  };
  const char *world = write_world ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const char *out = sol_test_scratch (cases[i][0]);
      g_autofree char *contents = NULL;

      g_assert_cmpint (sol_test_cli ("render", world, out, cases[i][1], NULL)->status, ==, 0);
      g_assert_true (g_file_get_contents (out, &contents, NULL, NULL));
      g_assert_true (g_str_has_prefix (contents, cases[i][2]));
      g_assert_null (strstr (contents, "<script"));
    }
}

static void
test_command_refuses_wrong_usage (void)
{
  static const char *const cases[][3] = {
    { "out.jpg", "--players", ".png, .svg or .pdf" }, { "out.png", "--cell=9999", "128" },
    { "out.png", "--view=12,41", "direction" },       { "out.png", "--view=12,41,up", "direction" },
    { "out.png", "--view=64,1,n", "64,1" },           { "out.png", "--time=dusk", "--view" },
  };
  const char *world = write_world ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const char *out = sol_test_scratch (cases[i][0]);
      const SolTestRun *run = sol_test_cli ("render", world, out, cases[i][1], NULL);

      g_assert_cmpint (run->status, ==, 2);
      g_assert_nonnull (strstr (run->err, cases[i][2]));
      g_assert_false (g_file_test (out, G_FILE_TEST_EXISTS));
    }
}

int
main (int argc, char **argv)
{
  sol_test_init (&argc, &argv);
  g_test_add_func ("/poster/png-reads-back", test_png_reads_back);
  g_test_add_func ("/poster/players-learn-no-secret", test_players_learn_no_secret);
  g_test_add_func ("/render/each-format", test_command_writes_each_format);
  g_test_add_func ("/render/wrong-usage", test_command_refuses_wrong_usage);
  return g_test_run ();
}
