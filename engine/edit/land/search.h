/* Finding a cell, lord, place or domain by what an author types. */
#pragma once

#include "engine/world/names.h"

typedef enum
{
  SOL_FOUND_CELL,
  SOL_FOUND_LORD,
  SOL_FOUND_PLACE,
  SOL_FOUND_DOMAIN,
} SolFoundKind;

typedef struct
{
  SolFoundKind kind;
  SolPhrase name;
  SolPiece piece;   /* of kind SOL_PIECE_NONE if it is only land */
  SolCell cell;     /* the first of `cells` */
  SolCellSet cells; /* all that bear the name */
} SolFound;

/* Fills `found` with up to `limit` matches, the likeliest first, and returns how many. The text is
 * "12,41", or the starts of a name's words in any order and letter case. */
guint sol_land_search (const SolScenario *scenario, const char *text, SolFound *found, guint limit);
