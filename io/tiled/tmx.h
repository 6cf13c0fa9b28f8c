/* Tiled maps, laid out as the community's maps of Midnight are. */
#pragma once

#include "io/format.h"

extern const SolFormat sol_format_tmx;

GBytes *sol_tmx_write (const SolScenario *scenario, const char *path,
                       const SolWriteOptions *options, SolReport *report, GError **error);

/* A map leaves out the notes, the file's comments and the tracing picture. Each of these returns
 * whether it changed any of them. */
bool sol_tmx_remove_private (SolScenario *scenario);

/* Fills those that are empty from `original`, if that has the same title and author. */
bool sol_tmx_restore_private (SolScenario *scenario, const SolScenario *original);

/* The same from the scenario file `destination`, if a map read from `source` is to replace it. */
bool sol_tmx_keep_private (SolScenario *scenario, const char *source, const char *destination);
