/* Names of places and lords as the game says them: the same in every locale. */
#pragma once

#include "engine/world/scenario.h"

/* A short text returned by value, so that naming allocates nothing: sol_place_name (s, cell).text
 * lasts until the end of the statement. */
typedef struct
{
  char text[2 * SOL_NAME_SIZE + 32];
} SolPhrase;

/* "the Tower of the Moon", "a keep in the Domain of Blood". */
SolPhrase sol_place_name (const SolScenario *scenario, SolCell cell);

/* The name that a cell would have with these values. */
SolPhrase sol_place_name_for (const SolScenario *scenario, SolTerrain terrain, guint domain,
                              bool separator);

/* "the Moon", "Blood". Domain 0 is "The", as in the game; any other with no name is "Domain 12". */
SolPhrase sol_domain_name (const SolScenario *scenario, guint domain);

/* "Luxor", "Gard". */
SolPhrase sol_lord_short_name (const SolScenario *scenario, guint lord);

/* "Luxor the Moonprince", "the Lord of Gard". */
SolPhrase sol_lord_name (const SolScenario *scenario, guint lord);

/* A short name under a title. */
SolPhrase sol_titled_name (const char *name, guint8 title);

/* The same with a capital first, to start a sentence. */
SolPhrase sol_phrase_capitalise (SolPhrase phrase);

const char *sol_villain_name (const SolScenario *scenario);

/* The cell that a lord looks to, by the game's rule; false if it reads the same as his own, when
 * the game leaves it out. `armies` holds the cells with an army marker, or is NULL. */
bool sol_looks_to (const SolScenario *scenario, const SolCellSet *armies, SolCell from,
                   SolDirection facing, SolCell *to);
