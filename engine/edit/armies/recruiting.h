/* Who can recruit whom, and finding the two key bytes that say so. */
#pragma once

#include "engine/world/scenario.h"

/* Bit b of rows[a]: lord a can recruit lord b. */
typedef struct
{
  guint32 rows[SOL_N_LORDS];
} SolRecruiting;

static inline bool
sol_recruiting_has (const SolRecruiting *chart, guint recruiter, guint recruit)
{
  return (chart->rows[recruiter] >> recruit & 1) != 0;
}

guint sol_recruiting_count (const SolRecruiting *chart);

/* The pairs about which keys have a say: two different lords in play, of whom the second is not
 * the Moonprince. */
void sol_recruiting_open_pairs (const SolScenario *scenario, SolRecruiting *pairs);

/* Those of them that the scenario's keys allow. */
void sol_recruiting_get (const SolScenario *scenario, SolRecruiting *chart);

/* Bit n: lord n is in play, alive, and either recruited or at the end of a chain of recruiting
 * from one who is. The map is not considered. */
guint32 sol_recruiting_within_reach (const SolScenario *scenario);

typedef struct
{
  guint8 recruits[SOL_N_LORDS], recruited_by[SOL_N_LORDS];
  SolRecruiting gained, lost; /* where these keys go beyond the wish, and fall short of it */
} SolKeyPlan;

/* Looks for keys that give exactly `wish`, starting from the present ones, and says
 * whether it found them. If not, the plan makes the changes wished for with as few others as it
 * can. The search is bounded, to some hundredths of a second. */
bool sol_recruiting_solve (const SolScenario *scenario, const SolRecruiting *wish,
                           SolKeyPlan *plan);

void sol_recruiting_apply (SolScenario *scenario, const SolKeyPlan *plan);
