/* solstice-cli forecast. */
#include "editor/cli/cli.h"

SolExit
sol_cli_forecast (SolCli *cli)
{
  return sol_cli_misuse (cli, "this command is not built yet");
}
