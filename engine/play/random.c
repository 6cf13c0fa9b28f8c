/* SplitMix64, a batch at a time. */
#include "engine/play/random.h"

static void
generate (SolRandom *random, guint from)
{
  guint64 state = random->state;

  for (guint at = from; at < sizeof random->bytes; at += sizeof state)
    {
      guint64 z = state += G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);

      z = (z ^ z >> 30) * G_GUINT64_CONSTANT (0xBF58476D1CE4E5B9);
      z = (z ^ z >> 27) * G_GUINT64_CONSTANT (0x94D049BB133111EB);
      z = GUINT64_TO_LE (z ^ z >> 31);
      memcpy (random->bytes + at, &z, sizeof z);
    }
  random->state = state;
}

void
sol_random_seed (SolRandom *random, guint64 seed)
{
  random->state = seed;
  random->batches = 0;
  random->next = 0;
  generate (random, 0);
}

void
sol_random_refill (SolRandom *random)
{
  memcpy (random->bytes, random->bytes + SOL_RANDOM_BATCH, SOL_RANDOM_AHEAD);
  generate (random, SOL_RANDOM_AHEAD);
  random->next -= SOL_RANDOM_BATCH;
  random->batches++;
}
