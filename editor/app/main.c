/* The window program. */
#include <glib/gi18n-lib.h>
#include <locale.h>

#include "editor/app/shell/application.h"
#include "editor/app/shell/paths.h"

int
main (int argc, char **argv)
{
  g_autofree char *locale_folder = sol_locale_folder ();
  g_autoptr (SolApplication) application = NULL;

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, locale_folder);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  application = sol_application_new (G_APPLICATION_DEFAULT_FLAGS);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
