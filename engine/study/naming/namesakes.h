/* Which cells are places that one can seek by name, which of them share one, and which stray. */
#pragma once

#include "engine/world/scenario.h"

/* A keep, a lake or the like, as against land that comes in masses. */
bool sol_terrain_is_feature (SolTerrain terrain);

/* Features that go by one name, such as "the Keep of Blood". */
typedef struct
{
  SolTerrain terrain;
  guint domain; /* the first that gives this name */
  SolCellSet cells;
} SolNamesakes;

/* A SolNamesakes for each name that two or more features bear. Domain 0 is left out. */
GArray *sol_naming_find_namesakes (const SolScenario *scenario);

/* The one of them that best deserves the name: a seat of a role or a lord, else the best manned,
 * else the most central. */
SolCell sol_naming_choose_chief (const SolScenario *scenario, const SolCellSet *namesakes);

/* If no neighbour shares the cell's domain, the domain that most of the land around it has, or else
 * 0. */
guint sol_naming_host (const SolScenario *scenario, SolCell cell);

/* The same, but only for plains, downs and mountains: features and forests stand alone on
 * purpose. */
guint sol_naming_stray_host (const SolScenario *scenario, SolCell cell);
