/* The bar under the page: time, luck and the playtest's menu. */
#pragma once

#include "editor/app/playtest/state.h"

#define SOL_TYPE_TIMELINE_BAR (sol_timeline_bar_get_type ())
G_DECLARE_FINAL_TYPE (SolTimelineBar, sol_timeline_bar, SOL, TIMELINE_BAR, GtkBox)

GtkWidget *sol_timeline_bar_new (SolPlayState *state);
