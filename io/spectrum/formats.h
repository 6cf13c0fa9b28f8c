/* The Spectrum's entries in the table of formats. */
#pragma once

#include "io/format.h"

/* The whole game with the new world in it. */
extern const SolFormat sol_format_tzx, sol_format_tap, sol_format_z80, sol_format_sna,
    sol_format_szx, sol_format_wav, sol_format_pok;

/* Tapes of the world alone, which read as any other tape does. */
extern const SolFormat sol_format_saved_game, sol_format_code;

/* A raw saved game or dump of memory; for reading only. */
extern const SolFormat sol_format_dump;

/* By content and name; NULL if this is not a Spectrum file. */
const SolFormat *sol_spectrum_identify (GBytes *bytes, const char *path);
