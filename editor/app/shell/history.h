/* Undo, redo, and the list of steps that can be clicked. */
#pragma once

#include "editor/app/workbench.h"

void sol_history_install (SolWorkbench *workbench);

/* Lists the steps as they are now, the newest first. */
GtkWidget *sol_history_popover_new (SolWorkbench *workbench);
