/* The shell's own features, which are installed like any other. */
#pragma once

#include "editor/app/workbench.h"

void sol_file_actions_install (SolWorkbench *workbench);
void sol_export_actions_install (SolWorkbench *workbench);
void sol_window_actions_install (SolWorkbench *workbench);
void sol_properties_install (SolWorkbench *workbench);
void sol_start_page_install (SolWorkbench *workbench);
