/* The panel of house rules, in the real window. */
#include "engine/world/relic.h"
#include "tests/window-support/window-support.h"

static GtkWidget *
open_page (SolWorkbench *workbench, const char *page)
{
  GtkWidget *panel = sol_workbench_show_panel (workbench, "rules");

  gtk_stack_set_visible_child_name (sol_test_find_type (panel, GTK_TYPE_STACK), page);
  sol_test_wait_frame (panel);
  return panel;
}

static void
choose (GtkWidget *panel, const char *field, guint position)
{
  sol_test_wait_frame (panel);
  gtk_drop_down_set_selected (sol_test_find (panel, field), position);
  sol_test_wait_frame (panel);
}

static void
test_edit_all_three (void)
{
  SolWorkbench *workbench = sol_test_window_open (NULL);
  const SolScenario *scenario = sol_workbench_get_scenario (workbench);
  g_autoptr (SolScenario) start = sol_scenario_copy (scenario);
  GtkWidget *panel = open_page (workbench, "march");

  choose (panel, "sight", 2);
  g_assert_cmpuint (scenario->rules.extra_sight, ==, 2);
  g_assert_true (sol_test_shows (panel, "House rules are on"));

  open_page (workbench, "revenge");
  sol_test_click (sol_test_find (panel, "revenge-nights"));
  open_page (workbench, "wills");
  sol_workbench_pick (workbench, (SolPiece){ SOL_PIECE_LORD, 9 });
  choose (panel, "foe", 1);
  g_assert_true (scenario->rules.revenge && scenario->lords[9].will.has_foe);

  open_page (workbench, "relics");
  sol_test_click (sol_test_find (panel, "Add a Relic at the Cursor"));
  gtk_editable_set_text (sol_test_find (panel, "name"), "<Rod> & co");
  choose (panel, "form", SOL_FORM_WAND);
  choose (panel, "spell", SOL_SPELL_HEALING);
  g_assert_true (sol_test_shows (panel, "<Rod> & co (a wand of Heal, 3 charges)"));

  sol_document_go_to (sol_workbench_get_document (workbench), 0);
  sol_test_wait_frame (panel);
  g_assert_true (sol_scenario_equal (scenario, start));
  sol_test_window_close (workbench);
}

static void
test_delay_a_chosen_regiment (void)
{
  g_autoptr (SolScenario) starter = sol_test_load (sol_test_source ("scenarios/starter.xml"));
  SolWorkbench *workbench = sol_test_window_open (starter);
  const SolScenario *scenario = sol_workbench_get_scenario (workbench);
  GtkWidget *panel = open_page (workbench, "march");

  choose (sol_test_find (panel, "regiment"), "list", 2);
  gpointer nights = sol_test_find_type (sol_test_find (panel, "delay"), GTK_TYPE_SPIN_BUTTON);
  gtk_spin_button_set_value (nights, 4);
  sol_test_wait_frame (panel);
  g_assert_true (scenario->rules.start_delays);
  g_assert_cmpuint (scenario->regiments[0].delay, ==, 0);
  g_assert_cmpuint (scenario->regiments[1].delay, ==, 4);
  g_assert_true (sol_test_shows (panel, "waits 4 nights"));

  /* With one more regiment picked, the same number makes a step of its own. */
  SolPieceSet two = *sol_workbench_get_picked (workbench);
  two.has[SOL_PIECE_REGIMENT][2] = true;
  sol_workbench_set_picked (workbench, &two);
  sol_test_wait_frame (panel);
  g_signal_emit_by_name (gtk_widget_get_parent (nights), "edited", 6);
  g_assert_cmpuint (scenario->regiments[2].delay, ==, 6);
  sol_test_activate (workbench, "undo");
  g_assert_cmpuint (scenario->regiments[1].delay, ==, 4);
  sol_test_window_close (workbench);
}

int
main (int argc, char **argv)
{
  sol_test_window_init (&argc, &argv);
  g_test_add_func ("/rules-window/edit-all-three", test_edit_all_three);
  g_test_add_func ("/rules-window/delay-a-chosen-regiment", test_delay_a_chosen_regiment);
  return g_test_run ();
}
