/* Tiled maps, laid out as the community's maps of Midnight are. */
#pragma once

#include "io/format.h"

extern const SolFormat sol_format_tmx;

bool sol_tmx_read (GBytes *bytes, const char *path, const SolReadOptions *options,
                   SolScenario *scenario, SolReport *report, GError **error);
GBytes *sol_tmx_write (const SolScenario *scenario, const char *path,
                       const SolWriteOptions *options, SolReport *report, GError **error);
