/* The Problems panel. */
#pragma once

#include "editor/app/workbench.h"
#include "engine/study/check/check.h"

#define SOL_TYPE_PROBLEMS_PANEL (sol_problems_panel_get_type ())
G_DECLARE_FINAL_TYPE (SolProblemsPanel, sol_problems_panel, SOL, PROBLEMS_PANEL, AdwBin)

GtkWidget *sol_problems_panel_new (SolWorkbench *workbench);

/* The selected problem while the panel is showing, or NULL. */
const SolProblem *sol_problems_panel_get_selected (SolProblemsPanel *self);

/* Selects the problem after the selected one, and shows its cells. */
void sol_problems_panel_select_next (SolProblemsPanel *self);
