/* The tools, the panel and the tables of strongholds and regiments, in the real window. */
#include "editor/app/armies/tools.h"
#include "tests/armies/window.h"

static GtkWidget *
choose_tool (SolWorkbench *workbench, const char *id)
{
  GtkWidget *window = GTK_WIDGET (sol_workbench_get_window (workbench));

  sol_workbench_set_tool (workbench, id);
  sol_test_settle ();
  return window;
}

static void
test_strongholds (void)
{
  g_autoptr (SolScenario) world = new_world ();
  SolWorkbench *workbench = sol_test_window_open (world);
  const SolScenario *scenario = sol_workbench_get_scenario (workbench);
  GtkWidget *window = choose_tool (workbench, "stronghold"), *panel;
  const SolPlace *keep;

  choose (window, "owner", "Fey");
  type_number (window, "men", "450");
  sol_test_click_cell (workbench, sol_cell (30, 20));
  keep = &scenario->places[sol_scenario_stronghold_at (scenario, sol_cell (30, 20))];
  g_assert_cmpuint (keep->race, ==, SOL_RACE_FEY);
  g_assert_cmpuint (keep->size, ==, 90);
  panel = open_panel (workbench, "armies");
  g_assert_true (sol_test_shows (panel, "99 of 102 left"));

  /* On a citadel the tool sets the garrison and leaves the walls. */
  sol_test_click_cell (workbench, scenario->places[SOL_PLACE_HOME_CITADEL].at);
  g_assert_cmpuint (scenario->places[SOL_PLACE_HOME_CITADEL].size, ==, 90);
  g_assert_cmpint (sol_scenario_terrain (scenario, scenario->places[SOL_PLACE_HOME_CITADEL].at), ==,
                   SOL_TERRAIN_CITADEL);
  sol_document_undo (sol_workbench_get_document (workbench));

  choose_tool (workbench, "pieces");
  drag (workbench, 30, 20, 30, 26, 0);
  sol_assert_cell (keep->at, 30, 26);
  g_assert_cmpint (sol_scenario_terrain (scenario, sol_cell (30, 23)), ==, SOL_TERRAIN_PLAINS);
  g_assert_cmpuint (count_steps (workbench), ==, 2);

  choose (panel, "role", "Doomdark’s citadel");
  sol_assert_cell (scenario->places[SOL_PLACE_DARK_CITADEL].at, 30, 26);
  g_assert_true (is_picked (workbench, SOL_PIECE_PLACE, SOL_PLACE_DARK_CITADEL));

  drag (workbench, 30, 26, scenario->places[SOL_PLACE_HOME_CITADEL].at.x,
        scenario->places[SOL_PLACE_HOME_CITADEL].at.y, 0);
  g_assert_nonnull (strstr (sol_test_last_toast (workbench), "Choose another cell"));
  sol_assert_cell (scenario->places[SOL_PLACE_DARK_CITADEL].at, 30, 26);

  g_assert_true (sol_workbench_tool_key (workbench, GDK_KEY_Delete, 0));
  g_assert_false (is_picked (workbench, SOL_PIECE_PLACE, SOL_PLACE_DARK_CITADEL));
  sol_document_go_to (sol_workbench_get_document (workbench), 0);
  g_assert_true (sol_scenario_equal (scenario, world));
  sol_test_window_close (workbench);
}

static void
test_box_and_cancel (void)
{
  g_autoptr (SolScenario) world = new_world ();
  guint keep = build_keep (world, 30, 20);
  guint regiment = add_regiment (world, 32, 22, SOL_ORDER_WANDER, 0);
  SolWorkbench *workbench = sol_test_window_open (world);
  const SolScenario *scenario = sol_workbench_get_scenario (workbench);
  const SolPointer from = { 30.5, 19.5, { 30, 20 }, TRUE, GDK_BUTTON_PRIMARY, 0 };
  const SolPointer to = { 30.5, 24.5, { 30, 25 }, TRUE, GDK_BUTTON_PRIMARY, 0 };

  choose_tool (workbench, "pieces");
  drag (workbench, 28, 18, 34, 24, 0);
  g_assert_true (is_picked (workbench, SOL_PIECE_PLACE, keep));
  sol_workbench_tool_press (workbench, &from);
  sol_workbench_tool_drag (workbench, &to);
  sol_assert_cell (scenario->regiments[regiment].at, 32, 27);
  g_assert_true (sol_workbench_tool_cancel (workbench));
  g_assert_true (sol_scenario_equal (scenario, world));
  g_assert_cmpuint (count_steps (workbench), ==, 0);
  sol_test_window_close (workbench);
}

static void
drag_handle (SolWorkbench *workbench, SolCell from, SolCell to, SolCell end)
{
  const SolViewport unit = { .cell = 1 };
  SolPoint middle = sol_overlay_arrow_middle (&unit, from, to);

  drag (workbench, (int) middle.x, (int) middle.y + 1, end.x, end.y, 0);
}

static void
test_plan (void)
{
  g_autoptr (SolScenario) world = new_world ();
  guint west = build_keep (world, 20, 28), east = build_keep (world, 36, 28);
  SolWorkbench *workbench = sol_test_window_open (world);
  const SolScenario *scenario = sol_workbench_get_scenario (workbench);
  SolCell blood = scenario->lords[25].record.at;

  choose_tool (workbench, "route");
  drag (workbench, 20, 28, 30, 18, 0);
  sol_assert_cell (scenario->places[SOL_N_GARRISONS].at, 30, 18);
  g_assert_cmpuint (scenario->places[west].left, ==, SOL_N_GARRISONS);
  drag_handle (workbench, sol_cell (20, 28), sol_cell (30, 18), sol_cell (36, 28));
  g_assert_cmpuint (scenario->places[west].left, ==, east);
  g_assert_cmpuint (scenario->places[west].right, ==, east);

  type_number (choose_tool (workbench, "regiment"), "stack-size", "3");
  drag (workbench, 25, 15, blood.x, blood.y, 0);
  g_assert_cmpuint (sol_armies_count (scenario).regiments, ==, 3);
  g_assert_cmpuint (scenario->regiments[2].order, ==, SOL_ORDER_HUNT);
  g_assert_cmpuint (scenario->regiments[2].target, ==, 25);

  choose_tool (workbench, "orders");
  sol_test_click_cell (workbench, sol_cell (36, 28));
  g_assert_cmpuint (scenario->regiments[0].order, ==, SOL_ORDER_GO_TO);
  drag (workbench, 25, 15, 20, 28, GDK_CONTROL_MASK);
  g_assert_cmpuint (scenario->regiments[1].order, ==, SOL_ORDER_ROUTE);
  g_assert_cmpuint (scenario->regiments[1].target, ==, west);
  g_assert_true (sol_test_shows (open_panel (workbench, "armies"), "3000 men in all"));
  sol_test_window_close (workbench);
}

static void
test_table (void)
{
  g_autoptr (SolScenario) world = new_world ();
  g_autoptr (GtkColumnViewColumn) men = NULL;
  const SolScenario *scenario;
  SolWorkbench *workbench;
  GtkSelectionModel *rows;
  GtkColumnView *view;
  GtkWidget *table;
  SolCellSet land = { 0 };

  for (int i = 0; i < 5; i++)
    world->regiments[add_regiment (world, 30, 20 + i, SOL_ORDER_WANDER, 0)].size =
        (guint8) (50 - i);
  workbench = sol_test_window_open (world);
  scenario = sol_workbench_get_scenario (workbench);
  table = open_panel (workbench, "regiment-table");
  view = sol_test_find_type (table, GTK_TYPE_COLUMN_VIEW);
  rows = gtk_column_view_get_model (view);
  men = g_list_model_get_item (gtk_column_view_get_columns (view), 2);
  gtk_column_view_sort_by_column (view, men, GTK_SORT_ASCENDING);

  sol_cell_set_add (&land, sol_cell (30, 20));
  sol_workbench_set_selection (workbench, &land);
  sol_test_settle ();
  g_assert_true (gtk_selection_model_is_selected (rows, 4));
  gtk_selection_model_select_range (rows, 0, 2, TRUE);
  sol_test_settle ();
  g_assert_true (is_picked (workbench, SOL_PIECE_REGIMENT, 3));
  g_assert_false (is_picked (workbench, SOL_PIECE_REGIMENT, 0));

  /* Rows that differ stay so until a number is typed, even the one that the first has. */
  type_number (table, "men", "");
  g_assert_cmpuint (count_steps (workbench), ==, 0);
  type_number (table, "men", "235");
  g_assert_cmpuint (scenario->regiments[4].size, ==, 47);
  type_number (table, "men", "900");
  g_assert_cmpuint (scenario->regiments[3].size, ==, 180);
  g_assert_cmpuint (count_steps (workbench), ==, 1);
  g_assert_true (gtk_selection_model_is_selected (rows, 4));

  sol_test_click (sol_test_find (table, "Remove"));
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (rows)), ==, 3);
  g_assert_true (sol_test_shows (open_panel (workbench, "lord-table"), "Luxor the Moonprince"));
  g_assert_true (sol_test_shows (open_panel (workbench, "stronghold-table"), "Home citadel"));
  sol_test_window_close (workbench);
}

static void
assert_nothing_cut (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget))
    g_assert_false (pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (widget))));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    assert_nothing_cut (child);
}

/* Names differ at their ends, so "The Cita…" would say nothing of where a route leads. */
static void
test_table_names (void)
{
  SolWorkbench *workbench = sol_test_window_open (NULL);
  GtkWidget *table = open_panel (workbench, "stronghold-table");

  sol_test_wait_frame (table);
  g_assert_true (sol_test_shows (table, "The Citadel of Xajorkith ("));
  assert_nothing_cut (sol_test_find_type (table, GTK_TYPE_COLUMN_VIEW));
  sol_test_window_close (workbench);
}

int
main (int argc, char **argv)
{
  sol_test_window_init (&argc, &argv);
  g_test_add_func ("/armies-window/strongholds", test_strongholds);
  g_test_add_func ("/armies-window/box-and-cancel", test_box_and_cancel);
  g_test_add_func ("/armies-window/plan", test_plan);
  g_test_add_func ("/armies-window/table", test_table);
  g_test_add_func ("/armies-window/table-names", test_table_names);
  return g_test_run ();
}
