/* Where the files that come with Solstice are. They are sought from the program's own place, so an
 * installation can be moved, and the build folder has a share folder of links to the sources. */
#include "editor/app/shell/paths.h"

static char *
share_folder (void)
{
  static const char *const candidates[] = { "share", "../share" };
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = program != NULL ? g_path_get_dirname (program) : NULL;

  for (gsize i = 0; folder != NULL && i < G_N_ELEMENTS (candidates); i++)
    {
      g_autofree char *share = g_canonicalize_filename (candidates[i], folder);
      g_autofree char *ours = g_build_filename (share, "solstice", NULL);

      if (g_file_test (ours, G_FILE_TEST_IS_DIR))
        return g_steal_pointer (&share);
    }
  return g_strdup (SOL_DATADIR);
}

char *
sol_data_path (const char *name)
{
  g_autofree char *share = share_folder ();

  return g_build_filename (share, "solstice", name, NULL);
}

char *
sol_locale_folder (void)
{
  g_autofree char *share = share_folder ();

  return g_build_filename (share, "locale", NULL);
}
