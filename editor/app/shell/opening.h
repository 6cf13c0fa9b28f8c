/* Bringing a scenario into a window: from a file of any format, or from lost work. */
#pragma once

#include "editor/app/workbench.h"

/* Opens the file in this window, after the questions that it and the window's work call for. */
void sol_open_file (SolWorkbench *workbench, GFile *file);
void sol_open_path (SolWorkbench *workbench, const char *path);

/* Shows the window that has the file, or else a new one. */
void sol_open_in_own_window (GtkApplication *application, GFile *file);

/* As sol_workbench_open_scenario. */
void sol_open_unsaved (SolWorkbench *workbench, const SolScenario *scenario);

/* Opens a window on each piece of work that a crash left behind, and returns their number. */
guint sol_open_recovered (GtkApplication *application);

/* FILE's path or, after telling the author that it has none, NULL. */
const char *sol_local_path (SolWorkbench *workbench, GFile *file);

/* The recent files as rows that open them; NULL if there are none. */
GtkWidget *sol_recent_list_new (SolWorkbench *workbench, guint max_rows);
GtkWidget *sol_recent_popover_new (SolWorkbench *workbench);
