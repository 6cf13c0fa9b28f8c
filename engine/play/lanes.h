/* Comparing many bytes at once. The answers come back as bits, so that the caller can hop from one
 * to the next with no branch on those between. */
#pragma once

#include <glib.h>
#include <string.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum
{
  SOL_N_LANES = 64,
};

typedef guint8 SolByteLanes __attribute__ ((vector_size (16)));

/* The top bit of each byte, the first lowest. */
static inline guint64
sol_lanes_top_bits (SolByteLanes lanes)
{
#ifdef __SSE2__
  return (guint) _mm_movemask_epi8 ((__m128i) lanes);
#else
  guint64 bits = 0;

  for (guint i = 0; i < sizeof lanes; i++)
    bits |= (guint64) (lanes[i] >> 7) << i;
  return bits;
#endif
}

/* Bit i says whether byte i is below the limit, for SOL_N_LANES bytes. */
static inline guint64
sol_lanes_find_below (const guint8 *bytes, guint8 limit)
{
  guint64 found = 0;

#pragma GCC unroll 4
  for (guint at = 0; at < SOL_N_LANES; at += sizeof (SolByteLanes))
    {
      SolByteLanes some;

      memcpy (&some, bytes + at, sizeof some);
      found |= sol_lanes_top_bits ((SolByteLanes) (some < limit)) << at;
    }
  return found;
}
