/* A widget that shows the landscape, and names the place under the pointer. */
#pragma once

#include <gtk/gtk.h>

#include "editor/draw/landscape.h"

/* Signals:
 *
 *   "cell-clicked" (const SolCell *)
 *   "turned" (int eighths)   by the Left and Right keys, or Down for a half turn
 *   "stepped"                by the Up key */
#define SOL_TYPE_LANDSCAPE_VIEW (sol_landscape_view_get_type ())
G_DECLARE_FINAL_TYPE (SolLandscapeView, sol_landscape_view, SOL, LANDSCAPE_VIEW, GtkWidget)

/* The scenario is borrowed, and must last until the next call. The view's size is ignored. */
void sol_landscape_view_set (SolLandscapeView *self, const SolScenario *scenario,
                             const SolView *view);

/* Puts the picture on the clipboard. */
void sol_landscape_view_copy (SolLandscapeView *self);
