/* Recognises the one build of the game that Solstice can patch, by checksums alone. */
#pragma once

#include "io/spectrum/memory.h"

typedef enum
{
  SOL_BUILD_ABSENT,  /* some other program, or none */
  SOL_BUILD_ALTERED, /* the game's tables are in place, but some code that we patch is not */
  SOL_BUILD_KNOWN    /* as published, or as we exported it */
} SolBuild;

/* A stretch of code around one or more patches. */
typedef struct
{
  guint16 start;
  guint16 end; /* the address after it */
  guint32 checksum;
} SolLandmark;

/* `altered_at`, unless NULL, takes the start of the first stretch that differs. */
SolBuild sol_build_recognise (const SolMemory *memory, guint16 *altered_at);

const SolLandmark *sol_build_landmarks (gsize *count);

/* The CRC-32 of the bytes from `start` up to `end` that no export changes. */
guint32 sol_build_checksum (const SolMemory *memory, guint start, guint end);
