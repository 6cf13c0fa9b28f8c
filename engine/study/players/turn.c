/* The one door through which players act, and what they ask about their lords. */
#include "engine/study/players/mind.h"

static bool
act (SolTurn *turn, SolAction action)
{
  if (sol_game_act (turn->game, action, turn->listener) != SOL_ALLOWED)
    return false;
  if (turn->record != NULL)
    g_array_append_val (turn->record, action);
  return true;
}

bool
sol_turn_act (SolTurn *turn, guint lord, SolActionKind kind, guint argument)
{
  if (turn->game->image.current_lord != lord && !act (turn, sol_action (SOL_ACTION_LORD, lord)))
    return false;
  return act (turn, sol_action (kind, argument));
}

SolLordSet
sol_turn_commanded (const SolTurn *turn)
{
  SolLordSet lords = 0;

  for (guint lord = 0; lord < SOL_N_LORDS; lord++)
    {
      const SolLordRecord *record = sol_turn_lord (turn, lord);

      if (record->life != 0 && sol_cell_is_on_map (record->at)
          && !sol_lord_is_stuck_hidden (record, lord)
          && sol_game_check (turn->game, sol_action (SOL_ACTION_LORD, lord)) == SOL_ALLOWED)
        lords |= sol_lord_bit (lord);
    }
  return lords;
}

bool
sol_turn_can_recruit (const SolTurn *turn, guint lord, guint recruit)
{
  const SolLordRecord *other = sol_turn_lord (turn, recruit);

  return recruit >= SOL_N_COMPANIONS && other->life != 0 && !other->hidden
         && other->command != SOL_COMMAND_RECRUITED
         && (other->recruited_by & sol_turn_lord (turn, lord)->recruits) != 0;
}

const guint16 *
sol_turn_costs (const SolTurn *turn, guint lord, SolCell goal)
{
  const SolLordRecord *record = sol_turn_lord (turn, lord);

  return sol_atlas_costs (turn->player->atlas, goal, sol_gait (record, lord),
                          sol_lord_units (record) != 0);
}

guint
sol_turn_cost (const SolTurn *turn, guint lord, SolCell from, SolCell goal)
{
  if (!sol_cell_is_on_map (from) || !sol_cell_is_on_map (goal))
    return SOL_NO_WAY;
  return sol_turn_costs (turn, lord, goal)[sol_cell_index (from)];
}

guint
sol_lord_vigour (const SolLordRecord *lord)
{
  const guint units = sol_lord_units (lord);
  guint sum = 0;

  for (SolArm arm = 0; arm < SOL_N_ARMS; arm++)
    sum += (guint) lord->armies[arm].size * lord->armies[arm].energy;
  return units != 0 ? sum / units : lord->energy;
}

void
sol_turn_hide (SolTurn *turn, SolLordSet lords)
{
  const SolPlan *plan = &turn->player->plan;

  lords &= sol_turn_commanded (turn) & ~sol_lord_bit (SOL_LORD_HEIR);
  for (guint lord = 0; lord < SOL_N_LORDS; lord++)
    {
      const SolLordRecord *record = sol_turn_lord (turn, lord);
      const bool fights = plan->needy && sol_cell_equal (record->at, plan->camp)
                          && sol_game_has_enemy (turn->game, plan->camp);

      if ((lords & sol_lord_bit (lord)) && !record->hidden && sol_lord_units (record) == 0
          && !fights)
        sol_turn_act (turn, lord, SOL_ACTION_HIDE, 0);
    }
}

guint
sol_turn_units (const SolTurn *turn, SolCell cell, SolSide side)
{
  SolMuster muster;
  guint units = 0;

  sol_game_muster (turn->game, cell, &muster);
  for (guint i = 0; i < muster.n_forces[side]; i++)
    units += muster.forces[side][i].size;
  return units;
}
