/* Places that share a name, have none, or lie in the wrong domain. */
#include "engine/study/check/checker.h"

#include "engine/study/naming/domains.h"
#include "engine/study/naming/fix-naming.h"
#include "engine/study/naming/namesakes.h"

/* More of one kind than this are told as one problem, so that they do not bury the rest. */
enum
{
  MOST_TOLD_SINGLY = 16,
};

static void
fix_naming (SolScenario *scenario, const SolProblem *problem)
{
  sol_naming_fix (scenario, &problem->cells);
}

static void
about_cells (SolProblem *problem, const SolCellSet *cells, const char *fix_label)
{
  problem->cells = *cells;
  sol_problem_offer (problem, fix_naming, fix_label);
}

static void
report_namesakes (SolChecker *checker, const SolNamesakes *namesakes)
{
  const guint count = sol_cell_set_count (&namesakes->cells);

  about_cells (
      sol_checker_report (
          checker, SOL_CODE_AMBIGUOUS_NAME, SOL_NO_PIECE,
          ngettext ("%u place is called “%s”, so a player who is sent there cannot tell which.",
                    "%u places are called “%s”, so a player who is sent there cannot tell which.",
                    count),
          count,
          sol_place_name_for (checker->scenario, namesakes->terrain, namesakes->domain, false)
              .text),
      &namesakes->cells, _ ("Name Only the Chief One"));
}

static void
check_namesakes (SolChecker *checker)
{
  g_autoptr (GArray) groups = sol_naming_find_namesakes (checker->scenario);
  SolCellSet all = { 0 };

  for (guint i = 0; i < groups->len; i++)
    if (groups->len <= MOST_TOLD_SINGLY)
      report_namesakes (checker, &g_array_index (groups, SolNamesakes, i));
    else
      sol_cell_set_unite (&all, &g_array_index (groups, SolNamesakes, i).cells);
  if (groups->len > MOST_TOLD_SINGLY)
    about_cells (
        sol_checker_report (
            checker, SOL_CODE_AMBIGUOUS_NAME, SOL_NO_PIECE,
            ngettext (
                "%u name belongs to several places, so a player who is sent to one cannot tell which.",
                "%u names each belong to several places, so a player who is sent to one cannot tell which.",
                groups->len),
            groups->len),
        &all, _ ("Name Only the Chief Ones"));
}

static void
report_domain_0 (SolChecker *checker, SolCode code, const SolCellSet *cells)
{
  const guint count = sol_cell_set_count (cells);
  const SolCell first = sol_cell_set_first (cells);

  if (count == 0)
    return;
  about_cells (sol_checker_report (
                   checker, code, SOL_NO_PIECE,
                   code == SOL_CODE_PLACE_IN_DOMAIN_0
                       ? ngettext ("%u place is in no domain: the game calls %u,%u “%s”.",
                                   "%u places are in no domain: the game calls %u,%u “%s”.", count)
                       : ngettext ("%u cell is in no domain: the game calls %u,%u “%s”.",
                                   "%u cells are in no domain: the game calls %u,%u “%s”.", count),
                   count, first.x, first.y, sol_place_name (checker->scenario, first).text),
               cells, _ ("Join the Neighbours"));
}

/* Under house rules a place in domain 0 is no worse than land there. */
static void
check_domain_0 (SolChecker *checker)
{
  const SolScenario *scenario = checker->scenario;
  const bool spectrum = !sol_house_rules_any (&scenario->rules);
  SolCellSet all, places = { 0 }, land = { 0 };

  sol_scenario_find (scenario, SOL_LAYER_DOMAIN, 0, &all);
  SOL_FOR_CELLS (cell, &all)
    {
      const SolTerrain terrain = sol_scenario_terrain (scenario, cell);

      if (terrain != SOL_TERRAIN_WASTES || sol_scenario_get (scenario, SOL_LAYER_SEPARATOR, cell))
        sol_cell_set_add (spectrum && sol_terrain_is_feature (terrain) ? &places : &land, cell);
    }
  report_domain_0 (checker, SOL_CODE_PLACE_IN_DOMAIN_0, &places);
  report_domain_0 (checker, SOL_CODE_LAND_IN_DOMAIN_0, &land);
}

static void
report_stray (SolChecker *checker, SolCell cell)
{
  const SolScenario *scenario = checker->scenario;
  SolCellSet cells = { 0 };

  sol_cell_set_add (&cells, cell);
  about_cells (
      sol_checker_report (checker, SOL_CODE_STRAY_CELL, SOL_NO_PIECE,
                          _ ("One cell at %u,%u is “%s”, in the midst of the Domain of %s."),
                          cell.x, cell.y, sol_place_name (scenario, cell).text,
                          sol_domain_name (scenario, sol_naming_stray_host (scenario, cell)).text),
      &cells, _ ("Join the Neighbours"));
}

static void
check_strays (SolChecker *checker)
{
  const guint8 *domains = checker->scenario->layers[SOL_LAYER_DOMAIN];
  SolCellSet strays = { 0 };

  /* Nearly every cell is cleared by its neighbour to the west. */
  for (guint i = 0; i < SOL_N_CELLS; i++)
    if ((i % SOL_WIDTH == 0 || domains[i] != domains[i - 1])
        && sol_naming_stray_host (checker->scenario, sol_cell_from_index (i)) != 0)
      sol_cell_set_add (&strays, sol_cell_from_index (i));

  const guint count = sol_cell_set_count (&strays);
  if (count > MOST_TOLD_SINGLY)
    about_cells (
        sol_checker_report (
            checker, SOL_CODE_STRAY_CELL, SOL_NO_PIECE,
            ngettext (
                "%u lone cell of plains, downs or mountains lies in the midst of another domain.",
                "%u lone cells of plains, downs or mountains lie in the midst of other domains.",
                count),
            count),
        &strays, _ ("Join the Neighbours"));
  else
    SOL_FOR_CELLS (cell, &strays)
      report_stray (checker, cell);
}

/* As in the original, where Xajorkith is a domain of one cell. */
static void
give_seat_his_domain (SolScenario *scenario, const SolProblem *problem)
{
  const SolCell seat = sol_cell_set_first (&problem->cells);

  sol_scenario_set (scenario, SOL_LAYER_DOMAIN, seat,
                    (guint8) sol_domain_of_lord (scenario, problem->piece.index));
  sol_scenario_set (scenario, SOL_LAYER_SEPARATOR, seat, 0);
  sol_naming_fix (scenario, &problem->cells);
}

static void
drop_the_of (SolScenario *scenario, const SolProblem *problem)
{
  scenario->lords[problem->piece.index].record.title = SOL_TITLE_LORD;
}

/* With no domain of his name, only his title can give way. */
static void
offer_seat_fix (const SolScenario *scenario, SolProblem *problem)
{
  const guint lord = problem->piece.index;
  g_autofree char *retitle = g_strdup_printf (
      _ ("Call Him “%s”"),
      sol_titled_name (sol_lord_short_name (scenario, lord).text, SOL_TITLE_LORD).text);

  if (sol_domain_of_lord (scenario, lord) != 0)
    sol_problem_offer (problem, give_seat_his_domain, _ ("Name the Seat After Him"));
  else
    sol_problem_offer (problem, drop_the_of, retitle);
}

/* A stronghold that he shares with the lord whom it is named for is not his own. */
static bool
is_seat_of_another (const SolScenario *scenario, SolCell seat, guint domain)
{
  for (guint i = 0; i < SOL_N_LORDS; i++)
    if (!scenario->lords[i].unused && sol_cell_equal (scenario->lords[i].record.at, seat)
        && sol_domain_of_lord (scenario, i) == domain)
      return true;
  return false;
}

static void
check_seat (SolChecker *checker, guint lord)
{
  const SolScenario *scenario = checker->scenario;
  const SolLordRecord *record = &scenario->lords[lord].record;
  const SolTitle title = sol_title_reading (record->title);
  const guint domain = sol_scenario_get (scenario, SOL_LAYER_DOMAIN, record->at);

  if ((title != SOL_TITLE_LORD_OF && title != SOL_TITLE_NAME_OF_NAME) || domain == 0
      || !sol_terrain_is_stronghold (sol_scenario_terrain (scenario, record->at))
      || g_ascii_strcasecmp (sol_lord_short_name (scenario, lord).text,
                             scenario->domains[domain].name)
             == 0
      || is_seat_of_another (scenario, record->at, domain)
      || (scenario->lords[lord].name[0] == '\0' && sol_domain_of_lord (scenario, lord) == 0))
    return;
  offer_seat_fix (scenario,
                  sol_checker_report (
                      checker, SOL_CODE_LORD_OF_ELSEWHERE, sol_piece (SOL_PIECE_LORD, lord),
                      _ ("%s has his seat at %s, so his title sends players to the wrong domain."),
                      sol_checker_lord_name (checker, lord).text,
                      sol_place_name (scenario, record->at).text));
}

void
sol_check_place_names (SolChecker *checker)
{
  check_namesakes (checker);
  check_domain_0 (checker);
  check_strays (checker);

  /* In a game under way, lords have left their seats. */
  for (guint i = 0; i < SOL_N_LORDS && checker->scenario->days == 0; i++)
    if (sol_checker_is_living (checker, i))
      check_seat (checker, i);
}
