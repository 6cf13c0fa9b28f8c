/* In Spanish, with its decimal comma, prose is translated and what programs read is not. */
#include "io/format.h"
#include "tests/support/support.h"

static char *locales;

/* Compiles es_ES once, so that the system need not have it. */
static void
make_locale (void)
{
  g_autoptr (GError) error = NULL;
  int status = 0;

  locales = g_dir_make_tmp ("solstice-locales-XXXXXX", &error);
  g_assert_no_error (error);

  g_autofree char *path = g_build_filename (locales, "es_ES.UTF-8", NULL);
  const char *argv[] = { "localedef", "-i", "es_ES", "-f", "UTF-8", path, NULL };
  g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, &status,
                &error);
  g_assert_no_error (error);
  g_assert_cmpint (status, ==, 0);
  g_setenv ("LOCPATH", locales, TRUE);
}

static void
remove_locale (void)
{
  const char *argv[] = { "rm", "-r", locales, NULL };

  g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL,
                NULL);
  g_free (locales);
}

#define ENGLISH "LC_ALL=C.UTF-8"
#define SPANISH "LC_ALL=es_ES.UTF-8"
#define SPANISH_NUMBERS "LC_ALL=es_ES.UTF-8 LANGUAGE=C"

/* What a command prints. It runs in a scratch folder, with the source tree in $tree. */
static const char *
output_in (const char *locale, const char *command)
{
  g_autofree char *line = g_strdup_printf (
      "cd \"$1\" && tree=$2 && PATH=$3:$PATH && export %s && solstice-cli %s", locale, command);
  const char *argv[] = { "sh",
                         "-c",
                         line,
                         "sh",
                         sol_test_scratch ("."),
                         sol_test_source ("."),
                         g_test_get_dir (G_TEST_BUILT),
                         NULL };
  const SolTestRun *run = sol_test_run (argv, NULL);

  g_assert_cmpint (run->status, <=, 1);
  g_assert_cmpstr (run->out, !=, "");
  return run->out;
}

#define HOOK "\"$tree\"/scenarios/hook.xml"
#define FAULTY "\"$tree\"/tests/traces/edge-rout.bin"

static void
test_prose (void)
{
  const char *forecast = output_in (SPANISH, "forecast " HOOK " --games 3 --nights 1");

  g_assert_nonnull (strstr (forecast, "los Libres nunca pierden en 1 noche."));
  g_assert_true (g_regex_match_simple ("\\(0,0–\\d+,\\d\\)", forecast, 0, 0));
  g_assert_nonnull (
      strstr (output_in (SPANISH, "forecast " HOOK " --games 3 --nights 2"), "en 2 noches."));
  g_assert_nonnull (strstr (output_in (SPANISH, "check --help"), "--game=COPIA"));
  g_assert_nonnull (strstr (output_in (SPANISH, "check " FAULTY), " avisos\n"));
}

static void
test_same (gconstpointer command)
{
  g_assert_cmpstr (output_in (SPANISH, command), ==, output_in (ENGLISH, command));
}

/* A picture's words are translated, but its numbers must keep their points. */
static void
test_same_numbers (gconstpointer command)
{
  g_assert_true (g_str_equal (output_in (SPANISH_NUMBERS, command), output_in (ENGLISH, command)));
}

int
main (int argc, char **argv)
{
  static const char *const same[][2] = {
    { "/languages/xml", "convert " FAULTY " a.xml && cat a.xml" },
    { "/languages/tmx", "convert " HOOK " a.tmx && cat a.tmx" },
    { "/languages/generated", "generate a.xml --seed 1 >log && cat a.xml" },
    { "/languages/trace", "play " HOOK " --script \"$tree\"/scenarios/hook.script --trace" },
    { "/languages/script", "forecast " HOOK " --player quest --nights 3 --replay 0" },
    { "/languages/check-json", "check " FAULTY " --json" },
    { "/languages/forecast-json", "forecast " HOOK " --games 3 --nights 3 --json --maps" },
    { "/languages/forecast-csv", "forecast " HOOK " --games 3 --nights 3 --csv" },
    { "/languages/gazetteer-csv", "names " HOOK " --gazetteer" },
  };

  sol_test_init (&argc, &argv);
  g_test_add_func ("/languages/prose", test_prose);
  for (guint i = 0; i < G_N_ELEMENTS (same); i++)
    g_test_add_data_func (same[i][0], same[i][1], test_same);
  g_test_add_data_func ("/languages/svg", "render " HOOK " a.svg && cat a.svg", test_same_numbers);

  make_locale ();
  const int status = g_test_run ();
  remove_locale ();
  return status;
}
