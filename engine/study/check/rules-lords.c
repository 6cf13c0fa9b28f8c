/* Lords who stand where they cannot, hold impossible values, or cannot be recruited. */
#include "engine/study/check/checker.h"

enum
{
  DRAWS = 256,
};

static SolLordRecord *
record_of (SolScenario *scenario, const SolProblem *problem)
{
  return &scenario->lords[problem->piece.index].record;
}

static void
face_north (SolScenario *scenario, const SolProblem *problem)
{
  record_of (scenario, problem)->facing = SOL_NORTH;
}

static void
empty_hands (SolScenario *scenario, const SolProblem *problem)
{
  record_of (scenario, problem)->carries = SOL_OBJECT_NOTHING;
}

static void
make_free (SolScenario *scenario, const SolProblem *problem)
{
  record_of (scenario, problem)->race = SOL_RACE_FREE;
}

static void
unhide (SolScenario *scenario, const SolProblem *problem)
{
  record_of (scenario, problem)->hidden = 0;
}

static void
remove_beast (SolScenario *scenario, const SolProblem *problem)
{
  sol_scenario_set (scenario, SOL_LAYER_OBJECT, record_of (scenario, problem)->at,
                    SOL_OBJECT_NOTHING);
}

static void
start_with_moonprince (SolScenario *scenario, const SolProblem *problem)
{
  scenario->current_lord = SOL_LORD_MOONPRINCE;
}

/* The dead are never shown, but for those whom the player can still select. */
static void
check_values (SolChecker *checker, guint lord, const SolLordRecord *record)
{
  const SolPiece piece = sol_piece (SOL_PIECE_LORD, lord);

  if (record->life == 0 && lord >= SOL_N_COMPANIONS && record->command == SOL_COMMAND_NONE
      && lord != checker->scenario->current_lord)
    return;
  if (record->facing >= SOL_N_DIRECTIONS)
    sol_problem_offer (
        sol_checker_report (
            checker, SOL_CODE_FACING_OUT_OF_RANGE, piece,
            _ ("%s faces direction %u, and there are only eight. A Spectrum garbles his view."),
            sol_checker_lord_name (checker, lord).text, record->facing),
        face_north, _ ("Face North"));
  if (record->carries >= SOL_N_OBJECTS)
    sol_problem_offer (
        sol_checker_report (
            checker, SOL_CODE_OBJECT_OUT_OF_RANGE, piece,
            _ ("%s carries object %u, which does not exist. A Spectrum prints garbage for it."),
            sol_checker_lord_name (checker, lord).text, record->carries),
        empty_hands, _ ("Carry Nothing"));
  if (record->race == SOL_RACE_DOOMDARK || record->race >= SOL_N_RACES)
    sol_problem_offer (
        sol_checker_report (
            checker, SOL_CODE_RACE_OUT_OF_RANGE, piece,
            _ ("%s is of race %u, which no lord can be. The game has no figure for him."),
            sol_checker_lord_name (checker, lord).text, record->race),
        make_free, _ ("Make Him Free"));
}

static SolProblem *
report_position (SolChecker *checker, guint lord, const SolLordRecord *record)
{
  const SolPiece piece = sol_piece (SOL_PIECE_LORD, lord);
  const SolCell at = record->at;

  if (!sol_cell_is_on_map (at))
    return sol_checker_report (
        checker, SOL_CODE_OFF_MAP, piece,
        _ ("%s stands at %u,%u, off the map: x runs from 0 to 63, and y from 1 to 61."),
        sol_checker_lord_name (checker, lord).text, at.x, at.y);
  if (record->life == 0 || !sol_is_walled_in (checker->scenario, at))
    return NULL;
  if (!sol_cell_set_has (&checker->walkable, at))
    return sol_checker_report (checker, SOL_CODE_STRANDED, piece,
                               _ ("%s stands on frozen waste at %u,%u, and can never leave it."),
                               sol_checker_lord_name (checker, lord).text, at.x, at.y);
  if (checker->reach.starting >> lord & 1)
    return sol_checker_report (
        checker, SOL_CODE_LORD_WALLED_IN, piece,
        _ ("%s has frozen waste on all eight sides at %u,%u, and can never move."),
        sol_checker_lord_name (checker, lord).text, at.x, at.y);
  return NULL;
}

static void
check_hiding (SolChecker *checker, guint lord, const SolLordRecord *record)
{
  if (!sol_lord_is_stuck_hidden (record, lord))
    return;
  sol_problem_offer (
      sol_checker_report (
          checker, SOL_CODE_STUCK_HIDDEN, sol_piece (SOL_PIECE_LORD, lord),
          lord == SOL_LORD_HEIR
              ? _ ("%s starts hidden. The game never lets the heir come out, so he can never move.")
              : _ (
                  "%s starts hidden with an army. The game never lets such a lord come out, so he can never move."),
          sol_checker_lord_name (checker, lord).text),
      unhide, _ ("Bring Him Out"));
}

static void
check_beast (SolChecker *checker, guint lord, const SolLordRecord *record)
{
  const SolObject beast = sol_image_object (&checker->game.image, record->at);
  const guint survival = sol_lord_survival (record);

  if (!sol_object_is_beast (beast) || 2 * survival >= DRAWS
      || sol_game_side (&checker->game, lord) == SOL_SIDE_DARK
      || sol_game_wins_outright (&checker->game, lord))
    return;
  sol_problem_offer (
      sol_checker_report (
          checker, SOL_CODE_LORD_ON_BEAST, sol_piece (SOL_PIECE_LORD, lord),
          _ ("%s cannot leave %u,%u until he has fought the beasts there, and his chance of living through it is %u%%."),
          sol_checker_lord_name (checker, lord).text, record->at.x, record->at.y,
          survival * 100 / DRAWS),
      remove_beast, _ ("Remove the Beasts"));
}

static guint8
commanded_keys (const SolScenario *scenario)
{
  guint8 keys = 0;

  for (guint i = 0; i < SOL_N_COMPANIONS && keys == 0; i++)
    if (sol_scenario_has_living (scenario, i))
      keys = scenario->lords[i].record.recruits;
  return keys;
}

static void
give_key (SolScenario *scenario, const SolProblem *problem)
{
  record_of (scenario, problem)->recruited_by |=
      (guint8) (1U << g_bit_nth_lsf (commanded_keys (scenario), -1));
}

static void
report_unrecruitable (SolChecker *checker, guint lord, const SolLordRecord *record)
{
  SolProblem *problem = sol_checker_report (
      checker, SOL_CODE_LORD_UNRECRUITABLE, sol_piece (SOL_PIECE_LORD, lord),
      record->hidden
          ? _ ("%s can never be recruited: he starts hidden, and nobody meets a hidden lord.")
          : _ (
              "%s can never be recruited: no chain of recruiting leads to him from the lords whom the player starts with."),
      sol_checker_lord_name (checker, lord).text);

  if (record->hidden)
    sol_problem_offer (problem, unhide, _ ("Bring Him Out"));
  else if (commanded_keys (checker->scenario) != 0)
    sol_problem_offer (problem, give_key, _ ("Let Him Be Recruited"));
}

/* On Revenge nights a lord has a part to play without being recruited. */
static bool
is_meant_to_stay_apart (const SolScenario *scenario, const SolLord *lord)
{
  return scenario->rules.revenge && (lord->will.dark || lord->record.recruited_by == 0);
}

/* Then that is the one thing to mend, and the rest follows from it. */
static bool
is_company_walled_in (const SolChecker *checker)
{
  for (guint i = 0; i < SOL_N_LORDS; i++)
    if ((checker->reach.starting >> i & 1) != 0
        && !sol_is_walled_in (checker->scenario, checker->game.image.lords[i].at))
      return false;
  return true;
}

/* A lord on the edge of the ice could step off it, but nobody can step on to it to meet him. */
static void
report_unreachable (SolChecker *checker, guint lord, const SolLordRecord *record)
{
  SolProblem *problem = sol_checker_report (
      checker, SOL_CODE_LORD_UNREACHABLE, sol_piece (SOL_PIECE_LORD, lord),
      _ ("%s can never be recruited: frozen waste keeps all who could recruit him from %u,%u."),
      sol_checker_lord_name (checker, lord).text, record->at.x, record->at.y);

  if (sol_scenario_terrain (checker->scenario, record->at) == SOL_TERRAIN_WASTES)
    sol_problem_offer (problem, sol_fix_move_to_open_land, _ ("Move to Open Land"));
}

static void
check_recruiting (SolChecker *checker, guint lord, const SolLordRecord *record)
{
  const SolReach *reach = &checker->reach;

  if (reach->starting == 0 || (reach->commanded >> lord & 1) != 0
      || sol_lord_is_stuck_hidden (record, lord)
      || is_meant_to_stay_apart (checker->scenario, &checker->scenario->lords[lord]))
    return;
  if ((reach->keyed >> lord & 1) == 0)
    report_unrecruitable (checker, lord, record);
  else if (!is_company_walled_in (checker))
    report_unreachable (checker, lord, record);
}

static void
check_lord (SolChecker *checker, guint lord)
{
  const SolLordRecord *record = &checker->game.image.lords[lord];
  SolProblem *misplaced = report_position (checker, lord, record);

  if (misplaced != NULL)
    sol_problem_offer (misplaced, sol_fix_move_to_open_land, _ ("Move to Open Land"));
  check_values (checker, lord, record);
  if (record->life == 0)
    return;
  check_hiding (checker, lord, record);
  check_beast (checker, lord, record);
  if (misplaced == NULL)
    check_recruiting (checker, lord, record);
}

void
sol_check_lords (SolChecker *checker)
{
  if (checker->scenario->current_lord >= SOL_N_LORDS)
    {
      SolProblem *problem = sol_checker_report (
          checker, SOL_CODE_CURRENT_LORD_OUT_OF_RANGE, SOL_NO_PIECE,
          _ ("Play starts with lord %u, and there are only 32. A Spectrum takes other memory for a lord, and garbles the game."),
          checker->scenario->current_lord + 1U);

      problem->fatal = true;
      sol_problem_offer (problem, start_with_moonprince, _ ("Start with the Moonprince"));
    }
  for (guint i = 0; i < SOL_N_LORDS; i++)
    if (!checker->scenario->lords[i].unused)
      check_lord (checker, i);
}
