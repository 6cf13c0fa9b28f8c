/* Revenge nights: lords with wills of their own, and a land that renews itself. */
#include "engine/play/steering.h"
#include "engine/play/ways.h"

static bool
faces_foes (const SolGame *game, guint lord)
{
  const SolSide other = sol_game_side (game, lord) == SOL_SIDE_FREE ? SOL_SIDE_DARK : SOL_SIDE_FREE;

  return sol_game_count_armies (game, game->image.lords[lord].at, other) != 0;
}

/* A bit for each of Doomdark's lords on a cell. */
static guint32
foes_at (const SolGame *game, SolCell cell)
{
  guint32 foes = 0;

  for (guint i = 0; i < SOL_N_LORDS; i++)
    if (sol_game_side (game, i) == SOL_SIDE_DARK && sol_game_is_self_willed (game, i)
        && sol_cell_equal (game->image.lords[i].at, cell))
      foes |= 1U << i;
  return foes;
}

void
sol_revenge_note_attack (SolGame *game, SolCell cell)
{
  game->house.attacked |= foes_at (game, cell);
}

/* An enemy lord with no army must face a free one, or losing his men would make him immortal. */
bool
sol_revenge_foe_is_cornered (const SolGame *game, SolCell cell)
{
  return sol_game_count_armies (game, cell, SOL_SIDE_FREE) != 0 && foes_at (game, cell) != 0;
}

/* Returns whether he follows his liege's lead. */
static bool
choose_aim (SolGame *game, guint lord)
{
  static const SolAim rolled[] = { SOL_AIM_LIEGE, SOL_AIM_FOE, SOL_AIM_OBJECT, SOL_AIM_HOME,
                                   SOL_AIM_NOTHING };
  SolWill *will = &game->house.wills[lord];

  if (will->has_liege && will->liege != lord && sol_game_is_self_willed (game, will->liege))
    {
      const guint8 lead = game->house.wills[will->liege].aim;

      if (lead == SOL_AIM_LIEGE || lead == SOL_AIM_FOE)
        {
          will->aim = lead;
          return true;
        }
    }

  const guint roll = sol_random_byte (&game->random) % 16U;
  if (roll < G_N_ELEMENTS (rolled))
    will->aim = (guint8) rolled[roll];
  return false;
}

static SolCell
whereabouts (const SolGame *game, bool exists, guint lord)
{
  return exists && sol_lord_is_present (&game->image.lords[lord]) ? game->image.lords[lord].at
                                                                  : SOL_NOWHERE;
}

/* Off the map if his aim leads nowhere. */
static SolCell
find_goal (const SolGame *game, guint lord, bool led)
{
  const SolWill *will = &game->house.wills[lord];
  const SolLordRecord *record = &game->image.lords[lord];

  switch (will->aim)
    {
    case SOL_AIM_LIEGE:
      return whereabouts (game, will->has_liege, will->liege);
    case SOL_AIM_FOE:
      return led && !will->has_foe ? whereabouts (game, true, will->liege)
                                   : whereabouts (game, will->has_foe, will->foe);
    case SOL_AIM_OBJECT:
      if (will->seeks == record->carries)
        return SOL_NOWHERE;
      return sol_nearest_object (game->image.land, SOL_OBJECT_SHIFT, record->at, will->seeks);
    case SOL_AIM_HOME:
      return will->home;
    default:
      return SOL_NOWHERE;
    }
}

/* He has a day's time, steers as a regiment does, and stops on meeting the other side. */
static void
roam (SolGame *game, guint lord, SolCell goal, const SolListener *listener)
{
  SolLordRecord *record = &game->image.lords[lord];

  for (guint spent = 0; spent < SOL_DAWN && !sol_cell_equal (record->at, goal);)
    {
      const SolCell from = record->at;
      const SolDirection bearing = sol_cell_bearing (from, goal);
      const int direction =
          sol_cell_equal (sol_cell_step (from, bearing), goal)
                  && sol_image_terrain (&game->image, goal) != SOL_TERRAIN_WASTES
              ? (int) bearing
              : sol_steer_towards (&game->random, sol_board_facts (game, from), bearing);
      if (direction == SOL_NO_STEP)
        return;

      record->facing = (guint8) direction;

      const SolCell to = sol_cell_step (from, record->facing);
      if (sol_game_count_armies (game, to, sol_game_side (game, lord)) >= SOL_CROWD_LIMIT)
        return;
      spent += sol_step_cost (sol_gait (record, lord), sol_image_terrain (&game->image, to),
                              record->facing);
      sol_board_move_lord (game, lord, to);
      SOL_EMIT (listener, SOL_EVENT_ROAMED, .who = (guint8) lord,
                .detail = game->house.wills[lord].aim, .cell = to, .from = from, .goal = goal);
      if (faces_foes (game, lord))
        return;
    }
}

static void
take_turn (SolGame *game, guint8 lord, const SolListener *listener)
{
  const SolCell start = game->image.lords[lord].at;
  const bool attacked = game->house.attacked >> lord & 1;
  const bool led = choose_aim (game, lord);
  const SolCell goal = find_goal (game, lord, led);
  const bool stands = game->rules.stand_and_fight && (attacked || faces_foes (game, lord));

  SOL_EMIT (listener, SOL_EVENT_AIMED, .who = lord, .subject = led,
            .detail = game->house.wills[lord].aim, .cell = start, .goal = goal, .amount = stands);
  if (sol_cell_is_on_map (goal) && !stands)
    roam (game, lord, goal, listener);
  if (attacked)
    SOL_EMIT (listener, SOL_EVENT_ATTACK_MET, .who = lord,
              .detail = sol_cell_equal (game->image.lords[lord].at, start), .cell = start);
}

void
sol_revenge_take_turns (SolGame *game, const SolListener *listener)
{
  for (guint lord = 0; lord < SOL_N_LORDS; lord++)
    if (sol_game_is_self_willed (game, lord))
      take_turn (game, (guint8) lord, listener);
  game->house.attacked = 0;
}

/* There is only one Crown and one Ring, so those never return. */
static void
return_objects (SolGame *game, const SolListener *listener)
{
  for (guint i = 0; i < SOL_N_CELLS; i++)
    {
      const guint8 object = game->house.objects[i];

      if (G_LIKELY (object == SOL_OBJECT_NOTHING
                    || game->image.land[i] >> SOL_OBJECT_SHIFT != SOL_OBJECT_NOTHING))
        continue;
      if (object < SOL_OBJECT_ICE_CROWN && game->rules.returns[object] != 0
          && sol_random_below (&game->random, game->rules.returns[object]) == 0)
        {
          sol_board_set_object (game, sol_cell_from_index (i), object);
          SOL_EMIT (listener, SOL_EVENT_RETURNED, .subject = object,
                    .cell = sol_cell_from_index (i));
        }
    }
}

/* Mist that leaves by one edge comes back by the other. */
static void
drift_mist (SolGame *game)
{
  const SolCellSet was = game->house.mist;
  const int speed = game->rules.mist_speed;
  const guint east = (guint) (speed * sol_direction_dx (game->rules.wind)) % SOL_WIDTH;
  const int south = speed * sol_direction_dy (game->rules.wind) % SOL_HEIGHT + SOL_HEIGHT;

  for (int row = 0; row < SOL_HEIGHT; row++)
    game->house.mist.rows[(row + south) % SOL_HEIGHT] =
        was.rows[row] << east | was.rows[row] >> (SOL_WIDTH - east) % SOL_WIDTH;
}

/* Beasts leave any lord's camp. A self-willed lord takes what he seeks, but for the Crown and the
 * Ring, which are the heir's alone. */
static void
clear_camp (SolGame *game, guint8 lord, const SolListener *listener)
{
  const SolCell cell = game->image.lords[lord].at;
  const SolObject object = sol_image_object (&game->image, cell);

  if (sol_object_is_beast (object))
    sol_board_set_object (game, cell, SOL_OBJECT_NOTHING);
  else if (sol_game_is_self_willed (game, lord) && object == game->house.wills[lord].seeks
           && object != game->image.lords[lord].carries && sol_game_use_object (game, lord, object))
    SOL_EMIT (listener, SOL_EVENT_FOUND, .who = lord, .subject = (guint8) object, .detail = true,
              .self_willed = true, .cell = cell);
}

static void
draw_soldiers (SolGame *game, guint lord, const SolListener *listener)
{
  const SolRace race = sol_game_side (game, lord) == SOL_SIDE_DARK ? SOL_RACE_DOOMDARK
                                                                   : game->image.lords[lord].race;

  if (!faces_foes (game, lord) && sol_game_check_transfer (game, lord, race, true) == SOL_ALLOWED)
    sol_game_transfer (game, lord, true, listener);
}

/* An empty garrison, as a parked spare is, has nobody to raise men. A limit of 0 is none. */
static void
raise_men (SolGame *game)
{
  const int limit = game->rules.raise_limit != 0 ? game->rules.raise_limit : G_MAXUINT8;

  for (guint i = 0; i < SOL_N_GARRISONS; i++)
    {
      guint8 *size = &game->image.garrisons[i].size;

      if (*size != 0 && *size < limit)
        *size = (guint8) MIN (*size + game->rules.raise, limit);
    }
}

/* The death of an ally outweighs that of a foe. */
static void
mourn (SolGame *game, const SolListener *listener)
{
  for (SolSide side = 0; side < SOL_N_SIDES; side++)
    for (guint i = 0; i < SOL_N_LORDS; i++)
      if (game->house.wills[i].vital && game->image.lords[i].life == 0
          && sol_game_side (game, i) == side)
        {
          sol_game_end (game, side == SOL_SIDE_FREE ? SOL_ENDING_ALLY_SLAIN : SOL_ENDING_FOE_SLAIN,
                        i, listener);
          return;
        }
}

void
sol_revenge_end_night (SolGame *game, const SolListener *listener)
{
  return_objects (game, listener);
  drift_mist (game);
  for (guint lord = 0; lord < SOL_N_LORDS; lord++)
    if (sol_lord_is_present (&game->image.lords[lord]))
      clear_camp (game, (guint8) lord, listener);
  for (guint lord = 0; lord < SOL_N_LORDS; lord++)
    if (sol_game_is_self_willed (game, lord))
      draw_soldiers (game, lord, listener);
  raise_men (game);
  mourn (game, listener);
}
