/* What the test programs share. */
#include "tests/support/support.h"

#include "io/format.h"

#include <gio/gio.h>
#include <stdio.h>
#include <string.h>

/* GLib abandons the names of one test's folders when it makes the next's, and LeakSanitizer cannot
 * be told so by name. Holding on to them here keeps them from counting as leaks. */
static void
hold_folder_names (void)
{
  static GHashTable *held;
  const gconstpointer names[] = {
    g_get_home_dir (),           g_get_user_cache_dir (),   g_get_user_config_dir (),
    g_get_user_data_dir (),      g_get_user_state_dir (),   g_get_user_runtime_dir (),
    g_get_system_config_dirs (), g_get_system_data_dirs (),
  };

  if (held == NULL)
    held = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    g_hash_table_add (held, (gpointer) names[i]);
}

/* Each test's result passes through here, which is the only hook between tests. */
static void
print_result (const char *text)
{
  /* Not for other lines, which GLib may print while it holds the folders' lock. */
  if (g_str_has_prefix (text, "ok "))
    hold_folder_names ();
  fputs (text, stdout);
  fflush (stdout);
}

void
sol_test_init (int *argc, char ***argv)
{
  g_setenv ("LC_ALL", "C.UTF-8", TRUE);
  g_unsetenv ("LANGUAGE");
  g_test_init (argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  hold_folder_names ();
  g_set_print_handler (print_result);
}

void
sol_assert_no_problem (const SolScenario *world, SolSeverity from)
{
  g_autoptr (GPtrArray) problems = sol_check (world);

  for (guint i = 0; i < problems->len; i++)
    {
      const SolProblem *problem = problems->pdata[i];

      if (problem->severity >= from)
        g_error ("%s: %s", problem->code, problem->message);
    }
}

const char *
sol_test_source (const char *path)
{
  return g_test_get_filename (G_TEST_DIST, path, NULL);
}

const char *
sol_test_scratch (const char *name)
{
  /* GLib gives each test a cache folder of its own, and removes it. */
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "scratch", NULL);
  char *path = g_build_filename (folder, name, NULL);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_test_queue_free (path);
  return path;
}

SolScenario *
sol_test_load (const char *path)
{
  SolScenario *scenario = g_new (SolScenario, 1);
  g_autoptr (GError) error = NULL;

  sol_read_file (path, NULL, scenario, NULL, &error);
  g_assert_no_error (error);
  return scenario;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

SolScenario *
sol_test_noise (GRand *rand)
{
  SolScenario *scenario = g_new (SolScenario, 1);
  SolImage image;

  for (gsize i = 0; i < sizeof image; i++)
    ((guint8 *) &image)[i] = (guint8) g_rand_int (rand);
  sol_scenario_init_from_image (scenario, &image);
  return scenario;
}

GStrv
sol_test_traces (void)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "tests", "traces", NULL);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  GPtrArray *names = g_ptr_array_new ();

  g_assert_nonnull (folder);
  for (const char *file; (file = g_dir_read_name (folder)) != NULL;)
    if (g_str_has_suffix (file, ".trace"))
      g_ptr_array_add (names, g_strndup (file, strlen (file) - strlen (".trace")));
  g_ptr_array_sort (names, compare_names);
  g_ptr_array_add (names, NULL);
  return (GStrv) g_ptr_array_free (names, FALSE);
}

SolScenario *
sol_test_trace_world (const char *name)
{
  g_autofree char *path = g_strdup_printf ("tests/traces/%s.bin", name);

  return sol_test_load (sol_test_source (path));
}

const char *
sol_test_game (void)
{
  const char *path = g_getenv ("SOLSTICE_GAME");

  if (path != NULL && path[0] != '\0')
    return path;
  g_test_skip ("SOLSTICE_GAME does not name a copy of the game");
  return NULL;
}

const SolTestRun *
sol_test_run (const char *const *argv, const char *input)
{
  SolTestRun *run = g_new0 (SolTestRun, 1);
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) process =
      g_subprocess_newv (argv,
                         G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE
                             | G_SUBPROCESS_FLAGS_STDERR_PIPE,
                         &error);

  g_assert_no_error (error);
  g_subprocess_communicate_utf8 (process, input, NULL, &run->out, &run->err, &error);
  g_assert_no_error (error);
  if (!g_subprocess_get_if_exited (process) || strstr (run->err, "Sanitizer") != NULL)
    g_error ("%s crashed: %s", argv[0], run->err);
  run->status = g_subprocess_get_exit_status (process);
  g_test_queue_free (run);
  g_test_queue_free (run->out);
  g_test_queue_free (run->err);
  return run;
}

const SolTestRun *
sol_test_cli (const char *first, ...)
{
  g_autoptr (GPtrArray) argv = g_ptr_array_new ();
  va_list arguments;

  g_ptr_array_add (argv, (gpointer) g_test_get_filename (G_TEST_BUILT, "solstice-cli", NULL));
  va_start (arguments, first);
  for (const char *argument = first; argument != NULL; argument = va_arg (arguments, const char *))
    g_ptr_array_add (argv, (gpointer) argument);
  va_end (arguments);
  g_ptr_array_add (argv, NULL);
  return sol_test_run ((const char *const *) argv->pdata, NULL);
}
