/* Play From Here: asks which lord is to start on which cell. */
#pragma once

#include "editor/app/workbench.h"

#define SOL_TYPE_START_DIALOG (sol_start_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SolStartDialog, sol_start_dialog, SOL, START_DIALOG, AdwMessageDialog)

void sol_start_dialog_present (SolWorkbench *workbench, SolCell cell, SolDirection facing);
