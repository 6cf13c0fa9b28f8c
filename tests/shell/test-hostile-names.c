/* An author's text stays text in the window, SVG, JSON and CSV, whatever it looks like. */
#include <json-glib/json-glib.h>

#include "editor/app/playtest/launch.h"
#include "editor/app/shell/opening.h"
#include "io/format.h"
#include "io/xml/document.h"
#include "tests/shell/commands.h"

/* Each name holds this, by which it is found again however it has been mangled. */
#define MARK "Zq"

/* The first is sound markup, which would vanish without a warning. */
static const char *const names[] = {
  "=" MARK "<i>&amp;\"'</i>", MARK "<b & \"",       "+" MARK "_x %s%n",
  "@" MARK "\\\",{}",         "-" MARK "]]>--> ;x",
};

static const char *
save_world (const char *name)
{
  g_autoptr (SolScenario) world = sol_test_load (sol_test_source ("scenarios/starter.xml"));
  g_autofree char *file = g_strconcat (name, ".xml", NULL);
  const char *path = sol_test_scratch (strchr (name, '/') == NULL ? file : "world.xml");

  SOL_TEXT_SET (world->title, name);
  SOL_TEXT_SET (world->author, name);
  SOL_TEXT_SET (world->briefing, name);
  SOL_TEXT_SET (world->villain, name);
  for (guint i = 1; i < SOL_N_DOMAINS; i++)
    SOL_TEXT_SET (world->domains[i].name, name);
  for (guint i = 0; i < SOL_N_LORDS; i++)
    if (world->lords[i].name[0] != '\0')
      SOL_TEXT_SET (world->lords[i].name, name);
  g_assert_true (sol_write_file (path, world, NULL, NULL, NULL));
  return path;
}

/* Returns how often the name is in the text, and fails if it is there in any other form. */
static guint
count_intact (const char *text, const char *name)
{
  const char *tail = strstr (name, MARK);
  guint count = 0;

  for (const char *at = text; at != NULL && (at = strstr (at, MARK)) != NULL; at++)
    if (g_str_has_prefix (at, tail))
      count++;
    else if (!g_ascii_isalpha (at[strlen (MARK)]) && !g_str_has_prefix (at, MARK "”"))
      g_error ("“%s” is mangled in “%s”", name, text); /* not just respelt for a Spectrum */
  return count;
}

static guint
count_in_widget (GtkWidget *widget, const char *name)
{
  guint count = count_intact (gtk_widget_get_tooltip_text (widget), name);

  if (GTK_IS_LABEL (widget))
    count += count_intact (gtk_label_get_text (GTK_LABEL (widget)), name);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    count += count_in_widget (child, name);
  return count;
}

/* Looks at the topmost window, and closes it if it is a dialog. */
static guint
look (SolWorkbench *workbench, const char *name)
{
  GtkWindow *dialog = sol_test_dialog (workbench);
  GtkWindow *top = dialog != NULL ? dialog : sol_workbench_get_window (workbench);

  sol_test_wait_frame (top);

  const guint count = count_in_widget (GTK_WIDGET (top), name);
  sol_test_close_dialogs (workbench);
  return count;
}

static void
visit_editor (SolWorkbench *workbench, const char *name)
{
  static const char *const dialogs[] = { "export", "fix-naming", "recruiting", "go-to", "find" };
  g_autoptr (GPtrArray) actions = g_ptr_array_new_with_free_func (g_free);

  sol_workbench_pick (workbench, (SolPiece){ SOL_PIECE_LORD, 0 });
  sol_workbench_set_hover (workbench, &sol_workbench_get_scenario (workbench)->lake);
  sol_test_list_section (workbench, SOL_SECTION_PANELS, actions);
  sol_test_list_tools (workbench, actions);
  g_ptr_array_add (actions, g_strdup ("paint-domains"));
  for (gsize i = 0; i < G_N_ELEMENTS (dialogs); i++)
    g_ptr_array_add (actions, g_strdup (dialogs[i]));
  for (guint i = 0; i < actions->len; i++)
    {
      sol_test_activate (workbench, actions->pdata[i]);
      look (workbench, name);
    }
  g_assert_cmpuint (look (workbench, name), >, SOL_N_COMPANIONS);
}

static void
visit_playtest (SolWorkbench *workbench, const char *name)
{
  SolPlayState *state = sol_launch_get_state (workbench);

  sol_test_activate (workbench, "play");
  for (SolScreen screen = SOL_SCREEN_LOOK; screen <= SOL_SCREEN_SELECT; screen++)
    {
      sol_play_state_show (state, screen);
      look (workbench, name);
    }
  sol_launch_set_seed (workbench, 1);
  sol_play_state_skip_nights (state, 100);
  look (workbench, name);
  g_assert_true (sol_test_shows (sol_workbench_get_window (workbench), strstr (name, MARK)));
}

static void
test_window (gconstpointer name)
{
  SolWorkbench *workbench = sol_test_window_open (NULL);

  sol_open_path (workbench, save_world (name));
  visit_editor (workbench, name);
  visit_playtest (workbench, name);
  sol_workbench_toast (workbench, "%s", (const char *) name);
  sol_workbench_show_page (workbench, SOL_PAGE_START);
  look (workbench, name);
  sol_test_window_close (workbench);
}

/* Lettering is drawn as outlines, so no name reaches the file as markup. */
static void
test_svg (gconstpointer name)
{
  const char *svg = sol_test_scratch ("poster.svg");

  g_assert_cmpint (sol_test_cli ("render", save_world (name), svg, NULL)->status, ==, 0);

  g_autoptr (GBytes) bytes = sol_file_load (svg, NULL);
  g_autoptr (xmlDoc) doc = sol_xml_parse (bytes, NULL);
  g_assert_nonnull (doc);
  g_assert_null (strstr (g_bytes_get_data (bytes, NULL), strstr (name, MARK)));
}

static void
assert_json_holds (const char *json, const char *name)
{
  g_autoptr (JsonNode) root = json_from_string (json, NULL);
  g_autoptr (GString) escaped = g_string_new (name);

  g_assert_nonnull (root);
  g_string_replace (escaped, "\\", "\\\\", 0);
  g_string_replace (escaped, "\"", "\\\"", 0);
  g_assert_cmpuint (count_intact (json, escaped->str), >, 0);
}

static void
test_json (gconstpointer name)
{
  const char *path = save_world (name);

  assert_json_holds (sol_test_cli ("check", path, "--json", NULL)->out, name);
  assert_json_holds (
      sol_test_cli ("forecast", path, "--games", "2", "--nights", "2", "--json", NULL)->out, name);
}

/* Reads fields as a spreadsheet does, which must account for every byte. */
static void
assert_csv_holds (const char *csv, const char *name)
{
  g_autoptr (GRegex) fields =
      g_regex_new ("\\G(?|\"((?:[^\"]|\"\")*+)\"|([^\",\r\n]*))(?:,|\r?\n)", G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  guint count = 0;
  int end = 0;

  for (g_regex_match (fields, csv, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autoptr (GString) field = g_string_new (NULL);
      g_autofree char *written = g_match_info_fetch (match, 1);

      g_string_replace (g_string_assign (field, written), "\"\"", "\"", 0);
      count += count_intact (field->str, name);
      g_assert_true (strstr (field->str, MARK) == NULL || strchr ("=+-@", field->str[0]) == NULL);
      g_match_info_fetch_pos (match, 0, NULL, &end);
    }
  g_assert_cmpuint ((gsize) end, ==, strlen (csv));
  g_assert_cmpuint (count, >, 0);
}

static void
test_csv (gconstpointer name)
{
  const char *path = save_world (name);

  assert_csv_holds (sol_test_cli ("names", path, "--gazetteer", NULL)->out, name);
  assert_csv_holds (
      sol_test_cli ("forecast", path, "--games", "2", "--nights", "2", "--csv", NULL)->out, name);
}

static void
add (const char *place, guint n, GTestDataFunc test)
{
  g_autofree char *path = g_strdup_printf ("/hostile-names/%s/%u", place, n);

  g_test_add_data_func (path, names[n], test);
}

int
main (int argc, char **argv)
{
  sol_test_window_init (&argc, &argv);
  for (guint n = 0; n < (g_test_thorough () ? G_N_ELEMENTS (names) : 1); n++)
    {
      add ("window", n, test_window);
      add ("svg", n, test_svg);
      add ("json", n, test_json);
      add ("csv", n, test_csv);
    }
  return g_test_run ();
}
