/* SplitMix64, a batch at a time. */
#include "engine/play/random.h"

#define GAMMA G_GUINT64_CONSTANT (0x9E3779B97F4A7C15)

/* AVX-512 multiplies eight words at once. The C library picks the copy for the processor. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
__attribute__ ((target_clones ("arch=x86-64-v4", "default")))
#endif
static void
generate (SolRandom *random, guint from)
{
  const guint64 state = random->state;
  const gsize n_words = (sizeof random->bytes - from) / sizeof state;
  guint8 *bytes = random->bytes + from;

  for (gsize i = 0; i < n_words; i++)
    {
      guint64 z = state + (i + 1) * GAMMA;

      z = (z ^ z >> 30) * G_GUINT64_CONSTANT (0xBF58476D1CE4E5B9);
      z = (z ^ z >> 27) * G_GUINT64_CONSTANT (0x94D049BB133111EB);
      z = GUINT64_TO_LE (z ^ z >> 31);
      memcpy (bytes + i * sizeof z, &z, sizeof z);
    }
  random->state = state + n_words * GAMMA;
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
