/* Under the map: the latest night's marches and battles, or the briefing until there is one. */
#pragma once

#include "editor/app/playtest/state.h"

#define SOL_TYPE_NIGHT_PANE (sol_night_pane_get_type ())
G_DECLARE_FINAL_TYPE (SolNightPane, sol_night_pane, SOL, NIGHT_PANE, GtkBox)

GtkWidget *sol_night_pane_new (SolPlayState *state);
