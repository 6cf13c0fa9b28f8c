/* A small world with no problem at all, and ways to spoil it. */
#pragma once

#include "engine/study/check/check.h"
#include "tests/support/support.h"

/* Plains, with Kor down to row 20 and Gard below. Lords 0 to 3 stand at COMPANY, the Lord of Gard
 * in his KEEP and a destroyer at HERMIT. One regiment marches from DARK_CITADEL to HOME_CITADEL. */
#define COMPANY sol_cell (10, 40)
#define KEEP sol_cell (20, 40)
#define HERMIT sol_cell (40, 45)
#define DARK_CITADEL sol_cell (50, 10)
#define HOME_CITADEL sol_cell (50, 55)
#define TOWER sol_cell (56, 4)
#define LAKE sol_cell (5, 30)
#define NOWHERE_MUCH sol_cell (30, 28)

enum
{
  GARD = 1,
  KOR = 2,
  LORD_OF_GARD = 4,
  KEEP_PLACE = 0,
};

SolScenario *world_new (void);

void paint (SolScenario *world, SolLayer layer, SolCell from, SolCell to, guint8 value);

/* Freezes the cells at exactly this many steps from `centre`. */
void wall_in (SolScenario *world, SolCell centre, int radius);
void thaw (SolScenario *world, SolCell cell);

SolLordRecord *add_lord (SolScenario *world, guint lord, SolCell at, const char *name);
void add_stronghold (SolScenario *world, guint place, SolCell at, SolTerrain terrain, SolRace race);
void add_regiments (SolScenario *world, SolCell at, guint count, SolOrder order, guint8 target);

/* Keeps of the Free in Gard, each with a regiment on it or, if `beside`, next to it. */
void add_battles (SolScenario *world, guint count, bool beside);

const SolProblem *find_problem (const GPtrArray *problems, const char *code);
bool has_problem (const SolScenario *world, const char *code);
