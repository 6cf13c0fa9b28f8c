/* The names and start positions of 1984, as Einar Saukas published them, and a new scenario. */
#pragma once

#include "engine/world/compile.h"

void sol_classic_words (SolWords *words);

/* A bare image as a scenario, with the classic names, tower and lake. */
void sol_scenario_init_from_image (SolScenario *scenario, const SolImage *image);

/* What New starts from: open plains, a frozen corner, the two citadels, the tower, the lake, the
 * Crown, the classic domain names and the 32 lords. It is playable at once. */
void sol_scenario_init (SolScenario *scenario);
SolScenario *sol_scenario_new (void);
