/* The differences between two memories as a .pok file, which emulators apply as a cheat. */
#pragma once

#include "io/spectrum/memory.h"

/* One trainer called `name` that turns the game in `before` into that in `after`. */
GBytes *sol_pok_write (const SolMemory *before, const SolMemory *after, const char *name);
