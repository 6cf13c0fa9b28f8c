/* The list of lords, their form and the recruiting chart, in the real window. */
#include "editor/app/armies/recruiting-grid.h"
#include "tests/armies/window.h"

enum
{
  BLOOD = 25,
};

static GtkWidget *
select_lord (SolWorkbench *workbench, int lord)
{
  GtkWidget *panel = open_panel (workbench, "lords");
  GtkListBox *list = sol_test_find_type (panel, GTK_TYPE_LIST_BOX);

  gtk_list_box_select_row (list, gtk_list_box_get_row_at_index (list, lord));
  sol_test_settle ();
  return panel;
}

static void
test_form (void)
{
  SolWorkbench *workbench = sol_test_window_open (NULL);
  const SolScenario *scenario = sol_workbench_get_scenario (workbench);
  GtkWidget *panel = select_lord (workbench, BLOOD);
  GtkEditable *name = sol_test_find (panel, "lord-name");
  GtkEditable *position = sol_test_find (panel, "position");

  g_assert_true (is_picked (workbench, SOL_PIECE_LORD, BLOOD));
  g_assert_cmpuint (count_steps (workbench), ==, 0);
  type_number (panel, "riders", "503");
  type_number (panel, "riders", "many");
  g_assert_cmpuint (scenario->lords[BLOOD].record.armies[SOL_ARM_RIDERS].size, ==, 101);

  gtk_editable_set_text (position, "30, 31");
  g_signal_emit_by_name (position, "activate");
  sol_assert_cell (scenario->lords[BLOOD].record.at, 30, 31);
  gtk_editable_set_text (position, "70,31");
  g_signal_emit_by_name (position, "activate");
  g_assert_nonnull (strstr (sol_test_last_toast (workbench), "70,31 is off the map"));

  gtk_editable_set_text (name, "Æ<b>lric");
  choose (panel, "title", "… the Wise");
  g_assert_true (sol_test_shows (panel, "Æ<b>lric the Wise"));
  g_assert_true (sol_test_shows (panel, "Spectrum"));
  choose (panel, "namesake", "Coom");
  g_assert_cmpstr (gtk_editable_get_text (name), ==, "Coom");

  choose (panel, "role", "Heir (now Morkin)");
  g_assert_cmpstr (sol_lord_name (scenario, SOL_LORD_HEIR).text, ==, "Coom the Wise");
  g_assert_true (is_picked (workbench, SOL_PIECE_LORD, SOL_LORD_HEIR));
  g_assert_true (sol_test_shows (panel, "He alone can pick up the Ice Crown"));
  g_assert_true (sol_test_shows (panel, "the key V and the shield go with the role"));

  sol_test_click (sol_test_find (panel, "in-play"));
  g_assert_true (sol_test_shows (panel, "31 of 32 in play"));
  sol_test_window_close (workbench);
}

static void
test_placing (void)
{
  SolWorkbench *workbench = sol_test_window_open (NULL);
  const SolScenario *scenario = sol_workbench_get_scenario (workbench);
  guint32 seen = 0;

  sol_test_click (sol_test_find (select_lord (workbench, BLOOD), "Place"));
  drag (workbench, 30, 20, 30, 24, 0);
  sol_assert_cell (scenario->lords[BLOOD].record.at, 30, 24);
  g_assert_cmpuint (count_steps (workbench), ==, 1);

  /* Four lords start on one cell, and four clicks pick each of them. */
  sol_test_activate (workbench, "tool::pieces");
  for (guint click = 0; click < 4; click++)
    {
      sol_test_click_cell (workbench, sol_cell (12, 41));
      for (guint lord = 0; lord < SOL_N_LORDS; lord++)
        seen |= (guint32) is_picked (workbench, SOL_PIECE_LORD, lord) << lord;
    }
  g_assert_cmphex (seen, ==, 0xF);

  sol_workbench_set_layer_locked (workbench, SOL_VIEW_LAYER_LORDS, TRUE);
  drag (workbench, 30, 24, 30, 28, 0);
  sol_assert_cell (scenario->lords[BLOOD].record.at, 30, 24);
  sol_test_window_close (workbench);
}

static void
test_spare_lords (void)
{
  g_autoptr (SolScenario) world = new_world ();
  SolWorkbench *workbench;
  GtkWidget *panel;

  world->lords[BLOOD] = (SolLord){ .unused = true };
  sol_lord_record_init (&world->lords[BLOOD].record, SOL_RACE_FREE, sol_cell (0, 1));
  workbench = sol_test_window_open (world);
  panel = select_lord (workbench, BLOOD);
  g_assert_true (sol_test_shows (panel, "Spare lord 26"));
  g_assert_cmpstr (gtk_editable_get_text (sol_test_find (panel, "lord-name")), ==, "");

  sol_test_activate (workbench, "tool::lord");
  sol_test_click_cell (workbench, sol_cell (30, 20));
  g_assert_false (sol_test_shows (panel, "Spare lord"));
  g_assert_cmpstr (gtk_editable_get_text (sol_test_find (panel, "lord-name")), ==, "Corelay");
  sol_test_window_close (workbench);
}

static void
test_keyboard (void)
{
  SolWorkbench *workbench = sol_test_window_open (NULL);
  const SolScenario *scenario = sol_workbench_get_scenario (workbench);
  GtkWidget *panel = select_lord (workbench, 0);
  GtkWidget *list = sol_test_find_type (panel, GTK_TYPE_LIST_BOX);
  GtkWidget *riders = sol_test_find (panel, "riders");

  sol_test_wait_frame (panel);
  gtk_widget_grab_focus (gtk_widget_get_first_child (list));
  sol_test_key (workbench, "Tab");
  g_assert_null (gtk_widget_get_focus_child (list));

  /* A number that was typed counts before a shortcut acts, unless Esc abandoned it. */
  gtk_widget_grab_focus (riders);
  gtk_editable_set_text (GTK_EDITABLE (riders), "900");
  sol_test_key (workbench, "Escape");
  g_assert_cmpuint (count_steps (workbench), ==, 0);
  gtk_widget_grab_focus (riders);
  gtk_editable_set_text (GTK_EDITABLE (riders), "500");
  sol_test_key (workbench, "<Ctrl>g");
  g_assert_cmpuint (scenario->lords[0].record.armies[SOL_ARM_RIDERS].size, ==, 100);

  gtk_widget_grab_focus (gtk_widget_get_first_child (list));
  sol_test_key (workbench, "Delete");
  g_assert_true (scenario->lords[0].unused);
  sol_test_window_close (workbench);
}

static void
tick (GtkWindow *chart, int recruiter, int recruit)
{
  SolRecruitingGrid *grid = sol_test_find_type (chart, SOL_TYPE_RECRUITING_GRID);

  sol_recruiting_grid_set_cursor (grid, recruiter, recruit);
  sol_recruiting_grid_toggle (grid);
}

static void
test_chart (void)
{
  g_autoptr (SolScenario) strangers = new_world ();
  SolWorkbench *workbench;
  SolRecruiting ticked;
  GtkWindow *chart;

  for (guint i = 0; i < SOL_N_LORDS; i++)
    strangers->lords[i].record.recruits = strangers->lords[i].record.recruited_by = 0;
  workbench = sol_test_window_open (strangers);
  sol_test_activate (workbench, "recruiting");
  chart = sol_test_dialog (workbench);
  for (int i = 0; i < 9; i++)
    tick (chart, i, 16 + i);
  sol_test_wait_frame (chart);
  g_assert_cmpuint (count_steps (workbench), ==, 8);
  g_assert_true (sol_test_shows (chart, "could no longer recruit"));

  sol_test_click (sol_test_find (chart, "Change Them All"));
  sol_recruiting_get (sol_workbench_get_scenario (workbench), &ticked);
  g_assert_cmpuint (sol_recruiting_count (&ticked), ==, 8);
  g_assert_true (sol_recruiting_has (&ticked, 8, 24));

  sol_test_key (workbench, "Down");
  g_assert_true (sol_test_shows (chart, "The Lord of Kumar cannot recruit Lord Athoril."));

  tick (chart, 0, -1);
  g_assert_true (sol_test_shows (chart, "leads to every lord"));
  gtk_window_destroy (chart);
  sol_test_window_close (workbench);
}

int
main (int argc, char **argv)
{
  sol_test_window_init (&argc, &argv);
  g_test_add_func ("/lords-window/form", test_form);
  g_test_add_func ("/lords-window/placing", test_placing);
  g_test_add_func ("/lords-window/spare-lords", test_spare_lords);
  g_test_add_func ("/lords-window/keyboard", test_keyboard);
  g_test_add_func ("/lords-window/chart", test_chart);
  return g_test_run ();
}
