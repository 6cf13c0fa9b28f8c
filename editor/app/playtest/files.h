/* A playtest's scripts and saved games. These are actions of the workbench. */
#pragma once

#include "editor/app/workbench.h"

/* Saves the actions up to the present, so that the script ends on the state that is shown. */
void sol_playtest_save_script (SolWorkbench *workbench, gpointer data);
void sol_playtest_load_script (SolWorkbench *workbench, gpointer data);
void sol_playtest_continue_save (SolWorkbench *workbench, gpointer data);
