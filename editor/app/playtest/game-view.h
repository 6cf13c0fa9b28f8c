/* The player's half of the page: the landscape, the screens over it, and the game's buttons. */
#pragma once

#include "editor/app/playtest/state.h"

#define SOL_TYPE_GAME_VIEW (sol_game_view_get_type ())
G_DECLARE_FINAL_TYPE (SolGameView, sol_game_view, SOL, GAME_VIEW, GtkBox)

GtkWidget *sol_game_view_new (SolPlayState *state);
