/* Searches for a win with one seed, looking ahead by copying games. */
#pragma once

#include "engine/play/game.h"

typedef enum
{
  SOL_SOLVE_ANY,
  SOL_SOLVE_QUEST, /* destroy the Crown */
  SOL_SOLVE_WAR,   /* take the citadel, or on Revenge nights slay a vital foe */
  SOL_N_SOLVE_WAYS,
} SolSolveWay;

extern const SolTerm sol_solve_ways[SOL_N_SOLVE_WAYS];

enum
{
  SOL_SOLVE_SECONDS = 55, /* a search and its start-up then fit in a minute */
};

/* The search is the same for a world, seed and way on any machine; limits only cut it short. */
typedef struct
{
  guint64 seed;
  SolSolveWay way;
  guint seconds; /* 0 for no limit */
  guint tries;   /* 0 for no limit; unlike seconds, this gives the same answer everywhere */
  bool (*keep_going) (gpointer data); /* asked between tries; may be NULL */
  gpointer data;
} SolSolveSettings;

typedef enum
{
  SOL_SOLVE_WON,
  SOL_SOLVE_IMPOSSIBLE, /* no win can exist, with any seed */
  SOL_SOLVE_GAVE_UP,    /* a limit came first; a win may still exist */
} SolSolveVerdict;

typedef struct
{
  SolSolveVerdict verdict;
  GArray *actions; /* SolAction: the win, in which none is refused; empty without one */
  SolEnding ending;
  guint nights; /* that pass before the day of the win */
  bool crashes; /* one of them has more battles than a Spectrum can report */
  guint tries;
  char *reason; /* why no win can exist, in translated sentences; else NULL */
} SolSolution;

SolSolution *sol_solve (const SolScenario *scenario, const SolSolveSettings *settings);
void sol_solution_free (SolSolution *solution);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolSolution, sol_solution_free)

/* What came of the search, in translated sentences. */
char *sol_solution_tell (const SolSolution *solution);
