/* An author's copy of the game, from whatever file carries it. */
#pragma once

#include "io/spectrum/memory.h"
#include "io/spectrum/tape.h"

/* Its code is the game's, at least for the most part, and its dictionary can be read. */
typedef struct
{
  SolMemory memory; /* of a tape, the main block and any loading screen */
  SolTape *loader;  /* a tape's four blocks before the main one; NULL if it has no such loader */
} SolCopy;

void sol_copy_free (SolCopy *copy);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolCopy, sol_copy_free)

/* Reads a tape, snapshot or dump, packed or not. The error names the file. */
SolCopy *sol_copy_load (const char *path, GError **error);

/* These two fail with SOL_IO_ERROR_UNKNOWN if the file is sound, but holds something else. */
SolCopy *sol_copy_from_tape (const SolTape *tape, GError **error);
SolCopy *sol_copy_from_bytes (GBytes *bytes, SolCarrier carrier, GError **error);

/* Whether there is a file at `path` that holds the game as published, rather than an export. */
bool sol_copy_is_published (const char *path);
