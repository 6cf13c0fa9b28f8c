/* The window's frame: keys, tools, panels, pages and help. */
#include "editor/app/shell/manual.h"
#include "editor/app/shell/markdown.h"
#include "editor/app/workbench-private.h"
#include "tests/window-support/window-support.h"

static const SolCell spot = { 20, 20 };

static void
count_day (gpointer workbench, const SolPointer *pointer)
{
  SolDocument *document = sol_workbench_get_document (workbench);
  g_autoptr (SolScenario) draft = sol_document_draft (document);

  draft->days++;
  sol_document_edit_merging (document, "Count Days", "count", draft);
}

static const SolToolOps counter = { "counter", "Counter", .accel = "F12 ampersand",
                                    .press = count_day, .drag = count_day };

static SolWorkbench *
open_with_counter (void)
{
  SolWorkbench *workbench = sol_test_window_open (NULL);

  sol_workbench_add_tool (workbench, &counter, workbench);
  return workbench;
}

static void
test_strokes_and_history (void)
{
  SolWorkbench *workbench = open_with_counter ();
  GtkWindow *window = sol_workbench_get_window (workbench);
  const SolScenario *scenario = sol_workbench_get_scenario (workbench);
  const SolPointer pointer = { .cell = spot, .on_map = TRUE };

  sol_test_key (workbench, "ampersand");
  sol_test_stroke (workbench, (SolCell[]){ spot, spot, spot }, 3, 0);
  sol_test_click_cell (workbench, spot);
  g_assert_true (g_str_has_prefix (gtk_window_get_title (window), "• "));
  sol_test_key (workbench, "<Ctrl>z");
  g_assert_cmpuint (scenario->days, ==, 3);

  sol_workbench_tool_press (workbench, &pointer);
  sol_test_key (workbench, "Escape");
  sol_workbench_tool_drag (workbench, &pointer);
  sol_workbench_tool_release (workbench, &pointer);
  g_assert_cmpuint (scenario->days, ==, 3);
  sol_test_key (workbench, "<Ctrl><Shift>z");
  g_assert_cmpuint (scenario->days, ==, 4);

  sol_test_activate (workbench, "history");
  SOL_TEST_WAIT_UNTIL (sol_test_shows (window, "As Opened"));
  g_signal_emit_by_name (sol_test_find (window, "history"), "activate", 2);
  g_assert_cmpuint (scenario->days, ==, 0);
  g_assert_false (g_str_has_prefix (gtk_window_get_title (window), "• "));
  sol_test_window_close (workbench);
}

static void
test_typing (void)
{
  SolWorkbench *workbench = open_with_counter ();
  GtkWidget *panel = sol_workbench_show_panel (workbench, "scenario");
  const SolScenario *scenario = sol_workbench_get_scenario (workbench);
  GtkEditable *author = sol_test_find (panel, "author");

  sol_test_wait_frame (panel);
  gtk_widget_grab_focus (GTK_WIDGET (author));
  sol_test_key (workbench, "b");
  sol_test_key (workbench, "ampersand");
  g_assert_cmpstr (scenario->author, ==, "b&");
  g_assert_true (sol_workbench_get_tool (workbench) != &counter);
  sol_test_key (workbench, "F12");
  g_assert_true (sol_workbench_get_tool (workbench) == &counter);

  sol_test_activate (workbench, "undo");
  g_assert_cmpstr (gtk_editable_get_text (author), ==, "");
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (sol_test_find (panel, "briefing")),
                            "Ride\nnorth", -1);
  g_assert_cmpstr (scenario->briefing, ==, "Ride\nnorth");

  sol_workbench_toast (workbench, "%s", "<b>Lord & Co");
  sol_test_wait_frame (panel);
  g_assert_true (sol_test_shows (sol_workbench_get_window (workbench), "<b>Lord & Co"));
  sol_test_window_close (workbench);
}

static void
test_pages (void)
{
  SolWorkbench *workbench = open_with_counter ();
  GtkWindow *window = sol_workbench_get_window (workbench);
  g_autoptr (SolScenario) starter = sol_test_load (sol_test_source ("scenarios/starter.xml"));

  sol_workbench_show_page (workbench, SOL_PAGE_START);
  sol_test_key (workbench, "ampersand");
  g_assert_true (sol_workbench_get_tool (workbench) != &counter);

  sol_test_click (sol_test_find (window, "starter.xml"));
  g_assert_cmpint (sol_workbench_get_page (workbench), ==, SOL_PAGE_EDITOR);
  g_assert_true (sol_scenario_equal (sol_workbench_get_scenario (workbench), starter));

  /* It is a copy, so Save asks where. */
  sol_test_will_choose (workbench, sol_test_scratch ("mine.xml"));
  sol_test_activate (workbench, "save");
  g_assert_true (g_file_test (sol_test_scratch ("mine.xml"), G_FILE_TEST_EXISTS));
  sol_test_window_close (workbench);
}

static void
assert_keys_are_free (GHashTable *owners, const SolCommand *command)
{
  g_auto (GStrv) accels = g_strsplit (command->accel, " ", -1);

  for (char **accel = accels; *accel != NULL; accel++)
    {
      guint keyval;
      GdkModifierType modifiers;
      char *key;

      g_assert_true (gtk_accelerator_parse (*accel, &keyval, &modifiers));
      key = gtk_accelerator_name (keyval, modifiers);
      if (g_hash_table_contains (owners, key))
        g_test_fail_printf ("%s and %s share %s", command->action,
                            (char *) g_hash_table_lookup (owners, key), key);
      g_hash_table_insert (owners, key, command->action);
    }
}

static void
assert_no_shared_keys (SolWorkbench *workbench)
{
  g_autoptr (GHashTable) owners = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < workbench->commands->len; i++)
    {
      const SolCommand *command = &g_array_index (workbench->commands, SolCommand, i);

      if (command->action != NULL && command->accel != NULL
          && (command->pages == 0 || (command->pages & SOL_PAGE_EDITOR) != 0))
        assert_keys_are_free (owners, command);
    }
}

static void
assert_fits (gpointer window, const char *what)
{
  GtkRequisition least;

  gtk_widget_get_preferred_size (window, &least, NULL);
  if (least.width > 1280 || least.height > 720)
    g_error ("With %s the window needs %d by %d", what, least.width, least.height);
}

/* Visits every tool and panel that any feature has added. */
static void
test_everything_fits (void)
{
  SolWorkbench *workbench = sol_test_window_open (NULL);
  GtkWindow *window = sol_workbench_get_window (workbench);
  GtkWidget *menu;

  assert_no_shared_keys (workbench);
  for (guint i = 0; i < workbench->commands->len; i++)
    {
      const char *action = g_array_index (workbench->commands, SolCommand, i).action;

      if (action == NULL || strstr (action, "::") == NULL)
        continue;
      sol_test_activate (workbench, action + strlen ("win."));
      assert_fits (window, action);
    }
  sol_test_key (workbench, "F8");
  g_assert_false (gtk_widget_get_visible (sol_test_find (window, "drawer")));
  sol_test_key (workbench, "F9");
  g_assert_false (gtk_widget_get_visible (sol_test_find (window, "sidebar")));

  menu = sol_test_find (window, "menu_button");
  gtk_menu_button_popup (GTK_MENU_BUTTON (menu));
  g_assert_nonnull (sol_test_try_find (menu, "Run in Emulator"));
  gtk_menu_button_popdown (GTK_MENU_BUTTON (menu));

  sol_test_activate (workbench, "shortcuts");
  g_assert_nonnull (sol_test_try_find (sol_test_dialog (workbench), "Save As"));
  assert_fits (sol_test_dialog (workbench), "the shortcuts");
  sol_test_window_close (workbench);
}

static const char *
heading_above (GtkWindow *shortcuts, const char *label)
{
  return adw_preferences_group_get_title (ADW_PREFERENCES_GROUP (
      gtk_widget_get_ancestor (sol_test_find (shortcuts, label), ADW_TYPE_PREFERENCES_GROUP)));
}

static void
test_shortcut_headings (void)
{
  SolWorkbench *workbench = sol_test_window_open (NULL);
  GtkWindow *shortcuts;

  sol_test_activate (workbench, "shortcuts");
  shortcuts = sol_test_dialog (workbench);
  g_assert_cmpstr (heading_above (shortcuts, "Next in the Palette"), ==, "Painting");
  g_assert_cmpstr (heading_above (shortcuts, "Step Forward"), ==, "In a Playtest");
  g_assert_cmpstr (heading_above (shortcuts, "End the day"), ==, "In a Playtest");
  g_assert_cmpstr (heading_above (shortcuts, "Replay the Last Playtest"), ==, "Playing");
  g_assert_cmpstr (heading_above (shortcuts, "Go Back to the Map"), ==, "General");
  g_assert_cmpstr (heading_above (shortcuts, "Quit"), ==, "General");
  sol_test_window_close (workbench);
}

static void
test_help (void)
{
  SolWorkbench *workbench = sol_test_window_open (NULL);
  SolManual *manual;

  sol_test_key (workbench, "F1");
  manual = SOL_MANUAL (sol_manual_get ());
  g_assert_true (gtk_widget_get_visible (GTK_WIDGET (manual)));
  g_assert_true (sol_manual_follow (manual, "files.md#recovery"));
  g_assert_true (sol_test_shows (manual, "Run in Emulator"));
  g_assert_false (sol_manual_follow (manual, "https://example.org/"));
  gtk_widget_activate_action (GTK_WIDGET (manual), "manual.back", NULL);
  g_assert_null (sol_test_try_find (manual, "Recovery"));
  gtk_window_destroy (GTK_WINDOW (manual));

  sol_test_activate (workbench, "about");
  g_assert_nonnull (sol_test_try_find (sol_test_dialog (workbench), "Mike Singleton"));
  sol_test_window_close (workbench);
}

static void
test_markdown (void)
{
  g_autoptr (GtkWidget) page = g_object_ref_sink (
      sol_markdown_new ("# A <title>\n\n## Keys & `more`\n\nOne\n*line* [on](a.md?b&c).\n\n"
                        "7. seventh\n8. eighth\n   - inner\n\n| a | b |\n|---|---|\n| c | d |\n\n"
                        "```sh\nx < y\n```\n\n![Missing](none.png)\n",
                        ".", G_CALLBACK (gtk_widget_get_visible), NULL));
  const char *const texts[] = { "One line on.", "8.", "inner", "d", "x < y", "Missing" };

  g_assert_cmpstr (sol_markdown_get_title (page), ==, "A <title>");
  g_assert_nonnull (sol_markdown_find_heading (page, "keys--more"));
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_assert_nonnull (sol_test_find (page, texts[i]));
}

static void
test_start_page_actions (void)
{
  const char *const names[] = { "new", "generate", "open", "manual" };
  SolWorkbench *workbench = sol_test_window_open (NULL);

  sol_workbench_show_page (workbench, SOL_PAGE_START);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (!g_action_group_get_action_enabled (G_ACTION_GROUP (sol_workbench_get_window (workbench)),
                                            names[i]))
      g_test_fail_printf ("win.%s does not work on the start page", names[i]);
  sol_test_window_close (workbench);
}

int
main (int argc, char **argv)
{
  sol_test_window_init (&argc, &argv);
  g_test_add_func ("/window/strokes-and-history", test_strokes_and_history);
  g_test_add_func ("/window/typing", test_typing);
  g_test_add_func ("/window/pages", test_pages);
  g_test_add_func ("/window/everything-fits", test_everything_fits);
  g_test_add_func ("/window/shortcut-headings", test_shortcut_headings);
  g_test_add_func ("/window/help", test_help);
  g_test_add_func ("/window/markdown", test_markdown);
  g_test_add_func ("/window/start-page-actions", test_start_page_actions);
  return g_test_run ();
}
