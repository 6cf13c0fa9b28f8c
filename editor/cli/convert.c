/* solstice-cli convert: a world from one format to another. */
#include "editor/cli/cli.h"
#include "io/tiled/tmx.h"

#include <glib/gi18n-lib.h>

SolExit
sol_cli_convert (SolCli *cli)
{
  g_autofree char *as = NULL;
  g_autofree char *screen = NULL;
  g_autofree char *villain = NULL;
  gboolean allow_loss = FALSE;
  gboolean map_screen = FALSE;
  const GOptionEntry entries[] = {
    SOL_CLI_OPTION_AS (&as),
    SOL_CLI_OPTION_ALLOW_LOSS (&allow_loss),
    { "screen", 0, 0, G_OPTION_ARG_FILENAME, &screen, N_ ("Give the tape this loading screen"),
      N_ ("FILE.scr") },
    { "map-screen", 0, 0, G_OPTION_ARG_NONE, &map_screen, N_ ("Use the map as the loading screen"),
      NULL },
    { "villain", 0, 0, G_OPTION_ARG_FILENAME, &villain, N_ ("Rename Doomdark"), N_ ("NAME") },
    G_OPTION_ENTRY_NULL,
  };

  if (!sol_cli_parse (cli, entries, 2, 2))
    return SOL_EXIT_USAGE;

  const char *out = cli->operands[1];
  const SolFormat *format = sol_cli_format (cli, out, as);
  if (format == NULL)
    return SOL_EXIT_USAGE;

  g_autoptr (SolScenario) scenario = sol_cli_load (cli, cli->operands[0]);
  if (scenario == NULL)
    return SOL_EXIT_BAD_INPUT;
  if (villain != NULL && !SOL_TEXT_SET (scenario->villain, villain))
    return sol_cli_misuse (cli, _ ("the villain’s name is too long"));
  if (format == &sol_format_xml)
    sol_tmx_keep_private (scenario, cli->operands[0], out);

  const SolWriteOptions options = { format, cli->game, screen, map_screen, allow_loss };
  return sol_cli_save (out, scenario, &options) ? SOL_EXIT_OK : SOL_EXIT_BAD_INPUT;
}
