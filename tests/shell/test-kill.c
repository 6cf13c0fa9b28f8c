/* Kills the editor at random moments of editing and saving, and starts it again.
 *
 * The editor is this program, run as `test-kill --edit FILE SAVE_EVERY`: the real application, with
 * a timer for an author. Edit number N sets the day to N, and paints a pattern that follows from N.
 * It prints "start N", "edit N" and "saved N". */
#include <stdio.h>

#include "editor/app/shell/application.h"
#include "editor/app/shell/window.h"
#include "io/format.h"
#include "tests/window-support/window-support.h"

#define EDIT_MILLISECONDS 20

/* Counted in edits and not in seconds, so that a slow machine does not fail it. */
#define MOST_EDITS_LOST (3000 / EDIT_MILLISECONDS)

static void
make_edit (SolScenario *scenario, guint number)
{
  scenario->days = (guint16) number;
  for (guint i = 0; i < SOL_N_CELLS; i += 500)
    scenario->layers[SOL_LAYER_DOMAIN][i] = (guint8) ((number + i) % SOL_N_DOMAINS);
}

static guint
edit_number (const SolScenario *scenario)
{
  g_autoptr (SolScenario) expected = sol_scenario_new ();

  make_edit (expected, scenario->days);
  g_assert_cmpint (memcmp (scenario->layers, expected->layers, sizeof expected->layers), ==, 0);
  return scenario->days;
}

typedef struct
{
  GtkApplication *application;
  guint save_every; /* 0 for never */
  gboolean started;
} Author;

static void
say (const char *word, SolDocument *document)
{
  printf ("%s %u\n", word, edit_number (sol_document_get_scenario (document)));
  fflush (stdout);
}

static gboolean
work (gpointer data)
{
  Author *author = data;
  const GList *windows = gtk_application_get_windows (author->application);
  SolWorkbench *workbench = sol_window_get_workbench (windows->data);
  SolDocument *document = sol_workbench_get_document (workbench);
  g_autoptr (SolScenario) draft = sol_document_draft (document);

  g_assert_null (windows->next);
  if (!author->started)
    say ("start", document);
  author->started = TRUE;
  make_edit (draft, draft->days + 1U);
  sol_document_edit (document, "Edit", draft);
  say ("edit", document);
  if (author->save_every > 0 && draft->days % author->save_every == 0)
    {
      sol_workbench_activate (workbench, "save");
      g_assert_false (sol_document_is_modified (document));
      say ("saved", document);
    }
  return G_SOURCE_CONTINUE;
}

static int
run_editor (char *program, char *path, const char *save_every)
{
  g_autoptr (SolApplication) application = sol_application_new (G_APPLICATION_NON_UNIQUE);
  Author author = { GTK_APPLICATION (application), .save_every = (guint) atoi (save_every) };

  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  g_timeout_add (EDIT_MILLISECONDS, work, &author);
  return g_application_run (G_APPLICATION (application), 2, (char *[]){ program, path, NULL });
}

typedef struct
{
  guint start, edit, saved;
  guint copied; /* the edit in the recovery folder, or 0 */
} Life;

static gboolean
hear (GDataInputStream *output, Life *life)
{
  g_autofree char *line = g_data_input_stream_read_line (output, NULL, NULL, NULL);
  g_auto (GStrv) words = line != NULL ? g_strsplit (line, " ", 2) : NULL;
  guint number;

  if (line == NULL)
    return FALSE;
  number = (guint) atoi (words[1]);
  if (g_str_equal (words[0], "saved"))
    life->saved = number;
  else
    life->edit = number;
  if (g_str_equal (words[0], "start"))
    life->start = number;
  return TRUE;
}

static guint
edit_in_file (const char *path)
{
  g_autoptr (SolScenario) scenario = sol_test_load (path);

  return edit_number (scenario);
}

static guint
copied_edit (void)
{
  g_autofree char *root = g_build_filename (g_get_user_state_dir (), "solstice", "recovery", NULL);
  g_autoptr (GDir) folders = g_dir_open (root, 0, NULL);
  const char *name = folders != NULL ? g_dir_read_name (folders) : NULL;
  g_autofree char *path = name != NULL ? g_build_filename (root, name, "scenario.xml", NULL) : NULL;

  return path != NULL && g_file_test (path, G_FILE_TEST_EXISTS) ? edit_in_file (path) : 0;
}

static GSubprocess *
start_editor (const char *path, guint save_every)
{
  g_autoptr (GSubprocessLauncher) launcher = sol_test_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE);
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *interval = g_strdup_printf ("%u", save_every);

  return g_subprocess_launcher_spawn (launcher, NULL, program, "--edit", path, interval, NULL);
}

/* Lets the editor make N_EDITS, and more until it has kept a copy if NEEDS_COPY, then kills it. */
static Life
live_and_die (const char *path, guint save_every, guint n_edits, gboolean needs_copy)
{
  g_autoptr (GSubprocess) editor = start_editor (path, save_every);
  g_autoptr (GDataInputStream) output =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (editor));
  Life life = { 0 };

  do
    g_assert_true (hear (output, &life));
  while (life.edit < life.start + n_edits || (needs_copy && copied_edit () <= life.start));
  g_usleep ((gulong) g_test_rand_int_range (0, 8000));
  g_subprocess_force_exit (editor);
  while (hear (output, &life))
    continue;
  g_subprocess_wait (editor, NULL, NULL);
  g_assert_cmpint (g_subprocess_get_term_sig (editor), ==, SIGKILL);
  life.copied = copied_edit ();
  return life;
}

/* Most lives are short and save after every edit. Some are long and never save. */
static Life
live_round (const char *path, guint round)
{
  if (round % 20 == 1)
    return live_and_die (
        path, 0, (guint) g_test_rand_int_range (1, round > 1 ? 2 * MOST_EDITS_LOST : 10), TRUE);
  return live_and_die (path, 1, (guint) g_test_rand_int_range (1, 5), FALSE);
}

static void
test_kill (void)
{
  const guint rounds = g_test_thorough () ? 300 : 4;
  const char *path = sol_test_scratch ("world.xml");
  g_autoptr (SolScenario) first = sol_scenario_new ();
  Life last = { 0 };

  make_edit (first, 0);
  g_assert_true (sol_write_file (path, first, NULL, NULL, NULL));
  for (guint round = 0; round < rounds; round++)
    {
      const guint on_disk = edit_in_file (path);
      const Life life = live_round (path, round);

      g_assert_cmpuint (life.start, ==, MAX (on_disk, last.copied));
      g_assert_cmpuint (life.start + MOST_EDITS_LOST, >=, last.edit);
      g_assert_cmpuint (edit_in_file (path), >=, life.saved);
      g_test_message ("Life %u: began at edit %u of %u", round, life.start, last.edit);
      last = life;
    }
}

int
main (int argc, char **argv)
{
  if (argc == 4 && g_str_equal (argv[1], "--edit"))
    return run_editor (argv[0], argv[2], argv[3]);
  sol_test_window_init (&argc, &argv);
  g_test_add_func ("/kill/editing-and-saving", test_kill);
  return g_test_run ();
}
