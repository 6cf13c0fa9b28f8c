/* The host: where it gathers, when it rests, and how far it marches on the enemy each day. */
#include "engine/study/players/mind.h"

enum
{
  FURTHEST_CALL = 10 * SOL_DAWN, /* a lord further off does not sway the choice of a muster */
  TRAFFIC_PER_TIME = 40,         /* passing enemy units that weigh as one unit of time */
  MOST_TRAFFIC = 60,
  DAYS_MARCH = SOL_DAWN / 2, /* what armies can keep up for ever */
  GATHERED_PERCENT = 80,
  STRAGGLER_DAYS = 2,
  LONGEST_REST = 10,
  FULL_CAMP = SOL_CROWD_LIMIT - SOL_N_ARMS, /* armies */
  OVERWHELMING = 3,                         /* at such odds a battle needs no rest before it */
};

/* The lords with armies, as they stand to the camp. */
typedef struct
{
  guint units, vigour; /* of those in the camp */
  guint near, coming;  /* units within two days of it, and at any distance */
  SolGait gait;        /* that all but a few in the camp can keep */
} Host;

static const guint16 *
host_costs (SolPlayer *player, SolCell goal)
{
  return sol_atlas_costs (player->atlas, goal, (SolGait){ .mounted = true }, true);
}

/* The cheapest of the citadel and, on Revenge nights, the vital lords of Doomdark's. */
static SolCell
find_target (SolPlayer *player, const SolGame *game, SolCell from)
{
  SolCell target = SOL_NOWHERE;
  guint least = SOL_NO_WAY;

  for (guint i = 0; i <= SOL_N_LORDS && sol_cell_is_on_map (from); i++)
    {
      const bool foe = i < SOL_N_LORDS && game->house.wills[i].vital
                       && sol_game_side (game, i) == SOL_SIDE_DARK
                       && game->image.lords[i].life != 0;
      if (i < SOL_N_LORDS && !foe)
        continue;

      const SolCell cell =
          foe ? game->image.lords[i].at : game->image.places[SOL_PLACE_DARK_CITADEL].at;
      if (sol_cell_is_on_map (cell) && host_costs (player, cell)[sol_cell_index (from)] < least)
        {
          target = cell;
          least = host_costs (player, cell)[sol_cell_index (from)];
        }
    }
  return target;
}

/* The mean cost of bringing the lords' men to each cell. */
static void
add_calls (SolPlayer *player, guint32 *musters)
{
  guint all_units = 1;

  for (guint lord = 0; lord < SOL_N_LORDS; lord++)
    {
      const SolLordRecord *record = &player->start.image.lords[lord];

      if (record->life == 0 || sol_lord_units (record) == 0 || !sol_cell_is_on_map (record->at)
          || sol_game_side (&player->start, lord) == SOL_SIDE_DARK)
        continue;

      const guint16 *costs = host_costs (player, record->at);
      all_units += sol_lord_units (record);
      for (guint i = 0; i < SOL_N_CELLS; i++)
        musters[i] += sol_lord_units (record) * MIN (costs[i], FURTHEST_CALL);
    }
  for (guint i = 0; i < SOL_N_CELLS; i++)
    musters[i] /= all_units;
}

/* A good muster is near the lords, on their way to the enemy, and off the enemy's own roads. */
static guint32 *
rate_musters (SolPlayer *player)
{
  g_autofree guint32 *traffic = g_new0 (guint32, SOL_N_CELLS);
  guint32 *musters = g_new0 (guint32, SOL_N_CELLS);

  add_calls (player, musters);
  sol_dream_traffic (player, traffic);
  for (guint i = 0; i < SOL_N_CELLS; i++)
    musters[i] += MIN (traffic[i] / TRAFFIC_PER_TIME, MOST_TRAFFIC);
  return musters;
}

static SolCell
choose_muster (const SolTurn *turn)
{
  SolPlayer *player = turn->player;
  const SolLordSet lords = sol_turn_commanded (turn);
  SolCell target = SOL_NOWHERE, muster = SOL_NOWHERE;
  guint least = G_MAXUINT;

  for (guint lord = 0; lord < SOL_N_LORDS && !sol_cell_is_on_map (target); lord++)
    if (lords & sol_lord_bit (lord))
      target = find_target (player, turn->game, sol_turn_lord (turn, lord)->at);
  if (!sol_cell_is_on_map (target))
    return SOL_NOWHERE;
  if (player->musters == NULL)
    player->musters = rate_musters (player);

  const guint16 *costs = host_costs (player, target);
  for (guint i = 0; i < SOL_N_CELLS; i++)
    {
      const guint rating =
          player->musters[i] + costs[i] / 2U
          + sol_random_below (&player->plan.luck, 1 + 4U * player->plan.style.whim);

      if (costs[i] != SOL_NO_WAY && rating < least
          && turn->game->cells[i].armies[SOL_SIDE_DARK] == 0
          && (turn->game->image.land[i] & SOL_TERRAIN_MASK) != SOL_TERRAIN_WASTES)
        {
          least = rating;
          muster = sol_cell_from_index (i);
        }
    }
  return muster;
}

static Host
review (const SolTurn *turn, SolLordSet lords)
{
  const SolCell camp = turn->player->plan.camp;
  Host host = { 0 };
  guint on_foot = 0;

  for (guint lord = 0; lord < SOL_N_LORDS; lord++)
    {
      const SolLordRecord *record = sol_turn_lord (turn, lord);
      const guint units = sol_turn_might (turn, lord);

      if (!(lords & sol_lord_bit (lord)) || units == 0)
        continue;

      const guint cost = sol_turn_cost (turn, lord, record->at, camp);
      host.coming += cost == SOL_NO_WAY ? 0 : units;
      host.near += cost <= 2 * SOL_DAWN ? units : 0;
      if (cost == 0)
        {
          host.units += units;
          host.vigour += units * sol_lord_vigour (record);
          on_foot += record->horse ? 0 : units;
        }
    }
  host.vigour /= MAX (host.units, 1);
  host.gait.mounted = 4 * on_foot <= host.units;
  return host;
}

static bool
is_gathered (const SolTurn *turn, const Host *host, guint expected)
{
  return 100 * host->units >= GATHERED_PERCENT * expected
         || sol_game_count_armies (turn->game, turn->player->plan.camp, SOL_SIDE_FREE) >= FULL_CAMP;
}

/* The step that leads on most cheaply, going round enemies who are not the target if it can. */
static SolDirection
next_step (const SolGame *game, const guint16 *costs, SolCell from, SolGait gait)
{
  SolDirection best = SOL_N_DIRECTIONS;
  guint least = G_MAXUINT;

  for (SolDirection direction = 0; direction < SOL_N_DIRECTIONS; direction++)
    {
      const SolCell cell = sol_cell_step (from, direction);
      const SolTerrain terrain = sol_image_terrain (&game->image, cell);

      if (terrain == SOL_TERRAIN_WASTES
          || costs[sol_cell_index (cell)] >= costs[sol_cell_index (from)])
        continue;

      const guint to_go = costs[sol_cell_index (cell)];
      const bool barred = to_go != 0 && sol_game_has_enemy (game, cell);
      const guint cost =
          to_go + sol_step_cost (gait, terrain, direction) + (barred ? SOL_PRICE_STORM : 0);
      if (cost < least)
        {
          least = cost;
          best = direction;
        }
    }
  return best;
}

/* A day's march, which stops short of any enemy unless it starts next to him. */
static SolCell
next_camp (const SolTurn *turn, const Host *host, SolCell target)
{
  const SolPlan *plan = &turn->player->plan;
  const guint16 *costs = host_costs (turn->player, target);
  const bool rested = host->vigour >= plan->style.rested || plan->waited >= LONGEST_REST;
  SolCell camp = plan->camp;

  if (host->vigour < plan->style.reserve && !rested)
    return camp;
  for (guint spent = 0; spent < DAYS_MARCH;)
    {
      const SolDirection direction = next_step (turn->game, costs, camp, host->gait);
      if (direction == SOL_N_DIRECTIONS)
        break;

      const SolCell cell = sol_cell_step (camp, direction);
      if (sol_game_has_enemy (turn->game, cell))
        {
          const bool easy =
              !sol_cell_equal (cell, target)
              && host->units > OVERWHELMING * sol_turn_units (turn, cell, SOL_SIDE_DARK);
          return spent == 0 && (rested || easy) ? cell : camp;
        }
      spent += sol_step_cost (host->gait, sol_image_terrain (&turn->game->image, cell), direction);
      camp = cell;
    }
  return camp;
}

static bool
is_ready (const SolTurn *turn, const Host *host, guint awaited)
{
  const SolPlan *plan = &turn->player->plan;

  if (host->units == 0 || sol_game_has_enemy (turn->game, plan->camp))
    return false;
  if (plan->marching)
    return is_gathered (turn, host, host->near) || plan->waited >= STRAGGLER_DAYS;
  return is_gathered (turn, host, host->coming + awaited) || plan->day >= plan->style.latest;
}

void
sol_host_choose_muster (SolTurn *turn)
{
  turn->player->plan.camp = choose_muster (turn);
}

bool
sol_host_is_weak (const SolTurn *turn, SolLordSet lords)
{
  const SolCell camp = turn->player->plan.camp;
  const SolCell target = find_target (turn->player, turn->game, camp);
  guint units = 0;

  for (guint lord = 0; lord < SOL_N_LORDS; lord++)
    {
      const SolLordRecord *record = sol_turn_lord (turn, lord);

      if ((lords & sol_lord_bit (lord))
          && sol_turn_cost (turn, lord, record->at, camp) != SOL_NO_WAY)
        units += sol_lord_units (record);
    }
  return units <= OVERWHELMING * sol_turn_units (turn, target, SOL_SIDE_DARK);
}

void
sol_host_move_camp (SolTurn *turn, SolLordSet lords, guint awaited)
{
  SolPlan *plan = &turn->player->plan;
  const Host host = review (turn, lords);
  const SolCell target = find_target (turn->player, turn->game, plan->camp);
  const SolCell camp = sol_cell_is_on_map (target) && is_ready (turn, &host, awaited)
                           ? next_camp (turn, &host, target)
                           : plan->camp;

  if (sol_cell_equal (camp, plan->camp))
    {
      plan->waited = (guint8) MIN (plan->waited + (host.units != 0), G_MAXUINT8);
      return;
    }
  plan->camp = camp;
  plan->marching = true;
  plan->waited = 0;
}
