/* Walking the current lord to a far cell by the cheapest way. */
#pragma once

#include "engine/playtest/sight.h"

/* The cells (SolCell) from the one he stands on to `goal`, or NULL if there is no way. It goes
 * round enemy armies if it can. Given `sight`, it goes by what the lords know, and takes unseen
 * land for plains. */
GArray *sol_walk_way (const SolGame *game, const SolSight *sight, SolCell goal);

/* The turn or move that starts him along a way of two cells or more. */
SolAction sol_walk_first_action (const SolGame *game, const GArray *way);
