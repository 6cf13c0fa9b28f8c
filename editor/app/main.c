/* The window program. */
#include "editor/app/shell/application.h"
#include "io/install.h"

int
main (int argc, char **argv)
{
  g_autoptr (SolApplication) application = NULL;

  sol_install_init_locale ();
  application = sol_application_new (G_APPLICATION_DEFAULT_FLAGS);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
