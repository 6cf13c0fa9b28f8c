/* The Names panel: the domains and the gazetteer. */
#pragma once

#include "editor/app/workbench.h"

#define SOL_TYPE_NAMES_PANEL (sol_names_panel_get_type ())
G_DECLARE_FINAL_TYPE (SolNamesPanel, sol_names_panel, SOL, NAMES_PANEL, AdwBin)

GtkWidget *sol_names_panel_new (SolWorkbench *workbench);

/* The cells of the selected domain or name, while the panel is showing. */
gboolean sol_names_panel_get_cells (SolNamesPanel *self, SolCellSet *cells);
