/* Tells which kind of Spectrum file some bytes are. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum
{
  SOL_CARRIER_NONE,
  SOL_CARRIER_TAP,
  SOL_CARRIER_TZX,
  SOL_CARRIER_Z80,
  SOL_CARRIER_SNA,
  SOL_CARRIER_SZX,
  SOL_CARRIER_DUMP,     /* raw memory */
  SOL_CARRIER_RAW_SAVE, /* a saved game's bytes with nothing around them */
  SOL_N_CARRIERS,
} SolCarrier;

/* By the extension alone, in any case. */
SolCarrier sol_carrier_for_path (const char *path);

/* By a signature, failing that by the extension, and failing that by size and shape. */
SolCarrier sol_carrier_identify (GBytes *bytes, const char *path);

static inline bool
sol_carrier_is_tape (SolCarrier carrier)
{
  return carrier == SOL_CARRIER_TAP || carrier == SOL_CARRIER_TZX;
}
