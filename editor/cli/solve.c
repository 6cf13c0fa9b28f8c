/* solstice-cli solve: prints a script that wins. */
#include "editor/cli/cli.h"
#include "engine/study/players/solver.h"
#include "io/script.h"

#include <glib/gi18n-lib.h>
#include <stdio.h>

static bool
parse_way (const SolCli *cli, const char *text, SolSolveWay *way)
{
  *way = text != NULL ? sol_term_find (sol_solve_ways, SOL_N_SOLVE_WAYS, text) : SOL_SOLVE_ANY;
  if (*way < SOL_N_SOLVE_WAYS)
    return true;
  sol_cli_misuse (cli, _ ("--by takes quest or war, not “%s”"), text);
  return false;
}

static bool
parse (SolCli *cli, SolSolveSettings *settings)
{
  g_autofree char *seed = NULL, *by = NULL, *limit = NULL;
  const GOptionEntry entries[] = {
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed, N_ ("The seed to win with (0)"), "N" },
    { "by", 0, 0, G_OPTION_ARG_STRING, &by, N_ ("Win by quest or by war (either)"), N_ ("WAY") },
    { "seconds", 0, 0, G_OPTION_ARG_STRING, &limit, N_ ("How long to search (55)"), "N" },
    G_OPTION_ENTRY_NULL,
  };
  guint64 seconds = SOL_SOLVE_SECONDS;
  const bool good = sol_cli_parse (cli, entries, 1, 1) && parse_way (cli, by, &settings->way)
                    && sol_cli_number (cli, "--seed", seed, 0, G_MAXUINT64, &settings->seed)
                    && sol_cli_number (cli, "--seconds", limit, 1, G_MAXINT32, &seconds);

  settings->seconds = (guint) seconds;
  return good;
}

static void
print_script (const SolSolution *solution, guint64 seed)
{
  const SolRecord record = sol_record (seed, solution->actions);
  g_autofree char *text = sol_record_to_text (&record);
  fputs (text, stdout);
}

SolExit
sol_cli_solve (SolCli *cli)
{
  SolSolveSettings settings = { 0 };

  if (!parse (cli, &settings))
    return SOL_EXIT_USAGE;

  g_autoptr (SolScenario) scenario = sol_cli_load (cli, cli->operands[0]);
  if (scenario == NULL)
    return SOL_EXIT_BAD_INPUT;

  g_autoptr (SolSolution) solution = sol_solve (scenario, &settings);
  g_autofree char *verdict = sol_solution_tell (solution);
  if (solution->verdict == SOL_SOLVE_WON)
    print_script (solution, settings.seed);
  fprintf (stderr, "%s: %s\n", cli->operands[0], verdict);
  return solution->verdict == SOL_SOLVE_WON ? SOL_EXIT_OK : SOL_EXIT_BAD_INPUT;
}
