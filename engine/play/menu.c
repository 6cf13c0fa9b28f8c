/* Which actions a lord may take, and why not. */
#include "engine/play/internal.h"

static SolRefusal
check_select (const SolGame *game, guint lord)
{
  if (lord >= SOL_N_LORDS)
    return SOL_REFUSED_NOT_RECRUITED;

  const SolLordRecord *record = &game->image.lords[lord];

  if (sol_lord_is_selectable (record, lord))
    return SOL_ALLOWED;
  return record->command == SOL_COMMAND_OUT_OF_REACH ? SOL_REFUSED_OUT_OF_REACH
                                                     : SOL_REFUSED_NOT_RECRUITED;
}

static SolRefusal
check_move (const SolGame *game, const SolLordRecord *lord)
{
  const SolCell ahead = sol_cell_step (lord->at, lord->facing);

  if (lord->hidden)
    return SOL_REFUSED_HIDDEN;
  if (lord->time == 0)
    return SOL_REFUSED_NIGHT;
  if (lord->energy == 0)
    return SOL_REFUSED_EXHAUSTED;
  if (sol_game_has_enemy (game, lord->at) && lord->time != SOL_DAWN)
    return SOL_REFUSED_ENEMY_HERE;
  if (sol_object_is_beast (sol_image_object (&game->image, lord->at)))
    return SOL_REFUSED_BEAST_HERE;
  if (sol_image_terrain (&game->image, ahead) == SOL_TERRAIN_WASTES)
    return SOL_REFUSED_FROZEN;
  if (sol_game_has_enemy (game, ahead))
    return SOL_REFUSED_ENEMY_AHEAD;
  return sol_game_is_crowded (game, ahead) ? SOL_REFUSED_CROWDED : SOL_ALLOWED;
}

/* Quirk FREE_ATTACK: an attack needs no time and no energy, and may leave a beast behind. */
static SolRefusal
check_attack (const SolGame *game, guint lord)
{
  const SolLordRecord *record = &game->image.lords[lord];
  const SolCell ahead = sol_cell_step (record->at, record->facing);

  if (sol_game_has_enemy (game, record->at))
    return SOL_REFUSED_ENEMY_HERE;
  if (!sol_game_has_enemy (game, ahead))
    return SOL_REFUSED_NO_ENEMY;
  if (sol_game_is_crowded (game, ahead))
    return SOL_REFUSED_CROWDED;
  return sol_game_courage (game, lord) != 0 ? SOL_ALLOWED : SOL_REFUSED_AFRAID;
}

/* Quirk LAST_CANDIDATE: only the last willing lord on the cell is offered, who may be the recruiter
 * himself; if he is the Moonprince, nobody is. Trace: edge-recruiting. */
int
sol_game_find_recruit (const SolGame *game, guint lord)
{
  const SolLordRecord *lords = game->image.lords;
  guint present = 0;
  int candidate = -1;

  for (int i = 0; i < SOL_N_LORDS; i++)
    if (sol_cell_equal (lords[i].at, lords[lord].at) && sol_lord_is_present (&lords[i]))
      {
        present++;
        if (lords[i].command != SOL_COMMAND_RECRUITED
            && (lords[i].recruited_by & lords[lord].recruits) != 0)
          candidate = i;
      }
  return present >= 2 && candidate != SOL_LORD_MOONPRINCE ? candidate : -1;
}

/* The game builds one menu from the top and may end it early.
 *
 * Quirk HEIR_SKIPS: the heir with no army jumps past hiding, and so past the test for enemies too.
 * Quirk STUCK_HIDDEN: only those who may hide are asked whether they are hidden, so any other who
 * starts hidden keeps the rest of the menu and never comes out. Trace: edge-hidden. */
static SolRefusal
check_choice (const SolGame *game, guint lord, SolActionKind kind)
{
  const SolLordRecord *record = &game->image.lords[lord];
  const bool alone = sol_lord_units (record) == 0;
  const bool lone_heir = alone && lord == SOL_LORD_HEIR;

  if (kind == SOL_ACTION_HIDE)
    return !alone ? SOL_REFUSED_HAS_ARMY : lone_heir ? SOL_REFUSED_HEIR : SOL_ALLOWED;
  if (alone && !lone_heir && record->hidden)
    return SOL_REFUSED_HIDDEN;
  if (!lone_heir && sol_game_has_enemy (game, record->at))
    return SOL_REFUSED_ENEMY_HERE;

  switch (kind)
    {
    case SOL_ACTION_FIGHT:
      return sol_object_is_beast (sol_image_object (&game->image, record->at))
                 ? SOL_ALLOWED
                 : SOL_REFUSED_NO_BEAST;
    case SOL_ACTION_RECRUIT:
      return sol_game_find_recruit (game, lord) >= 0 ? SOL_ALLOWED : SOL_REFUSED_NO_RECRUIT;
    case SOL_ACTION_ATTACK:
      return check_attack (game, lord);
    default:
      return sol_game_check_transfer (game, lord, record->race, kind == SOL_ACTION_TAKE_MEN);
    }
}

SolRefusal
sol_game_check (const SolGame *game, SolAction action)
{
  const guint lord = sol_game_current (game);
  const SolLordRecord *record = &game->image.lords[lord];

  if (game->ending != SOL_ENDING_NONE)
    return SOL_REFUSED_GAME_OVER;
  if (action.kind == SOL_ACTION_NIGHT)
    return SOL_ALLOWED;
  if (action.kind == SOL_ACTION_LORD)
    return check_select (game, action.argument);
  if (record->life == 0)
    return SOL_REFUSED_DEAD;

  switch (action.kind)
    {
    case SOL_ACTION_FACE:
      return SOL_ALLOWED;
    case SOL_ACTION_MOVE:
      return check_move (game, record);
    case SOL_ACTION_SEEK:
      return record->hidden ? SOL_REFUSED_HIDDEN : SOL_ALLOWED;
    case SOL_ACTION_USE:
      return sol_charms_check_use (game, lord, action.argument);
    default:
      return check_choice (game, lord, action.kind);
    }
}
