/* The window program. */
#include "editor/app/shell/application.h"
#include "io/translations.h"

#include <malloc.h>

#define LAUNCH_SETTLES_MS 1000

/* GDK loads the OpenGL driver even when told to draw with cairo, and that is much of a launch. */
static void
spare_unused_opengl (void)
{
  if (g_strcmp0 (g_getenv ("GSK_RENDERER"), "cairo") == 0)
    g_setenv ("GDK_DEBUG", "gl-disable", FALSE);
}

/* A launch frees megabytes, which the C library would otherwise keep. */
static void
return_spare_memory (gpointer data)
{
  malloc_trim (0);
}

int
main (int argc, char **argv)
{
  g_autoptr (SolApplication) application = NULL;

  sol_translations_init ();
  spare_unused_opengl ();
  application = sol_application_new (G_APPLICATION_DEFAULT_FLAGS);
  g_timeout_add_once (LAUNCH_SETTLES_MS, return_spare_memory, NULL);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
