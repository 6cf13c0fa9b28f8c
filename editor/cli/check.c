/* solstice-cli check. */
#include "editor/cli/cli.h"

SolExit
sol_cli_check (SolCli *cli)
{
  return sol_cli_misuse (cli, "this command is not built yet");
}
