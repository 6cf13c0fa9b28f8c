/* When a relic is worth picking up, and when it is worth using. */
#include "engine/study/players/mind.h"

#include "engine/world/relic.h"

enum
{
  WORTH_RELIC = 10,
  WEARY = 64,     /* below this energy he wants healing */
  LEAST_LEAP = 4, /* the time that a teleport must save */
};

static bool
is_wanted (const SolTurn *turn, guint lord, const SolRelic *relic)
{
  const SolSpellEffect effect = sol_relic_effect (relic);

  if (sol_relic_usage (relic) == SOL_USAGE_FIXED)
    return effect == SOL_SPELL_HEALING && sol_lord_vigour (sol_turn_lord (turn, lord)) < WEARY;
  return effect != SOL_SPELL_NONE && effect != SOL_SPELL_FAR_SIGHT;
}

int
sol_relics_worth (const SolTurn *turn, guint lord, SolCell cell)
{
  const SolHouseState *house = &turn->game->house;

  for (const SolRelic *relic = house->relics; relic < house->relics + house->n_relics; relic++)
    if (relic->state == SOL_RELIC_LYING && sol_cell_equal (relic->at, cell)
        && is_wanted (turn, lord, relic))
      return WORTH_RELIC;
  return 0;
}

static bool
holds (const SolTurn *turn, guint lord, guint number, SolSpellEffect effect)
{
  const SolRelic *relic = &turn->game->house.relics[number];

  return sol_relic_is_held_by (relic, lord) && sol_relic_effect (relic) == effect;
}

static bool
has_spell (const SolTurn *turn, guint lord, SolSpellEffect effect)
{
  for (guint i = 0; i < turn->game->house.n_relics; i++)
    if (holds (turn, lord, i, effect))
      return true;
  return false;
}

static bool
cast (SolTurn *turn, guint lord, SolSpellEffect effect)
{
  for (guint i = 0; i < turn->game->house.n_relics; i++)
    if (holds (turn, lord, i, effect) && sol_turn_act (turn, lord, SOL_ACTION_USE, i))
      return true;
  return false;
}

static bool
leap (SolTurn *turn, guint lord, SolDirection direction)
{
  return sol_turn_act (turn, lord, SOL_ACTION_FACE, direction)
         && cast (turn, lord, SOL_SPELL_TELEPORT);
}

/* Tries each way on a copy of the game, which draws nothing, and takes the best if it is good. */
static void
teleport (SolTurn *turn, guint lord, SolCell goal)
{
  const guint here = sol_turn_cost (turn, lord, sol_turn_lord (turn, lord)->at, goal);
  SolTurn trial = { .player = turn->player, .game = &turn->player->dream };
  SolDirection best = SOL_N_DIRECTIONS;
  guint least = here - MIN (here, LEAST_LEAP);

  for (SolDirection direction = 0; direction < SOL_N_DIRECTIONS; direction++)
    {
      *trial.game = *turn->game;
      if (!leap (&trial, lord, direction))
        continue;

      const SolCell landing = sol_turn_lord (&trial, lord)->at;
      const guint cost = sol_turn_cost (turn, lord, landing, goal);
      if (cost < least && !sol_object_is_beast (sol_image_object (&trial.game->image, landing)))
        {
          least = cost;
          best = direction;
        }
    }
  if (best != SOL_N_DIRECTIONS)
    leap (turn, lord, best);
}

void
sol_relics_set_out (SolTurn *turn, guint lord, SolCell goal)
{
  const SolLordRecord *record = sol_turn_lord (turn, lord);

  if (turn->game->house.n_relics == 0)
    return;
  if (sol_lord_vigour (record) < WEARY)
    cast (turn, lord, SOL_SPELL_HEALING);
  if (has_spell (turn, lord, SOL_SPELL_TELEPORT))
    teleport (turn, lord, goal);
  if (sol_turn_cost (turn, lord, record->at, goal) > SOL_DAWN && record->time > SOL_DAWN / 2)
    cast (turn, lord, SOL_SPELL_HASTE);
  if (sol_game_has_enemy (turn->game, goal) && sol_cell_distance (record->at, goal) <= 2
      && sol_game_courage (turn->game, lord) == 0)
    cast (turn, lord, SOL_SPELL_COURAGE);
}

void
sol_relics_brace (SolTurn *turn)
{
  const SolLordSet lords = turn->game->house.n_relics != 0 ? sol_turn_commanded (turn) : 0;
  bool dreamt = false;

  for (guint lord = 0; lord < SOL_N_LORDS; lord++)
    {
      if (!(lords & sol_lord_bit (lord))
          || !(has_spell (turn, lord, SOL_SPELL_PROTECTION)
               || has_spell (turn, lord, SOL_SPELL_ACCURACY)))
        continue;
      if (!dreamt)
        sol_dream_peril (turn);
      dreamt = true;

      const SolCell at = sol_turn_lord (turn, lord)->at;
      if (turn->player->peril[sol_cell_index (at)] != 0 || sol_game_has_enemy (turn->game, at))
        {
          cast (turn, lord, SOL_SPELL_PROTECTION);
          cast (turn, lord, SOL_SPELL_ACCURACY);
        }
    }
}
