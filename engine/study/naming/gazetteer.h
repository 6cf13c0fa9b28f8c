/* Every distinct place name, with its cells. */
#pragma once

#include "engine/world/names.h"

typedef struct
{
  SolPhrase name;
  SolTerrain terrain;
  guint domain; /* the first that gives this name */
  SolCellSet cells;
} SolGazetteerEntry;

/* SolGazetteerEntries by their domain's name and then their own, the same in every locale. */
GPtrArray *sol_gazetteer (const SolScenario *scenario);

/* Whether every word of `search` begins a word of the name, whatever their case and accents. */
bool sol_gazetteer_matches (const SolGazetteerEntry *entry, const char *search);
