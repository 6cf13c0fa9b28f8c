/* Relics in play: finding them, using them, and the charms that they cast. */
#include "engine/play/internal.h"

enum
{
  TELEPORT_RANGE = 3,
  FAR_SIGHT_RANGE = 10,
};

static void
wear (SolGame *game, const SolRelic *relic)
{
  const SolSpellEffect effect = sol_relic_effect (relic);

  if (sol_relic_usage (relic) == SOL_USAGE_WORN && sol_spell_lasts (effect))
    game->house.charms[relic->holder % SOL_N_LORDS] |= (guint8) (1 << effect);
}

/* At dawn only what is worn still holds. */
void
sol_charms_renew (SolGame *game)
{
  memset (game->house.charms, 0, sizeof game->house.charms);
  for (guint i = 0; i < game->house.n_relics; i++)
    if (game->house.relics[i].state == SOL_RELIC_HELD)
      wear (game, &game->house.relics[i]);
}

void
sol_charms_drop (SolGame *game, guint lord)
{
  for (guint i = 0; i < game->house.n_relics; i++)
    {
      SolRelic *relic = &game->house.relics[i];

      if (sol_relic_is_held_by (relic, lord))
        *relic = (SolRelic){ relic->record, relic->spell, SOL_RELIC_LYING, 0,
                             game->image.lords[lord].at };
    }
}

/* The farthest cell within range ahead on which he may stand, or off the map. */
static SolCell
find_landing (const SolGame *game, const SolLordRecord *lord)
{
  SolCell landing = SOL_NOWHERE;
  SolCell cell = lord->at;

  for (guint step = 0; step < TELEPORT_RANGE; step++)
    {
      cell = sol_cell_step (cell, lord->facing);
      if (sol_image_terrain (&game->image, cell) != SOL_TERRAIN_WASTES
          && !sol_game_has_enemy (game, cell) && !sol_game_is_crowded (game, cell))
        landing = cell;
    }
  return landing;
}

static void
cast (SolGame *game, guint8 lord, guint8 relic, const SolListener *listener)
{
  SolLordRecord *record = &game->image.lords[lord];
  const SolSpellEffect effect = sol_relic_effect (&game->house.relics[relic]);
  const SolCell from = record->at;

  /* For a spell that acts at once, the bit says that a worn relic has given it today. */
  if (sol_spell_lasts (effect) || sol_relic_usage (&game->house.relics[relic]) == SOL_USAGE_WORN)
    game->house.charms[lord] |= (guint8) (1 << effect);
  if (effect == SOL_SPELL_HEALING)
    sol_lord_set_energies (record, SOL_FULL_ENERGY);
  if (effect == SOL_SPELL_TELEPORT && sol_cell_is_on_map (find_landing (game, record)))
    sol_board_move_lord (game, lord, find_landing (game, record));
  SOL_EMIT (listener, SOL_EVENT_RELIC_USED, .who = lord, .subject = relic,
            .detail = (guint8) effect, .cell = record->at, .from = from,
            .amount = effect == SOL_SPELL_FAR_SIGHT ? FAR_SIGHT_RANGE : 0);
}

/* Returns whether he already held a stack that it joined. */
static bool
join_stack (SolGame *game, guint lord, const SolRelic *found)
{
  for (guint i = 0; i < game->house.n_relics && sol_relic_stacks (found); i++)
    {
      SolRelic *stack = &game->house.relics[i];

      if (sol_relic_is_held_by (stack, lord) && sol_relic_stacks (stack)
          && stack->record.word == found->record.word
          && stack->record.link + found->record.link < SOL_RELIC_SPECIAL)
        {
          stack->record.link += found->record.link;
          return true;
        }
    }
  return false;
}

/* Returns whether he found any. */
bool
sol_charms_seek (SolGame *game, guint lord, const SolListener *listener)
{
  const SolCell cell = game->image.lords[lord].at;
  bool found = false;

  for (guint i = 0; i < game->house.n_relics; i++)
    {
      SolRelic *relic = &game->house.relics[i];

      if (relic->state != SOL_RELIC_LYING || !sol_cell_equal (relic->at, cell))
        continue;
      found = true;
      SOL_EMIT (listener, SOL_EVENT_RELIC_FOUND, .who = (guint8) lord, .subject = (guint8) i,
                .cell = cell);
      if (sol_relic_usage (relic) == SOL_USAGE_FIXED)
        cast (game, (guint8) lord, (guint8) i, listener);
      else if (join_stack (game, lord, relic))
        *relic = (SolRelic){ relic->record, relic->spell, SOL_RELIC_SPENT, 0, SOL_NOWHERE };
      else
        {
          *relic =
              (SolRelic){ relic->record, relic->spell, SOL_RELIC_HELD, (guint8) lord, SOL_NOWHERE };
          wear (game, relic);
        }
    }
  return found;
}

SolRefusal
sol_charms_check_use (const SolGame *game, guint lord, guint relic)
{
  if (relic >= game->house.n_relics || !sol_relic_is_held_by (&game->house.relics[relic], lord))
    return SOL_REFUSED_NO_RELIC;

  const SolRelic *held = &game->house.relics[relic];
  const SolRelicUsage usage = sol_relic_usage (held);
  const SolSpellEffect effect = sol_relic_effect (held);

  if (game->image.lords[lord].hidden)
    return SOL_REFUSED_HIDDEN;
  if (usage == SOL_USAGE_NONE || usage == SOL_USAGE_FIXED
      || (usage == SOL_USAGE_CHARGED && held->spell.charges == 0)
      || (sol_game_is_charmed (game, lord, effect)
          && (usage == SOL_USAGE_WORN || sol_spell_lasts (effect))))
    return SOL_REFUSED_RELIC_IDLE;
  if (effect == SOL_SPELL_TELEPORT
      && !sol_cell_is_on_map (find_landing (game, &game->image.lords[lord])))
    return SOL_REFUSED_NO_LANDING;
  return SOL_ALLOWED;
}

void
sol_charms_use (SolGame *game, guint lord, guint relic, const SolListener *listener)
{
  SolRelic *held = &game->house.relics[relic];

  cast (game, (guint8) lord, (guint8) relic, listener);
  if (sol_relic_usage (held) == SOL_USAGE_CHARGED)
    held->spell.charges--;
  else if (sol_relic_usage (held) == SOL_USAGE_ONCE)
    *held = (SolRelic){ held->record, held->spell, SOL_RELIC_SPENT, 0, SOL_NOWHERE };
}
