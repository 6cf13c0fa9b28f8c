/* The checker: what breaks a world, and what its author probably did not mean. */
#pragma once

#include "engine/world/scenario.h"

typedef enum
{
  SOL_SEVERITY_WARNING, /* probably not meant; may be dismissed */
  SOL_SEVERITY_ERROR,   /* breaks the game or makes it pointless */
} SolSeverity;

typedef struct _SolProblem SolProblem;
typedef void (*SolFixFunc) (SolScenario *scenario, const SolProblem *problem);

struct _SolProblem
{
  const char *code; /* stable, such as "no-crown"; docs/checker.md lists them all */
  SolSeverity severity;
  bool naming; /* it is about names, not play */
  bool fatal;  /* the 1984 game is sure to hang, crash or overrun its memory */
  bool dismissed;
  char key[SOL_NAME_SIZE]; /* the code and its subject, for SolScenario.dismissed */
  char *message;           /* translated plain sentences */

  SolCellSet cells;            /* may be empty */
  SolPiece piece;              /* the first piece concerned, or SOL_PIECE_NONE */
  guint domain;                /* the domain concerned, or 0 */
  bool stack[SOL_N_REGIMENTS]; /* more regiments on the piece's cell with the same fault */

  char *fix_label; /* translated; NULL if only the author can decide */
  SolFixFunc fix;
};

/* Every SolProblem, errors first, dismissed warnings included. Any scenario may be given. */
GPtrArray *sol_check (const SolScenario *scenario);

/* How many problems of a severity there are, less the dismissed ones. */
guint sol_problems_count (const GPtrArray *problems, SolSeverity severity);

/* Applies the fix to the scenario in which the problem was found. False if it has none. */
bool sol_problem_fix (const SolProblem *problem, SolScenario *scenario);

/* Has the scenario remember, or forget, that a warning is meant. False for an error, and if the
 * scenario's list is full. */
bool sol_problem_dismiss (const SolProblem *problem, SolScenario *scenario, bool dismissed);

/* Why the world is sure to hang or crash the 1984 game, in translated sentences, one line for each
 * reason; NULL if it is not. House rules are left out, as an export leaves them out. */
char *sol_check_why_fatal (const SolScenario *scenario);

typedef enum
{
  SOL_WIN_BY_QUEST, /* the Ice Crown is destroyed */
  SOL_WIN_BY_WAR,   /* Doomdark's citadel falls */
  SOL_WIN_BY_FEUD,  /* on Revenge nights, a vital lord of Doomdark's dies */
  SOL_N_WINS,
} SolWin;

/* Why no such win can exist, whatever the player does, in translated sentences; NULL if one may.
 * Only a routed lord who flees into the citadel by chance is not reckoned with. */
char *sol_check_why_no_win (const SolScenario *scenario, SolWin win);
