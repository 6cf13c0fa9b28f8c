/* What befalls a lord by day or night: rest, hazards, and men taken and posted. */
#include "engine/play/internal.h"

static guint8
restore (guint8 energy, guint amount)
{
  return (guint8) MIN (energy + amount, SOL_FULL_ENERGY);
}

void
sol_lord_rest (SolLordRecord *lord, guint bonus)
{
  lord->energy = restore (lord->energy, 9 + bonus);
  lord->armies[SOL_ARM_RIDERS].energy = restore (lord->armies[SOL_ARM_RIDERS].energy, 6 + bonus);
  lord->armies[SOL_ARM_WARRIORS].energy =
      restore (lord->armies[SOL_ARM_WARRIORS].energy, 4 + bonus);
}

void
sol_lord_set_energies (SolLordRecord *lord, guint8 energy)
{
  lord->energy = lord->armies[SOL_ARM_RIDERS].energy = lord->armies[SOL_ARM_WARRIORS].energy =
      energy;
}

void
sol_lord_set_horse (SolLordRecord *lord, bool horse)
{
  lord->horse = horse;
  lord->figure = sol_race_figure (lord->race, horse);
}

guint
sol_lord_survival (const SolLordRecord *lord)
{
  /* Quirk SURVIVAL_WRAP: the odds are one byte, so the very frail are nearly immortal and the very
   * hale can be frail. Trace: edge-hazard-odds. */
  return (guint8) (lord->life + lord->energy / 2 - 64) + 1U;
}

bool
sol_game_hazard (SolGame *game, guint lord, SolObject beast, const SolListener *listener)
{
  SolLordRecord *record = &game->image.lords[lord];
  const guint tries = sol_game_is_charmed (game, lord, SOL_SPELL_PROTECTION) ? 2 : 1;

  if (record->horse)
    {
      sol_lord_set_horse (record, sol_random_byte (&game->random) & 1);
      if (!record->horse)
        SOL_EMIT (listener, SOL_EVENT_LOST_HORSE, .who = (guint8) lord, .cell = record->at);
    }
  for (guint i = 0; i < tries; i++)
    if (sol_random_byte (&game->random) < sol_lord_survival (record))
      return true;

  record->life = 0;
  if (beast != SOL_OBJECT_NOTHING)
    record->killed_by = (guint8) beast;
  sol_charms_drop (game, lord);
  SOL_EMIT (listener, SOL_EVENT_DIED, .who = (guint8) lord, .subject = (guint8) beast,
            .cell = record->at);
  return false;
}

SolRefusal
sol_game_check_transfer (const SolGame *game, guint lord, SolRace race, bool taking)
{
  const SolLordRecord *record = &game->image.lords[lord];

  /* With no garrison there, the 1984 game offers another's men and corrupts its tables. */
  const int place = sol_terrain_is_stronghold (sol_image_terrain (&game->image, record->at))
                        ? sol_game_garrison_at (game, record->at)
                        : -1;
  if (place < 0)
    return SOL_REFUSED_NO_GARRISON;

  const SolGarrisonRecord garrison = game->image.garrisons[place];
  const guint8 army = record->armies[sol_garrison_arm (garrison)].size;
  if (sol_garrison_race (garrison) != race)
    return SOL_REFUSED_OTHER_RACE;
  if (!taking)
    return army >= SOL_MEN_TRANSFER ? SOL_ALLOWED : SOL_REFUSED_ARMY_TOO_SMALL;
  if (garrison.size < SOL_LEAST_GARRISON_TO_GIVE)
    return SOL_REFUSED_GARRISON_TOO_SMALL;
  return army < SOL_ARMY_TOO_FULL ? SOL_ALLOWED : SOL_REFUSED_ARMY_FULL;
}

void
sol_game_transfer (SolGame *game, guint lord, bool taking, const SolListener *listener)
{
  SolLordRecord *record = &game->image.lords[lord];
  const int place = sol_game_garrison_at (game, record->at);
  SolGarrisonRecord *garrison = &game->image.garrisons[place];
  const SolArm arm = sol_garrison_arm (*garrison);
  const int units = taking ? SOL_MEN_TRANSFER : -SOL_MEN_TRANSFER;

  /* Quirk GARRISON_WRAP: nothing stops a lord from posting men to a full garrison, whose size then
   * wraps. Trace: edge-garrison-limits. */
  garrison->size = (guint8) (garrison->size - units);
  record->armies[arm].size = (guint8) (record->armies[arm].size + units);
  sol_board_recount (game, record->at);
  SOL_EMIT (listener, taking ? SOL_EVENT_TOOK_MEN : SOL_EVENT_POSTED_MEN, .who = (guint8) lord,
            .subject = (guint8) place, .detail = (guint8) arm,
            .self_willed = sol_game_is_self_willed (game, lord), .cell = record->at,
            .amount = SOL_MEN_TRANSFER);
}
