/* What the player's lords have seen, and the world as they know it. */
#pragma once

#include "engine/play/game.h"

enum
{
  SOL_SIGHT_DEPTH = 6,
};

/* A plain value. All zeros has seen nothing. */
typedef struct
{
  SolCellSet seen;    /* from afar: the terrain is known */
  SolCellSet near;    /* from next door: so are beasts and garrisons */
  SolCellSet visited; /* stood on: so is whatever lies there */
  SolCellSet today;   /* since dawn: so are armies on open ground */
} SolSight;

/* Whether mist lies on the line from a cell to the one at (dx, dy) from it, short of that one. A
 * neighbour is never behind mist. */
bool sol_is_behind_mist (const SolCellSet *mist, SolCell from, int dx, int dy);

/* Adds what a lord sees where he stands: his neighbours, and a quarter circle ahead unless mist is
 * in the way. */
void sol_sight_look (SolSight *sight, const SolGame *game, guint lord);

/* A new day: yesterday's armies are forgotten, and every commanded lord looks. */
void sol_sight_dawn (SolSight *sight, const SolGame *game);

/* Far sight: everything within `reach` cells. */
void sol_sight_reveal (SolSight *sight, SolCell centre, guint reach);

/* Whether the lords know of the armies on a cell. */
bool sol_sight_knows_armies (const SolSight *sight, const SolGame *game, SolCell cell);

/* Takes out of `world`, the game as a scenario, all that the lords do not know. Unseen land becomes
 * nameless plains. */
void sol_sight_censor (const SolSight *sight, const SolGame *game, SolScenario *world);
