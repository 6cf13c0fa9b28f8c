/* Regiments that stand where they cannot, and orders and links that lead to nothing. */
#include "engine/study/check/checker.h"

#include "engine/edit/armies/orders.h"

static void
aim_at_nearest (SolScenario *scenario, const SolProblem *problem)
{
  SolRegiment *regiment = &scenario->regiments[problem->piece.index];

  sol_regiment_set_order (scenario, regiment, regiment->order, -1);
}

static SolProblem *
report_position (SolChecker *checker, SolPiece piece, const SolRegiment *regiment)
{
  const SolCell at = regiment->at;

  if (!sol_cell_is_on_map (at))
    return sol_checker_report (
        checker, SOL_CODE_OFF_MAP, piece,
        _ ("A regiment stands at %u,%u, off the map: x runs from 0 to 63, and y from 1 to 61."),
        at.x, at.y);
  if (!sol_cell_set_has (&checker->walkable, at) && sol_is_walled_in (checker->scenario, at))
    return sol_checker_report (
        checker, SOL_CODE_STRANDED, piece,
        _ ("A regiment stands on frozen waste at %u,%u, and can never leave it."), at.x, at.y);
  return NULL;
}

static SolProblem *
report_target (SolChecker *checker, SolPiece piece, const SolRegiment *regiment)
{
  const SolCell at = regiment->at;

  if (regiment->order == SOL_ORDER_WANDER)
    return NULL;
  if (regiment->order == SOL_ORDER_HUNT)
    return regiment->target < SOL_N_LORDS
               ? NULL
               : sol_checker_report (
                   checker, SOL_CODE_TARGET_OUT_OF_RANGE, piece,
                   _ ("A regiment at %u,%u hunts lord %u, and there are only 32. A Spectrum sends it after whatever lies in other memory."),
                   at.x, at.y, regiment->target + 1U);
  if (regiment->target >= SOL_N_PLACES)
    return sol_checker_report (
        checker, SOL_CODE_TARGET_OUT_OF_RANGE, piece,
        _ ("A regiment at %u,%u is bound for place %u, and the last is 111. A Spectrum sends it after whatever lies in other memory."),
        at.x, at.y, regiment->target);
  if (!checker->scenario->places[regiment->target].used)
    return sol_checker_report (
        checker, SOL_CODE_TARGET_UNUSED, piece,
        _ ("A regiment at %u,%u is bound for a place that is not on the map, and will march off to a corner."),
        at.x, at.y);
  return NULL;
}

static void
check_regiment (SolChecker *checker, guint index)
{
  const SolRegiment *regiment = &checker->scenario->regiments[index];
  const SolPiece piece = sol_piece (SOL_PIECE_REGIMENT, index);
  SolProblem *problem = report_position (checker, piece, regiment);

  if (problem != NULL)
    sol_problem_offer (problem, sol_fix_move_to_open_land, _ ("Move to Open Land"));
  problem = report_target (checker, piece, regiment);
  if (problem != NULL)
    sol_problem_offer (problem, aim_at_nearest, _ ("Aim at the Nearest"));
}

static void
check_links (SolChecker *checker, guint index)
{
  const SolPlace *place = &checker->scenario->places[index];

  if (place->left < SOL_N_PLACES && place->right < SOL_N_PLACES)
    return;
  sol_problem_offer (
      sol_checker_report (
          checker, SOL_CODE_LINK_OUT_OF_RANGE, sol_piece (SOL_PIECE_PLACE, index),
          _ ("The route from %u,%u leads to place %u, and the last is 111. A Spectrum sends regiments after whatever lies in other memory."),
          place->at.x, place->at.y, MAX (place->left, place->right)),
      sol_fix_drop_bad_links, _ ("Remove the Link"));
}

void
sol_check_regiments (SolChecker *checker)
{
  for (guint i = 0; i < SOL_N_REGIMENTS; i++)
    if (checker->scenario->regiments[i].size != 0)
      check_regiment (checker, i);
  for (guint i = 0; i < SOL_N_PLACES; i++)
    if (checker->scenario->places[i].used)
      check_links (checker, i);
}
