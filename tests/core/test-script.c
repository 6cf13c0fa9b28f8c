/* Play scripts and CSV fields. */
#include "io/report/csv.h"
#include "io/script.h"
#include "tests/support/support.h"

#include <string.h>

static void
assert_reads_as (const char *text, const char *clean)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SolScript) script = sol_script_parse (text, strlen (text), "s", &error);

  g_assert_no_error (error);

  g_autofree char *again = sol_script_to_text (script);
  g_assert_cmpstr (again, ==, clean);
}

static void
test_as_people_type (void)
{
  static const char clean[] =
      "# seed 7\nstart 5 12,41 2 recruited\nlord 3\nface 4\nluck 9\nnight\nuse 0\n";

  assert_reads_as (clean, clean);
  assert_reads_as (
      "\uFEFF# my game\r\n#Seed 7\r\n\r\nSTART 5 12, 41 east Recruited\r  Lord\t3 # go\r\nface South\nluck 9\nNight\nuse 0",
      clean);
  assert_reads_as ("move\n# seed 7\n", "move\n");
}

static void
test_wrong_lines (void)
{
  static const char *const lines[] = { "lord 32", "lord",    "face 8",
                                       "face -1", "jump",    "move 2",
                                       "luck x",  "use 255", "start 1 2,3 4 recruited" };

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      g_autofree char *text = g_strdup_printf ("move\r\n\r\n%s\n", lines[i]);
      g_autofree char *start = g_strdup_printf ("s:3: “%s”", lines[i]);
      g_autoptr (GError) error = NULL;

      g_assert_null (sol_script_parse (text, strlen (text), "s", &error));
      g_assert_true (g_str_has_prefix (error->message, start));
    }
}

static void
test_damage (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);

  for (guint round = 0; round < 10000; round++)
    {
      char text[] = "# seed 7\nstart 5 12,41 2 recruited\nlord 3\nface 4\nluck 9\nnight\n";
      g_autoptr (GError) error = NULL;

      text[g_rand_int_range (dice, 0, sizeof text - 1)] = (char) g_rand_int (dice);

      g_autoptr (SolScript) script = sol_script_parse (text, sizeof text - 1, "s", &error);
      g_autofree char *again = script != NULL ? sol_script_to_text (script) : NULL;
      if (script != NULL)
        assert_reads_as (again, again);
      else
        g_assert_true (g_utf8_validate (error->message, -1, NULL));
    }
}

static void
test_csv_text_stays_text (void)
{
  g_autoptr (GString) csv = g_string_new (NULL);

  sol_csv_append_text (csv, "=1+\"2\", 3");
  g_assert_cmpstr (csv->str, ==, "\"'=1+\"\"2\"\", 3\"");
}

int
main (int argc, char **argv)
{
  sol_test_init (&argc, &argv);
  g_test_add_func ("/script/as-people-type", test_as_people_type);
  g_test_add_func ("/script/wrong-lines", test_wrong_lines);
  g_test_add_func ("/script/damage", test_damage);
  g_test_add_func ("/csv/text-stays-text", test_csv_text_stays_text);
  return g_test_run ();
}
