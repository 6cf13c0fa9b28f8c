/* Drives the real window from a test. Any warning fails the test. */
#pragma once

#include "editor/app/workbench.h"
#include "tests/support/support.h"

/* Call this in place of sol_test_init. */
void sol_test_window_init (int *argc, char ***argv);

/* Starts programs with the test's private folders and fatal criticals. They die with the test. */
GSubprocessLauncher *sol_test_launcher_new (GSubprocessFlags flags);

/* Shows a window on SCENARIO, or on what New gives if that is NULL, and waits until it is drawn. */
SolWorkbench *sol_test_window_open (const SolScenario *scenario);

/* Destroys the window without a question. Do it before the test ends. */
void sol_test_window_close (SolWorkbench *workbench);

/* Runs the main loop until it has nothing to do. The functions that act on the window end so. */
void sol_test_settle (void);

/* Waits until the widget's window has been laid out and drawn again. */
void sol_test_wait_frame (gpointer widget);

/* Runs the main loop until CONDITION holds, and fails after a minute. */
#define SOL_TEST_WAIT_UNTIL(condition)                                                             \
  for (const gint64 sol_started = g_get_monotonic_time (); !(condition);)                          \
  sol_test_wait_step (sol_started, G_STRLOC ": " #condition)
void sol_test_wait_step (gint64 started, const char *what);

/* "undo", "tool::brush". Fails if there is no such action or it is disabled. */
void sol_test_activate (SolWorkbench *workbench, const char *action);

/* Shows a panel, and waits until it is drawn. */
GtkWidget *sol_test_show_panel (SolWorkbench *workbench, const char *id);

/* Sends a real key event, such as "<Ctrl>z", to the window or to the modal dialog over it. */
void sol_test_key (SolWorkbench *workbench, const char *accel);

/* Gives the tool a stroke of the primary button through the middles of CELLS. */
void sol_test_stroke (SolWorkbench *workbench, const SolCell *cells, gsize n_cells,
                      GdkModifierType modifiers);
void sol_test_click_cell (SolWorkbench *workbench, SolCell cell);

/* The first widget below ROOT whose name, template id, tooltip or text is NAME. The second fails
 * the test if there is none. Panels and dialogs exist only once they have been shown. */
gpointer sol_test_try_find (gpointer root, const char *name);
gpointer sol_test_find (gpointer root, const char *name);
gpointer sol_test_find_type (gpointer root, GType type);

/* Whether a visible label below ROOT contains TEXT. */
gboolean sol_test_shows (gpointer root, const char *text);

/* Presses the button, check button or row that is, or holds, WIDGET. */
void sol_test_click (gpointer widget);

/* The topmost dialog over the window, or NULL. */
GtkWindow *sol_test_dialog (SolWorkbench *workbench);

/* Waits for an AdwMessageDialog and gives it a response. */
void sol_test_answer (SolWorkbench *workbench, const char *response);

/* The next file chooser is not shown, and gives PATH. Calls queue up. */
void sol_test_will_choose (SolWorkbench *workbench, const char *path);

/* The text of the latest toast, or "". */
const char *sol_test_last_toast (SolWorkbench *workbench);
