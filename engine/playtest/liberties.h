/* The two liberties that an author may take with a game. Scripts record both. */
#pragma once

#include "engine/world/scenario.h"

/* The game starts with this lord on this cell, alive and selected. All zeros changes nothing. */
typedef struct
{
  bool set;
  bool recruited;
  guint8 lord;
  SolCell at;
  guint8 facing; /* SolDirection */
} SolStart;

/* The random stream is seeded again before the action of this number, from 0. */
typedef struct
{
  guint before;
  guint64 seed;
} SolLuck;

/* Changes the scenario that the game will start from. */
void sol_start_apply (const SolStart *start, SolScenario *scenario);
