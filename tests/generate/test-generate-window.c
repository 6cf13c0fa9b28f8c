/* The Generate dialog and Play a Secret World, in the real window. */
#include "editor/app/generate/knob-row.h"
#include "engine/edit/land/shapes.h"
#include "tests/generate/recipes.h"
#include "tests/window-support/window-support.h"

static GtkWindow *
open_dialog (SolWorkbench *workbench, const char *action)
{
  sol_test_activate (workbench, action);
  gtk_editable_set_text (sol_test_find (sol_test_dialog (workbench), "seed"), "21");
  return sol_test_dialog (workbench);
}

static void
keep (GtkWindow *dialog)
{
  SOL_TEST_WAIT_UNTIL (sol_test_shows (dialog, "Land: "));
  sol_test_click (sol_test_find (dialog, "keep"));
}

static void
test_keep_is_one_step (void)
{
  SolWorkbench *workbench = sol_test_window_open (NULL);
  GtkWindow *dialog = open_dialog (workbench, "generate");
  const SolRecipe recipe = recipe_for (21, "preset=maze shape-length=20~1");
  g_autoptr (SolScenario) before = sol_scenario_new (), expected = generate (&recipe);

  adw_combo_row_set_selected (sol_test_find (dialog, "preset"), SOL_PRESET_MAZE);
  g_assert_false (sol_test_shows (dialog, "Inner lakes"));
  sol_knob_row_set_span (sol_test_find (dialog, "shape-length"), (SolSpan){ 20, 1 });
  g_assert_true (sol_test_shows (dialog, "Inner lakes"));
  g_assert_cmpuint (adw_combo_row_get_selected (sol_test_find (dialog, "preset")), ==,
                    SOL_N_PRESETS);
  keep (dialog);
  g_assert_true (sol_scenario_equal (sol_workbench_get_scenario (workbench), expected));
  sol_test_activate (workbench, "undo");
  g_assert_true (sol_scenario_equal (sol_workbench_get_scenario (workbench), before));
  sol_test_window_close (workbench);
}

static void
test_start_page (void)
{
  SolWorkbench *workbench = sol_test_window_open (NULL);

  sol_workbench_show_page (workbench, SOL_PAGE_START);
  keep (open_dialog (workbench, "generate"));
  g_assert_cmpint (sol_workbench_get_page (workbench), ==, SOL_PAGE_EDITOR);
  g_assert_cmpstr (sol_workbench_get_scenario (workbench)->generator[0].value, ==, "21");
  sol_test_window_close (workbench);
}

static void
test_run_and_refusals (void)
{
  SolWorkbench *workbench = sol_test_window_open (NULL);
  GtkWindow *dialog = open_dialog (workbench, "generate");
  GtkWidget *keep_button = sol_test_find (dialog, "keep");

  sol_test_click (sol_test_find (dialog, "test_run"));
  SOL_TEST_WAIT_UNTIL (sol_test_shows (dialog, "Break Off"));
  sol_test_click (sol_test_find (dialog, "test_run"));
  SOL_TEST_WAIT_UNTIL (sol_test_shows (dialog, "Broken off"));
  g_assert_false (gtk_widget_is_sensitive (keep_button));
  sol_knob_row_set_span (sol_test_find (dialog, "islands"), (SolSpan){ 1, 0 });
  sol_knob_row_set_span (sol_test_find (dialog, "corrections"), (SolSpan){ 0, 0 });
  SOL_TEST_WAIT_UNTIL (sol_test_shows (dialog, "a campaign needs"));
  gtk_editable_set_text (sol_test_find (dialog, "seed"), "many");
  g_assert_true (sol_test_shows (dialog, "whole number"));
  g_assert_false (gtk_widget_is_sensitive (keep_button));

  /* The window may close while the generator is at work. */
  gtk_editable_set_text (sol_test_find (dialog, "seed"), "1");
  sol_test_window_close (workbench);
}

static void
test_selection_and_locks (void)
{
  SolWorkbench *workbench = sol_test_window_open (NULL);
  const SolScenario *world = sol_workbench_get_scenario (workbench);
  SolCellSet selection = { 0 }, villages;

  sol_shape_add (&selection, SOL_SHAPE_RECTANGLE, sol_cell (30, 20), sol_cell (60, 50));
  sol_workbench_set_selection (workbench, &selection);
  keep (open_dialog (workbench, "populate"));
  villages = cells_of (world, SOL_TERRAIN_VILLAGE);
  g_assert_false (sol_cell_set_is_empty (&villages));
  sol_cell_set_subtract (&villages, &selection);
  g_assert_true (sol_cell_set_is_empty (&villages));

  sol_workbench_set_layer_locked (workbench, SOL_VIEW_LAYER_DOMAINS, TRUE);
  g_assert_true (sol_test_shows (open_dialog (workbench, "name-this"), "locked layer"));
  sol_test_window_close (workbench);
}

static void
test_secret (void)
{
  SolWorkbench *workbench = sol_test_window_open (NULL);

  sol_test_activate (workbench, "play-secret");
  SOL_TEST_WAIT_UNTIL (sol_workbench_get_page (workbench) == SOL_PAGE_PLAYTEST);
  g_assert_cmpuint (sol_document_get_n_steps (sol_workbench_get_document (workbench)), ==, 0);
  sol_test_window_close (workbench);
}

int
main (int argc, char **argv)
{
  sol_test_window_init (&argc, &argv);
  g_test_add_func ("/generate-window/keep-is-one-step", test_keep_is_one_step);
  g_test_add_func ("/generate-window/start-page", test_start_page);
  g_test_add_func ("/generate-window/run-and-refusals", test_run_and_refusals);
  g_test_add_func ("/generate-window/selection-and-locks", test_selection_and_locks);
  g_test_add_func ("/generate-window/secret", test_secret);
  return g_test_run ();
}
