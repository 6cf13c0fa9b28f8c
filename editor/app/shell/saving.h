/* Save and Save As, and the questions that keep work from being lost. */
#pragma once

#include "editor/app/shell/session.h"

typedef void (*SolNextFunc) (SolWorkbench *workbench, gpointer data);

void sol_save (SolWorkbench *workbench);
void sol_save_as (SolWorkbench *workbench);

/* Calls NEXT once the window's work is saved or given up: at once, if it is not modified.
 * DESTROY, which may be NULL, frees DATA however the question ends. */
void sol_ask_before_discarding (SolWorkbench *workbench, SolNextFunc next, gpointer data,
                                GDestroyNotify destroy);
