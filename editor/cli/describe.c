/* solstice-cli describe: cells' names as the game says them. */
#include "editor/cli/cli.h"
#include "engine/world/names.h"

#include <glib/gi18n-lib.h>
#include <stdio.h>

SolExit
sol_cli_describe (SolCli *cli)
{
  gboolean all = FALSE;
  const GOptionEntry entries[] = {
    { "all", 0, 0, G_OPTION_ARG_NONE, &all, N_ ("Every cell, row by row"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  if (!sol_cli_parse (cli, entries, 1, G_MAXUINT))
    return SOL_EXIT_USAGE;
  if (all == (cli->n_operands > 1))
    return sol_cli_misuse (cli, _ ("give either cells or --all"));

  const guint n_cells = all ? SOL_N_CELLS : cli->n_operands - 1;
  g_autofree SolCell *cells = g_new (SolCell, n_cells);
  for (guint i = 0; i < n_cells; i++)
    if (all)
      cells[i] = sol_cell_from_index (i);
    else if (!sol_cli_cell (cli, cli->operands[i + 1], &cells[i]))
      return SOL_EXIT_USAGE;

  g_autoptr (SolScenario) scenario = sol_cli_load (cli, cli->operands[0]);
  if (scenario == NULL)
    return SOL_EXIT_BAD_INPUT;
  for (guint i = 0; i < n_cells; i++)
    printf ("%u,%u %s\n", cells[i].x, cells[i].y, sol_place_name (scenario, cells[i]).text);
  return SOL_EXIT_OK;
}
