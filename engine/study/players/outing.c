/* The cells that a lord can reach in what is left of the day, and walking to one of them. */
#include "engine/study/players/mind.h"

enum
{
  DETOUR = 14, /* more than this out of his way, only the heir looks for a stop */
  WORTH_ARRIVING = 8,
  WORTH_DREAMS = 10, /* the Cup gives him the day again */
  NO_STOP = 0,
};

typedef struct
{
  SolOuting *outing;
  const SolTurn *turn;
  guint lord;
  const SolLordRecord *record;
  const guint16 *costs;
  bool hasted;
  guint hours;
  guint furthest;               /* the most that time spent and cost to go may add up to */
  guint16 numbers[SOL_N_CELLS]; /* each cell's stop, from 1 */
  guint n_open;
  guint16 open[SOL_MAX_STOPS]; /* the stops that are not yet settled */
} Search;

static int
beast_risk (const Search *search, SolCell cell)
{
  const SolGame *game = search->turn->game;
  const SolObject beast = sol_image_object (&game->image, cell);
  const bool has_its_bane = sol_object_slays (search->record->carries, beast);

  return sol_object_is_beast (beast) && !has_its_bane && sol_lord_units (search->record) == 0
                 && sol_game_count_armies (game, cell, SOL_SIDE_FREE) == 0
             ? SOL_PRICE_HAZARD
             : 0;
}

static int
effort (const SolStop *stop)
{
  return stop->spent + stop->risk;
}

static void
offer (Search *search, SolStop stop)
{
  SolOuting *outing = search->outing;
  guint16 *number = &search->numbers[sol_cell_index (stop.cell)];

  if (*number == NO_STOP)
    {
      search->open[search->n_open++] = (guint16) outing->n_stops;
      *number = (guint16) ++outing->n_stops;
    }
  else
    {
      const SolStop *known = &outing->stops[*number - 1];

      if (effort (known) - known->gain <= effort (&stop) - stop.gain)
        return;
    }
  outing->stops[*number - 1] = stop;
}

static void
try_step (Search *search, guint from, SolDirection direction)
{
  const SolGame *game = search->turn->game;
  const SolStop *here = &search->outing->stops[from];
  const SolCell cell = sol_cell_step (here->cell, direction);
  const guint index = sol_cell_index (cell);
  const guint number = search->numbers[index];

  if (number != NO_STOP && search->outing->stops[number - 1].settled)
    return;

  const guint cost = sol_step_cost (sol_gait (search->record, search->lord),
                                    sol_image_terrain (&game->image, cell), direction);
  const guint spent = here->spent + (search->hasted ? sol_hasten (cost) : cost);
  if (spent + search->costs[index] > search->furthest || sol_game_is_crowded (game, cell))
    return;
  if (sol_game_has_enemy (game, cell)
      && (sol_game_has_enemy (game, here->cell) || sol_game_courage (game, search->lord) == 0))
    return;
  offer (search, (SolStop){ .cell = cell,
                            .previous = (guint16) from,
                            .direction = (guint8) direction,
                            .spent = (guint8) spent,
                            .risk = here->risk + beast_risk (search, cell),
                            .gain = here->gain });
}

/* The open stops are a thin ring, so a scan beats a heap. */
static guint
take_easiest (Search *search)
{
  const SolStop *stops = search->outing->stops;
  guint best = 0;

  for (guint i = 1; i < search->n_open; i++)
    if (effort (&stops[search->open[i]]) < effort (&stops[search->open[best]]))
      best = i;

  const guint stop = search->open[best];
  search->open[best] = search->open[--search->n_open];
  return stop;
}

static void
settle (Search *search, guint number)
{
  const SolGame *game = search->turn->game;
  SolStop *stop = &search->outing->stops[number];
  const bool at_dawn = number == 0 && search->record->time == SOL_DAWN;

  stop->settled = true;
  if (number != 0)
    stop->gain += sol_forage_worth (search->turn, search->lord, stop->cell);
  if (stop->spent >= search->hours || (sol_game_has_enemy (game, stop->cell) && !at_dawn))
    return;

  const guint walkable = game->cells[sol_cell_index (stop->cell)].walkable;
  for (SolDirection direction = 0; direction < SOL_N_DIRECTIONS; direction++)
    if (walkable >> direction & 1)
      try_step (search, number, direction);
}

static void
score (const Search *search, const SolJourney *journey, SolStop *stop)
{
  const int to_go = abs (search->costs[sol_cell_index (stop->cell)] - journey->standoff);
  const bool dreams =
      sol_image_object (&search->turn->game->image, stop->cell) == SOL_OBJECT_CUP_OF_DREAMS
      && stop->spent >= SOL_DAWN / 2 && search->hours >= SOL_DAWN;
  const bool arrives = to_go == 0 && journey->standoff == 0;
  const int gain = arrives ? stop->gain + WORTH_ARRIVING : stop->gain + dreams * WORTH_DREAMS;

  stop->score = SOL_SCORE_SCALE * (to_go + stop->risk - gain) + stop->spent;
}

void
sol_outing_explore (SolOuting *outing, const SolTurn *turn, guint lord, const SolJourney *journey)
{
  const SolLordRecord *record = sol_turn_lord (turn, lord);
  Search search = {
    .outing = outing,
    .turn = turn,
    .lord = lord,
    .record = record,
    .costs = sol_turn_costs (turn, lord, journey->goal),
    .hasted = sol_game_is_charmed (turn->game, lord, SOL_SPELL_HASTE),
    .hours = MIN (MIN (journey->hours, SOL_DAWN), MIN (record->time, record->energy)),
  };

  search.furthest = lord == SOL_LORD_HEIR
                        ? G_MAXUINT
                        : (guint) search.costs[sol_cell_index (record->at)] + DETOUR;
  outing->n_stops = 0;
  offer (&search, (SolStop){ .cell = record->at });
  while (search.n_open != 0)
    settle (&search, take_easiest (&search));
  for (guint i = 0; i < outing->n_stops; i++)
    score (&search, journey, &outing->stops[i]);
}

static bool
step (SolTurn *turn, guint lord, SolDirection direction)
{
  const SolLordRecord *record = sol_turn_lord (turn, lord);
  const bool attacks = sol_game_has_enemy (turn->game, sol_cell_step (record->at, direction));

  if (!attacks && sol_object_is_beast (sol_image_object (&turn->game->image, record->at)))
    sol_turn_act (turn, lord, SOL_ACTION_FIGHT, 0);
  if (record->facing != direction)
    sol_turn_act (turn, lord, SOL_ACTION_FACE, direction);
  return sol_turn_act (turn, lord, attacks ? SOL_ACTION_ATTACK : SOL_ACTION_MOVE, 0);
}

bool
sol_outing_follow (const SolOuting *outing, SolTurn *turn, guint lord, guint stop)
{
  guint8 directions[SOL_DAWN];
  guint n_steps = 0;

  for (; stop != 0; stop = outing->stops[stop].previous)
    directions[n_steps++] = outing->stops[stop].direction;
  while (n_steps > 0 && step (turn, lord, directions[--n_steps]))
    if (sol_forage (turn, lord))
      return true;
  return false;
}
