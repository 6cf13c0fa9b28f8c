/* solstice-cli generate. */
#include "editor/cli/cli.h"

SolExit
sol_cli_generate (SolCli *cli)
{
  return sol_cli_misuse (cli, "this command is not built yet");
}
