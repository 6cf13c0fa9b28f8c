/* Where the enemy will be and where battles happen, on a small map and on the editor's. */
#pragma once

#include "editor/app/forecast/forecaster.h"

#define SOL_TYPE_HEAT_PAGE (sol_heat_page_get_type ())
G_DECLARE_FINAL_TYPE (SolHeatPage, sol_heat_page, SOL, HEAT_PAGE, GtkBox)

GtkWidget *sol_heat_page_new (SolWorkbench *workbench);
