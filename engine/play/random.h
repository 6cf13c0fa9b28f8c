/* The random stream: SplitMix64, eight bytes an output, lowest first. A plain value. */
#pragma once

#include <glib.h>
#include <string.h>

enum
{
  SOL_RANDOM_BATCH = 952, /* bytes made at a time */
  SOL_RANDOM_AHEAD = 72,  /* bytes that can be looked at before they are drawn */
};

typedef struct
{
  guint64 state;
  guint64 batches;
  guint next;
  guint8 bytes[SOL_RANDOM_BATCH + SOL_RANDOM_AHEAD];
} SolRandom;

void sol_random_seed (SolRandom *random, guint64 seed);
void sol_random_refill (SolRandom *random);

/* The next SOL_RANDOM_AHEAD bytes, not yet drawn. */
static inline const guint8 *
sol_random_peek (const SolRandom *random)
{
  return random->bytes + random->next;
}

/* Draws up to SOL_RANDOM_AHEAD bytes. */
static inline void
sol_random_skip (SolRandom *random, guint count)
{
  random->next += count;
  if (G_UNLIKELY (random->next >= SOL_RANDOM_BATCH))
    sol_random_refill (random);
}

static inline guint8
sol_random_byte (SolRandom *random)
{
  const guint8 byte = *sol_random_peek (random);
  sol_random_skip (random, 1);
  return byte;
}

/* A number from 0 to limit - 1, from four bytes. The 1984 rules never use this. */
static inline guint32
sol_random_below (SolRandom *random, guint32 limit)
{
  guint32 word;
  memcpy (&word, sol_random_peek (random), sizeof word);
  sol_random_skip (random, sizeof word);
  return (guint32) ((guint64) GUINT32_FROM_LE (word) * limit >> 32);
}

/* How many bytes have been drawn since the seed. */
static inline guint64
sol_random_draws (const SolRandom *random)
{
  return random->batches * SOL_RANDOM_BATCH + random->next;
}
