/* The editor's map: a map view that follows the workbench and feeds its tools. */
#pragma once

#include "editor/app/map/map-view.h"
#include "editor/app/workbench.h"

void sol_editor_map_install (SolWorkbench *workbench);

/* Shows a draft in place of the document until the next edit, or until this is called with NULL. */
void sol_editor_map_preview (SolWorkbench *workbench, const SolScenario *draft);

/* Shades and outlines the cells that a tool would touch. */
void sol_editor_map_mark (cairo_t *cr, const SolViewport *viewport, const SolCellSet *cells);

/* A toggle in the View menu that draws nothing itself: read it as an overlay's. */
void sol_editor_map_add_toggle (SolWorkbench *workbench, const char *id, const char *label,
                                const char *accel, gboolean shown);

/* Floats a card over the top of the map. Esc hides it. */
void sol_editor_map_add_card (SolWorkbench *workbench, GtkWidget *card);
void sol_editor_map_hide_card (GtkWidget *card);

static inline SolMapView *
sol_editor_map (SolWorkbench *workbench)
{
  return SOL_MAP_VIEW (sol_workbench_get_centre (workbench));
}
