/* A stand-in for the game: the same shape and checksums, but none of its bytes. It cannot run, but
 * Solstice takes it for a copy, so imports and exports can be tested anywhere. In `driver_dep`. */
#pragma once

#include "io/spectrum/memory.h"

/* Its world is that of a new scenario, under names of its own. */
void sol_stand_in_init (SolMemory *memory);

/* Writes `memory` as the tape or snapshot that the extension of `path` asks for, or else as a dump.
 * Returns `path`. */
const char *sol_stand_in_save_memory (const SolMemory *memory, const char *path);

/* Both steps in one. */
const char *sol_stand_in_save (const char *path);
