/* Plays in the real window, by the game's keys. */
#pragma once

#include "editor/app/playtest/launch.h"
#include "tests/playtest/fixture.h"
#include "tests/window-support/window-support.h"

/* Presses the key for each character in turn. */
void sol_player_type (SolWorkbench *workbench, const char *keys);

/* Presses the keys that a player would for an action. */
void sol_player_act (SolWorkbench *workbench, SolAction action);

void sol_player_enter_seed (SolWorkbench *workbench, const char *seed);
void sol_player_click_map (SolWorkbench *workbench, SolCell cell, guint button);

const SolTimeline *sol_player_timeline (SolWorkbench *workbench);
const SolGame *sol_player_game (SolWorkbench *workbench);

gpointer sol_player_find (SolWorkbench *workbench, const char *name);

#define sol_assert_shows(workbench, text)                                                          \
  g_assert_true (sol_test_shows (sol_workbench_get_window (workbench), (text)))
#define sol_assert_hides(workbench, text)                                                          \
  g_assert_false (sol_test_shows (sol_workbench_get_window (workbench), (text)))
