/* The manual's commands run, and its links lead somewhere. */
#include "tests/support/support.h"

#include <string.h>

static GStrv
find_all (const char *pattern, const char *page)
{
  g_autofree char *text = NULL;
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_DOTALL | G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  GPtrArray *found = g_ptr_array_new ();

  g_assert_true (g_file_get_contents (sol_test_source (page), &text, NULL, NULL));
  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    g_ptr_array_add (found, g_match_info_fetch (match, 1));
  g_ptr_array_add (found, NULL);
  return (GStrv) g_ptr_array_free (found, FALSE);
}

/* A page's ```sh blocks run in order, in a folder that holds the scenarios. */
static void
run_commands (const char *page)
{
  g_auto (GStrv) blocks = find_all ("^```sh\n(.*?)^```", page);
  g_autofree char *commands = g_strjoinv ("\n", blocks);
  g_autofree char *script =
      g_strconcat ("cd \"$1\"; cp -r \"$2\" .; PATH=$3:$PATH\n", commands, NULL);
  const char *argv[] = { "bash",
                         "-ec",
                         script,
                         page,
                         sol_test_scratch ("."),
                         sol_test_source ("scenarios"),
                         g_test_get_dir (G_TEST_BUILT),
                         NULL };
  const SolTestRun *run = sol_test_run (argv, NULL);

  g_test_message ("%s", run->err);
  g_assert_cmpint (run->status, ==, 0);
}

static void
test_page (gconstpointer page)
{
  g_auto (GStrv) links = find_all ("\\]\\((?!https?:)([^)#]+)", page);
  g_autofree char *folder = g_path_get_dirname (sol_test_source (page));

  for (char **link = links; *link != NULL; link++)
    {
      g_autofree char *path = g_build_filename (folder, *link, NULL);

      g_test_message ("%s", *link);
      g_assert_true (g_file_test (path, G_FILE_TEST_EXISTS));
    }
  run_commands (page);
}

int
main (int argc, char **argv)
{
  sol_test_init (&argc, &argv);

  g_autofree char *docs = g_test_build_filename (G_TEST_DIST, "docs", NULL);
  g_autoptr (GDir) folder = g_dir_open (docs, 0, NULL);
  g_test_add_data_func ("/README.md", "README.md", test_page);
  for (const char *name; (name = g_dir_read_name (folder)) != NULL;)
    if (g_str_has_suffix (name, ".md"))
      {
        char *path = g_strconcat ("/docs/", name, NULL);

        g_test_add_data_func_full (path, path, test_page, g_free);
      }
  return g_test_run ();
}
