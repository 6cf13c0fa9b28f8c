/* Strongholds without garrisons, garrisons without strongholds, and the spare ones. */
#include "engine/study/check/checker.h"

#include "engine/edit/armies/roles.h"
#include "engine/edit/armies/strongholds.h"
#include "engine/world/compile.h"

enum
{
  TOKEN_GARRISON = 20, /* units */
};

/* An empty garrison of Doomdark's away from any stronghold is one way of putting a spare aside. */
static bool
is_dark_spare (const SolScenario *scenario, guint index)
{
  const SolPlace *place = &scenario->places[index];

  return place->used && sol_place_role (index) == SOL_ROLE_NONE && place->size == 0
         && place->race == SOL_RACE_DOOMDARK
         && !sol_terrain_is_stronghold (sol_scenario_terrain (scenario, place->at));
}

static void
remove_garrison (SolScenario *scenario, const SolProblem *problem)
{
  sol_armies_free_place (scenario, problem->piece.index);
}

static SolProblem *
report_position (SolChecker *checker, guint index)
{
  const SolPlace *place = &checker->scenario->places[index];
  const SolPiece piece = sol_piece (SOL_PIECE_PLACE, index);
  const SolTerrain terrain = sol_scenario_terrain (checker->scenario, place->at);
  const bool shut_in =
      terrain == SOL_TERRAIN_WASTES && sol_is_walled_in (checker->scenario, place->at);

  if (!sol_cell_is_on_map (place->at))
    {
      const bool marks_lords = place->at.y == 0 && place->race != SOL_RACE_DOOMDARK;
      SolProblem *problem = sol_checker_report (
          checker, SOL_CODE_OFF_MAP, piece,
          marks_lords
              ? _ (
                  "A garrison stands at %u,%u, off the map. Each night a Spectrum writes its mark into other memory.")
              : _ (
                  "A garrison stands at %u,%u, off the map: x runs from 0 to 63, and y from 1 to 61."),
          place->at.x, place->at.y);

      problem->fatal = marks_lords;
      return problem;
    }
  if (shut_in && place->size != 0)
    return sol_checker_report (
        checker, SOL_CODE_STRANDED, piece,
        _ ("A garrison stands on frozen waste at %u,%u, where nobody can ever come."), place->at.x,
        place->at.y);
  if (!shut_in && !sol_terrain_is_stronghold (terrain))
    return sol_checker_report (
        checker, SOL_CODE_GARRISON_ASTRAY, piece,
        _ ("A garrison stands at %u,%u, where there is no keep or citadel. No lord can take men from it or post men to it."),
        place->at.x, place->at.y);
  return NULL;
}

/* Once every garrison is in use, what is left becomes a ruin. */
static void
man_strongholds (SolScenario *scenario, const SolProblem *problem)
{
  SOL_FOR_CELLS (cell, &problem->cells)
    {
      const int place = sol_armies_add_garrison (scenario, cell, NULL);

      if (place < 0)
        sol_scenario_set (scenario, SOL_LAYER_TERRAIN, cell, SOL_TERRAIN_RUIN);
      else if (scenario->places[place].size == 0)
        scenario->places[place].size = TOKEN_GARRISON;
    }
}

static SolProblem *
report_unmanned (SolChecker *checker, const SolCellSet *cells)
{
  const guint count = sol_cell_set_count (cells);
  const SolCell first = sol_cell_set_first (cells);

  if (count == 1)
    return sol_checker_report (
        checker, SOL_CODE_NO_GARRISON, SOL_NO_PIECE,
        _ ("%s at %u,%u has no men. A Spectrum offers another garrison’s men there, and taking them corrupts the game."),
        sol_phrase_capitalise (sol_place_name (checker->scenario, first)).text, first.x, first.y);
  return sol_checker_report (
      checker, SOL_CODE_NO_GARRISON, SOL_NO_PIECE,
      ngettext (
          "%u keep or citadel has no men, at %u,%u. A Spectrum offers another garrison’s men there, and taking them corrupts the game.",
          "%u keeps and citadels have no men, the first at %u,%u. A Spectrum offers another garrison’s men there, and taking them corrupts the game.",
          count),
      count, first.x, first.y);
}

static void
check_unmanned (SolChecker *checker)
{
  const SolScenario *scenario = checker->scenario;
  SolCellSet cells, citadels;
  guint room = 0;

  sol_scenario_find (scenario, SOL_LAYER_TERRAIN, SOL_TERRAIN_KEEP, &cells);
  sol_scenario_find (scenario, SOL_LAYER_TERRAIN, SOL_TERRAIN_CITADEL, &citadels);
  sol_cell_set_unite (&cells, &citadels);
  for (guint i = 0; i < SOL_N_GARRISONS; i++)
    {
      const SolPlace *place = &scenario->places[i];

      if (place->used && place->size != 0)
        sol_cell_set_remove (&cells, place->at);
      else
        room += !place->used || sol_cell_set_has (&cells, place->at);
    }
  if (sol_cell_set_is_empty (&cells))
    return;

  const guint count = sol_cell_set_count (&cells);
  SolProblem *problem = report_unmanned (checker, &cells);
  problem->cells = cells;
  sol_problem_offer (problem, man_strongholds,
                     room >= count ? _ ("Add Men")
                     : room == 0   ? ngettext ("Make It a Ruin", "Make Them Ruins", count)
                                   : _ ("Add Men, Ruin the Rest"));
}

/* A corner's four cells, if nothing of note is on them. */
static bool
find_bare_corner (const SolScenario *scenario, SolCellSet *corner)
{
  for (guint i = 0; i < 4; i++)
    {
      SolPieceSet pieces;
      SolPiece piece = SOL_NO_PIECE;
      bool bare = true;

      *corner = (SolCellSet){ 0 };
      sol_cell_set_add (corner, sol_cell (i & 1 ? SOL_WIDTH - 1 : 0, i & 2 ? SOL_HEIGHT : 1));
      sol_cell_set_grow (corner);
      sol_pieces_within (scenario, corner, &pieces);
      while (sol_piece_set_next (&pieces, &piece))
        bare &= sol_piece_is_stronghold (piece) && is_dark_spare (scenario, piece.index);
      SOL_FOR_CELLS (cell, corner)
        bare &= sol_scenario_get (scenario, SOL_LAYER_OBJECT, cell) < SOL_OBJECT_ICE_CROWN;
      if (bare)
        return true;
    }
  return false;
}

static void
park_spares (SolScenario *scenario, const SolProblem *problem)
{
  SolCellSet corner;
  SolCell parking;

  if (!sol_scenario_parking (scenario, &parking) && find_bare_corner (scenario, &corner))
    SOL_FOR_CELLS (cell, &corner)
      {
        sol_scenario_set (scenario, SOL_LAYER_TERRAIN, cell, SOL_TERRAIN_WASTES);
        sol_scenario_set (scenario, SOL_LAYER_OBJECT, cell, SOL_OBJECT_NOTHING);
        sol_scenario_set (scenario, SOL_LAYER_SEPARATOR, cell, 0);
      }
  for (guint i = 0; i < SOL_N_GARRISONS; i++)
    if (is_dark_spare (scenario, i))
      sol_armies_free_place (scenario, i);
}

static void
check_spares (SolChecker *checker)
{
  const SolScenario *scenario = checker->scenario;
  guint unused = 0, spares = 0;
  SolCellSet corner;
  SolCell cell;

  for (guint i = 0; i < SOL_N_GARRISONS; i++)
    {
      unused += !scenario->places[i].used;
      spares += is_dark_spare (scenario, i);
    }
  if (unused + spares == 0)
    return;

  const bool parking = sol_scenario_parking (scenario, &cell);
  spares += parking ? 0 : unused;
  if (spares == 0)
    return;

  SolProblem *problem = sol_checker_report (
      checker, SOL_CODE_NO_PARKING, SOL_NO_PIECE,
      ngettext (
          "%u spare garrison counts as the enemy’s, and adds %u to the ice fear everywhere. Spares do no harm on frozen waste with no land beside it, such as four frozen cells in a corner.",
          "%u spare garrisons count as the enemy’s, and add %u to the ice fear everywhere. Spares do no harm on frozen waste with no land beside it, such as four frozen cells in a corner.",
          spares),
      spares, 2 * spares);
  if (parking)
    sol_problem_offer (problem, park_spares, _ ("Park the Spares"));
  else if (find_bare_corner (scenario, &corner))
    {
      problem->cells = corner;
      sol_problem_offer (problem, park_spares, _ ("Freeze a Corner"));
    }
}

void
sol_check_garrisons (SolChecker *checker)
{
  for (guint i = 0; i < SOL_N_GARRISONS; i++)
    if (checker->scenario->places[i].used && !is_dark_spare (checker->scenario, i))
      {
        SolProblem *problem = report_position (checker, i);

        if (problem != NULL && sol_place_role (i) == SOL_ROLE_NONE)
          sol_problem_offer (problem, remove_garrison, _ ("Remove the Garrison"));
      }
  check_unmanned (checker);
  check_spares (checker);
}
