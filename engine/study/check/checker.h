/* What the checker's rules share: the facts about a world, and the way to report a problem. */
#pragma once

#include "engine/edit/armies/pieces.h"
#include "engine/study/check/codes.h"
#include "engine/study/check/night-report.h"
#include "engine/study/check/reach.h"

#include <glib/gi18n-lib.h>

/* A night played at once, with nobody moving. */
typedef struct
{
  SolEnding ending; /* if dusk ended the game */
  SolNightReport report;
  SolCellSet fought, lost;
  bool marched[SOL_N_REGIMENTS]; /* dawn finds it on another cell */
} SolTrialNight;

typedef struct
{
  const SolScenario *scenario;
  SolGame game; /* as play would start */
  SolReach reach;
  SolTrialNight first_night;
  SolCellSet walkable;
  SolCellSet lures; /* the Free lords and garrisons that regiments turn aside for */
  GPtrArray *problems[SOL_N_CODES];
} SolChecker;

SolChecker *sol_checker_new (const SolScenario *scenario);

/* Frees the checker, and returns its problems in order, with their keys. */
GPtrArray *sol_checker_finish (SolChecker *checker);

void sol_checker_try_night (const SolChecker *checker, guint64 seed, SolTrialNight *night);

/* Adds a problem, which the caller may go on to fill in. The piece's cell is its cell. */
SolProblem *sol_checker_report (SolChecker *checker, SolCode code, SolPiece piece,
                                const char *format, ...) G_GNUC_PRINTF (4, 5);
/* A NULL fix offers nothing. */
void sol_problem_offer (SolProblem *problem, SolFixFunc fix, const char *label);

/* A lord's name to start a sentence. */
SolPhrase sol_checker_lord_name (const SolChecker *checker, guint lord);

static inline bool
sol_checker_is_living (const SolChecker *checker, guint lord)
{
  return (checker->reach.living >> lord & 1) != 0;
}

/* Whether all eight neighbours are frozen. */
bool sol_is_walled_in (const SolScenario *scenario, SolCell cell);

/* Fixes that several rules offer. */
void sol_fix_move_to_open_land (SolScenario *scenario, const SolProblem *problem);
void sol_fix_drop_bad_links (SolScenario *scenario, const SolProblem *problem);

/* The nearest cell outside `taken` that is neither frozen, walled in nor a stronghold. */
bool sol_find_open_land (const SolScenario *scenario, SolCell near, const SolCellSet *taken,
                         SolCell *found);

/* The rules, a file of them each. */
void sol_check_limits (SolChecker *checker);
void sol_check_lords (SolChecker *checker);
void sol_check_garrisons (SolChecker *checker);
void sol_check_regiments (SolChecker *checker);
void sol_check_routes (SolChecker *checker);
void sol_check_victory (SolChecker *checker);
void sol_check_house_rules (SolChecker *checker);
void sol_check_place_names (SolChecker *checker);
void sol_check_words (SolChecker *checker);
