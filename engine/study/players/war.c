/* The war, lord by lord: who recruits whom, who joins the host, and who defends the home. */
#include "engine/study/players/mind.h"

enum
{
  TOO_FAR = 14 * SOL_DAWN, /* from the camp, to be of use to the host */
  HEIR_STANDOFF = 10,
  UNITS_PER_STEP = 60, /* so many more guards are worth one more step to the heir */
  NOBODY = SOL_N_LORDS,
};

typedef struct
{
  guint8 recruits[SOL_N_LORDS]; /* whom each lord is to recruit, or NOBODY */
  guint awaited;                /* their units */
} Errands;

typedef struct
{
  guint lord, recruit, cost;
} Errand;

/* SOL_NO_WAY unless the errand is worth running. */
static guint
errand_cost (const SolTurn *turn, guint lord, guint recruit)
{
  const SolPlan *plan = &turn->player->plan;
  const SolLordRecord *record = sol_turn_lord (turn, lord);
  const SolCell there = sol_turn_lord (turn, recruit)->at;
  const guint onward = sol_turn_cost (turn, recruit, there, plan->camp);

  if (onward > TOO_FAR)
    return SOL_NO_WAY;

  const guint cost = sol_turn_cost (turn, lord, record->at, there);
  if (sol_lord_units (record) == 0 || cost == SOL_NO_WAY)
    return cost;

  const guint direct = sol_turn_cost (turn, lord, record->at, plan->camp);
  const guint round_about = cost + sol_turn_cost (turn, lord, there, plan->camp);
  return round_about <= direct + (plan->marching ? 0 : plan->style.detour) ? cost : SOL_NO_WAY;
}

/* A lord with no army is wanted only if he can recruit one whom nobody else can. */
static bool
is_wanted (const SolTurn *turn, SolLordSet lords, guint recruit)
{
  guint keys = 0;

  if (sol_lord_units (sol_turn_lord (turn, recruit)) != 0)
    return true;
  for (guint lord = 0; lord < SOL_N_LORDS; lord++)
    keys |= lords & sol_lord_bit (lord) ? sol_turn_lord (turn, lord)->recruits : 0;
  for (guint other = 0; other < SOL_N_LORDS; other++)
    if (sol_turn_can_recruit (turn, recruit, other)
        && (sol_turn_lord (turn, other)->recruited_by & keys) == 0)
      return true;
  return false;
}

static guint
list_errands (const SolTurn *turn, SolLordSet lords, Errand *errands)
{
  guint n_errands = 0;

  for (guint recruit = SOL_N_COMPANIONS; recruit < SOL_N_LORDS; recruit++)
    {
      if (!is_wanted (turn, lords, recruit))
        continue;
      for (guint lord = 0; lord < SOL_N_LORDS; lord++)
        if ((lords & sol_lord_bit (lord)) && sol_turn_can_recruit (turn, lord, recruit))
          {
            errands[n_errands] = (Errand){ lord, recruit, errand_cost (turn, lord, recruit) };
            n_errands += errands[n_errands].cost != SOL_NO_WAY;
          }
    }
  return n_errands;
}

static int
compare_errands (const void *a, const void *b)
{
  const Errand *first = a, *second = b;

  if (first->cost != second->cost)
    return (int) first->cost - (int) second->cost;
  return (int) (first->lord * SOL_N_LORDS + first->recruit)
         - (int) (second->lord * SOL_N_LORDS + second->recruit);
}

/* The shortest errands are handed out first, one to a lord. */
static Errands
assign_errands (const SolTurn *turn, SolLordSet lords)
{
  Errand all[SOL_N_LORDS * SOL_N_LORDS];
  const guint n_errands = list_errands (turn, lords & ~sol_lord_bit (SOL_LORD_HEIR), all);
  Errands errands = { .awaited = 0 };
  SolLordSet sought = 0;

  memset (errands.recruits, NOBODY, sizeof errands.recruits);
  qsort (all, n_errands, sizeof *all, compare_errands);
  for (const Errand *errand = all; errand < all + n_errands; errand++)
    if (errands.recruits[errand->lord] == NOBODY && !(sought & sol_lord_bit (errand->recruit)))
      {
        errands.recruits[errand->lord] = (guint8) errand->recruit;
        errands.awaited += sol_lord_units (sol_turn_lord (turn, errand->recruit));
        sought |= sol_lord_bit (errand->recruit);
      }
  return errands;
}

/* A recruit has his whole day before him, so one errand may start others. Returns the lords whose
 * day is spent. */
static SolLordSet
run_errands (SolTurn *turn, SolLordSet busy, guint *awaited)
{
  SolLordSet spent = 0;

  for (bool recruited = true; recruited;)
    {
      const Errands errands = assign_errands (turn, sol_turn_commanded (turn) & ~busy);

      recruited = false;
      *awaited = errands.awaited;
      for (guint lord = 0; lord < SOL_N_LORDS; lord++)
        {
          if (errands.recruits[lord] == NOBODY || (spent & sol_lord_bit (lord)))
            continue;
          if (sol_travel_to_recruit (turn, lord, errands.recruits[lord]))
            recruited = true;
          else
            spent |= sol_lord_bit (lord);
        }
    }
  return spent;
}

static SolCell
find_men (const SolTurn *turn, guint lord)
{
  const guint16 *from_camp = sol_turn_costs (turn, lord, turn->player->plan.camp);
  SolCell nearest = SOL_NOWHERE;
  guint least = G_MAXUINT;

  for (guint place = 0; place < SOL_N_GARRISONS; place++)
    {
      const SolCell cell = turn->game->image.places[place].at;
      const guint distance = sol_cell_distance (sol_turn_lord (turn, lord)->at, cell);

      if (distance < least && sol_forage_wants_men (turn, lord, cell)
          && from_camp[sol_cell_index (cell)] <= TOO_FAR)
        {
          least = distance;
          nearest = cell;
        }
    }
  return nearest;
}

/* Sends lords to the garrisons that still have men to give. Returns those who went. */
static SolLordSet
levy (SolTurn *turn, SolLordSet lords)
{
  SolLordSet sent = 0;

  for (guint lord = 0; lord < SOL_N_LORDS; lord++)
    {
      const SolCell cell = lords & sol_lord_bit (lord) ? find_men (turn, lord) : SOL_NOWHERE;

      if (sol_cell_is_on_map (cell))
        {
          sol_travel_to (turn, lord, cell);
          sent |= sol_lord_bit (lord);
        }
    }
  return sent;
}

static void
join_host (SolTurn *turn, guint lord)
{
  const SolCell camp = turn->player->plan.camp;
  const guint cost = sol_turn_cost (turn, lord, sol_turn_lord (turn, lord)->at, camp);

  if (cost > TOO_FAR)
    sol_travel_to (turn, lord, turn->game->image.places[SOL_PLACE_HOME_CITADEL].at);
  else if (cost
           > SOL_DAWN + SOL_PRICE_STORM * sol_game_count_armies (turn->game, camp, SOL_SIDE_DARK))
    sol_travel_to (turn, lord, camp);
  else
    sol_travel (turn, lord, (SolJourney){ .goal = camp, .hours = SOL_DAWN, .with_host = true });
}

/* A cell holds only so many armies, so the strongest go first. */
static void
gather (SolTurn *turn, SolLordSet lords)
{
  while (lords != 0)
    {
      guint strongest = 0, most = 0;

      for (guint lord = 0; lord < SOL_N_LORDS; lord++)
        if ((lords & sol_lord_bit (lord)) && sol_turn_might (turn, lord) > most)
          {
            strongest = lord;
            most = sol_turn_might (turn, lord);
          }
      if (most == 0)
        return;
      join_host (turn, strongest);
      lords &= ~sol_lord_bit (strongest);
    }
}

static bool
is_hunted (const SolGame *game, guint lord)
{
  for (guint i = 0; i < SOL_N_REGIMENTS; i++)
    {
      const SolRegimentRecord regiment = game->image.regiments[i];

      if (regiment.size != 0 && sol_regiment_order (regiment) == SOL_ORDER_HUNT
          && regiment.target == lord)
        return true;
    }
  return false;
}

/* The strongest force that the heir can soon reach. */
static SolCell
find_refuge (const SolTurn *turn)
{
  const SolLordRecord *heir = sol_turn_lord (turn, SOL_LORD_HEIR);
  const SolLordSet lords = sol_turn_commanded (turn) & ~sol_lord_bit (SOL_LORD_HEIR);
  SolCell refuge = turn->player->plan.camp;
  int best = G_MININT;

  for (guint lord = 0; lord < SOL_N_LORDS; lord++)
    {
      const SolCell at = sol_turn_lord (turn, lord)->at;
      if (!(lords & sol_lord_bit (lord)) || sol_lord_units (sol_turn_lord (turn, lord)) == 0)
        continue;

      const int worth = (int) sol_turn_units (turn, at, SOL_SIDE_FREE) / UNITS_PER_STEP
                        - (int) sol_cell_distance (heir->at, at);
      if (worth > best)
        {
          best = worth;
          refuge = at;
        }
    }
  return refuge;
}

/* The fear is at its worst on the heir's cell, so he shelters with the host only while he is
 * hunted and it has no attack to make. */
static void
guard_heir (SolTurn *turn, bool attacking)
{
  const bool shelters = !attacking && is_hunted (turn->game, SOL_LORD_HEIR);
  const guint standoff = attacking ? 2 * SOL_PRICE_HAZARD + HEIR_STANDOFF : HEIR_STANDOFF;

  sol_travel (turn, SOL_LORD_HEIR,
              (SolJourney){ .goal = shelters ? find_refuge (turn) : turn->player->plan.camp,
                            .standoff = shelters ? 0 : (guint8) standoff,
                            .hours = SOL_DAWN });
}

void
sol_war_play (SolTurn *turn, SolLordSet busy)
{
  const SolLordSet heir = sol_lord_bit (SOL_LORD_HEIR);
  SolPlan *plan = &turn->player->plan;
  guint awaited = 0;

  if (!sol_cell_is_on_map (plan->camp))
    sol_host_choose_muster (turn);
  if (!sol_cell_is_on_map (plan->camp))
    return;

  sol_dream_peril (turn);
  busy |= run_errands (turn, busy, &awaited);
  plan->needy = awaited == 0 && sol_host_is_weak (turn, sol_turn_commanded (turn) & ~heir);

  const bool levying = plan->needy && !plan->marching && plan->day < plan->style.latest;
  const SolLordSet levied = levying ? levy (turn, sol_turn_commanded (turn) & ~busy & ~heir) : 0;
  if (levied == 0)
    sol_host_move_camp (turn, sol_turn_commanded (turn) & ~heir, awaited);
  busy |= levied;

  const SolLordSet lords = sol_turn_commanded (turn) & ~busy;
  const bool attacking = sol_game_has_enemy (turn->game, plan->camp);
  if ((lords & heir) && attacking)
    guard_heir (turn, true);
  gather (turn, lords & ~heir);
  sol_turn_hide (turn, G_MAXUINT32);
  if ((lords & heir) && !attacking)
    guard_heir (turn, false);
}
