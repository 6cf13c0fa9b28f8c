/* The memory in a .z80, .sna or .szx snapshot. */
#pragma once

#include "io/spectrum/carrier.h"
#include "io/spectrum/memory.h"

/* Reads a 48K or 128K snapshot. Of the latter, the top bank is the one that holds the game. */
bool sol_snapshot_read (GBytes *bytes, SolCarrier kind, SolMemory *memory, GError **error);

/* A 48K snapshot of `memory`'s screen and game at the moment when its tape has just loaded. */
GBytes *sol_snapshot_write (const SolMemory *memory, SolCarrier kind);
