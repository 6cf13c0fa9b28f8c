/* The list of all 32 lords, above the form for those who are picked. */
#pragma once

#include "editor/app/workbench.h"

#define SOL_TYPE_LORDS_PANEL (sol_lords_panel_get_type ())
G_DECLARE_FINAL_TYPE (SolLordsPanel, sol_lords_panel, SOL, LORDS_PANEL, GtkBox)

GtkWidget *sol_lords_panel_build (SolWorkbench *workbench, gpointer data);
