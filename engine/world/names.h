/* Names of places and lords as the game says them: the same in every locale. */
#pragma once

#include "engine/world/scenario.h"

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

/* The names of some lords, who have a bit each, with commas between. */
char *sol_lords_list (const SolScenario *scenario, guint32 lords);

/* A short name under a title. */
SolPhrase sol_titled_name (const char *name, guint8 title);

const char *sol_villain_name (const SolScenario *scenario);
bool sol_villain_is_renamed (const SolScenario *scenario);

enum
{
  SOL_LOOKING_RANGE = 3, /* cells ahead in which a lord finds something to look to */
};

/* The cell that a lord looks to, by the game's rule; false if it reads the same as his own, when
 * the game leaves it out. `armies` holds the cells with an army marker, or is NULL. */
bool sol_looks_to (const SolScenario *scenario, const SolCellSet *armies, SolCell from,
                   SolDirection facing, SolCell *to);
