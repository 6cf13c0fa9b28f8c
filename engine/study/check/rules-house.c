/* Wills, mist and relics that cannot do what their author meant. */
#include "engine/study/check/checker.h"

#include "engine/study/check/wins.h"

static SolWill *
will_of (SolScenario *scenario, const SolProblem *problem)
{
  return &scenario->lords[problem->piece.index].will;
}

static void
make_not_vital (SolScenario *scenario, const SolProblem *problem)
{
  will_of (scenario, problem)->vital = false;
}

static void
forget_unused_lords (SolScenario *scenario, const SolProblem *problem)
{
  SolWill *will = will_of (scenario, problem);

  if (!sol_scenario_has_lord (scenario, will->liege))
    {
      will->has_liege = false;
      will->liege = 0;
    }
  if (!sol_scenario_has_lord (scenario, will->foe))
    {
      will->has_foe = false;
      will->foe = 0;
    }
}

static void
make_home_here (SolScenario *scenario, const SolProblem *problem)
{
  will_of (scenario, problem)->home = scenario->lords[problem->piece.index].record.at;
}

static void
seek_nothing (SolScenario *scenario, const SolProblem *problem)
{
  will_of (scenario, problem)->seeks = SOL_OBJECT_NOTHING;
}

static void
unrecruit (SolScenario *scenario, const SolProblem *problem)
{
  scenario->lords[problem->piece.index].record.command = SOL_COMMAND_NONE;
}

static void
check_aims (SolChecker *checker, guint lord, const SolWill *will)
{
  const SolScenario *scenario = checker->scenario;
  const SolPiece piece = sol_piece (SOL_PIECE_LORD, lord);
  const SolPhrase name = sol_checker_lord_name (checker, lord);
  const bool no_liege = will->has_liege && !sol_scenario_has_lord (scenario, will->liege);
  SolCellSet cells;

  if (no_liege || (will->has_foe && !sol_scenario_has_lord (scenario, will->foe)))
    sol_problem_offer (sol_checker_report (
                           checker, SOL_CODE_WILL_UNUSED_LORD, piece,
                           no_liege
                               ? _ ("%s has a liege who takes no part, so he has nobody to follow.")
                               : _ ("%s has a foe who takes no part, so he has nobody to hunt."),
                           name.text),
                       forget_unused_lords, _ ("Forget Him"));
  if (sol_cell_is_on_map (will->home)
      && !sol_cell_set_has (&checker->reach.ranges[lord], will->home))
    {
      SolProblem *problem =
          sol_checker_report (checker, SOL_CODE_HOME_UNREACHABLE, piece,
                              _ ("%s can never get home to %u,%u: frozen waste is in the way."),
                              name.text, will->home.x, will->home.y);

      sol_cell_set_add (&problem->cells, will->home);
      sol_problem_offer (problem, make_home_here, _ ("Make His Home Where He Stands"));
    }
  if (will->seeks != SOL_OBJECT_NOTHING
      && (will->seeks >= SOL_N_OBJECTS
          || sol_wins_find_object (scenario, will->seeks, &cells) == 0))
    sol_problem_offer (sol_checker_report (checker, SOL_CODE_SOUGHT_OBJECT_MISSING, piece,
                                           _ ("%s seeks an object that is nowhere in this world."),
                                           name.text),
                       seek_nothing, _ ("Seek Nothing"));
}

static void
check_will (SolChecker *checker, guint lord)
{
  const SolLord *whose = &checker->scenario->lords[lord];
  const SolPiece piece = sol_piece (SOL_PIECE_LORD, lord);

  if (whose->record.life == 0 && whose->will.vital)
    sol_problem_offer (
        sol_checker_report (checker, SOL_CODE_VITAL_LORD_DEAD, piece,
                            _ ("%s starts dead, and his death ends the game on the first night."),
                            sol_checker_lord_name (checker, lord).text),
        make_not_vital, _ ("Play On Without Him"));
  if (whose->record.life == 0)
    return;
  if (whose->record.command == SOL_COMMAND_NONE)
    check_aims (checker, lord, &whose->will);
  else if (whose->will.dark)
    sol_problem_offer (
        sol_checker_report (
            checker, SOL_CODE_SIDE_IGNORED, piece,
            _ ("%s is on %s’s side but starts recruited, so he fights for the Free."),
            sol_checker_lord_name (checker, lord).text, sol_villain_name (checker->scenario)),
        lord >= SOL_N_COMPANIONS ? unrecruit : NULL, _ ("Start Unrecruited"));
}

static void
remove_relic (SolScenario *scenario, const SolProblem *problem)
{
  sol_armies_remove (scenario, problem->piece);
}

static void
check_relic (SolChecker *checker, guint index)
{
  const SolScenario *scenario = checker->scenario;
  const SolRelic *relic = &scenario->relics[index];
  const SolPiece piece = sol_piece (SOL_PIECE_RELIC, index);

  if (relic->state == SOL_RELIC_HELD && !sol_scenario_has_lord (scenario, relic->holder))
    sol_problem_offer (
        sol_checker_report (
            checker, SOL_CODE_RELIC_HOLDER_UNUSED, piece,
            _ ("The relic “%s” is held by a lord who takes no part, so nobody can use it."),
            sol_piece_name (scenario, piece).text),
        remove_relic, _ ("Remove the Relic"));
  else if (relic->state == SOL_RELIC_LYING && checker->reach.commanded != 0
           && !sol_cell_set_has (&checker->reach.commanded_range, relic->at))
    sol_checker_report (
        checker, SOL_CODE_RELIC_UNREACHABLE, piece,
        _ ("The relic “%s” lies at %u,%u, where no lord whom the player can command can come."),
        sol_piece_name (scenario, piece).text, relic->at.x, relic->at.y);
}

static void
turn_on_revenge (SolScenario *scenario, const SolProblem *problem)
{
  scenario->rules.revenge = true;
}

static void
turn_on_relics (SolScenario *scenario, const SolProblem *problem)
{
  scenario->rules.relics = true;
}

static void
turn_on_delays (SolScenario *scenario, const SolProblem *problem)
{
  scenario->rules.start_delays = true;
}

static void
check_idle_mist (SolChecker *checker)
{
  SolCellSet mist;

  sol_scenario_find (checker->scenario, SOL_LAYER_MIST, 1, &mist);
  if (sol_cell_set_is_empty (&mist))
    return;

  SolProblem *problem = sol_checker_report (
      checker, SOL_CODE_MIST_WITHOUT_RULE, SOL_NO_PIECE,
      _ ("Mist is painted, but Revenge nights are off, so nobody will see it."));
  problem->cells = mist;
  sol_problem_offer (problem, turn_on_revenge, _ ("Turn On Revenge Nights"));
}

static void
check_idle_relics (SolChecker *checker)
{
  SolProblem *problem = NULL;
  SolCell cell;

  for (guint i = 0; i < SOL_N_RELICS; i++)
    {
      if (checker->scenario->relics[i].state == SOL_RELIC_UNUSED)
        continue;
      if (problem == NULL)
        {
          problem = sol_checker_report (
              checker, SOL_CODE_RELICS_WITHOUT_RULE, SOL_NO_PIECE,
              _ ("The scenario has relics, but enchanted relics are off, so nobody will find or use them."));
          sol_problem_offer (problem, turn_on_relics, _ ("Turn On Relics"));
        }
      if (sol_scenario_locate (checker->scenario, sol_piece (SOL_PIECE_RELIC, i), &cell))
        sol_cell_set_add (&problem->cells, cell);
    }
}

static void
check_idle_delays (SolChecker *checker)
{
  SolCellSet cells = { 0 };

  for (guint i = 0; i < SOL_N_REGIMENTS; i++)
    if (checker->scenario->regiments[i].size != 0 && checker->scenario->regiments[i].delay != 0)
      sol_cell_set_add (&cells, checker->scenario->regiments[i].at);
  if (sol_cell_set_is_empty (&cells))
    return;

  SolProblem *problem = sol_checker_report (
      checker, SOL_CODE_DELAYS_WITHOUT_RULE, SOL_NO_PIECE,
      _ ("Regiments have start delays, but that rule is off, so they march on the first night."));
  problem->cells = cells;
  sol_problem_offer (problem, turn_on_delays, _ ("Turn On Start Delays"));
}

void
sol_check_house_rules (SolChecker *checker)
{
  const SolScenario *scenario = checker->scenario;

  for (guint i = 0; i < SOL_N_LORDS && scenario->rules.revenge; i++)
    if (!scenario->lords[i].unused)
      check_will (checker, i);
  for (guint i = 0; i < SOL_N_RELICS && scenario->rules.relics; i++)
    check_relic (checker, i);

  if (!scenario->rules.revenge)
    check_idle_mist (checker);
  if (!scenario->rules.relics)
    check_idle_relics (checker);
  if (!scenario->rules.start_delays)
    check_idle_delays (checker);
}
