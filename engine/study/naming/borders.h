/* Shares out land in domain 0 among its neighbours. */
#pragma once

#include "engine/world/scenario.h"

/* Gives a domain to every cell of `within` that is in domain 0 and not frozen. Domains take all the
 * open land that they can walk to before any crosses a forest, and forests before mountains, so
 * borders come to lie along those. On a map with no domain at all, each stronghold founds one. */
void sol_naming_assign_land (SolScenario *scenario, const SolCellSet *within);
