/* Loading screens, in a Spectrum's pixels and attributes. */
#pragma once

#include "engine/world/scenario.h"
#include "io/spectrum/memory.h"

/* Each of these fills the screen of `memory`. */

/* From a .scr file. The error names it. */
bool sol_screen_load (SolMemory *memory, const char *path, GError **error);

/* The terrain alone, which gives away no object and no army. */
void sol_screen_draw_map (SolMemory *memory, const SolScenario *scenario);

/* White land under a blue sky, for a tape with no screen of its own. */
void sol_screen_draw_plain (SolMemory *memory);
