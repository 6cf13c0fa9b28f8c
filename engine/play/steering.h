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
 * or else the last pick unless it is frozen. All eight draws are judged at once, a byte each. */
static inline int
sol_steer_towards (SolRandom *random, SolCellFacts facts, SolDirection bearing)
{
  static const guint8 turns[4] = { 0, 0, 7, 1 };
  const guint64 each = G_GUINT64_CONSTANT (0x0101010101010101);
  const guint64 easy =
      facts.easy * 0x0101U >> ((bearing + 7) & 7); /* bits: left, straight, right */
  const guint8 *bytes = sol_random_peek (random);
  guint64 draws;

  memcpy (&draws, bytes, sizeof draws);
  draws = GUINT64_FROM_LE (draws);

  const guint64 aside = draws >> 1;
  const guint64 good = (~aside & -(easy >> 1 & 1)) | (aside & ~draws & -(easy & 1))
                       | (aside & draws & -(easy >> 2 & 1));
  const guint taken = (guint) __builtin_ctzll ((good & each) | each << 56) / 8;
  const guint direction = (bearing + turns[bytes[taken] & 3]) & 7;

  sol_random_skip (random, taken + 1);
  return facts.walkable >> direction & 1 ? (int) direction : SOL_NO_STEP;
}
