/* A map that pans and zooms, with rulers and scrollbars. It knows nothing of tools or documents:
 * the editor, the playtest and the generator each embed one. */
#pragma once

#include "editor/app/tool.h"

/* It opens fitted, and stays so until it is panned or zoomed. Signals:
 *
 *   "pressed", "dragged", "released" (const SolPointer *)
 *        a stroke of the primary or secondary button, or of the keyboard's cursor
 *   "hovered" (const SolPointer *)   NULL when the pointer has left
 *   "cancelled"                      a stroke ended with no release
 *   "cursor-moved"                   by the arrow keys or a press
 *   "viewport-changed"               panned, zoomed or resized
 *   gboolean "key" (guint keyval, GdkModifierType modifiers)
 *        a key, before the view sees it; return TRUE if it was used */
#define SOL_TYPE_MAP_VIEW (sol_map_view_get_type ())
G_DECLARE_FINAL_TYPE (SolMapView, sol_map_view, SOL, MAP_VIEW, GtkWidget)

GtkWidget *sol_map_view_new (void);

/* Takes a copy, so call it again after each change: only cells that differ are drawn anew. */
void sol_map_view_set_scenario (SolMapView *self, const SolScenario *scenario);

/* SOL_MAP_USUAL at first. The view follows the dark style itself. */
void sol_map_view_set_flags (SolMapView *self, SolMapFlags flags);

/* The cells that have been seen, which are copied; NULL for all. */
void sol_map_view_set_seen (SolMapView *self, const SolCellSet *seen);

/* The pieces to ring, which are copied; NULL for none. */
void sol_map_view_set_selected (SolMapView *self, const SolPieceSet *selected);

/* How the map is drawn now, as sol_map_piece_at wants it. */
const SolMapStyle *sol_map_view_get_style (SolMapView *self);

/* An opaque picture to trace, stretched under the map, and how much of it shows (0 to 1). It must
 * not change afterwards, and may be NULL. */
void sol_map_view_set_tracing (SolMapView *self, cairo_surface_t *picture, double opacity);

/* Draws above the map at every frame. Ask for a frame with sol_map_view_redraw. */
typedef void (*SolMapOverlayFunc) (cairo_t *cr, const SolViewport *viewport, gpointer data);
void sol_map_view_set_overlay (SolMapView *self, SolMapOverlayFunc draw, gpointer data);
void sol_map_view_redraw (SolMapView *self);

/* A slow change, such as a zoom, reaches the screen a frame or two late. This waits for it. */
void sol_map_view_finish_drawing (SolMapView *self);

/* One frame of the map, its overlays and its rulers, without the scrollbars and cards. */
void sol_map_view_snapshot_map (SolMapView *self, GtkSnapshot *snapshot);

/* Shown at first. */
void sol_map_view_set_rulers (SolMapView *self, gboolean shown);

const SolViewport *sol_map_view_get_viewport (SolMapView *self);

/* The widget in whose coordinates the viewport is given: a parent for popovers. */
GtkWidget *sol_map_view_get_canvas (SolMapView *self);

/* Floats a widget over the map, where its alignment and margins put it. */
void sol_map_view_add_card (SolMapView *self, GtkWidget *card);

void sol_map_view_fit (SolMapView *self);
gboolean sol_map_view_is_fitted (SolMapView *self);

/* Zooms in by STEPS, or out if they are negative, about the pointer or else the middle. */
void sol_map_view_zoom (SolMapView *self, int steps);

/* Puts a point, given in cells as SolPointer does, in the middle. */
void sol_map_view_centre_on (SolMapView *self, double x, double y);

/* Pans, and zooms out if need be, unless the cells are in view already. */
void sol_map_view_reveal (SolMapView *self, const SolCellSet *cells);

/* The keyboard's cursor. The arrows move it and Enter is its button; the arrows drag while Enter or
 * Shift is held. Setting it emits nothing. */
SolCell sol_map_view_get_cursor_cell (SolMapView *self);
void sol_map_view_set_cursor_cell (SolMapView *self, SolCell cell);

/* Makes the cursor the pointer until the mouse moves. */
void sol_map_view_point_at_cursor (SolMapView *self);

/* Emits "hovered" for wherever the pointer is, unless a stroke is under way. */
void sol_map_view_hover_again (SolMapView *self);

/* A CSS cursor name for the pointer, or NULL for the arrow. */
void sol_map_view_set_pointer_shape (SolMapView *self, const char *name);
