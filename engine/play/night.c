/* The order of a night: dusk, endings, rest, marks, the march and the battles. */
#include "engine/play/internal.h"

/* Returns whether any changed. */
static bool
change_commands (SolImage *image, SolCommandState from, SolCommandState to)
{
  bool any = false;

  for (guint i = SOL_LORD_HEIR + 1; i < SOL_N_LORDS; i++)
    if (image->lords[i].command == from)
      {
        image->lords[i].command = (guint8) to;
        any = true;
      }
  return any;
}

static void
pass_the_ring (SolGame *game, const SolListener *listener)
{
  SolLordRecord *prince = &game->image.lords[SOL_LORD_MOONPRINCE];
  const SolLordRecord *heir = &game->image.lords[SOL_LORD_HEIR];

  if (prince->life == 0 && prince->carries == SOL_OBJECT_MOON_RING)
    {
      /* Quirk RING_OVERWRITES: the Ring replaces whatever lay there, even the Crown. */
      sol_board_set_object (game, prince->at, SOL_OBJECT_MOON_RING);
      prince->carries = SOL_OBJECT_NOTHING;
      change_commands (&game->image, SOL_COMMAND_RECRUITED, SOL_COMMAND_OUT_OF_REACH);
      SOL_EMIT (listener, SOL_EVENT_RING_DROPPED, .who = SOL_LORD_MOONPRINCE, .cell = prince->at);
    }
  if (heir->life != 0 && heir->carries == SOL_OBJECT_MOON_RING
      && change_commands (&game->image, SOL_COMMAND_OUT_OF_REACH, SOL_COMMAND_RECRUITED))
    SOL_EMIT (listener, SOL_EVENT_RING_REGAINED, .who = SOL_LORD_HEIR, .cell = heir->at);
}

static bool
crown_is_destroyed (const SolGame *game)
{
  const SolLordRecord *lords = game->image.lords;
  const SolLordRecord *heir = &lords[SOL_LORD_HEIR];

  if (heir->life == 0 || heir->carries != SOL_OBJECT_ICE_CROWN)
    return false;
  for (guint i = SOL_LORD_FIRST_DESTROYER; i < SOL_N_LORDS; i++)
    if (lords[i].life != 0 && sol_cell_equal (lords[i].at, heir->at))
      return true;
  return sol_cell_equal (heir->at, game->lake);
}

static SolEnding
find_ending (const SolGame *game)
{
  const SolImage *image = &game->image;
  const bool heir_dead = image->lords[SOL_LORD_HEIR].life == 0;

  if (heir_dead && image->lords[SOL_LORD_MOONPRINCE].life == 0)
    return SOL_ENDING_BOTH_DEAD;
  if (heir_dead && sol_garrison_side (image->garrisons[SOL_PLACE_HOME_CITADEL]) == SOL_SIDE_DARK)
    return SOL_ENDING_HOME_FALLEN;
  if (sol_garrison_side (image->garrisons[SOL_PLACE_DARK_CITADEL]) != SOL_SIDE_DARK)
    return SOL_ENDING_CITADEL_TAKEN;
  return crown_is_destroyed (game) ? SOL_ENDING_CROWN_DESTROYED : SOL_ENDING_NONE;
}

void
sol_game_end (SolGame *game, SolEnding ending, guint lord, const SolListener *listener)
{
  game->ending = ending;
  SOL_EMIT (listener, SOL_EVENT_ENDED, .who = (guint8) lord, .detail = (guint8) ending,
            .cell = game->image.lords[lord].at);
}

static void
rest_lords (SolImage *image)
{
  for (guint i = 0; i < SOL_N_LORDS; i++)
    {
      SolLordRecord *lord = &image->lords[i];

      /* Quirk DEAD_REST: the dead rest too. */
      sol_lord_rest (lord, lord->time / 2U);
      lord->time = SOL_DAWN;
      if (lord->life == 0)
        continue;
      lord->outcome = SOL_OUTCOME_NONE;
      lord->slew = 0;
      for (SolArm arm = 0; arm < SOL_N_ARMS; arm++)
        lord->lost[arm] = lord->armies_slew[arm] = 0;
    }
}

void
sol_game_add_lures (const SolGame *game, SolCellSet *cells)
{
  const SolImage *image = &game->image;

  for (guint i = 0; i < SOL_N_LORDS; i++)
    if (sol_lord_is_present (&image->lords[i]) && sol_game_side (game, i) == SOL_SIDE_FREE)
      sol_cell_set_add (cells, image->lords[i].at);
  for (guint i = 0; i < SOL_N_GARRISONS; i++)
    if (sol_garrison_side (image->garrisons[i]) == SOL_SIDE_FREE)
      sol_cell_set_add (cells, image->places[i].at);
}

/* Returns whether there was a battle. */
static inline bool
settle_cell (SolGame *game, SolCell cell, const SolListener *listener)
{
  if (!sol_cell_set_has (&game->marks, cell))
    return false;
  sol_cell_set_remove (&game->marks, cell);
  game->image.domains[sol_cell_index (cell)] &= (guint8) ~SOL_DOMAIN_MARK;
  if (!sol_game_has_enemy (game, cell)
      && !(G_UNLIKELY (game->rules.revenge) && sol_revenge_foe_is_cornered (game, cell)))
    return false;
  sol_game_battle (game, cell, listener);
  return true;
}

/* Quirk SECOND_BATTLE: a lord who flees to a cell that is still marked may fight again there. */
static guint
fight_battles (SolGame *game, const SolListener *listener)
{
  guint battles = 0;

  for (guint i = 0; i < SOL_N_LORDS; i++)
    battles += settle_cell (game, game->image.lords[i].at, listener);
  for (guint i = 0; i < SOL_N_GARRISONS; i++)
    battles += settle_cell (game, game->image.places[i].at, listener);
  return battles;
}

void
sol_game_night (SolGame *game, const SolListener *listener)
{
  SolImage *image = &game->image;

  pass_the_ring (game, listener);

  const SolEnding ending = find_ending (game);
  if (ending != SOL_ENDING_NONE)
    {
      sol_game_end (game, ending, SOL_LORD_HEIR, listener);
      return;
    }
  sol_image_set_days (image, sol_image_days (image) + 1);
  game->dread = sol_image_dread (image);
  SOL_EMIT (listener, SOL_EVENT_NIGHT_FELL, .amount = sol_image_days (image));
  rest_lords (image);
  if (game->rules.revenge)
    sol_revenge_take_turns (game, listener);
  /* Marks live in game->marks alone: every one set here is cleared again before dawn. */
  sol_game_add_lures (game, &game->marks);
  sol_game_march (game, listener);

  const guint battles = fight_battles (game, listener);
  if (game->rules.revenge)
    sol_revenge_end_night (game, listener);
  if (game->rules.relics)
    sol_charms_renew (game);
  SOL_EMIT (listener, SOL_EVENT_DAWN, .amount = battles);
}
