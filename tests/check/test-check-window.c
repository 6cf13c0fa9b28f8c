/* The Problems and Names panels, Fix Naming and the overlays, in the real window. */
#include "tests/check/world.h"

#include "engine/world/names.h"
#include "tests/window-support/window-support.h"

static guint
steps (SolWorkbench *workbench)
{
  return sol_document_get_position (sol_workbench_get_document (workbench));
}

static void
test_problems (void)
{
  g_autoptr (SolScenario) world = world_new ();
  SolWorkbench *workbench = sol_test_window_open (world);
  const SolScenario *now = sol_workbench_get_scenario (workbench);
  GtkWidget *panel = sol_test_show_panel (workbench, "problems");

  g_assert_true (sol_test_shows (panel, "No problems"));
  SOL_TEXT_SET (world->lords[2].name, "<b>&");
  world->lords[2].record.facing = 9;
  sol_document_edit (sol_workbench_get_document (workbench), "Spoil", world);
  sol_test_wait_frame (panel);
  g_assert_true (sol_test_shows (panel, "1 error, 1 warning"));
  g_assert_true (sol_test_shows (panel, "<b>& faces direction 9"));

  sol_test_key (workbench, "F4");
  g_assert_true (sol_cell_equal (sol_workbench_get_cursor (workbench), COMPANY));
  g_assert_true (sol_workbench_get_picked (workbench)->has[SOL_PIECE_LORD][2]);
  sol_test_click (sol_test_find (panel, "Face North"));
  g_assert_cmpuint (now->lords[2].record.facing, ==, SOL_NORTH);
  g_assert_cmpuint (steps (workbench), ==, 2);

  sol_test_wait_frame (panel);
  sol_test_click (sol_test_find (panel, "Dismiss Warning"));
  g_assert_cmpstr (now->dismissed[0], ==, "name-unspellable:<b>&");
  g_assert_true (sol_test_shows (panel, "No problems"));
  sol_test_click (sol_test_find (panel, "show_dismissed"));
  sol_test_wait_frame (panel);
  sol_test_click (sol_test_find (panel, "Restore Warning"));
  g_assert_cmpstr (now->dismissed[0], ==, "");

  /* By keys alone. */
  sol_test_key (workbench, "F4");
  sol_test_key (workbench, "Delete");
  g_assert_cmpstr (now->dismissed[0], !=, "");
  sol_test_key (workbench, "F4");
  sol_test_key (workbench, "<Ctrl>period");
  g_assert_cmpstr (now->lords[2].name, ==, "B");
  sol_test_key (workbench, "Delete");
  g_assert_false (now->lords[2].unused);
  sol_test_window_close (workbench);
}

static void
test_next_goes_on_after_a_fix (void)
{
  g_autoptr (SolScenario) world = world_new ();

  for (guint lord = 0; lord < 3; lord++)
    world->lords[lord].record.facing = 9;

  SolWorkbench *workbench = sol_test_window_open (world);
  GtkWidget *panel = sol_test_show_panel (workbench, "problems");
  sol_test_key (workbench, "F4");
  sol_test_key (workbench, "F4");
  sol_test_key (workbench, "<Ctrl>period");
  sol_test_wait_frame (panel);
  sol_test_key (workbench, "F4");
  g_assert_true (sol_workbench_get_picked (workbench)->has[SOL_PIECE_LORD][2]);
  sol_test_window_close (workbench);
}

static void
test_fixing_one_after_another (void)
{
  g_autoptr (SolScenario) world = world_new ();

  for (guint lord = 0; lord < 4; lord++)
    world->lords[lord].record.facing = 9;

  SolWorkbench *workbench = sol_test_window_open (world);
  const SolScenario *now = sol_workbench_get_scenario (workbench);
  GtkWidget *panel = sol_test_show_panel (workbench, "problems");
  sol_test_key (workbench, "F4");
  sol_test_key (workbench, "F4");
  for (guint lord = 1; lord < 4; lord++)
    {
      sol_test_key (workbench, "<Ctrl>period");
      sol_test_wait_frame (panel);
      g_assert_cmpuint (now->lords[lord].record.facing, ==, SOL_NORTH);
    }
  g_assert_cmpuint (now->lords[0].record.facing, ==, 9);
  sol_test_window_close (workbench);
}

static void
test_domains (void)
{
  g_autoptr (SolScenario) world = world_new ();
  SolWorkbench *workbench = sol_test_window_open (world);
  const SolScenario *now = sol_workbench_get_scenario (workbench);
  GtkWidget *panel = sol_test_show_panel (workbench, "names");
  GtkWidget *editor = sol_test_find (panel, "editor");
  GtkEditable *name = sol_test_find_type (editor, GTK_TYPE_ENTRY);

  g_assert_true (sol_test_shows (panel, "29 of 443"));
  gtk_editable_set_text (name, "the Gû");
  gtk_editable_set_text (name, "the Gûl Dûr");
  sol_test_wait_frame (panel);
  g_assert_cmpuint (steps (workbench), ==, 1);
  g_assert_true (sol_test_shows (panel, "the Lord of Gûl Dûr"));
  sol_test_click (sol_test_find (panel, "Use “Guldur”"));
  g_assert_true (g_str_equal (sol_place_name (now, KEEP).text, "the Keep of the Guldur"));
  sol_test_activate (workbench, "undo");
  sol_test_activate (workbench, "undo");
  g_assert_cmpstr (gtk_editable_get_text (name), ==, "Gard");

  sol_workbench_set_cursor (workbench, TOWER);
  g_assert_cmpstr (gtk_editable_get_text (name), ==, "Kor");
  sol_test_click (sol_test_find (editor, "Split"));
  g_assert_cmpuint (sol_scenario_get (now, SOL_LAYER_DOMAIN, TOWER), ==, 3);

  gtk_spin_button_set_value (sol_test_find (editor, "number"), 9);
  gtk_widget_activate_action (editor, "domain.renumber", NULL);
  g_assert_cmpuint (sol_scenario_get (now, SOL_LAYER_DOMAIN, TOWER), ==, 9);

  gtk_popover_popup (sol_test_find (editor, "merge_popover"));
  gtk_widget_activate_action (editor, "domain.merge", NULL);
  g_assert_cmpuint (sol_scenario_get (now, SOL_LAYER_DOMAIN, TOWER), ==, GARD);
  g_assert_cmpstr (gtk_editable_get_text (name), ==, "Gard");
  sol_test_window_close (workbench);
}

static void
test_gazetteer (void)
{
  g_autoptr (SolScenario) world = world_new ();
  SolWorkbench *workbench = sol_test_window_open (world);
  GtkWidget *panel = sol_test_show_panel (workbench, "names");
  const char *path = sol_test_scratch ("names.csv");
  g_autofree char *csv = NULL;

  sol_test_click (sol_test_find (panel, "Gazetteer"));
  sol_test_wait_frame (panel);
  gtk_editable_set_text (sol_test_find (panel, "search"), "keep");
  g_assert_true (sol_test_shows (panel, "1 name"));
  g_signal_emit_by_name (sol_test_find (panel, "search"), "activate");
  g_assert_true (sol_cell_equal (sol_workbench_get_cursor (workbench), KEEP));

  sol_test_will_choose (workbench, path);
  sol_test_activate (workbench, "export-gazetteer");
  SOL_TEST_WAIT_UNTIL (g_file_get_contents (path, &csv, NULL, NULL));
  g_assert_nonnull (strstr (csv, "\"the Citadel of Kor\",citadel,\"Kor\",1,\"(50,10)\""));
  sol_test_window_close (workbench);
}

static void
test_locks_hold (void)
{
  g_autoptr (SolScenario) world = world_new ();

  sol_scenario_set (world, SOL_LAYER_DOMAIN, NOWHERE_MUCH, KOR);
  world->lords[2].record.at = sol_cell (70, 5);

  SolWorkbench *workbench = sol_test_window_open (world);
  GtkWidget *problems = sol_test_show_panel (workbench, "problems");
  GtkWidget *editor = sol_test_find (sol_test_show_panel (workbench, "names"), "editor");
  sol_workbench_set_layer_locked (workbench, SOL_VIEW_LAYER_DOMAINS, TRUE);
  sol_workbench_set_layer_locked (workbench, SOL_VIEW_LAYER_LORDS, TRUE);
  sol_test_click (sol_test_find (problems, "Move to Open Land"));
  g_assert_nonnull (strstr (sol_test_last_toast (workbench), "locked"));
  sol_test_click (sol_test_find (problems, "Join the Neighbours"));
  sol_test_click (sol_test_find (editor, "Split"));
  gtk_spin_button_set_value (sol_test_find (editor, "number"), 9);
  gtk_widget_activate_action (editor, "domain.renumber", NULL);
  gtk_popover_popup (sol_test_find (editor, "merge_popover"));
  gtk_widget_activate_action (editor, "domain.merge", NULL);
  sol_test_activate (workbench, "fix-naming");
  sol_test_click (sol_test_find (sol_test_dialog (workbench), "apply"));
  g_assert_cmpuint (steps (workbench), ==, 0);

  sol_workbench_set_layer_locked (workbench, SOL_VIEW_LAYER_LORDS, FALSE);
  sol_test_click (sol_test_find (problems, "Move to Open Land"));
  g_assert_cmpuint (steps (workbench), ==, 1);
  sol_test_window_close (workbench);
}

static void
test_a_lock_stops_a_fix_of_links (void)
{
  g_autoptr (SolScenario) world = world_new ();

  world->places[KEEP_PLACE].left = SOL_N_PLACES;

  g_autoptr (GPtrArray) found = sol_check (world);
  const char *label = find_problem (found, "link-out-of-range")->fix_label;
  SolWorkbench *workbench = sol_test_window_open (world);
  GtkWidget *problems = sol_test_show_panel (workbench, "problems");
  sol_workbench_set_layer_locked (workbench, SOL_VIEW_LAYER_ROUTES, TRUE);
  sol_test_click (sol_test_find (problems, label));
  g_assert_cmpuint (steps (workbench), ==, 0);

  sol_workbench_set_layer_locked (workbench, SOL_VIEW_LAYER_ROUTES, FALSE);
  sol_test_click (sol_test_find (problems, label));
  g_assert_cmpuint (steps (workbench), ==, 1);
  sol_test_window_close (workbench);
}

static void
test_fix_naming (void)
{
  g_autoptr (SolScenario) world = world_new ();

  sol_scenario_set (world, SOL_LAYER_DOMAIN, NOWHERE_MUCH, KOR);
  sol_scenario_set (world, SOL_LAYER_DOMAIN, TOWER, 0);

  SolWorkbench *workbench = sol_test_window_open (world);
  const SolScenario *now = sol_workbench_get_scenario (workbench);
  sol_test_activate (workbench, "fix-naming");
  GtkWindow *dialog = sol_test_dialog (workbench);
  sol_test_wait_frame (dialog);
  g_assert_true (sol_test_shows (dialog, "Was “the Plains of The”"));
  sol_test_click (sol_test_find (dialog, "the Plains of Gard"));
  g_assert_true (sol_test_shows (dialog, "1 of 2 changes"));
  sol_test_click (sol_test_find (dialog, "apply"));
  g_assert_cmpuint (sol_scenario_get (now, SOL_LAYER_DOMAIN, TOWER), ==, KOR);
  g_assert_cmpuint (sol_scenario_get (now, SOL_LAYER_DOMAIN, NOWHERE_MUCH), ==, KOR);
  g_assert_cmpuint (steps (workbench), ==, 1);
  sol_test_window_close (workbench);
}

static void
test_overlays (void)
{
  static const char *const ids[] = { "separators", "recruiting", "travel", "fear" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (SolScenario) world = sol_test_noise (rand);
  SolWorkbench *workbench = sol_test_window_open (world);

  sol_test_show_panel (workbench, "problems");
  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      sol_workbench_set_overlay_shown (workbench, ids[i], TRUE);
      sol_test_wait_frame (sol_workbench_get_centre (workbench));
    }
  g_assert_true (sol_workbench_get_overlay_shown (workbench, "fear"));
  g_assert_false (sol_workbench_get_overlay_shown (workbench, "travel"));
  sol_test_window_close (workbench);
}

int
main (int argc, char **argv)
{
  sol_test_window_init (&argc, &argv);
  g_test_add_func ("/window/problems", test_problems);
  g_test_add_func ("/window/next-goes-on-after-a-fix", test_next_goes_on_after_a_fix);
  g_test_add_func ("/window/fixing-one-after-another", test_fixing_one_after_another);
  g_test_add_func ("/window/domains", test_domains);
  g_test_add_func ("/window/gazetteer", test_gazetteer);
  g_test_add_func ("/window/fix-naming", test_fix_naming);
  g_test_add_func ("/window/locks-hold", test_locks_hold);
  g_test_add_func ("/window/a-lock-stops-a-fix-of-links", test_a_lock_stops_a_fix_of_links);
  g_test_add_func ("/window/overlays", test_overlays);
  return g_test_run ();
}
