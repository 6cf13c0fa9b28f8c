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

/* A draw's low two bits pick from straight, straight, left and right. */
static inline guint
sol_steer_pick (SolDirection bearing, guint64 draw)
{
  return (bearing + (0x1700U >> (draw & 3) * 4)) & 7;
}

/* The first of eight draws that picks an easy neighbour, or else the last. All are judged at once,
 * in the low bit of each byte, since a branch on luck costs more than this. */
static inline guint
sol_steer_find_easy (guint64 draws, guint8 easy, SolDirection bearing)
{
  const guint64 low_bits = G_GUINT64_CONSTANT (0x0101010101010101);
  const guint64 ahead = easy * 0x10101U >> (bearing + 7); /* left, straight, right */
  const guint64 turns = draws >> 1;
  const guint64 wins = (turns & ~draws & -(ahead & 1)) | (~turns & -(ahead >> 1 & 1))
                       | (turns & draws & -(ahead >> 2 & 1));

  return (guint) __builtin_ctzll ((wins & low_bits) | low_bits << 56) / 8;
}

/* Draws up to eight times for an easy neighbour, or else takes the last pick unless it is frozen.
 */
static inline int
sol_steer_towards (SolRandom *random, SolCellFacts facts, SolDirection bearing)
{
  guint64 draws;
  guint last = 0;

  memcpy (&draws, sol_random_peek (random), sizeof draws);
  draws = GUINT64_FROM_LE (draws);

  guint direction = sol_steer_pick (bearing, draws);
  if (!(facts.easy >> direction & 1))
    {
      last = sol_steer_find_easy (draws, facts.easy, bearing);
      direction = sol_steer_pick (bearing, draws >> last * 8);
    }
  sol_random_skip (random, last + 1);
  return facts.walkable >> direction & 1 ? (int) direction : SOL_NO_STEP;
}
