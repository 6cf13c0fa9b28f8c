/* The editor's live landscape: the view from a cell, which follows every edit. */
#pragma once

#include "editor/app/workbench.h"

#define SOL_TYPE_LANDSCAPE_PANEL (sol_landscape_panel_get_type ())
G_DECLARE_FINAL_TYPE (SolLandscapePanel, sol_landscape_panel, SOL, LANDSCAPE_PANEL, GtkBox)

/* Adds the panel, and its mark on the map. */
void sol_landscape_panel_install (SolWorkbench *workbench);
