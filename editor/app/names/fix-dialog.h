/* The Fix Naming dialog: each name before and after, with a tick. */
#pragma once

#include "editor/app/workbench.h"

#define SOL_TYPE_FIX_DIALOG (sol_fix_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SolFixDialog, sol_fix_dialog, SOL, FIX_DIALOG, AdwWindow)

void sol_fix_dialog_present (SolWorkbench *workbench);
