/* Worlds that hang the 1984 game or overrun its tables. */
#include "engine/study/check/checker.h"

enum
{
  MOST_IN_BATTLE = 32, /* armies on a side */
  MOST_ENEMIES = 64,   /* on a cell */
  MOST_BY_MARCHING = 31,

  /* What happens on this many nights in a row, each with other luck, is taken to be certain. */
  TRIALS = 8,
};

static bool
night_falls (const SolChecker *checker)
{
  return checker->first_night.ending == SOL_ENDING_NONE;
}

static bool
is_near_lure (const SolChecker *checker, SolCell cell)
{
  for (SolDirection way = 0; way < SOL_N_DIRECTIONS; way++)
    if (sol_cell_set_has (&checker->lures, sol_cell_step (cell, way)))
      return true;
  return sol_cell_set_has (&checker->lures, cell);
}

/* From the ice it can step onto an islet of one cell, and find no way off. */
static SolProblem *
report_islet (SolChecker *checker, SolPiece piece, SolCell at)
{
  guint ways = 0, islets = 0;
  SolCell islet = at;

  for (SolDirection way = 0; way < SOL_N_DIRECTIONS; way++)
    {
      const SolCell next = sol_cell_step (at, way);

      if (!sol_cell_set_has (&checker->walkable, next))
        continue;
      ways++;
      if (sol_is_walled_in (checker->scenario, next))
        {
          islets++;
          islet = next;
        }
    }
  if (islets == 0)
    return NULL;

  SolProblem *problem = sol_checker_report (
      checker, SOL_CODE_WALLED_IN_WANDERER, piece,
      _ ("A wandering regiment at %u,%u can step to %u,%u, which has frozen waste on all eight sides. A Spectrum then hangs while it looks for a way out."),
      at.x, at.y, islet.x, islet.y);
  sol_cell_set_add (&problem->cells, islet);
  problem->fatal = ways == 1 && night_falls (checker) && !is_near_lure (checker, at)
                   && !is_near_lure (checker, islet);
  return problem;
}

static SolProblem *
report_wanderer (SolChecker *checker, SolPiece piece, SolCell at)
{
  if (!sol_is_walled_in (checker->scenario, at))
    return sol_cell_set_has (&checker->walkable, at) ? NULL : report_islet (checker, piece, at);

  SolProblem *problem = sol_checker_report (
      checker, SOL_CODE_WALLED_IN_WANDERER, piece,
      _ ("A wandering regiment at %u,%u has frozen waste on all eight sides. A Spectrum hangs while it looks for a way out."),
      at.x, at.y);
  problem->fatal = night_falls (checker) && !is_near_lure (checker, at);
  return problem;
}

static void
check_wanderers (SolChecker *checker)
{
  for (guint i = 0; i < SOL_N_REGIMENTS; i++)
    {
      const SolRegiment *regiment = &checker->scenario->regiments[i];
      SolProblem *problem =
          regiment->size != 0 && regiment->order == SOL_ORDER_WANDER
              ? report_wanderer (checker, sol_piece (SOL_PIECE_REGIMENT, i), regiment->at)
              : NULL;

      if (problem != NULL)
        sol_problem_offer (problem, sol_fix_move_to_open_land, _ ("Move to Open Land"));
    }
}

static bool
is_always_lost (const SolChecker *checker, SolCell cell)
{
  SolTrialNight night = checker->first_night;

  for (guint seed = 1; seed < TRIALS && sol_cell_set_has (&night.lost, cell); seed++)
    sol_checker_try_night (checker, seed, &night);
  return sol_cell_set_has (&night.lost, cell);
}

/* Only a regiment that starts beside him, on the ice, could ever join him. */
static bool
is_threatened (const SolChecker *checker, SolCell cell)
{
  for (guint i = 0; i < SOL_N_REGIMENTS; i++)
    {
      const SolRegiment *regiment = &checker->scenario->regiments[i];

      if (regiment->size != 0 && sol_cell_steps (regiment->at, cell) <= 1)
        return true;
    }
  return sol_game_has_enemy (&checker->game, cell);
}

static void
check_escapes (SolChecker *checker)
{
  SolCellSet done = { 0 };

  for (guint i = 0; i < SOL_N_LORDS; i++)
    {
      const SolLordRecord *lord = &checker->game.image.lords[i];

      if (lord->life == 0 || lord->hidden || !sol_cell_is_on_map (lord->at)
          || sol_cell_set_has (&done, lord->at) || !sol_is_walled_in (checker->scenario, lord->at)
          || !is_threatened (checker, lord->at))
        continue;
      sol_cell_set_add (&done, lord->at);

      SolProblem *problem = sol_checker_report (
          checker, SOL_CODE_NO_ESCAPE, sol_piece (SOL_PIECE_LORD, i),
          _ ("%s must fight at %u,%u with frozen waste on all eight sides. If he loses, a Spectrum hangs while he looks for a way to flee."),
          sol_checker_lord_name (checker, i).text, lord->at.x, lord->at.y);
      problem->fatal = is_always_lost (checker, lord->at);
      sol_problem_offer (problem, sol_fix_move_to_open_land, _ ("Move to Open Land"));
    }
}

/* Leaves as many as marching could have brought, and makes new stacks of the rest. */
static void
spread_regiments (SolScenario *scenario, const SolProblem *problem)
{
  const SolCell crowded = sol_cell_set_first (&problem->cells);
  SolCell cell = crowded;
  SolCellSet taken;
  guint stacked = 0;

  sol_scenario_find_armies (scenario, &taken);
  for (guint i = 0; i < SOL_N_REGIMENTS; i++)
    {
      SolRegiment *regiment = &scenario->regiments[i];

      if (regiment->size == 0 || !sol_cell_equal (regiment->at, crowded))
        continue;
      if (stacked++ == MOST_BY_MARCHING && sol_find_open_land (scenario, crowded, &taken, &cell))
        {
          sol_cell_set_add (&taken, cell);
          stacked = 1;
        }
      regiment->at = cell;
    }
}

static bool
marches_to_a_lure (const SolChecker *checker, SolCell cell)
{
  SolCellSet reached = { 0 };
  guint steps = SOL_WARRIORS_MARCH;

  for (guint i = 0; i < SOL_N_REGIMENTS; i++)
    {
      const SolRegiment *regiment = &checker->scenario->regiments[i];

      if (regiment->size != 0 && regiment->riders && sol_cell_equal (regiment->at, cell))
        steps = SOL_RIDERS_MARCH;
    }
  sol_cell_set_add (&reached, cell);
  while (steps-- > 0)
    {
      sol_cell_set_grow (&reached);
      if (steps > 0)
        sol_cell_set_intersect (&reached, &checker->walkable);
    }
  return sol_cell_set_overlaps (&reached, &checker->lures);
}

static SolProblem *
report_stack (SolChecker *checker, SolCell cell, guint armies)
{
  if (armies > MOST_ENEMIES)
    return sol_checker_report (
        checker, SOL_CODE_TOO_MANY_ENEMIES, SOL_NO_PIECE,
        _ ("%u enemy armies stand at %u,%u. A Spectrum has room for 64 on a cell: more overrun its memory and can crash it."),
        armies, cell.x, cell.y);
  if (!night_falls (checker))
    return NULL;
  if (sol_cell_set_has (&checker->lures, cell))
    return sol_checker_report (
        checker, SOL_CODE_BATTLE_TOO_BIG, SOL_NO_PIECE,
        _ ("%u enemy armies will fight at %u,%u on the first night. A Spectrum has room for 32 in a battle, and garbles the armies’ sizes beyond that."),
        armies, cell.x, cell.y);
  if (marches_to_a_lure (checker, cell))
    return sol_checker_report (
        checker, SOL_CODE_STACK_NEAR_BATTLE, SOL_NO_PIECE,
        _ ("%u enemy armies start at %u,%u, within a night’s march of the Free. If a lord attacks or flees there before they part, a Spectrum garbles their sizes: it has room for 32 in a battle."),
        armies, cell.x, cell.y);
  return NULL;
}

static void
check_crowd (SolChecker *checker, SolCell cell)
{
  const guint enemies = sol_game_count_armies (&checker->game, cell, SOL_SIDE_DARK);
  const guint friends = sol_game_count_armies (&checker->game, cell, SOL_SIDE_FREE);
  SolProblem *problem = enemies > MOST_IN_BATTLE ? report_stack (checker, cell, enemies) : NULL;

  if (problem != NULL)
    {
      problem->fatal = problem->severity == SOL_SEVERITY_ERROR;
      sol_cell_set_add (&problem->cells, cell);
      sol_problem_offer (problem, spread_regiments, _ ("Spread the Regiments"));
    }
  if (friends > MOST_IN_BATTLE)
    {
      problem = sol_checker_report (
          checker, SOL_CODE_TOO_MANY_FREE_ARMIES, SOL_NO_PIECE,
          _ ("%u armies of the Free stand at %u,%u. A Spectrum has room for 32 on a cell: more overrun its memory and can crash it. Move some lords away; riders and warriors each count as an army."),
          friends, cell.x, cell.y);
      problem->fatal = true;
      sol_cell_set_add (&problem->cells, cell);
    }
}

static bool
overflows (const SolChecker *checker, const SolCellSet *among)
{
  const SolNightReport *all = &checker->first_night.report;
  SolNightReport some = { 0 };

  for (guint i = 0; i < all->n_battles; i++)
    if (sol_cell_set_has (among, all->cells[i]))
      sol_night_report_add (&some, all->cells[i]);
  return sol_night_report_overflows (&some, checker->scenario);
}

/* The battles that are fought whatever the luck, unless they turn out too few to matter. */
static bool
find_certain_battles (const SolChecker *checker, SolCellSet *certain)
{
  SolCellSet joined = { 0 }; /* a regiment never leaves a cell that lures it */
  SolTrialNight night;

  *certain = checker->first_night.fought;
  SOL_FOR_CELLS (cell, &checker->lures)
    if (sol_game_has_enemy (&checker->game, cell))
      sol_cell_set_add (&joined, cell);
  if (overflows (checker, &joined))
    {
      *certain = joined;
      return true;
    }
  for (guint seed = 1; seed < TRIALS && overflows (checker, certain); seed++)
    {
      sol_checker_try_night (checker, seed, &night);
      sol_cell_set_intersect (certain, &night.fought);
    }
  return overflows (checker, certain);
}

static void
check_battles (SolChecker *checker)
{
  SolCellSet certain;
  SolProblem *problem;

  if (!overflows (checker, &checker->first_night.fought))
    return;
  if (find_certain_battles (checker, &certain))
    {
      problem = sol_checker_report (
          checker, SOL_CODE_TOO_MANY_BATTLES, SOL_NO_PIECE,
          _ ("%u battles will be fought on the first night. Their list runs off the screen and crashes a Spectrum. Start fewer regiments beside the Free, or shorten the domains’ names."),
          sol_cell_set_count (&certain));
      problem->fatal = true;
      problem->cells = certain;
      return;
    }
  problem = sol_checker_report (
      checker, SOL_CODE_MANY_BATTLES, SOL_NO_PIECE,
      _ ("With some luck %u battles are fought on the first night, and their list runs off the screen and crashes a Spectrum. A forecast tells how often."),
      checker->first_night.report.n_battles);
  problem->cells = checker->first_night.fought;
}

void
sol_check_limits (SolChecker *checker)
{
  if (sol_house_rules_any (&checker->scenario->rules))
    return;
  check_wanderers (checker);
  check_escapes (checker);
  for (guint i = 0; i < SOL_N_CELLS; i++)
    check_crowd (checker, sol_cell_from_index (i));
  check_battles (checker);
}
