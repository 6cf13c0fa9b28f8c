/* What a lord thinks. `scenario` is the one that the game started from. Texts are plain,
 * translated, and the caller's to free unless const. */
#pragma once

#include "engine/play/game.h"

typedef enum
{
  SOL_THOUGHT_SELF,   /* the hour, his energy and what he carries */
  SOL_THOUGHT_SPIRIT, /* fear and courage */
  SOL_THOUGHT_ARMY,
  SOL_THOUGHT_RELICS,
  SOL_THOUGHT_HERE,
  SOL_THOUGHT_AHEAD,
  SOL_THOUGHT_BATTLE, /* last night's */
  SOL_N_THOUGHTS,
} SolThought;

const char *sol_thought_heading (SolThought thought);

/* The current lord's mind on one matter, or NULL if he has nothing to say of it. */
char *sol_think (const SolScenario *scenario, const SolGame *game, SolThought thought);
