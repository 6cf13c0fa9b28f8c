/* What each of a lord's actions does. menu.c says whether he may. */
#include "engine/play/internal.h"
#include "engine/play/ways.h"

enum
{
  SHELTER_BONUS = 16,
};

static void
step (SolGame *game, guint8 lord, bool attacking, const SolListener *listener)
{
  SolLordRecord *record = &game->image.lords[lord];
  const SolCell from = record->at;
  const SolCell to = sol_cell_step (from, record->facing);
  guint cost =
      sol_step_cost (sol_gait (record, lord), sol_image_terrain (&game->image, to), record->facing);

  if (sol_game_is_charmed (game, lord, SOL_SPELL_HASTE))
    cost = sol_hasten (cost);
  sol_board_move_lord (game, lord, to);
  record->time = sol_drain (record->time, cost);
  record->energy = sol_drain (record->energy, cost);
  for (SolArm arm = 0; arm < SOL_N_ARMS; arm++)
    record->armies[arm].energy = sol_drain (record->armies[arm].energy, cost);
  if (attacking && game->rules.revenge)
    sol_revenge_note_attack (game, to);
  SOL_EMIT (listener, SOL_EVENT_MOVED, .who = lord, .detail = attacking, .cell = to, .from = from,
            .amount = cost);
}

bool
sol_game_use_object (SolGame *game, guint lord, SolObject object)
{
  SolLordRecord *record = &game->image.lords[lord];
  guint left = SOL_OBJECT_NOTHING;

  switch (object)
    {
    case SOL_OBJECT_WILD_HORSES:
      if (!sol_race_rides (record->race))
        return false;
      sol_lord_set_horse (record, true);
      return true;
    case SOL_OBJECT_SHELTER:
      sol_lord_rest (record, SHELTER_BONUS);
      break;
    case SOL_OBJECT_GUIDANCE:
      break;
    case SOL_OBJECT_SHADOWS_OF_DEATH:
      sol_lord_set_energies (record, 0);
      break;
    case SOL_OBJECT_WATERS_OF_LIFE:
      sol_lord_set_energies (record, SOL_WATERS_ENERGY);
      break;
    case SOL_OBJECT_HAND_OF_DARK:
      record->time = 0;
      break;
    case SOL_OBJECT_CUP_OF_DREAMS:
      record->time = SOL_DAWN;
      break;
    case SOL_OBJECT_WOLFSLAYER:
    case SOL_OBJECT_DRAGONSLAYER:
    case SOL_OBJECT_ICE_CROWN:
    case SOL_OBJECT_MOON_RING:
      if (object < SOL_OBJECT_ICE_CROWN ? record->carries >= SOL_OBJECT_ICE_CROWN
                                        : lord != SOL_LORD_HEIR)
        return false;
      left = record->carries;
      record->carries = (guint8) object;
      break;
    default:
      return false;
    }
  sol_board_set_object (game, record->at, left);
  return true;
}

static void
seek (SolGame *game, guint8 lord, const SolListener *listener)
{
  const SolCell cell = game->image.lords[lord].at;
  const SolObject object = sol_image_object (&game->image, cell);
  const bool used = sol_game_use_object (game, lord, object);
  const bool found_relic = sol_charms_seek (game, lord, listener);

  if (object != SOL_OBJECT_NOTHING || !found_relic)
    SOL_EMIT (listener, SOL_EVENT_FOUND, .who = lord, .subject = (guint8) object, .detail = used,
              .cell = cell);
  if (object == SOL_OBJECT_GUIDANCE)
    {
      const guint8 subject = sol_random_byte (&game->random) % SOL_N_LORDS;

      SOL_EMIT (listener, SOL_EVENT_GUIDED, .who = lord, .subject = subject, .cell = cell,
                .goal = game->image.lords[subject].at);
    }
}

bool
sol_game_wins_outright (const SolGame *game, guint lord)
{
  const SolLordRecord *record = &game->image.lords[lord];

  return sol_game_count_armies (game, record->at, SOL_SIDE_FREE) != 0
         || sol_object_slays (record->carries, sol_image_object (&game->image, record->at));
}

static void
fight (SolGame *game, guint8 lord, const SolListener *listener)
{
  const SolCell cell = game->image.lords[lord].at;
  const SolObject beast = sol_image_object (&game->image, cell);
  const bool outright = sol_game_wins_outright (game, lord);

  if (!outright && !sol_game_hazard (game, lord, beast, listener))
    return;
  sol_board_set_object (game, cell, SOL_OBJECT_NOTHING);
  SOL_EMIT (listener, SOL_EVENT_SLEW_BEAST, .who = lord, .subject = (guint8) beast,
            .detail = outright, .cell = cell);
}

static void
recruit (SolGame *game, guint8 lord, const SolListener *listener)
{
  const guint8 newcomer = (guint8) sol_game_find_recruit (game, lord);
  SolLordRecord *record = &game->image.lords[newcomer];

  record->command = SOL_COMMAND_RECRUITED;
  game->image.current_lord = newcomer;
  if (game->house.wills[newcomer].dark)
    sol_board_recount (game, record->at);
  SOL_EMIT (listener, SOL_EVENT_RECRUITED, .who = lord, .subject = newcomer, .cell = record->at);
}

SolRefusal
sol_game_act (SolGame *game, SolAction action, const SolListener *listener)
{
  const SolRefusal refusal = sol_game_check (game, action);
  const guint8 lord = (guint8) sol_game_current (game);
  SolLordRecord *record = &game->image.lords[lord];

  if (refusal != SOL_ALLOWED)
    return refusal;
  switch (action.kind)
    {
    case SOL_ACTION_LORD:
      game->image.current_lord = action.argument;
      SOL_EMIT (listener, SOL_EVENT_SELECTED, .who = action.argument,
                .cell = game->image.lords[action.argument].at);
      break;
    case SOL_ACTION_FACE:
      record->facing = action.argument % SOL_N_DIRECTIONS;
      SOL_EMIT (listener, SOL_EVENT_FACED, .who = lord, .detail = record->facing,
                .cell = record->at);
      break;
    case SOL_ACTION_MOVE:
    case SOL_ACTION_ATTACK:
      step (game, lord, action.kind == SOL_ACTION_ATTACK, listener);
      break;
    case SOL_ACTION_SEEK:
      seek (game, lord, listener);
      break;
    case SOL_ACTION_HIDE:
      record->hidden = !record->hidden;
      SOL_EMIT (listener, SOL_EVENT_HID, .who = lord, .detail = record->hidden, .cell = record->at);
      break;
    case SOL_ACTION_FIGHT:
      fight (game, lord, listener);
      break;
    case SOL_ACTION_RECRUIT:
      recruit (game, lord, listener);
      break;
    case SOL_ACTION_TAKE_MEN:
    case SOL_ACTION_POST_MEN:
      sol_game_transfer (game, lord, action.kind == SOL_ACTION_TAKE_MEN, listener);
      break;
    case SOL_ACTION_USE:
      sol_charms_use (game, lord, action.argument, listener);
      break;
    default:
      sol_game_night (game, listener);
    }
  return SOL_ALLOWED;
}
