/* The Forecast panel in the real window. */
#include "editor/app/forecast/figure-button.h"
#include "tests/forecast/worlds.h"
#include "tests/window-support/window-support.h"

typedef struct
{
  SolWorkbench *workbench;
  SolForecaster *forecaster;
  GtkWidget *panel;
} Fixture;

static void
set_number (Fixture *fixture, const char *name, double value)
{
  gtk_spin_button_set_value (sol_test_find (fixture->panel, name), value);
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  g_autoptr (SolScenario) scenario = sol_test_raided_world ();

  fixture->workbench = sol_test_window_open (scenario);
  fixture->forecaster = sol_forecaster_for (fixture->workbench);
  fixture->panel = sol_workbench_show_panel (fixture->workbench, "forecast");
  set_number (fixture, "games", 200);
  set_number (fixture, "nights", 20);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  sol_test_window_close (fixture->workbench);
}

static void
forecast (Fixture *fixture)
{
  sol_test_activate (fixture->workbench, "forecast");
  SOL_TEST_WAIT_UNTIL (!sol_forecaster_is_running (fixture->forecaster));
}

static GtkWidget *
show_page (Fixture *fixture, const char *name)
{
  GtkStack *pages = sol_test_find (fixture->panel, "pages");

  gtk_stack_set_visible_child_name (pages, name);
  sol_test_wait_frame (pages);
  return gtk_stack_get_visible_child (pages);
}

static void
bring_regiment_to_blood (Fixture *fixture)
{
  SolDocument *document = sol_workbench_get_document (fixture->workbench);
  g_autoptr (SolScenario) draft = sol_document_draft (document);

  draft->regiments[0].at = sol_cell (21, 36);
  g_assert_true (sol_document_edit (document, "Move", draft));
}

static void
test_keeps_its_width (Fixture *fixture, gconstpointer data)
{
  g_autoptr (SolScenario) other = sol_scenario_new ();

  sol_test_wait_frame (fixture->panel);

  const int empty = gtk_widget_get_width (fixture->panel);
  forecast (fixture);
  show_page (fixture, "lords");
  g_assert_cmpint (gtk_widget_get_width (fixture->panel), ==, empty);
  sol_document_replace (sol_workbench_get_document (fixture->workbench), other);
  sol_test_wait_frame (fixture->panel);
  g_assert_cmpint (gtk_widget_get_width (fixture->panel), ==, empty);
}

static void
test_pages_and_comparison (Fixture *fixture, gconstpointer data)
{
  forecast (fixture);
  g_assert_true (sol_test_shows (fixture->panel, "Left alone, the Free lose"));
  g_assert_true (sol_test_shows (show_page (fixture, "lords"), "Lord Blood"));
  g_assert_true (sol_test_shows (show_page (fixture, "strongholds"), "Xajorkith"));

  sol_forecaster_set_night (fixture->forecaster, 2);
  g_assert_true (sol_test_shows (show_page (fixture, "map"), "after night 2"));
  g_assert_true (sol_workbench_get_overlay_shown (fixture->workbench, "forecast"));

  /* Even its tallest page gives way to the other panels. */
  int least;
  gtk_widget_measure (fixture->panel, GTK_ORIENTATION_VERTICAL, -1, &least, NULL, NULL, NULL);
  g_assert_cmpint (least, <, 100);

  bring_regiment_to_blood (fixture);
  g_assert_true (sol_test_shows (fixture->panel, "Edited since"));
  forecast (fixture);

  GtkWidget *changes = show_page (fixture, "changes");
  g_assert_false (sol_workbench_get_overlay_shown (fixture->workbench, "forecast"));
  g_assert_true (sol_test_shows (changes, "Lord Blood is attacked"));
  g_assert_true (sol_test_shows (changes, "▲"));

  sol_test_click (sol_test_find_type (changes, SOL_TYPE_FIGURE_BUTTON));
  SOL_TEST_WAIT_UNTIL (sol_workbench_get_page (fixture->workbench) == SOL_PAGE_PLAYTEST);
}

/* The window closes on a forecast that is still running. */
static void
test_editing_and_stopping (Fixture *fixture, gconstpointer data)
{
  set_number (fixture, "games", SOL_FORECAST_MAX_GAMES);
  sol_workbench_activate (fixture->workbench, "forecast");
  SOL_TEST_WAIT_UNTIL (sol_forecaster_get_forecast (fixture->forecaster) != NULL);
  bring_regiment_to_blood (fixture);
  g_assert_true (sol_forecaster_is_running (fixture->forecaster));
  forecast (fixture);
  g_assert_cmpuint (sol_forecaster_get_forecast (fixture->forecaster)->games, >, 0);

  g_autoptr (SolScenario) other = sol_scenario_new ();
  sol_document_replace (sol_workbench_get_document (fixture->workbench), other);
  g_assert_null (sol_forecaster_get_forecast (fixture->forecaster));
  sol_workbench_activate (fixture->workbench, "forecast");
}

static void
test_opening_and_saving (Fixture *fixture, gconstpointer data)
{
  const char *script = sol_test_scratch ("hide.txt"), *table = sol_test_scratch ("figures.csv");
  g_autofree char *csv = NULL;

  g_assert_true (g_file_set_contents (script, "lord 0\nhide\n", -1, NULL));
  sol_test_will_choose (fixture->workbench, script);
  gtk_widget_activate_action (fixture->panel, "forecast.choose-opening", NULL);
  sol_test_settle ();
  forecast (fixture);
  sol_test_will_choose (fixture->workbench, table);
  gtk_widget_activate_action (fixture->panel, "forecast.save", NULL);
  sol_test_settle ();
  g_assert_true (g_file_get_contents (table, &csv, NULL, NULL));
  g_assert_nonnull (strstr (csv, "game,,,,both-dead,20,0,200,"));
}

static void
test_solve (Fixture *fixture, gconstpointer data)
{
  sol_test_activate (fixture->workbench, "solve");
  SOL_TEST_WAIT_UNTIL (sol_workbench_get_page (fixture->workbench) == SOL_PAGE_PLAYTEST);
  sol_workbench_show_page (fixture->workbench, SOL_PAGE_EDITOR);
  g_assert_true (sol_test_shows (fixture->panel, "The Ice Crown can be destroyed on day"));
}

int
main (int argc, char **argv)
{
  sol_test_window_init (&argc, &argv);
  g_test_add ("/forecast-panel/pages-and-comparison", Fixture, NULL, set_up,
              test_pages_and_comparison, tear_down);
  g_test_add ("/forecast-panel/keeps-its-width", Fixture, NULL, set_up, test_keeps_its_width,
              tear_down);
  g_test_add ("/forecast-panel/editing-and-stopping", Fixture, NULL, set_up,
              test_editing_and_stopping, tear_down);
  g_test_add ("/forecast-panel/opening-and-saving", Fixture, NULL, set_up, test_opening_and_saving,
              tear_down);
  g_test_add ("/forecast-panel/solve", Fixture, NULL, set_up, test_solve, tear_down);
  return g_test_run ();
}
