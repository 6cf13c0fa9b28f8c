/* The Generate dialog: settings beside a preview that follows them. */
#pragma once

#include "editor/app/workbench.h"
#include "engine/generate/tasks.h"

#define SOL_TYPE_GENERATE_DIALOG (sol_generate_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SolGenerateDialog, sol_generate_dialog, SOL, GENERATE_DIALOG, AdwWindow)

/* Starts from the recipe that the scenario records, or else from `recipe` with a fresh seed.
 * `recipe` follows the settings, and must last as long as the workbench. */
void sol_generate_dialog_present (SolWorkbench *workbench, SolRecipe *recipe, SolTask task);
