/* Reads a scenario out of a gzip or a zip. */
#pragma once

#include "io/format.h"
#include "io/packed/unpack.h"

/* For bytes of which sol_is_packed() holds. Of a zip it reads the member that holds a world, a tape
 * rather than a snapshot; several different ones are a choice. The report gets the member's format.
 */
extern const SolFormat sol_format_packed;
