/* Where regiments may go, while the lords stay where they start. */
#pragma once

#include "engine/world/scenario.h"

typedef struct
{
  SolCellSet usual;    /* by their orders, or drawn to lords and strongholds that they pass */
  SolCellSet possible; /* the same, and through rough land that they would rather avoid */
} SolRegimentRange;

/* The range of the regiments in a set, taken together. */
void sol_regiments_range (const SolScenario *scenario, const SolPieceSet *regiments,
                          SolRegimentRange *range);
