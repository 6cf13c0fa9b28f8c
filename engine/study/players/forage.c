/* What a lord picks up as he goes: rest, horses, swords, the Crown, men and other lords. */
#include "engine/study/players/mind.h"

enum
{
  WORTH_HORSE = 30,
  WORTH_SWORD = 3,
  WORTH_MEN = 6,
  ENERGY_PER_TIME = 3, /* so much energy is worth one unit of time */
  SHELTER_ENERGY = 24,
  THIRSTY = 90, /* above this energy, the Waters and shelters are left for others */
};

static bool
is_at_war (const SolTurn *turn)
{
  return turn->player->plan.kind != SOL_PLAYER_QUEST;
}

static int
object_worth (const SolTurn *turn, guint lord, SolObject object)
{
  const SolLordRecord *record = sol_turn_lord (turn, lord);
  const int vigour = (int) sol_lord_vigour (record);

  switch (object)
    {
    case SOL_OBJECT_WILD_HORSES:
      return !record->horse && sol_race_rides (record->race) ? WORTH_HORSE : 0;
    case SOL_OBJECT_SHELTER:
      return vigour <= SOL_FULL_ENERGY - SHELTER_ENERGY ? SHELTER_ENERGY / ENERGY_PER_TIME : 0;
    case SOL_OBJECT_WATERS_OF_LIFE:
      return vigour <= THIRSTY ? (SOL_WATERS_ENERGY - vigour) / ENERGY_PER_TIME : 0;
    case SOL_OBJECT_WOLFSLAYER:
    case SOL_OBJECT_DRAGONSLAYER:
      return record->carries == SOL_OBJECT_NOTHING && sol_lord_units (record) == 0 ? WORTH_SWORD
                                                                                   : 0;
    case SOL_OBJECT_ICE_CROWN:
      return lord == SOL_LORD_HEIR && record->carries != object
             && turn->player->plan.kind != SOL_PLAYER_WAR;
    case SOL_OBJECT_MOON_RING:
      return lord == SOL_LORD_HEIR && record->carries < SOL_OBJECT_ICE_CROWN;
    default:
      return 0;
    }
}

/* Unless the need is great, lords without an army stay so, since they can hide, and the home
 * citadel keeps its men. */
bool
sol_forage_wants_men (const SolTurn *turn, guint lord, SolCell cell)
{
  const SolLordRecord *record = sol_turn_lord (turn, lord);
  const bool needy = turn->player->plan.needy && lord != SOL_LORD_HEIR;

  if (!sol_terrain_is_stronghold (sol_image_terrain (&turn->game->image, cell)) || !is_at_war (turn)
      || (sol_lord_units (record) == 0 && !needy) || sol_game_has_enemy (turn->game, cell))
    return false;

  const int place = sol_game_garrison_at (turn->game, cell);
  if (place < 0 || (place == SOL_PLACE_HOME_CITADEL && !needy))
    return false;

  const SolGarrisonRecord garrison = turn->game->image.garrisons[place];
  return sol_garrison_race (garrison) == record->race && garrison.size >= SOL_LEAST_GARRISON_TO_GIVE
         && record->armies[sol_garrison_arm (garrison)].size < SOL_ARMY_TOO_FULL;
}

/* One search finds everything on a cell, the bad with the good. */
static int
search_worth (const SolTurn *turn, guint lord, SolCell cell)
{
  const SolObject object = sol_image_object (&turn->game->image, cell);

  if (object == SOL_OBJECT_SHADOWS_OF_DEATH || object == SOL_OBJECT_HAND_OF_DARK)
    return 0;
  return object_worth (turn, lord, object)
         + (turn->game->house.n_relics != 0 && !turn->spares_relics
                ? sol_relics_worth (turn, lord, cell)
                : 0);
}

int
sol_forage_worth (const SolTurn *turn, guint lord, SolCell cell)
{
  return search_worth (turn, lord, cell)
         + (sol_forage_wants_men (turn, lord, cell) ? WORTH_MEN : 0);
}

bool
sol_forage (SolTurn *turn, guint lord)
{
  const SolLordRecord *record = sol_turn_lord (turn, lord);
  const SolObject object = sol_image_object (&turn->game->image, record->at);
  const bool dreams = object == SOL_OBJECT_CUP_OF_DREAMS && record->time <= SOL_DAWN / 2;
  const SolCell cell = record->at;
  bool found = false;

  if (dreams || search_worth (turn, lord, record->at) > 0)
    found = sol_turn_act (turn, lord, SOL_ACTION_SEEK, 0);
  while (sol_forage_wants_men (turn, lord, record->at)
         && sol_turn_act (turn, lord, SOL_ACTION_TAKE_MEN, 0))
    continue;
  return found
         && (dreams || object == SOL_OBJECT_WILD_HORSES || !sol_cell_equal (cell, record->at));
}
