/* How other features open a game in the playtest page. */
#pragma once

#include "editor/app/workbench.h"
#include "engine/play/action.h"

/* Everything is copied. */
typedef struct
{
  const SolScenario *scenario; /* NULL for the one being edited */
  guint64 seed;

  /* Actions to put on the timeline. The lords' paths are drawn on the map, and the author can play
   * them back, drag through them, or play on from any of them. */
  const SolAction *actions;
  guint n_actions;
  guint night; /* opens on the report of this night, from 1; 0 plays back from the start */

  /* A world that must not be given away: the map shows only what the lords have seen, and there is
   * no author's view until the game ends. */
  bool secret;
} SolPlaytestRequest;

/* Starts a new playtest and shows its page. */
void sol_playtest_open (SolWorkbench *workbench, const SolPlaytestRequest *request);
