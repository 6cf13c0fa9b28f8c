/* Reads a scenario out of a gzip or a zip. */
#pragma once

#include "io/format.h"
#include "io/spectrum/unpack.h"

/* Like sol_read_bytes(), for bytes of which sol_is_packed() holds. Of a zip it reads the member
 * that holds a world, a tape rather than a snapshot; several different ones are a choice. */
bool sol_read_packed (GBytes *bytes, const char *path, const SolReadOptions *options,
                      SolScenario *scenario, SolReport *report, GError **error);
