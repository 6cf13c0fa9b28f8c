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

/* SolGazetteerEntries by their domain's name and then their own, the same in every locale. Unless
 * `search` is NULL, each of its words must begin a word of the name, whatever their case and
 * accents. */
GPtrArray *sol_gazetteer (const SolScenario *scenario, const char *search);
