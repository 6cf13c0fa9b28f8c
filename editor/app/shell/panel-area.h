/* The sidebar or the drawer: a row of buttons above one panel at a time. */
#pragma once

#include "editor/app/workbench.h"

#define SOL_TYPE_PANEL_AREA (sol_panel_area_get_type ())
G_DECLARE_FINAL_TYPE (SolPanelArea, sol_panel_area, SOL, PANEL_AREA, GtkBox)

void sol_panel_area_setup (SolPanelArea *self, SolWorkbench *workbench, SolArea area);
void sol_panel_area_add (SolPanelArea *self, const SolPanelInfo *info, gpointer data);

/* The panels in the order of their buttons; NULL after the last. */
const SolPanelInfo *sol_panel_area_get_nth (SolPanelArea *self, guint n);

/* Returns the panel's widget, or NULL if this area has no such panel. */
GtkWidget *sol_panel_area_show (SolPanelArea *self, const char *id);

gboolean sol_panel_area_shows (SolPanelArea *self, const char *id);

/* Shows the first panel, unless one is showing. */
void sol_panel_area_fill (SolPanelArea *self);

/* Does nothing if this area has no such panel. */
void sol_panel_area_set_badge (SolPanelArea *self, const char *id, guint count, gboolean urgent);
