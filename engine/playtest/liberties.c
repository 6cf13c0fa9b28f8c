/* The two liberties that an author may take with a game. */
#include "engine/playtest/liberties.h"

enum
{
  REVIVED_LIFE = 180,
};

void
sol_start_apply (const SolStart *start, SolScenario *scenario)
{
  if (!start->set || start->lord >= SOL_N_LORDS || !sol_cell_is_on_map (start->at))
    return;

  g_autoptr (SolScenario) before = sol_scenario_copy (scenario);
  SolLord *lord = &scenario->lords[start->lord];

  lord->unused = false;
  lord->record.at = start->at;
  lord->record.facing = start->facing % SOL_N_DIRECTIONS;
  lord->record.command = start->recruited ? SOL_COMMAND_RECRUITED : SOL_COMMAND_NONE;
  if (lord->record.life == 0)
    lord->record.life = REVIVED_LIFE;
  scenario->current_lord = start->lord;
  sol_scenario_settle (before, scenario);
}
