/* Lays the network by which Doomdark's regiments march on the home citadel. They never look for a
 * way round, so a leg is only used if trial marches get through. */
#include "engine/generate/work.h"

#include "engine/edit/armies/strongholds.h"
#include "engine/edit/land/shapes.h"
#include "engine/play/ways.h"

enum
{
  LONGEST_LEG = 18,
  TRIALS = 14,
  MOST_LOST = 2,
  LOST_PENALTY = 60, /* for each trial that does not arrive */
  NO_LEG = G_MAXUINT16,
  UNTRIED = 0,
};

typedef struct
{
  SolWork *work;
  guint may_lose; /* trials of a leg */
  guint16 legs[SOL_N_PLACES][SOL_N_PLACES];
  guint to_home[SOL_N_PLACES]; /* or NO_LEG */
} Network;

/* Without luck, a regiment goes straight on if it can, and else to the better side. With luck it
 * picks as in the game, shunning rough land. SOL_NOWHERE if it is stuck. */
static SolCell
steer (const SolScenario *world, SolCell cell, SolCell goal, SolRandom *luck)
{
  static const guint8 turns[] = { 0, 0, SOL_N_DIRECTIONS - 1, 1 };
  SolCell best = SOL_NOWHERE;
  guint least = G_MAXUINT;

  for (guint i = 0; i < G_N_ELEMENTS (turns); i++)
    {
      const SolCell next = sol_cell_step (cell, sol_cell_bearing (cell, goal) + turns[i]);
      const SolTerrain terrain = sol_scenario_terrain (world, next);
      const guint dislike = luck != NULL
                                ? sol_random_byte (luck) + 256U * sol_terrain_is_rough (terrain)
                                : (turns[i] != 0) * (1 + sol_cell_distance (next, goal));

      if (terrain != SOL_TERRAIN_WASTES && dislike < least)
        {
          least = dislike;
          best = next;
        }
    }
  return best;
}

static guint
march (const SolScenario *world, SolCell cell, SolCell goal, SolRandom *luck)
{
  guint cost = 1;

  for (guint steps = 0; !sol_cell_equal (cell, goal); steps++)
    {
      cell = steer (world, cell, goal, luck);
      if (!sol_cell_is_on_map (cell) || steps == 3 * LONGEST_LEG)
        return NO_LEG;
      cost += sol_terrain_is_rough (sol_scenario_terrain (world, cell)) ? 6 : 2;
    }
  return cost;
}

/* Long legs cost a little more, so that a route calls at the strongholds on its way. */
static guint16
try_leg (Network *network, SolCell from, SolCell to)
{
  SolWork *work = network->work;
  const guint length = sol_cell_distance (from, to);
  guint total = 0, lost = 0;

  if (length > LONGEST_LEG || march (work->world, from, to, NULL) == NO_LEG)
    return NO_LEG;
  for (guint i = 0; i < TRIALS; i++)
    {
      const guint cost = march (work->world, from, to, &work->random);

      lost += cost == NO_LEG;
      total += cost == NO_LEG ? 0 : cost;
      if (lost > network->may_lose)
        return NO_LEG;
    }
  return (guint16) (total / (TRIALS - lost) + lost * LOST_PENALTY + length * length / 8);
}

static guint
leg (Network *network, guint from, guint to)
{
  const SolPlace *places = network->work->world->places;

  if (from == to || !places[from].used || !places[to].used)
    return NO_LEG;
  if (network->legs[from][to] == UNTRIED)
    network->legs[from][to] = try_leg (network, places[from].at, places[to].at);
  return network->legs[from][to];
}

/* Dijkstra's search, backwards from the home citadel. */
static void
measure (Network *network)
{
  bool settled[SOL_N_PLACES] = { 0 };
  guint *to_home = network->to_home;

  for (guint i = 0; i < SOL_N_PLACES; i++)
    to_home[i] = i == SOL_PLACE_HOME_CITADEL ? 0 : NO_LEG;
  for (guint place = SOL_PLACE_HOME_CITADEL; place < SOL_N_PLACES;)
    {
      guint next = SOL_N_PLACES;

      settled[place] = true;
      for (guint i = 0; i < SOL_N_PLACES; i++)
        if (!settled[i])
          {
            const guint cost = leg (network, i, place) + to_home[place];

            to_home[i] = MIN (to_home[i], cost);
            if (to_home[i] < (next < SOL_N_PLACES ? to_home[next] : NO_LEG))
              next = i;
          }
      place = next;
    }
}

/* Follows the way from `cell` to the home citadel, and sets a waypoint on the first cell from which
 * regiments can reach the network. */
static bool
bridge_gap (Network *network, const SolWays *ways, SolCell cell)
{
  SolWork *work = network->work;
  const SolPlace *places = work->world->places;

  while (ways->cost[sol_cell_index (cell)] != 0)
    {
      cell = sol_cell_step (cell, ways->back[sol_cell_index (cell)]);
      for (guint to = 0; to < SOL_N_PLACES && sol_cell_set_has (&work->within, cell); to++)
        {
          const guint16 cost =
              network->to_home[to] != NO_LEG && !sol_cell_equal (cell, places[to].at)
                  ? try_leg (network, cell, places[to].at)
                  : NO_LEG;
          if (cost == NO_LEG)
            continue;

          const int waypoint = sol_armies_add_waypoint (work->world, cell, NULL);
          if (waypoint < 0)
            return false;
          network->legs[waypoint][to] = cost;
          measure (network);
          return true;
        }
    }
  return false;
}

/* The way keeps off the coasts, where regiments get caught in bays. */
static bool
connect (Network *network, guint may_lose)
{
  SolScenario *world = network->work->world;
  const SolCell dark = world->places[SOL_PLACE_DARK_CITADEL].at;
  const SolCellSet land = sol_scenario_land (world);
  guint8 tolls[SOL_N_CELLS];
  const SolWaysQuery query = { .kind = SOL_WAYS_TO,
                               .land = world->layers[SOL_LAYER_TERRAIN],
                               .gait.mounted = true,
                               .origin = world->places[SOL_PLACE_HOME_CITADEL].at,
                               .tolls = tolls };
  SolWays ways;

  for (guint i = 0; i < SOL_N_CELLS; i++)
    tolls[i] =
        (guint8) (SOL_N_DIRECTIONS - sol_ground_count_beside (&land, sol_cell_from_index (i)));
  sol_ways_search (&ways, &query);
  for (guint i = SOL_N_GARRISONS; i < SOL_N_PLACES; i++)
    if (sol_cell_set_has (&network->work->within, world->places[i].at))
      sol_armies_free_place (world, i);
  memset (network->legs, UNTRIED, sizeof network->legs);
  network->may_lose = may_lose;
  measure (network);
  while (network->to_home[SOL_PLACE_DARK_CITADEL] == NO_LEG)
    if (ways.cost[sol_cell_index (dark)] == SOL_NO_WAY || !bridge_gap (network, &ways, dark))
      return false;
  return true;
}

/* The best next place but `other`. Each is nearer home than the last, so no route loops. */
static guint
choose_next (Network *network, guint from, guint other)
{
  guint best = other, least = NO_LEG;

  for (guint to = 0; to < SOL_N_PLACES; to++)
    if (to != other && network->to_home[to] < network->to_home[from])
      {
        const guint cost = leg (network, from, to);

        if (cost + network->to_home[to] < least && (other == from || cost < LOST_PENALTY))
          {
            least = cost + network->to_home[to];
            best = to;
          }
      }
  return best;
}

/* Whether a leg runs through the selection, and no longer gets through. */
static bool
is_cut (const SolWork *work, guint from, guint to)
{
  const SolPlace *places = work->world->places;
  SolCellSet line = { 0 };

  if (to >= SOL_N_PLACES)
    return false;
  sol_shape_add (&line, SOL_SHAPE_LINE, places[from].at, places[to].at);
  line = sol_ground_around (&line, 2);
  sol_cell_set_intersect (&line, &work->within);
  return !sol_cell_set_is_empty (&line)
         && march (work->world, places[from].at, places[to].at, NULL) == NO_LEG;
}

static bool
leads_to (const SolPlace *places, guint from, guint to, bool *seen)
{
  if (from == to)
    return true;
  if (from >= SOL_N_PLACES || seen[from])
    return false;
  seen[from] = true;
  return leads_to (places, places[from].left, to, seen)
         || leads_to (places, places[from].right, to, seen);
}

/* A next place whose old route would bring regiments back here is led homewards too. */
static void
lead_on (Network *network, guint from, bool *led)
{
  SolPlace *places = network->work->world->places;

  led[from] = true;
  places[from].left = (guint8) choose_next (network, from, from);
  places[from].right = (guint8) choose_next (network, from, places[from].left);

  const guint nexts[] = { places[from].left, places[from].right };
  for (guint i = 0; i < G_N_ELEMENTS (nexts); i++)
    if (!led[nexts[i]] && leads_to (places, nexts[i], from, (bool[SOL_N_PLACES]){ 0 }))
      lead_on (network, nexts[i], led);
}

static bool
has_citadel (const SolScenario *world, guint place)
{
  return world->places[place].used && sol_cell_is_on_map (world->places[place].at);
}

static bool
fail_for_no_way (const SolWork *work, GError **error)
{
  g_autofree char *blame = sol_recipe_blame (work->recipe, SOL_N_KNOBS);

  if (work->from_nothing)
    return sol_work_fail (
        error, _ ("Regiments find no way between the citadels on land so broken. %s"), blame);
  return sol_work_fail (
      error,
      _ ("Regiments find no way from Doomdark’s citadel to the home citadel. Join the land with passes, or put keeps where the way bends."));
}

bool
sol_plan_routes (SolWork *work, bool leads_home[SOL_N_PLACES], GError **error)
{
  SolPlace *places = work->world->places;
  g_autofree Network *network = g_new0 (Network, 1);
  bool led[SOL_N_PLACES] = { 0 };

  if (!has_citadel (work->world, SOL_PLACE_DARK_CITADEL)
      || !has_citadel (work->world, SOL_PLACE_HOME_CITADEL))
    return sol_work_fail (
        error,
        _ ("A war needs Doomdark’s citadel and the home citadel. Place them, or populate the map first."));
  network->work = work;
  if (!connect (network, 0) && !connect (network, MOST_LOST)
      && sol_cell_set_has (&work->within, places[SOL_PLACE_DARK_CITADEL].at))
    return fail_for_no_way (work, error);
  for (guint i = 0; i < SOL_N_PLACES; i++)
    {
      leads_home[i] = network->to_home[i] != NO_LEG;
      if (places[i].used
          && (sol_cell_set_has (&work->within, places[i].at) || is_cut (work, i, places[i].left)
              || is_cut (work, i, places[i].right)))
        lead_on (network, i, led);
    }
  return true;
}
