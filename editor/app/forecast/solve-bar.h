/* Searches for a win, and plays it back in the playtest. */
#pragma once

#include "editor/app/forecast/forecaster.h"

#define SOL_TYPE_SOLVE_BAR (sol_solve_bar_get_type ())
G_DECLARE_FINAL_TYPE (SolSolveBar, sol_solve_bar, SOL, SOLVE_BAR, GtkBox)

void sol_solve_bar_attach (SolSolveBar *self, SolWorkbench *workbench);

/* Searches the scenario as it is now, or stops the search that is running. */
void sol_solve_bar_toggle (SolSolveBar *self, guint64 seed);
