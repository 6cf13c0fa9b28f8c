/* Where the files that come with Solstice are. They are sought from the program's own place, so an
 * installation can be moved, and the build folder has a share folder of links to the sources. */
#include "config.h"

#include "editor/app/shell/paths.h"

char *
sol_data_path (const char *name)
{
  static const char *const candidates[] = { "share/solstice", "../share/solstice" };
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = program != NULL ? g_path_get_dirname (program) : NULL;

  for (gsize i = 0; folder != NULL && i < G_N_ELEMENTS (candidates); i++)
    {
      g_autofree char *data = g_canonicalize_filename (candidates[i], folder);

      if (g_file_test (data, G_FILE_TEST_IS_DIR))
        return g_build_filename (data, name, NULL);
    }
  return g_build_filename (SOL_PKGDATADIR, name, NULL);
}

char *
sol_display_path (const char *path)
{
  const char *home = g_get_home_dir ();
  const gsize length = strlen (home);
  g_autofree char *shortened = NULL;

  if (length > 1 && g_str_has_prefix (path, home) && (path[length] == '/' || path[length] == '\0'))
    path = shortened = g_strconcat ("~", path + length, NULL);
  return g_filename_display_name (path);
}
