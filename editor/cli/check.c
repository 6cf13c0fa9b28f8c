/* solstice-cli check: the checker's problems, as text or JSON. */
#include "editor/cli/cli.h"

#include "io/report/problems.h"

#include <glib/gi18n-lib.h>
#include <locale.h>
#include <stdio.h>

SolExit
sol_cli_check (SolCli *cli)
{
  gboolean json = FALSE, all = FALSE;
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print JSON"), NULL },
    { "all", 0, 0, G_OPTION_ARG_NONE, &all, N_ ("Include dismissed warnings"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  if (!sol_cli_parse (cli, entries, 1, 1))
    return SOL_EXIT_USAGE;

  g_autoptr (SolScenario) scenario = sol_cli_load (cli, cli->operands[0]);
  if (scenario == NULL)
    return SOL_EXIT_BAD_INPUT;

  /* JSON is the same in every locale, messages and all. */
  if (json)
    setlocale (LC_MESSAGES, "C");

  g_autoptr (GPtrArray) problems = sol_check (scenario);
  g_autofree char *text = json ? sol_problems_to_json (problems, scenario, all)
                               : sol_problems_to_text (problems, cli->operands[0], all);
  printf ("%s%s", text, json ? "\n" : "");
  return sol_problems_count (problems, SOL_SEVERITY_ERROR) > 0 ? SOL_EXIT_BAD_INPUT : SOL_EXIT_OK;
}
