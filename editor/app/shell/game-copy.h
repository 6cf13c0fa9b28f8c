/* The author's copy of the game, which is asked for once and remembered. */
#pragma once

#include "editor/app/workbench.h"

/* The remembered copy, if it is still there; or NULL. */
const char *sol_game_copy_path (void);

/* Asks for a copy, and remembers it. The arguments are as for sol_workbench_choose_file. */
void sol_choose_game_copy (SolWorkbench *workbench, SolPathFunc found, gpointer data,
                           GDestroyNotify destroy);

/* Remembers PATH, which has just been opened, if no copy is known and it is the whole game. */
void sol_notice_game_copy (const char *path);
