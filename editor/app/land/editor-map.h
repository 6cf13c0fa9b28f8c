/* The editor's map: a map view that follows the workbench and feeds its tools. */
#pragma once

#include "editor/app/map/map-view.h"
#include "editor/app/workbench.h"
#include "editor/draw/art.h"

#define SOL_TOOL_COLOUR SOL_RGB (0x1c5fc0)
#define SOL_ENEMY_COLOUR SOL_RGB (0xb3261e)

void sol_editor_map_install (SolWorkbench *workbench);

/* Shows a draft in place of the document until the next edit, or until this is called with NULL. */
void sol_editor_map_preview (SolWorkbench *workbench, const SolScenario *draft);

/* Whether the selection lets a tool work on a cell. If not the author is told, since a forgotten
 * selection would make the tool seem broken. */
gboolean sol_editor_map_check_selection (SolWorkbench *workbench, SolCell cell);

/* Shades and outlines the cells that a tool would touch. */
void sol_editor_map_mark (cairo_t *cr, const SolViewport *viewport, const SolCellSet *cells);

/* Writes a few words above a cell, within the view. */
void sol_editor_map_draw_tip (cairo_t *cr, const SolViewport *viewport, SolCell cell,
                              const char *text, SolColour colour);

/* Writes the width and height of the box between two cells above it. */
void sol_editor_map_draw_size (cairo_t *cr, const SolViewport *viewport, SolCell from, SolCell to);

/* Marks that box, and writes its size. */
void sol_editor_map_mark_box (cairo_t *cr, const SolViewport *viewport, SolCell from, SolCell to);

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
