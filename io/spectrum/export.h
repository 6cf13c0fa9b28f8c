/* Writes a scenario for a Spectrum. */
#pragma once

#include "io/format.h"

typedef enum
{
  SOL_EXPORT_TAP,
  SOL_EXPORT_TZX,
  SOL_EXPORT_Z80,
  SOL_EXPORT_SNA,
  SOL_EXPORT_SZX,
  SOL_EXPORT_WAV,
  SOL_EXPORT_POK,
  SOL_EXPORT_SAVED_GAME, /* this and the next need no copy of the game */
  SOL_EXPORT_CODE,
} SolExport;

GBytes *sol_spectrum_write (SolExport export, const SolScenario *scenario, const char *path,
                            const SolWriteOptions *options, SolReport *report, GError **error);
