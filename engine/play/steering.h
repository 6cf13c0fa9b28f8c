/* How those who move by night choose a step. Inline, since this is the engine's hottest path. */
#pragma once

#include "engine/play/internal.h"

/* Draws until the neighbour is not frozen. The 1984 game hangs if all eight are; this gives up. */
static inline int
sol_steer_at_random (SolRandom *random, SolCellFacts facts)
{
  if (facts.walkable == 0)
    return SOL_NO_STEP;
  for (;;)
    {
      const int direction = sol_random_byte (random) & 7;

      if (facts.walkable >> direction & 1)
        return direction;
    }
}

/* Up to eight draws pick from straight, straight, left and right; the first easy neighbour wins,
 * or else the last pick unless it is frozen. */
static inline int
sol_steer_towards (SolRandom *random, SolCellFacts facts, SolDirection bearing)
{
  static const guint8 turns[4] = { 0, 0, 7, 1 };
  const guint8 *draws = sol_random_peek (random);
  guint taken = 0;
  guint direction;

  do
    direction = (bearing + turns[draws[taken++] & 3]) & 7;
  while (!(facts.easy >> direction & 1) && taken < 8);
  sol_random_skip (random, taken);
  return facts.walkable >> direction & 1 ? (int) direction : SOL_NO_STEP;
}
