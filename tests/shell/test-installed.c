/* Installs Solstice in a scratch folder, and drives it there with a real pointer and keyboard:
 * from New, through a stroke of the brush, to an exported image. */
#include "io/file.h"
#include "tests/window-support/window-support.h"

#define STROKE_PIXELS 60
#define CLICK_PATIENCE 15
#define SEARCH "xdotool search --onlyvisible --name '%s'"
#define NEW_TITLE "Untitled"
#define CHOOSER_TITLE "^Export As$"

/* Where things are. They are measured in a window of our own, so that fonts do not matter. */
typedef struct
{
  graphene_point_t new_row, map, export_button, image_row, dialog_button;
} Layout;

static graphene_point_t
middle_of (gpointer widget)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  graphene_rect_t bounds;
  graphene_point_t middle;
  double x, y;

  sol_test_wait_frame (widget);
  g_assert_true (gtk_widget_compute_bounds (widget, window, &bounds));
  gtk_native_get_surface_transform (GTK_NATIVE (window), &x, &y);
  graphene_rect_offset (&bounds, (float) x, (float) y);
  graphene_rect_get_center (&bounds, &middle);
  return middle;
}

static Layout
measure (void)
{
  SolWorkbench *workbench = sol_test_window_open (NULL);
  GtkWindow *window = sol_workbench_get_window (workbench);
  Layout layout = {
    .map = middle_of (sol_workbench_get_centre (workbench)),
    .export_button = middle_of (sol_test_find (window, "export_button")),
  };

  sol_test_activate (workbench, "export");
  layout.image_row = middle_of (sol_test_find (sol_test_dialog (workbench), "Memory image"));
  layout.dialog_button = middle_of (sol_test_find (sol_test_dialog (workbench), "export_button"));
  sol_workbench_show_page (workbench, SOL_PAGE_START);
  layout.new_row = middle_of (sol_test_find (window, "Open plains, ready to paint"));
  sol_test_window_close (workbench);
  return layout;
}

static gboolean G_GNUC_PRINTF (1, 2) xdotool (const char *format, ...)
{
  g_autofree char *command = NULL;
  g_auto (GStrv) argv = NULL;
  va_list arguments;

  va_start (arguments, format);
  command = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_assert_true (g_shell_parse_argv (command, NULL, &argv, NULL));
  return sol_test_run ((const char *const *) argv, NULL)->status == 0;
}

/* Clicks in the window whose title matches, if it is there. */
static void
click (const char *title, graphene_point_t at)
{
  xdotool (SEARCH " windowfocus mousemove --window %%1 %d %d click 1", title, (int) at.x,
           (int) at.y);
}

/* Also sets the pace of the loops that ask it. */
static gboolean
is_showing (const char *title)
{
  g_usleep (100 * G_TIME_SPAN_MILLISECOND);
  return xdotool (SEARCH, title);
}

/* A click that comes before its target has been laid out does nothing, so it is made again. */
static gboolean
click_leads_to (const char *title, graphene_point_t at, const char *next_title)
{
  click (title, at);
  for (guint i = 0; i < CLICK_PATIENCE; i++)
    if (is_showing (next_title))
      return TRUE;
  return FALSE;
}

static gboolean
stroke_marks_the_title (graphene_point_t at)
{
  xdotool (SEARCH " mousemove --window %%1 %d %d mousedown 1 mousemove_relative %d 0 mouseup 1",
           "^" NEW_TITLE, (int) at.x, (int) at.y, STROKE_PIXELS);
  return is_showing ("^[^U].*" NEW_TITLE);
}

/* The button does nothing for a tape, since no copy of the game is known. */
static gboolean
choosing_image_asks_where (const Layout *layout)
{
  click ("^Export$", layout->image_row);
  return click_leads_to ("^Export$", layout->dialog_button, CHOOSER_TITLE);
}

static gboolean
typing_saves (const char *path)
{
  g_autofree char *quoted = g_shell_quote (path);

  if (xdotool (SEARCH " windowfocus mousemove --window %%1 300 300", CHOOSER_TITLE))
    {
      xdotool ("xdotool key ctrl+a type --delay 1 %s", quoted);
      xdotool ("xdotool key Return");
    }
  for (guint i = 0; i < CLICK_PATIENCE; i++)
    if (!is_showing ("^Export"))
      return TRUE;
  return FALSE;
}

static char *
install (void)
{
  const char *root = sol_test_scratch ("root");
  const char *build = g_test_get_dir (G_TEST_BUILT);
  const SolTestRun *run =
      sol_test_run ((const char *[]){ "meson", "install", "--no-rebuild", "--quiet", "-C", build,
                                      "--destdir", root, NULL },
                    NULL);
  const SolTestRun *found = sol_test_run (
      (const char *[]){ "find", root, "-path", "*/bin/solstice", "-printf", "%h", NULL }, NULL);

  if (run->status != 0)
    g_error ("meson install failed; is everything built? %s%s", run->out, run->err);
  return g_path_get_dirname (found->out);
}

static void
assert_installed (const char *prefix)
{
  static const char *const files[] = {
    "bin/solstice-cli",
    "share/applications/org.solstice.Solstice.desktop",
    "share/bash-completion/completions/solstice-cli",
    "share/icons/hicolor/scalable/apps/org.solstice.Solstice.svg",
    "share/man/man6/solstice.6",
    "share/metainfo/org.solstice.Solstice.metainfo.xml",
    "share/mime/packages/org.solstice.Solstice.xml",
    "share/solstice/docs/files.md",
    "share/solstice/scenarios/starter.xml",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *path = g_build_filename (prefix, files[i], NULL);

      if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
        g_error ("%s was not installed", files[i]);
    }
}

static void
assert_holds_a_stroke (const char *path)
{
  g_autoptr (SolScenario) fresh = sol_scenario_new ();
  g_autoptr (SolScenario) painted = sol_test_load (path);
  g_autoptr (GBytes) image = sol_file_load (path, NULL);
  SolCellSet changes = { 0 };
  SolCell first, last;

  g_assert_cmpuint (g_bytes_get_size (image), ==, 10002);
  for (SolLayer layer = 0; layer < SOL_N_LAYERS; layer++)
    for (guint i = 0; i < SOL_N_CELLS; i++)
      if (fresh->layers[layer][i] != painted->layers[layer][i])
        sol_cell_set_add (&changes, sol_cell_from_index (i));
  g_assert_true (sol_cell_set_bounds (&changes, &first, &last));
  g_assert_cmpuint (first.y, ==, last.y);
  g_assert_cmpint (last.x - first.x, >=, 4);
  g_assert_cmpuint (sol_cell_set_count (&changes), ==, last.x - first.x + 1U);
}

static void
test_new_to_image (void)
{
  const Layout layout = measure ();
  const char *image = sol_test_scratch ("world.bin");
  g_autofree char *prefix = install ();
  g_autofree char *program = g_build_filename (prefix, "bin", "solstice", NULL);
  g_autoptr (GSubprocessLauncher) launcher = sol_test_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  g_autoptr (GSubprocess) editor = NULL;

  assert_installed (prefix);
  g_subprocess_launcher_set_cwd (launcher, "/");
  editor = g_subprocess_launcher_spawn (launcher, NULL, program, NULL);
  SOL_TEST_WAIT_UNTIL (is_showing ("^Solstice$"));
  SOL_TEST_WAIT_UNTIL (click_leads_to ("^Solstice$", layout.new_row, "^" NEW_TITLE));
  SOL_TEST_WAIT_UNTIL (stroke_marks_the_title (layout.map));
  SOL_TEST_WAIT_UNTIL (click_leads_to ("^[^U].*" NEW_TITLE, layout.export_button, "^Export$"));
  SOL_TEST_WAIT_UNTIL (choosing_image_asks_where (&layout));
  SOL_TEST_WAIT_UNTIL (typing_saves (image));
  g_subprocess_force_exit (editor);
  g_subprocess_wait (editor, NULL, NULL);
  assert_holds_a_stroke (image);
}

int
main (int argc, char **argv)
{
  sol_test_window_init (&argc, &argv);
  g_test_add_func ("/installed/new-to-image", test_new_to_image);
  return g_test_run ();
}
