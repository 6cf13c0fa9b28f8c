/* The four blocks that come before the game on a tape: a BASIC program, and the loading screen with
 * the few instructions that load the main block. */
#pragma once

#include "io/spectrum/memory.h"
#include "io/spectrum/tape.h"

#define SOL_LOADER_NAME "Midnight"

enum
{
  SOL_LOADER_BLOCKS = 4
};

/* The loader before block `index`, whose screen then goes to `memory`; NULL if there is none. */
SolTape *sol_loader_find (const SolTape *tape, guint index, SolMemory *memory);

/* A whole tape of the screen and game in `memory`. If `loader` is NULL it gets one of our own. */
SolTape *sol_loader_make_tape (const SolTape *loader, const SolMemory *memory);
