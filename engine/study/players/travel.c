/* One lord's day on a journey: choosing where to spend the night, and going there. */
#include "engine/study/players/mind.h"

enum
{
  MOST_LEGS = 4, /* a Cup of Dreams or a horse starts a new one */
  PATIENCE = 16,
  PRICE_EVEN_ODDS = 16,
  PRICE_ROUT = 64,
};

/* The longer he is held up, the less a risk counts. */
static int
discount (const SolProgress *progress, int price)
{
  return SOL_SCORE_SCALE * price * PATIENCE / (PATIENCE + progress->stalled * progress->stalled);
}

static int
peril_price (const SolTurn *turn, guint lord, SolCell cell)
{
  const guint own = sol_lord_units (sol_turn_lord (turn, lord));
  const guint enemy = turn->player->peril[sol_cell_index (cell)];

  if (sol_game_has_enemy (turn->game, cell))
    return PRICE_ROUT;
  return (int) MIN (PRICE_EVEN_ODDS * enemy / own, PRICE_ROUT);
}

static guint
choose_stop (const SolTurn *turn, guint lord, const SolJourney *journey)
{
  SolPlan *plan = &turn->player->plan;
  SolOuting *outing = &turn->player->outing;
  const bool armed = sol_lord_units (sol_turn_lord (turn, lord)) != 0;
  guint best = 0;

  sol_outing_explore (outing, turn, lord, journey);
  for (guint i = 0; i < outing->n_stops; i++)
    {
      SolStop *stop = &outing->stops[i];
      const bool in_camp = journey->with_host && sol_cell_equal (stop->cell, journey->goal);

      if (plan->style.whim != 0 && (lord == SOL_LORD_HEIR || !journey->with_host))
        stop->score += (int) sol_random_below (&plan->luck, SOL_SCORE_SCALE * plan->style.whim);
      if (armed && !in_camp && lord != SOL_LORD_HEIR)
        stop->score += discount (&plan->progress[lord], peril_price (turn, lord, stop->cell));
      if (stop->score < outing->stops[best].score)
        best = i;
    }
  if (lord != SOL_LORD_HEIR)
    return best;
  return sol_dream_safest (turn, lord, outing, discount (&plan->progress[lord], SOL_PRICE_HAZARD));
}

static void
note_progress (SolTurn *turn, guint lord, const SolJourney *journey)
{
  SolProgress *progress = &turn->player->plan.progress[lord];
  const guint cost = sol_turn_cost (turn, lord, sol_turn_lord (turn, lord)->at, journey->goal);

  if (!sol_cell_equal (progress->goal, journey->goal) || cost < progress->nearest || cost == 0
      || journey->standoff != 0)
    *progress = (SolProgress){ journey->goal, (guint16) cost, 0 };
  else if (progress->stalled < G_MAXUINT8)
    progress->stalled++;
}

static void
come_out (SolTurn *turn, guint lord)
{
  if (sol_turn_lord (turn, lord)->hidden)
    sol_turn_act (turn, lord, SOL_ACTION_HIDE, 0);
}

bool
sol_travel (SolTurn *turn, guint lord, SolJourney journey)
{
  const SolLordRecord *record = sol_turn_lord (turn, lord);

  if (record->life == 0 || !sol_cell_is_on_map (journey.goal))
    return false;
  if (!sol_cell_equal (record->at, journey.goal) || turn->player->plan.needy)
    come_out (turn, lord);
  sol_forage (turn, lord);
  if (journey.standoff == 0)
    sol_relics_set_out (turn, lord, journey.goal);
  if (sol_turn_cost (turn, lord, record->at, journey.goal) == SOL_NO_WAY)
    return false;
  if (record->time == 0 || record->hidden
      || (sol_cell_equal (record->at, journey.goal) && lord != SOL_LORD_HEIR))
    return sol_cell_equal (record->at, journey.goal);

  for (guint leg = 0; leg < MOST_LEGS; leg++)
    if (!sol_outing_follow (&turn->player->outing, turn, lord, choose_stop (turn, lord, &journey)))
      break;
  note_progress (turn, lord, &journey);
  return record->life != 0 && sol_cell_equal (record->at, journey.goal);
}

bool
sol_travel_to (SolTurn *turn, guint lord, SolCell goal)
{
  const SolLordRecord *record = sol_turn_lord (turn, lord);
  const bool weary =
      sol_lord_units (record) != 0 && sol_lord_vigour (record) < turn->player->plan.style.reserve;

  return sol_travel (turn, lord,
                     (SolJourney){ .goal = goal, .hours = weary ? SOL_DAWN / 2 : SOL_DAWN });
}

bool
sol_travel_to_recruit (SolTurn *turn, guint lord, guint recruit)
{
  bool recruited = false;

  if (!sol_travel_to (turn, lord, sol_turn_lord (turn, recruit)->at))
    return false;
  come_out (turn, lord);
  while (sol_turn_act (turn, lord, SOL_ACTION_RECRUIT, 0))
    recruited = true;
  return recruited;
}
