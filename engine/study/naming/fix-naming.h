/* Fix Naming: proposes separators and domains, to be looked over and then applied. */
#pragma once

#include "engine/world/names.h"

typedef enum
{
  SOL_RENAMING_UNASSIGNED, /* land in domain 0 joins a neighbour */
  SOL_RENAMING_STRAY,      /* a stray cell joins the domain around it */
  SOL_RENAMING_NAMESAKE,   /* a lesser feature leaves its name to the chief one */
} SolRenamingReason;

/* Cells that have one name now, and will have one name. */
typedef struct
{
  SolRenamingReason reason;
  SolCellSet cells;
  SolTerrain terrain;
  guint8 domain;
  bool separator;
  SolPhrase before, after;
  bool ticked; /* true at first */
} SolRenaming;

/* The SolRenamings for the cells of `within`, or for the whole map if it is NULL. Once all are
 * applied, there are none to propose. */
GArray *sol_naming_propose (const SolScenario *scenario, const SolCellSet *within);

/* Applies those that are ticked. */
void sol_naming_apply (SolScenario *scenario, const GArray *renamings);

/* Makes every change that would be proposed. */
void sol_naming_fix (SolScenario *scenario, const SolCellSet *within);
