/* Tiled maps as the community writes them, made without the writer under test. */
#pragma once

#include "engine/world/scenario.h"

/* The land of `scenario`. `encoding` is csv, base64, zlib, gzip, zstd or tiles. Its tilesets start
 * at 1 (terrain), 137 (flags), 145 (things) and 177 (areas), and some tiles are flipped. */
GBytes *sample_map (const SolScenario *scenario, const char *encoding, bool infinite);
