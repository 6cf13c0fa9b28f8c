/* Games that end at once or cannot be won, and the Crown, the Ring and the citadels. */
#include "engine/study/check/checker.h"
#include "engine/study/check/wins.h"

static const SolPiece dark_citadel = { SOL_PIECE_PLACE, SOL_PLACE_DARK_CITADEL };
static const SolPiece home_citadel = { SOL_PIECE_PLACE, SOL_PLACE_HOME_CITADEL };
static const SolPiece heir = { SOL_PIECE_LORD, SOL_LORD_HEIR };

static void
give_to_villain (SolScenario *scenario, const SolProblem *problem)
{
  scenario->places[SOL_PLACE_DARK_CITADEL].race = SOL_RACE_DOOMDARK;
}

static void
give_to_free (SolScenario *scenario, const SolProblem *problem)
{
  scenario->places[SOL_PLACE_HOME_CITADEL].race = SOL_RACE_FREE;
}

static void
report_citadel_taken (SolChecker *checker)
{
  const char *villain = sol_villain_name (checker->scenario);

  if (!checker->scenario->places[SOL_PLACE_DARK_CITADEL].used)
    sol_checker_report (
        checker, SOL_CODE_OVER_AT_FIRST_DUSK, SOL_NO_PIECE,
        _ ("The game is won at the first dusk: no stronghold is %s’s citadel. Paint a citadel, or give one that role."),
        villain);
  else
    sol_problem_offer (
        sol_checker_report (checker, SOL_CODE_OVER_AT_FIRST_DUSK, dark_citadel,
                            _ ("The game is won at the first dusk: %s does not hold his citadel."),
                            villain),
        give_to_villain, _ ("Give It Back"));
}

static bool
report_first_dusk (SolChecker *checker)
{
  switch (checker->first_night.ending)
    {
    case SOL_ENDING_BOTH_DEAD:
      sol_checker_report (
          checker, SOL_CODE_OVER_AT_FIRST_DUSK, heir,
          _ ("The game is lost at the first dusk: neither the Moonprince nor the heir is alive."));
      return true;
    case SOL_ENDING_HOME_FALLEN:
      sol_problem_offer (
          sol_checker_report (
              checker, SOL_CODE_OVER_AT_FIRST_DUSK, home_citadel,
              _ ("The game is lost at the first dusk: there is no living heir, and %s holds the home citadel."),
              sol_villain_name (checker->scenario)),
          checker->scenario->places[SOL_PLACE_HOME_CITADEL].used ? give_to_free : NULL,
          _ ("Give It to the Free"));
      return true;
    case SOL_ENDING_CITADEL_TAKEN:
      report_citadel_taken (checker);
      return true;
    case SOL_ENDING_CROWN_DESTROYED:
      sol_checker_report (
          checker, SOL_CODE_OVER_AT_FIRST_DUSK, heir,
          _ ("The game is won at the first dusk: %s starts with the Ice Crown, at the lake or beside a lord who destroys it."),
          sol_lord_name (checker->scenario, SOL_LORD_HEIR).text);
      return true;
    default:
      return false;
    }
}

/* Why there is no win of any kind, or NULL. */
static char *
why_no_win (const SolScenario *scenario, const SolReach *reach)
{
  const SolWin kinds = scenario->rules.revenge ? SOL_N_WINS : SOL_WIN_BY_FEUD;
  g_autoptr (GString) reasons = g_string_new (_ ("The game cannot be won."));

  for (SolWin win = 0; win < kinds; win++)
    {
      g_autofree char *why = sol_wins_why_not (scenario, reach, win);

      if (why == NULL)
        return NULL;
      g_string_append_printf (reasons, " %s", why);
    }
  return g_strdup (reasons->str);
}

static bool
is_within_a_day (const SolChecker *checker, SolCell cell)
{
  for (guint i = 0; i < SOL_N_LORDS; i++)
    {
      const SolCell at = checker->game.image.lords[i].at;

      if ((checker->reach.starting >> i & 1) != 0 && sol_cell_steps (at, cell) <= SOL_DAWN)
        return true;
    }
  return false;
}

/* An attack may enter frozen waste, so an army there is a gate. A regiment that marches off before
 * any lord can come is none. */
static SolReach *
reach_by_attacks (const SolChecker *checker)
{
  g_autoptr (SolScenario) gates = sol_scenario_copy (checker->scenario);
  SolReach *reach = g_new (SolReach, 1);

  for (guint i = 0; i < SOL_N_REGIMENTS; i++)
    {
      SolRegiment *regiment = &gates->regiments[i];

      if (checker->first_night.marched[i] && !is_within_a_day (checker, regiment->at))
        regiment->at = SOL_NOWHERE;
    }
  sol_reach_find (reach, gates, &checker->game, SOL_REACH_UTMOST);
  return reach;
}

/* Says that a win is cut off, and whether an attack over the ice might yet bring it. */
static SolProblem *
report_cut_off (SolChecker *checker, SolWin win, const char *why)
{
  g_autofree SolReach *utmost = reach_by_attacks (checker);
  g_autofree char *even_so = sol_wins_why_not (checker->scenario, utmost, win);
  const bool quest = win == SOL_WIN_BY_QUEST;
  const SolCode code = quest ? SOL_CODE_CROWN_UNREACHABLE : SOL_CODE_CITADEL_UNREACHABLE;
  const SolPiece piece = quest ? SOL_NO_PIECE : dark_citadel;

  if (even_so == NULL)
    return sol_checker_report (
        checker, code, piece, "%s %s", why,
        _ ("The only way there is to attack an army that stands on the ice."));
  return sol_checker_report (checker, code, piece, "%s %s",
                             quest ? _ ("The quest cannot be won.") : _ ("The war cannot be won."),
                             why);
}

static void
check_any_win (SolChecker *checker)
{
  g_autofree char *on_foot = why_no_win (checker->scenario, &checker->reach);
  if (on_foot == NULL)
    return;

  g_autofree SolReach *utmost = reach_by_attacks (checker);
  g_autofree char *why = why_no_win (checker->scenario, utmost);
  if (why != NULL)
    sol_checker_report (checker, SOL_CODE_NO_WIN, SOL_NO_PIECE, "%s", why);
}

static void
put_crown_in_tower (SolScenario *scenario, const SolProblem *problem)
{
  sol_scenario_set (scenario, SOL_LAYER_OBJECT, scenario->tower, SOL_OBJECT_ICE_CROWN);
}

/* The heir's own is kept; failing that, the nearest to the tower of fear. */
static void
keep_one_crown (SolScenario *scenario, const SolProblem *problem)
{
  const SolLord *bearer = &scenario->lords[SOL_LORD_HEIR];
  const bool carried = !bearer->unused && bearer->record.carries == SOL_OBJECT_ICE_CROWN;
  SolCell kept = SOL_NOWHERE;
  SolCellSet crowns;

  sol_scenario_find (scenario, SOL_LAYER_OBJECT, SOL_OBJECT_ICE_CROWN, &crowns);
  SOL_FOR_CELLS (cell, &crowns)
    {
      sol_scenario_set (scenario, SOL_LAYER_OBJECT, cell, SOL_OBJECT_NOTHING);
      if (!sol_cell_is_on_map (kept)
          || sol_cell_distance (cell, scenario->tower) < sol_cell_distance (kept, scenario->tower))
        kept = cell;
    }
  for (guint i = 0; i < SOL_N_LORDS; i++)
    if (i != SOL_LORD_HEIR && scenario->lords[i].record.carries == SOL_OBJECT_ICE_CROWN)
      scenario->lords[i].record.carries = SOL_OBJECT_NOTHING;
  if (!carried)
    sol_scenario_set (scenario, SOL_LAYER_OBJECT,
                      sol_cell_is_on_map (kept) ? kept : scenario->tower, SOL_OBJECT_ICE_CROWN);
}

static void
check_crown_ends (SolChecker *checker)
{
  const SolScenario *scenario = checker->scenario;
  const SolPhrase name = sol_lord_name (scenario, SOL_LORD_HEIR);

  if (!sol_cell_set_has (&checker->reach.ranges[SOL_LORD_HEIR], scenario->lake))
    sol_checker_report (
        checker, SOL_CODE_LAKE_UNREACHABLE, sol_piece (SOL_PIECE_LAKE, 0),
        _ ("Frozen waste keeps %s from %u,%u, where the game’s hint says that a lake destroys the Ice Crown."),
        name.text, scenario->lake.x, scenario->lake.y);
  for (guint i = SOL_LORD_FIRST_DESTROYER; i < SOL_N_LORDS; i++)
    if (sol_checker_is_living (checker, i) && sol_cell_is_on_map (scenario->lords[i].record.at)
        && !sol_wins_heir_can_meet (scenario, &checker->reach, i))
      sol_checker_report (
          checker, SOL_CODE_DESTROYER_UNREACHABLE, sol_piece (SOL_PIECE_LORD, i),
          _ ("Frozen waste keeps %s from %s, who the game’s hint says can destroy the Ice Crown."),
          name.text, sol_lord_name (scenario, i).text);
}

static void
check_crown (SolChecker *checker)
{
  const SolScenario *scenario = checker->scenario;
  SolCellSet cells;
  const guint crowns = sol_wins_find_object (scenario, SOL_OBJECT_ICE_CROWN, &cells);
  SolProblem *problem;

  if (crowns == 0)
    {
      sol_problem_offer (
          sol_checker_report (
              checker, SOL_CODE_NO_CROWN, sol_piece (SOL_PIECE_TOWER, 0),
              _ ("There is no Ice Crown, on the map or carried, so the heir has no quest.")),
          sol_cell_is_on_map (scenario->tower) ? put_crown_in_tower : NULL,
          _ ("Put It in the Tower"));
      return;
    }
  if (crowns > 1)
    {
      problem = sol_checker_report (
          checker, SOL_CODE_TWO_CROWNS, SOL_NO_PIECE,
          ngettext ("There is %u Ice Crown. Destroying any one wins the game.",
                    "There are %u Ice Crowns. Destroying any one wins the game.", crowns),
          crowns);
      problem->cells = cells;
      sol_problem_offer (problem, keep_one_crown, _ ("Keep Only One"));
    }

  g_autofree char *why = sol_wins_why_no_crown (scenario, &checker->reach);
  if (why == NULL)
    {
      check_crown_ends (checker);
      return;
    }
  report_cut_off (checker, SOL_WIN_BY_QUEST, why)->cells = cells;
}

static void
give_ring (SolScenario *scenario, const SolProblem *problem)
{
  scenario->lords[SOL_LORD_MOONPRINCE].record.carries = SOL_OBJECT_MOON_RING;
}

static void
check_ring (SolChecker *checker)
{
  SolCellSet cells;

  if (sol_wins_find_object (checker->scenario, SOL_OBJECT_MOON_RING, &cells) == 0)
    sol_problem_offer (
        sol_checker_report (
            checker, SOL_CODE_NO_RING, sol_piece (SOL_PIECE_LORD, SOL_LORD_MOONPRINCE),
            _ ("There is no Moon Ring, on the map or carried. The player keeps command of every lord even when the Moonprince dies.")),
        sol_checker_is_living (checker, SOL_LORD_MOONPRINCE) ? give_ring : NULL,
        _ ("Give It to the Moonprince"));
}

static void
check_citadels (SolChecker *checker)
{
  const SolPlace *home = &checker->scenario->places[SOL_PLACE_HOME_CITADEL];
  g_autofree char *why = sol_wins_why_not (checker->scenario, &checker->reach, SOL_WIN_BY_WAR);

  if (why != NULL)
    report_cut_off (checker, SOL_WIN_BY_WAR, why);
  if (!home->used)
    sol_checker_report (
        checker, SOL_CODE_NO_HOME_CITADEL, SOL_NO_PIECE,
        _ ("No stronghold is the home citadel, so the Free have none to defend. Paint a citadel, or give one that role."));
  else if (checker->reach.commanded != 0 && sol_cell_is_on_map (home->at)
           && !sol_cell_set_has (&checker->reach.commanded_range, home->at))
    sol_checker_report (
        checker, SOL_CODE_CITADEL_UNREACHABLE, home_citadel,
        _ ("No lord whom the player can command can reach the home citadel to defend it."));
}

void
sol_check_victory (SolChecker *checker)
{
  if (!report_first_dusk (checker))
    check_any_win (checker);
  check_crown (checker);
  check_ring (checker);
  check_citadels (checker);
}
