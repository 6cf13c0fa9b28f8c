/* The ways in which a window's playtest begins. Each shows the page. */
#pragma once

#include "editor/app/playtest/state.h"
#include "editor/app/workbench.h"

/* The window's one state, which has no timeline until a first game begins. */
SolPlayState *sol_launch_get_state (SolWorkbench *workbench);

/* What a new game would start from: the scenario being edited, unless the page is showing a game on
 * some other world. */
const SolScenario *sol_launch_get_source (SolWorkbench *workbench);

/* A new game on that, with the seed that the author set, or else a new one. */
void sol_launch_afresh (SolWorkbench *workbench, SolStart start);

/* A new game on a world that is not the one being edited. */
void sol_launch_elsewhere (SolWorkbench *workbench, const SolScenario *scenario);

/* A script's game, standing at its end. Without `has_seed` the present seed stays. */
void sol_launch_script (SolWorkbench *workbench, SolRecord record, gboolean has_seed);

/* The last game's actions on the world as it is now, up to the first that no longer works. A game
 * on another world is taken up where it was left. */
void sol_launch_replay (SolWorkbench *workbench);
gboolean sol_launch_can_replay (SolWorkbench *workbench);

/* Takes up the unfinished secret game that was last left. */
void sol_launch_resume_secret (SolWorkbench *workbench);

/* The same actions with another seed, which later games keep. */
void sol_launch_set_seed (SolWorkbench *workbench, guint64 seed);
