/* Where regiments may go: a search over pairs of a cell and the goal that is held there. */
#include "engine/edit/armies/range.h"

#include "engine/play/game.h"

/* Regiments with one goal behave alike, so they share a layer of the search. */
enum
{
  GOAL_ROUTE = 0,
  GOAL_GO_TO = GOAL_ROUTE + SOL_N_PLACES,
  GOAL_HUNT = GOAL_GO_TO + SOL_N_PLACES,
  GOAL_WANDER = GOAL_HUNT + SOL_N_LORDS,
  GOAL_NONE,
  N_GOALS,
};

typedef struct
{
  SolCell cell;
  guint16 goal;
} State;

typedef struct
{
  const SolScenario *scenario;
  bool through_rough;
  SolCellSet lures; /* the cells that the night marks */
  SolCellSet near_lures;
  SolCellSet seen[N_GOALS];
  GArray *pending; /* State */
} Search;

static guint
place_goal (const SolScenario *scenario, guint first, guint place)
{
  return sol_scenario_has_place (scenario, place) ? first + place : GOAL_NONE;
}

static guint
regiment_goal (const SolScenario *scenario, const SolRegiment *regiment)
{
  if (regiment->order == SOL_ORDER_WANDER)
    return GOAL_WANDER;
  if (regiment->order != SOL_ORDER_HUNT)
    return place_goal (scenario, regiment->order == SOL_ORDER_ROUTE ? GOAL_ROUTE : GOAL_GO_TO,
                       regiment->target);
  if (sol_scenario_has_living (scenario, regiment->target))
    return GOAL_HUNT + (guint) regiment->target;
  return GOAL_HUNT
         + (sol_scenario_has_living (scenario, SOL_LORD_MOONPRINCE) ? SOL_LORD_MOONPRINCE
                                                                    : SOL_LORD_HEIR);
}

static guint
get_sight (const SolScenario *scenario)
{
  return 1U + MIN (scenario->rules.extra_sight, SOL_MAX_EXTRA_SIGHT);
}

static void
find_lures (Search *search)
{
  const SolScenario *scenario = search->scenario;
  g_autoptr (SolGame) game = sol_game_new (scenario, 0);

  sol_game_add_lures (game, &search->lures);
  search->near_lures = search->lures;
  for (guint i = 0; i < get_sight (scenario); i++)
    sol_cell_set_grow (&search->near_lures);
}

static void
visit (Search *search, SolCell cell, guint goal)
{
  State state = { cell, (guint16) goal };

  if (!sol_cell_is_on_map (cell) || sol_cell_set_has (&search->seen[goal], cell))
    return;
  sol_cell_set_add (&search->seen[goal], cell);
  g_array_append_val (search->pending, state);
}

static bool
is_frozen (const Search *search, SolCell cell)
{
  return sol_scenario_terrain (search->scenario, cell) == SOL_TERRAIN_WASTES;
}

static bool
is_open (const Search *search, SolCell cell)
{
  SolTerrain terrain = sol_scenario_terrain (search->scenario, cell);

  return terrain != SOL_TERRAIN_WASTES && !sol_terrain_is_rough (terrain);
}

/* A regiment steps straight on or to either side. It enters rough land when all three are rough,
 * or after eight unlucky draws. */
static void
head_for (Search *search, SolCell from, SolCell to, guint goal)
{
  SolDirection bearing = sol_cell_bearing (from, to);
  SolCell picks[3];
  bool any_open = false;

  for (guint i = 0; i < G_N_ELEMENTS (picks); i++)
    {
      picks[i] = sol_cell_step (from, (bearing + SOL_N_DIRECTIONS - 1 + i) % SOL_N_DIRECTIONS);
      any_open |= is_open (search, picks[i]);
    }
  for (guint i = 0; i < G_N_ELEMENTS (picks); i++)
    if (any_open && !search->through_rough ? is_open (search, picks[i])
                                           : !is_frozen (search, picks[i]))
      visit (search, picks[i], goal);
}

static void
follow_route (Search *search, SolCell from, guint place)
{
  const SolScenario *scenario = search->scenario;

  if (sol_scenario_has_place (scenario, place))
    head_for (search, from, scenario->places[place].at, GOAL_ROUTE + place);
}

static void
obey (Search *search, SolCell cell, guint goal)
{
  const SolScenario *scenario = search->scenario;

  if (goal == GOAL_WANDER)
    {
      for (SolDirection d = 0; d < SOL_N_DIRECTIONS; d++)
        if (!is_frozen (search, sol_cell_step (cell, d)))
          visit (search, sol_cell_step (cell, d), goal);
    }
  else if (goal < GOAL_GO_TO && sol_cell_equal (cell, scenario->places[goal].at))
    {
      follow_route (search, cell, scenario->places[goal].left);
      follow_route (search, cell, scenario->places[goal].right);
    }
  else if (goal < GOAL_GO_TO)
    follow_route (search, cell, goal);
  else if (goal != GOAL_NONE)
    {
      SolCell to = goal < GOAL_HUNT ? scenario->places[goal - GOAL_GO_TO].at
                                    : scenario->lords[goal - GOAL_HUNT].record.at;

      if (!sol_cell_equal (cell, to))
        head_for (search, cell, to, goal);
    }
}

/* A lure may be gone by the time that a regiment comes, so this adds to its order's steps. */
static void
yield_to_lures (Search *search, SolCell cell, guint goal)
{
  for (SolDirection d = 0; d < SOL_N_DIRECTIONS; d++)
    {
      SolCell seen = cell;

      for (guint i = 0; i < get_sight (search->scenario); i++)
        {
          seen = sol_cell_step (seen, d);
          if (sol_cell_set_has (&search->lures, seen))
            visit (search, sol_cell_step (cell, d), goal);
          if (is_frozen (search, seen))
            break;
        }
    }
}

static void
explore (Search *search, const SolPieceSet *regiments, SolCellSet *cells)
{
  memset (search->seen, 0, sizeof search->seen);
  for (guint i = 0; i < SOL_N_REGIMENTS; i++)
    {
      const SolRegiment *regiment = &search->scenario->regiments[i];

      if (regiments->has[SOL_PIECE_REGIMENT][i] && regiment->size != 0)
        visit (search, regiment->at, regiment_goal (search->scenario, regiment));
    }
  while (search->pending->len > 0)
    {
      State state = g_array_index (search->pending, State, search->pending->len - 1);

      g_array_set_size (search->pending, search->pending->len - 1);
      sol_cell_set_add (cells, state.cell);
      obey (search, state.cell, state.goal);
      if (sol_cell_set_has (&search->near_lures, state.cell))
        yield_to_lures (search, state.cell, state.goal);
    }
}

void
sol_regiments_range (const SolScenario *scenario, const SolPieceSet *regiments,
                     SolRegimentRange *range)
{
  g_autofree Search *search = g_new0 (Search, 1);
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (State));

  memset (range, 0, sizeof *range);
  search->scenario = scenario;
  search->pending = pending;
  find_lures (search);
  explore (search, regiments, &range->usual);
  search->through_rough = true;
  explore (search, regiments, &range->possible);
}
