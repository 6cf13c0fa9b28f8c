/* Imagined nights: the one engine, run on a copy of the game with the player's own luck. */
#include "engine/study/players/mind.h"

enum
{
  PERIL_DREAMS = 2,
  TRAFFIC_FIRST_NIGHT = 5, /* before this, no host is there to be met */
  TRAFFIC_NIGHTS = 24,
  SAFE_DREAMS = 4,  /* quiet nights that make a stop safe */
  MOST_DREAMS = 48, /* for one choice */

  DEATH = 8, /* as bad as this many lost battles */
};

static SolGame *
fall_asleep (SolPlayer *player, const SolGame *game, SolRandom *luck)
{
  player->dream = *game;
  if (luck != NULL)
    sol_random_seed (&player->dream.random, sol_random_below (luck, G_MAXUINT32));
  return &player->dream;
}

static SolRandom *
own_luck (SolPlayer *player)
{
  return player->plan.style.foresight ? NULL : &player->plan.luck;
}

/* Adds each regiment's size, once, to every cell from which it would be lured. */
typedef struct
{
  const SolGame *game;
  guint32 *units;
  guint divisor;
  bool skip_hunters;
  guint8 counted[SOL_N_CELLS]; /* the last regiment added to each cell, from 1 */
} Tracker;

static void
track_around (Tracker *tracker, guint regiment, SolCell cell)
{
  const guint units = tracker->game->image.regiments[regiment].size / tracker->divisor;
  const int sight = 1 + MIN (tracker->game->rules.extra_sight, SOL_MAX_EXTRA_SIGHT);

  for (int y = MAX (cell.y - sight, 1); y <= MIN (cell.y + sight, SOL_HEIGHT); y++)
    for (int x = MAX (cell.x - sight, 0); x <= MIN (cell.x + sight, SOL_WIDTH - 1); x++)
      {
        const guint index = sol_cell_index (sol_cell (x, y));

        tracker->units[index] += tracker->counted[index] == regiment + 1 ? 0 : units;
        tracker->counted[index] = (guint8) (regiment + 1);
      }
}

static void
track (const SolEvent *event, gpointer data)
{
  Tracker *tracker = data;

  if (event->kind != SOL_EVENT_MARCHED && event->kind != SOL_EVENT_HALTED)
    return;
  if (tracker->skip_hunters
      && sol_regiment_order (tracker->game->image.regiments[event->who]) == SOL_ORDER_HUNT)
    return;
  track_around (tracker, event->who, event->kind == SOL_EVENT_MARCHED ? event->from : event->cell);
}

static void
track_night (SolGame *dream, guint32 *units, guint divisor, bool skip_hunters)
{
  Tracker tracker = { dream, units, divisor, skip_hunters, { 0 } };

  sol_game_act (dream, sol_action (SOL_ACTION_NIGHT, 0), &(SolListener){ track, &tracker, false });
}

void
sol_dream_peril (const SolTurn *turn)
{
  SolPlayer *player = turn->player;

  memset (player->peril, 0, sizeof player->peril);
  for (guint i = 0; i < PERIL_DREAMS; i++)
    track_night (fall_asleep (player, turn->game, &player->plan.luck), player->peril, PERIL_DREAMS,
                 false);
}

void
sol_dream_traffic (SolPlayer *player, guint32 *traffic)
{
  SolRandom luck;

  sol_random_seed (&luck, 0);

  SolTurn turn = { .player = player, .game = fall_asleep (player, &player->start, &luck) };

  /* While the Moonprince hides, the war goes on. */
  sol_turn_act (&turn, SOL_LORD_MOONPRINCE, SOL_ACTION_HIDE, 0);
  for (guint night = 1; night <= TRAFFIC_NIGHTS; night++)
    if (night < TRAFFIC_FIRST_NIGHT)
      sol_game_act (turn.game, sol_action (SOL_ACTION_NIGHT, 0), NULL);
    else
      track_night (turn.game, traffic, 1, true);
}

static bool
is_out_of_reach (const SolGame *game, SolCell cell)
{
  const guint reach = (guint) SOL_RIDERS_MARCH + game->rules.extra_sight;

  if (game->rules.revenge || sol_game_has_enemy (game, cell))
    return false;
  for (guint i = 0; i < SOL_N_REGIMENTS; i++)
    {
      const SolCell at = sol_regiment_cell (game->image.regiments[i]);

      if (game->image.regiments[i].size != 0 && sol_cell_steps (at, cell) <= reach)
        return false;
    }
  return true;
}

/* How much harm, in lost battles, one imagined day and night do him. */
static int
dream_of_stop (const SolTurn *turn, guint lord, const SolOuting *outing, guint stop)
{
  SolPlayer *player = turn->player;
  SolTurn dream = { .player = player, .game = fall_asleep (player, turn->game, own_luck (player)) };
  const SolLordRecord *record = sol_turn_lord (&dream, lord);

  if (sol_outing_follow (outing, &dream, lord, stop))
    return 0;
  sol_game_act (dream.game, sol_action (SOL_ACTION_NIGHT, 0), NULL);
  if (sol_ending_is_victory (dream.game->ending))
    return 0;
  if (record->life == 0 && player->plan.style.foresight)
    return DEATH;
  return record->life == 0 || record->outcome == SOL_OUTCOME_LOST;
}

/* Always dreams of the stop that looks best so far, until one has proved itself or time is up. */
guint
sol_dream_safest (const SolTurn *turn, guint lord, const SolOuting *outing, int price)
{
  const bool foresight = turn->player->plan.style.foresight;
  const int enough = foresight ? 1 : SAFE_DREAMS;
  int dreams[SOL_MAX_STOPS] = { 0 }, harm[SOL_MAX_STOPS] = { 0 }, outlook[SOL_MAX_STOPS] = { 0 };

  for (guint i = 0; i < outing->n_stops; i++)
    outlook[i] = outing->stops[i].score;
  for (guint n = 0;; n++)
    {
      guint best = 0;

      for (guint i = 1; i < outing->n_stops; i++)
        if (outlook[i] < outlook[best])
          best = i;
      if (dreams[best] >= enough || n == MOST_DREAMS
          || (!foresight && is_out_of_reach (turn->game, outing->stops[best].cell)))
        return best;
      harm[best] += dream_of_stop (turn, lord, outing, best);
      dreams[best]++;
      outlook[best] = outing->stops[best].score + price * harm[best] / dreams[best];
    }
}
