/* convert, describe and play as a script would use them, and how files are written. */
#include "io/format.h"
#include "tests/support/support.h"

#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

static void
test_trace (void)
{
  const char *trace = sol_test_source ("tests/traces/edge-rout.trace");
  const SolTestRun *run = sol_test_cli ("play", sol_test_source ("tests/traces/edge-rout.bin"),
                                        "--script", trace, "--trace", NULL);
  g_autoptr (GBytes) expected = sol_file_load (trace, NULL);

  g_assert_cmpint (run->status, ==, 0);
  g_assert_cmpstr (run->out, ==, g_bytes_get_data (expected, NULL));
}

static void
test_prose_and_save (void)
{
  const char *out = sol_test_scratch ("later.xml");
  const char *argv[] = { g_test_get_filename (G_TEST_BUILT, "solstice-cli", NULL),
                         "play",
                         sol_test_source ("scenarios/starter.xml"),
                         "--save",
                         out,
                         NULL };
  const SolTestRun *run = sol_test_run (argv, "lord 9\nface 2\nmove\nnight\n");
  g_autoptr (SolScenario) later = sol_test_load (out);

  g_assert_nonnull (strstr (run->out, "He stands at the Tower of Sunder, looking east"));
  g_assert_nonnull (strstr (run->out, "has not been recruited"));
  g_assert_cmpuint (later->days, ==, 1);
  g_assert_cmpstr (later->lords[0].name, ==, "Aldren");
  g_assert_true (later->lords[20].unused);
}

/* Einar Saukas's example. */
static void
test_describe (void)
{
  const char *path = sol_test_scratch ("moon.BIN");
  const guint index = sol_cell_index (sol_cell (12, 41));
  SolImage image = { 0 };

  image.land[index] = 0x74;
  image.domains[index] = 0x20;
  g_assert_cmpuint (SOL_ADDRESS_OF (land) + index, ==, 31244);
  g_assert_cmpuint (SOL_ADDRESS_OF (domains) + index, ==, 35148);
  g_assert_cmpuint (sol_image_object (&image, sol_cell (12, 41)), ==, SOL_OBJECT_GUIDANCE);
  g_assert_true (g_file_set_contents (path, (const char *) &image, sizeof image, NULL));
  g_assert_cmpstr (sol_test_cli ("describe", path, "12,41", NULL)->out, ==,
                   "12,41 the Tower of the Moon\n");
  g_assert_true (g_str_has_suffix (sol_test_cli ("describe", path, "--all", NULL)->out,
                                   "63,61 the Mountains of The\n"));
}

static void
test_exit_status (void)
{
  const char *starter = sol_test_source ("scenarios/starter.xml");

  g_assert_cmpint (sol_test_cli ("--help", NULL)->status, ==, 0);
  g_assert_cmpint (sol_test_cli ("paint", NULL)->status, ==, 2);
  g_assert_cmpint (sol_test_cli ("convert", starter, NULL)->status, ==, 2);
  g_assert_cmpint (sol_test_cli ("convert", starter, sol_test_scratch ("a.doc"), NULL)->status, ==,
                   2);
  g_assert_cmpint (sol_test_cli ("describe", starter, "64,1", NULL)->status, ==, 2);
  g_assert_cmpint (sol_test_cli ("play", starter, "--seed", "-1", NULL)->status, ==, 2);
  g_assert_cmpint (sol_test_cli ("describe", sol_test_scratch ("none.xml"), "1,1", NULL)->status,
                   ==, 1);
  g_assert_nonnull (strstr (sol_test_cli ("describe", "/dev/zero", "1,1", NULL)->err, "16 MiB"));
}

static void
test_loss_needs_consent (void)
{
  g_autoptr (SolScenario) scenario = sol_scenario_new ();
  const char *in = sol_test_scratch ("in.xml");
  const char *out = sol_test_scratch ("out.bin");

  scenario->rules.extra_sight = 1;
  g_assert_true (sol_write_file (in, scenario, NULL, NULL, NULL));
  g_assert_cmpint (sol_test_cli ("convert", in, out, NULL)->status, ==, 1);
  g_assert_false (g_file_test (out, G_FILE_TEST_EXISTS));
  g_assert_cmpint (sol_test_cli ("convert", in, out, "--allow-loss", NULL)->status, ==, 0);
}

static void
test_save_keeps_link_and_mode (void)
{
  const char *real = sol_test_scratch ("real.txt");
  const char *link = sol_test_scratch ("link.txt");
  GStatBuf status;

  g_assert_true (sol_file_save_text (real, "old", NULL));
  g_assert_cmpint (g_chmod (real, 0660), ==, 0);
  g_assert_cmpint (symlink (real, link), ==, 0);
  g_assert_true (sol_file_save_text (link, "newer", NULL));
  g_assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
  g_assert_cmpint (g_stat (real, &status), ==, 0);
  g_assert_cmpuint (status.st_mode & 0777, ==, 0660);
  g_assert_cmpint (status.st_size, ==, 5);
}

static void
test_save_names_a_missing_folder (void)
{
  const SolTestRun *run = sol_test_cli ("convert", sol_test_source ("scenarios/starter.xml"),
                                        sol_test_scratch ("nowhere/world.xml"), NULL);

  g_assert_cmpint (run->status, ==, 1);
  g_assert_nonnull (strstr (run->err, "Its folder does not exist"));
}

int
main (int argc, char **argv)
{
  sol_test_init (&argc, &argv);
  g_test_add_func ("/cli/trace", test_trace);
  g_test_add_func ("/cli/prose-and-save", test_prose_and_save);
  g_test_add_func ("/cli/describe", test_describe);
  g_test_add_func ("/cli/exit-status", test_exit_status);
  g_test_add_func ("/cli/loss-needs-consent", test_loss_needs_consent);
  g_test_add_func ("/file/save-keeps-link-and-mode", test_save_keeps_link_and_mode);
  g_test_add_func ("/cli/save-names-a-missing-folder", test_save_names_a_missing_folder);
  return g_test_run ();
}
