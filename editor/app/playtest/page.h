/* The playtest page: its three parts, and the game's keys for all of them. */
#pragma once

#include "editor/app/playtest/state.h"

#define SOL_TYPE_PLAYTEST_PAGE (sol_playtest_page_get_type ())
G_DECLARE_FINAL_TYPE (SolPlaytestPage, sol_playtest_page, SOL, PLAYTEST_PAGE, GtkBox)

/* The state must have been started. */
GtkWidget *sol_playtest_page_new (SolPlayState *state);
