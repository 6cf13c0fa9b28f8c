/* The files that tie Solstice into a desktop, held to their own validators. */
#include "tests/support/support.h"

/* Returns NULL, having skipped the test, if the validator is not installed. */
static const SolTestRun *
validate (const char *const *argv)
{
  g_autofree char *program = g_find_program_in_path (argv[0]);
  const SolTestRun *run;

  if (program == NULL)
    {
      g_test_skip_printf ("%s is not installed", argv[0]);
      return NULL;
    }
  run = sol_test_run (argv, NULL);
  if (run->status != 0)
    g_error ("%s: %s%s", argv[0], run->out, run->err);
  return run;
}

static const char *
built (const char *name)
{
  return g_test_get_filename (G_TEST_BUILT, "data", name, NULL);
}

static void
test_desktop_file (void)
{
  const SolTestRun *run = validate (
      (const char *[]){ "desktop-file-validate", built ("org.solstice.Solstice.desktop"), NULL });

  if (run != NULL)
    g_assert_cmpstr (run->out, ==, "");
}

static void
test_appstream (void)
{
  validate ((const char *[]){ "appstreamcli", "validate", "--no-net",
                              built ("org.solstice.Solstice.metainfo.xml"), NULL });
}

static void
test_mime_type (void)
{
  static const char script[] =
      "mkdir -p \"$1/mime/packages\" && cp \"$2\" \"$1/mime/packages\" && export XDG_DATA_HOME=$1"
      " && update-mime-database \"$1/mime\" && cp \"$3\" \"$1/world\""
      " && gio info -a standard::content-type \"$1/world\"";
  const SolTestRun *run =
      validate ((const char *[]){ "sh", "-c", script, "sh", sol_test_scratch ("data"),
                                  sol_test_source ("data/org.solstice.Solstice.xml"),
                                  sol_test_source ("scenarios/starter.xml"), NULL });

  g_assert_nonnull (strstr (run->out, "application/x-solstice-scenario+xml"));
}

static void
test_man_pages (void)
{
  const SolTestRun *run =
      validate ((const char *[]){ "groff", "-man", "-ww", "-z", sol_test_source ("data/solstice.6"),
                                  sol_test_source ("data/solstice-cli.6"), NULL });

  if (run != NULL)
    g_assert_cmpstr (run->err, ==, "");
}

/* What Tab would offer after `solstice-cli FIRST`, or `solstice-cli FIRST SECOND`. */
static const char *
complete (const char *first, const char *second)
{
  static const char script[] = "source \"$0\"; COMP_WORDS=(\"$@\"); COMP_CWORD=$(($# - 1));"
                               "_solstice_complete \"$1\" \"${!#}\"; echo -n \"${COMPREPLY[*]}\"";

  return validate ((const char *[]){ "bash", "-c", script, sol_test_source ("data/completion.bash"),
                                     g_test_get_filename (G_TEST_BUILT, "solstice-cli", NULL),
                                     first, second, NULL })
      ->out;
}

static void
test_completion (void)
{
  g_assert_cmpstr (complete ("con", NULL), ==, "convert");
  g_assert_cmpstr (complete ("convert", "--al"), ==, "--allow-loss");
}

static void
assert_has_options (const char *page, const char *command)
{
  g_auto (GStrv) options = g_strsplit (complete (command, "--"), " ", -1);

  for (char **option = options; *option != NULL; option++)
    {
      g_autoptr (GString) roff = g_string_new (*option);

      g_string_replace (roff, "-", "\\-", 0);
      if (strstr (page, roff->str) == NULL)
        g_test_fail_printf ("data/solstice-cli.6 lacks %s %s", command, *option);
    }
}

/* Completion knows every command and option, so it can hold the man page to them. */
static void
test_man_page_is_complete (void)
{
  g_auto (GStrv) commands = g_strsplit (complete ("", NULL), " ", -1);
  g_autofree char *page = NULL;

  g_assert_true (g_file_get_contents (sol_test_source ("data/solstice-cli.6"), &page, NULL, NULL));
  g_assert_cmpuint (g_strv_length (commands), >=, 9);
  for (char **command = commands; *command != NULL; command++)
    {
      g_autofree char *heading = g_strdup_printf (".SS %s ", *command);

      if (strstr (page, heading) == NULL)
        g_test_fail_printf ("data/solstice-cli.6 lacks %s", *command);
      assert_has_options (page, *command);
    }
}

int
main (int argc, char **argv)
{
  sol_test_init (&argc, &argv);
  g_test_add_func ("/desktop/desktop-file", test_desktop_file);
  g_test_add_func ("/desktop/appstream", test_appstream);
  g_test_add_func ("/desktop/mime-type", test_mime_type);
  g_test_add_func ("/desktop/man-pages", test_man_pages);
  g_test_add_func ("/desktop/man-page-is-complete", test_man_page_is_complete);
  g_test_add_func ("/desktop/completion", test_completion);
  return g_test_run ();
}
