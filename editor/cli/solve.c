/* solstice-cli solve. */
#include "editor/cli/cli.h"

SolExit
sol_cli_solve (SolCli *cli)
{
  return sol_cli_misuse (cli, "this command is not built yet");
}
