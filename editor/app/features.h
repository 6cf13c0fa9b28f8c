/* The features of a window. Each lives in its own folder and adds itself to the workbench. */
#pragma once

#include "editor/app/workbench.h"

/* These run in this order for every new window, before it is shown. Launch time is short, so
 * they only register things: widgets are built, and work is done, when first needed. */
void sol_land_install (SolWorkbench *workbench);
void sol_armies_install (SolWorkbench *workbench);
void sol_names_install (SolWorkbench *workbench);
void sol_problems_install (SolWorkbench *workbench);
void sol_playtest_install (SolWorkbench *workbench);
void sol_forecast_install (SolWorkbench *workbench);
void sol_generate_install (SolWorkbench *workbench);
void sol_rules_install (SolWorkbench *workbench);
