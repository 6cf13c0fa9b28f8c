/* The Spectrum's entries in the table of formats. */
#include "io/spectrum/formats.h"

#include "io/spectrum/carrier.h"
#include "io/spectrum/export.h"
#include "io/spectrum/import.h"

#include <glib/gi18n-lib.h>

#define DEFINE_WRITER(name, export)                                                                \
  static GBytes *name (const SolScenario *scenario, const char *path,                              \
                       const SolWriteOptions *options, SolReport *report, GError **error)          \
  {                                                                                                \
    return sol_spectrum_write (export, scenario, path, options, report, error);                    \
  }

/* clang-format off */
DEFINE_WRITER (write_tzx, SOL_EXPORT_TZX)
DEFINE_WRITER (write_tap, SOL_EXPORT_TAP)
DEFINE_WRITER (write_z80, SOL_EXPORT_Z80)
DEFINE_WRITER (write_sna, SOL_EXPORT_SNA)
DEFINE_WRITER (write_szx, SOL_EXPORT_SZX)
DEFINE_WRITER (write_wav, SOL_EXPORT_WAV)
DEFINE_WRITER (write_pok, SOL_EXPORT_POK)
DEFINE_WRITER (write_saved_game, SOL_EXPORT_SAVED_GAME)
DEFINE_WRITER (write_code, SOL_EXPORT_CODE)

const SolFormat sol_format_tzx =
  { "tzx", N_("Spectrum tape (TZX)"), "tzx", true, sol_spectrum_read, write_tzx };
const SolFormat sol_format_tap =
  { "tap", N_("Spectrum tape (TAP)"), "tap", true, sol_spectrum_read, write_tap };
const SolFormat sol_format_z80 =
  { "z80", N_("Spectrum snapshot (Z80)"), "z80", true, sol_spectrum_read, write_z80 };
const SolFormat sol_format_sna =
  { "sna", N_("Spectrum snapshot (SNA)"), "sna", true, sol_spectrum_read, write_sna };
const SolFormat sol_format_szx =
  { "szx", N_("Spectrum snapshot (SZX)"), "szx", true, sol_spectrum_read, write_szx };
const SolFormat sol_format_wav =
  { "wav", N_("Sound of the tape"), "wav", true, NULL, write_wav };
const SolFormat sol_format_pok =
  { "pok", N_("Pokes for an emulator"), "pok", true, NULL, write_pok };
const SolFormat sol_format_saved_game =
  { "saved-game", N_("Saved game for the D key"), "tap", false, sol_spectrum_read, write_saved_game };
const SolFormat sol_format_code =
  { "code", N_("Image behind a CODE header"), "tap", false, sol_spectrum_read, write_code };
const SolFormat sol_format_dump =
  { "dump", N_("Raw saved game or memory"), "sav", false, sol_spectrum_read, NULL };
/* clang-format on */

const SolFormat *
sol_spectrum_identify (GBytes *bytes, const char *path)
{
  static const SolFormat *const formats[SOL_N_CARRIERS] = {
    [SOL_CARRIER_TAP] = &sol_format_tap,       [SOL_CARRIER_TZX] = &sol_format_tzx,
    [SOL_CARRIER_Z80] = &sol_format_z80,       [SOL_CARRIER_SNA] = &sol_format_sna,
    [SOL_CARRIER_SZX] = &sol_format_szx,       [SOL_CARRIER_DUMP] = &sol_format_dump,
    [SOL_CARRIER_RAW_SAVE] = &sol_format_dump,
  };

  return formats[sol_carrier_identify (bytes, path)];
}
