/* The editor's layout: tools and palette, map, sidebar, drawer and status bar. */
#pragma once

#include "editor/app/workbench.h"

#define SOL_TYPE_EDITOR_PAGE (sol_editor_page_get_type ())
G_DECLARE_FINAL_TYPE (SolEditorPage, sol_editor_page, SOL, EDITOR_PAGE, GtkBox)

/* Call the first before the features are installed, and the second after. */
void sol_editor_page_attach (SolEditorPage *self, SolWorkbench *workbench);
void sol_editor_page_complete (SolEditorPage *self);

/* As the workbench's functions of the same names. */
void sol_editor_page_add_panel (SolEditorPage *self, const SolPanelInfo *info, gpointer data);
GtkWidget *sol_editor_page_show_panel (SolEditorPage *self, const char *id);
gboolean sol_editor_page_is_panel_shown (SolEditorPage *self, const char *id);
void sol_editor_page_set_badge (SolEditorPage *self, const char *id, guint count, gboolean urgent);
void sol_editor_page_set_centre (SolEditorPage *self, GtkWidget *map);
GtkWidget *sol_editor_page_get_centre (SolEditorPage *self);
void sol_editor_page_add_status (SolEditorPage *self, GtkWidget *item, GtkPackType side);

void sol_editor_page_focus_map (SolEditorPage *self);
