/* Reads a world from any Spectrum file. */
#pragma once

#include "io/format.h"

/* The `read` of every Spectrum format. */
bool sol_spectrum_read (GBytes *bytes, const char *path, const SolReadOptions *options,
                        SolScenario *scenario, SolReport *report, GError **error);
