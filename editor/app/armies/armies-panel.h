/* The counters, and a card for each kind of piece that is picked. */
#pragma once

#include "editor/app/workbench.h"

#define SOL_TYPE_ARMIES_PANEL (sol_armies_panel_get_type ())
G_DECLARE_FINAL_TYPE (SolArmiesPanel, sol_armies_panel, SOL, ARMIES_PANEL, GtkBox)

GtkWidget *sol_armies_panel_build (SolWorkbench *workbench, gpointer data);
