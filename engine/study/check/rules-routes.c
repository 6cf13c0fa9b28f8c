/* Routes that some regiment takes, and that loop idly or run into frozen waste. */
#include "engine/study/check/checker.h"

#include "engine/edit/armies/orders.h"
#include "engine/study/naming/fix-naming.h"

enum
{
  N_FORKS = 2,
  LONGEST_LEG = 2 * (SOL_WIDTH + SOL_HEIGHT), /* steps; beyond this it is going round in circles */
};

/* A march from one place to the next, by the likeliest steps. */
typedef struct
{
  bool meets;   /* it comes next to a lord or garrison of the Free */
  bool blocked; /* it gets no further than `end` */
  SolCell end;
} Leg;

typedef struct
{
  SolChecker *checker;
  SolCellSet in_sight; /* of a lure */
  bool taken[SOL_N_PLACES];
  bool idle[SOL_N_PLACES]; /* taken by a regiment that has met nobody yet */
  bool leads_to_someone[SOL_N_PLACES];
  Leg legs[SOL_N_PLACES][N_FORKS];
} Network;

static bool
step_towards (const Network *network, SolCell *cell, SolCell goal)
{
  static const guint8 turns[] = { 0, SOL_N_DIRECTIONS - 1, 1 };
  const SolChecker *checker = network->checker;
  const SolDirection bearing = sol_cell_bearing (*cell, goal);
  guint least = G_MAXUINT;
  SolCell best = *cell;

  for (guint i = 0; i < G_N_ELEMENTS (turns); i++)
    {
      const SolCell next = sol_cell_step (*cell, bearing + turns[i]);
      const bool open =
          sol_cell_set_has (&checker->walkable, next)
          || (sol_cell_equal (next, goal) && sol_cell_set_has (&checker->lures, goal));

      if (open && sol_cell_distance (next, goal) < least)
        {
          least = sol_cell_distance (next, goal);
          best = next;
          if (turns[i] == 0)
            break;
        }
    }
  *cell = best;
  return least != G_MAXUINT;
}

static Leg
walk (const Network *network, SolCell from, SolCell goal)
{
  Leg leg = { .end = from, .meets = sol_cell_set_has (&network->in_sight, from) };

  for (guint steps = 0; !sol_cell_equal (leg.end, goal) && !leg.blocked; steps++)
    {
      leg.blocked = steps == LONGEST_LEG || !step_towards (network, &leg.end, goal);
      leg.meets |= sol_cell_set_has (&network->in_sight, leg.end);
    }
  return leg;
}

static guint
link_of (const Network *network, guint place, guint fork)
{
  const SolPlace *from = &network->checker->scenario->places[place];

  return fork == 0 ? from->left : from->right;
}

static bool
is_place (const Network *network, guint place)
{
  return sol_scenario_has_place (network->checker->scenario, place);
}

static SolCell
cell_of (const Network *network, guint place)
{
  return network->checker->scenario->places[place].at;
}

static void
take (Network *network, guint place, bool idle)
{
  const bool first = !network->taken[place];

  if (!first && (network->idle[place] || !idle))
    return;
  network->taken[place] = true;
  network->idle[place] = idle;
  for (guint fork = 0; fork < N_FORKS && first; fork++)
    if (is_place (network, link_of (network, place, fork)))
      network->legs[place][fork] = walk (network, cell_of (network, place),
                                         cell_of (network, link_of (network, place, fork)));
  for (guint fork = 0; fork < N_FORKS; fork++)
    {
      const guint next = link_of (network, place, fork);
      const Leg *leg = &network->legs[place][fork];

      if (is_place (network, next) && !leg->blocked)
        take (network, next, idle && !leg->meets);
    }
}

/* Thaws the line that regiments like best, if the place is among the problem's cells. */
static void
cut_pass_to (SolScenario *scenario, const SolProblem *problem, guint place)
{
  SolCellSet thawed = { 0 };
  SolCell cell;

  if (!sol_scenario_has_place (scenario, place)
      || !sol_cell_set_has (&problem->cells, scenario->places[place].at)
      || !sol_scenario_locate (scenario, problem->piece, &cell))
    return;
  for (const SolCell goal = scenario->places[place].at; !sol_cell_equal (cell, goal);)
    {
      cell = sol_cell_step (cell, sol_cell_bearing (cell, goal));
      if (sol_scenario_terrain (scenario, cell) == SOL_TERRAIN_WASTES)
        {
          sol_scenario_set (scenario, SOL_LAYER_TERRAIN, cell, SOL_TERRAIN_PLAINS);
          sol_cell_set_add (&thawed, cell);
        }
    }
  sol_naming_fix (scenario, &thawed);
}

static void
cut_pass (SolScenario *scenario, const SolProblem *problem)
{
  const guint index = problem->piece.index;

  if (problem->piece.kind == SOL_PIECE_REGIMENT)
    cut_pass_to (scenario, problem, scenario->regiments[index].target);
  else
    {
      cut_pass_to (scenario, problem, scenario->places[index].left);
      cut_pass_to (scenario, problem, scenario->places[index].right);
    }
}

static void
report_blocked (SolChecker *checker, SolPiece piece, SolCell from, SolCell goal, const Leg *leg)
{
  SolProblem *problem = sol_checker_report (
      checker, SOL_CODE_ROUTE_BLOCKED, piece,
      _ ("Regiments on the route from %u,%u to %u,%u march into frozen waste at %u,%u. They never look for a way round, so cut a pass or lead them by a waypoint."),
      from.x, from.y, goal.x, goal.y, leg->end.x, leg->end.y);

  sol_cell_set_add (&problem->cells, leg->end);
  sol_cell_set_add (&problem->cells, goal);
  if (sol_cell_is_on_map (from) && sol_cell_is_on_map (goal))
    sol_problem_offer (problem, cut_pass, _ ("Cut a Pass"));
}

static void
send_regiments (Network *network)
{
  const SolScenario *scenario = network->checker->scenario;
  SolCellSet reported = { 0 };

  for (guint i = 0; i < SOL_N_REGIMENTS; i++)
    {
      const SolRegiment *regiment = &scenario->regiments[i];

      if (regiment->size == 0 || regiment->order != SOL_ORDER_ROUTE
          || !is_place (network, regiment->target) || !sol_cell_is_on_map (regiment->at)
          || sol_is_walled_in (scenario, regiment->at))
        continue;

      const SolCell goal = cell_of (network, regiment->target);
      const Leg leg = walk (network, regiment->at, goal);
      if (!leg.blocked)
        take (network, regiment->target, !leg.meets);
      else if (!sol_cell_set_has (&reported, regiment->at))
        {
          sol_cell_set_add (&reported, regiment->at);
          report_blocked (network->checker, sol_piece (SOL_PIECE_REGIMENT, i), regiment->at, goal,
                          &leg);
        }
    }
}

static void
check_legs (const Network *network, guint place)
{
  const SolPiece piece = sol_piece (SOL_PIECE_PLACE, place);
  const SolCell from = cell_of (network, place);
  const guint forks = link_of (network, place, 0) == link_of (network, place, 1) ? 1 : N_FORKS;

  for (guint fork = 0; fork < forks; fork++)
    {
      const guint next = link_of (network, place, fork);

      if (network->legs[place][fork].blocked)
        report_blocked (network->checker, piece, from, cell_of (network, next),
                        &network->legs[place][fork]);
      else if (next < SOL_N_PLACES && !is_place (network, next))
        sol_problem_offer (
            sol_checker_report (
                network->checker, SOL_CODE_TARGET_UNUSED, piece,
                _ ("The route from %u,%u leads to a place that is not on the map, and regiments will march off to a corner."),
                from.x, from.y),
            sol_fix_drop_bad_links, _ ("Remove the Link"));
    }
}

/* A leg that is broken counts as a way out: it is a problem of its own. */
static void
find_ways_out (Network *network)
{
  for (bool grew = true; grew;)
    {
      grew = false;
      for (guint place = 0; place < SOL_N_PLACES; place++)
        for (guint fork = 0; fork < N_FORKS; fork++)
          {
            const guint next = link_of (network, place, fork);
            const Leg *leg = &network->legs[place][fork];

            if (network->idle[place] && !network->leads_to_someone[place]
                && (leg->meets || leg->blocked || !is_place (network, next)
                    || network->leads_to_someone[next]))
              network->leads_to_someone[place] = grew = true;
          }
    }
}

static void
gather_loop (const Network *network, guint place, bool *seen, SolCellSet *cells)
{
  if (seen[place])
    return;
  seen[place] = true;
  sol_cell_set_add (cells, cell_of (network, place));
  for (guint fork = 0; fork < N_FORKS; fork++)
    gather_loop (network, link_of (network, place, fork), seen, cells);
}

static void
lead_to_home (SolScenario *scenario, const SolProblem *problem)
{
  sol_route_add_link (scenario, problem->piece.index, SOL_PLACE_HOME_CITADEL);
}

/* Every link from an idle place with no way out leads to another such, so following the left ones
 * ends up on the loop itself. */
static void
check_loop (const Network *network, guint place, bool *seen)
{
  for (guint steps = 0; steps < SOL_N_PLACES; steps++)
    place = link_of (network, place, 0);
  if (seen[place])
    return;

  const SolCell cell = cell_of (network, place);
  SolProblem *problem = sol_checker_report (
      network->checker, SOL_CODE_ROUTE_LOOP, sol_piece (SOL_PIECE_PLACE, place),
      _ ("The route through %u,%u loops in on itself before it meets anyone. Regiments that take it never come to the war."),
      cell.x, cell.y);
  gather_loop (network, place, seen, &problem->cells);
  if (is_place (network, SOL_PLACE_HOME_CITADEL) && !seen[SOL_PLACE_HOME_CITADEL])
    sol_problem_offer (problem, lead_to_home, _ ("Lead On to the Home Citadel"));
}

void
sol_check_routes (SolChecker *checker)
{
  Network network = { .checker = checker, .in_sight = checker->lures };
  bool seen[SOL_N_PLACES] = { 0 };

  for (guint i = 0; i <= MIN (checker->scenario->rules.extra_sight, SOL_MAX_EXTRA_SIGHT); i++)
    sol_cell_set_grow (&network.in_sight);
  send_regiments (&network);
  find_ways_out (&network);
  for (guint place = 0; place < SOL_N_PLACES; place++)
    {
      if (network.taken[place])
        check_legs (&network, place);
      if (network.idle[place] && !network.leads_to_someone[place])
        check_loop (&network, place, seen);
    }
}
