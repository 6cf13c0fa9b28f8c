/* What a player can do, why he may not, and how a game ends. */
#pragma once

#include "engine/world/tables.h"

typedef enum
{
  SOL_ACTION_LORD, /* argument: the lord to select */
  SOL_ACTION_FACE, /* argument: SolDirection */
  SOL_ACTION_MOVE,
  SOL_ACTION_SEEK,
  SOL_ACTION_HIDE,
  SOL_ACTION_FIGHT,
  SOL_ACTION_RECRUIT,
  SOL_ACTION_TAKE_MEN,
  SOL_ACTION_POST_MEN,
  SOL_ACTION_ATTACK,
  SOL_ACTION_NIGHT,
  SOL_ACTION_USE, /* argument: a relic that he holds */
  SOL_N_ACTION_KINDS,
} SolActionKind;

typedef struct
{
  guint8 kind; /* SolActionKind */
  guint8 argument;
} SolAction;

static inline SolAction
sol_action (SolActionKind kind, guint argument)
{
  return (SolAction){ (guint8) kind, (guint8) argument };
}

typedef enum
{
  SOL_ALLOWED,
  SOL_REFUSED_GAME_OVER,
  SOL_REFUSED_NOT_RECRUITED,
  SOL_REFUSED_OUT_OF_REACH,
  SOL_REFUSED_DEAD,
  SOL_REFUSED_FROZEN,
  SOL_REFUSED_ENEMY_AHEAD,
  SOL_REFUSED_CROWDED,
  SOL_REFUSED_EXHAUSTED,
  SOL_REFUSED_NIGHT,
  SOL_REFUSED_ENEMY_HERE,
  SOL_REFUSED_HIDDEN,
  SOL_REFUSED_BEAST_HERE,
  SOL_REFUSED_HAS_ARMY,
  SOL_REFUSED_HEIR,
  SOL_REFUSED_NO_BEAST,
  SOL_REFUSED_NO_RECRUIT,
  SOL_REFUSED_NO_GARRISON,
  SOL_REFUSED_OTHER_RACE,
  SOL_REFUSED_GARRISON_TOO_SMALL,
  SOL_REFUSED_ARMY_FULL,
  SOL_REFUSED_ARMY_TOO_SMALL,
  SOL_REFUSED_AFRAID,
  SOL_REFUSED_NO_ENEMY,
  SOL_REFUSED_NO_RELIC,
  SOL_REFUSED_RELIC_IDLE,
  SOL_REFUSED_NO_LANDING,
  SOL_N_REFUSALS,
} SolRefusal;

typedef enum
{
  SOL_ENDING_NONE,
  SOL_ENDING_BOTH_DEAD,
  SOL_ENDING_HOME_FALLEN,
  SOL_ENDING_CITADEL_TAKEN,
  SOL_ENDING_CROWN_DESTROYED,
  SOL_ENDING_ALLY_SLAIN, /* these two only on Revenge nights: a vital lord died */
  SOL_ENDING_FOE_SLAIN,
  SOL_N_ENDINGS,
} SolEnding;

extern const SolTerm sol_actions[SOL_N_ACTION_KINDS];
extern const SolTerm sol_endings[SOL_N_ENDINGS];

static inline bool
sol_ending_is_victory (SolEnding ending)
{
  return ending == SOL_ENDING_CITADEL_TAKEN || ending == SOL_ENDING_CROWN_DESTROYED
         || ending == SOL_ENDING_FOE_SLAIN;
}
