/* The author's stamps: clips kept by name, one to a file, in the user's data folder. */
#include "editor/app/land/stamps.h"

#include <gio/gio.h>

#include "io/file.h"

#define SUFFIX ".stamp"

static char *
dup_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "solstice", "stamps", NULL);
}

static char *
dup_path (const char *name)
{
  g_autofree char *folder = dup_folder ();
  g_autofree char *file = g_strconcat (name, SUFFIX, NULL);

  return g_build_filename (folder, g_strdelimit (file, G_DIR_SEPARATOR_S, '-'), NULL);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate (*(const char *const *) a, *(const char *const *) b);
}

GStrv
sol_stamps_list (void)
{
  g_autofree char *path = dup_folder ();
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  GPtrArray *names = g_ptr_array_new ();

  for (const char *file; folder != NULL && (file = g_dir_read_name (folder)) != NULL;)
    if (g_str_has_suffix (file, SUFFIX) && g_utf8_validate (file, -1, NULL))
      g_ptr_array_add (names, g_strndup (file, strlen (file) - strlen (SUFFIX)));
  g_ptr_array_sort (names, compare_names);
  g_ptr_array_add (names, NULL);
  return (GStrv) g_ptr_array_free (names, FALSE);
}

SolClip *
sol_stamps_load (const char *name, GError **error)
{
  g_autofree char *path = dup_path (name);
  g_autoptr (GBytes) bytes = sol_file_load (path, error);
  SolClip *clip;

  if (bytes == NULL)
    return NULL;
  clip = sol_clip_from_bytes (bytes, error);
  if (clip == NULL)
    g_prefix_error (error, "%s: ", path);
  return clip;
}

bool
sol_stamps_save (const char *name, const SolClip *clip, GError **error)
{
  g_autofree char *folder = dup_folder ();
  g_autofree char *path = dup_path (name);
  g_autoptr (GBytes) bytes = sol_clip_to_bytes (clip);

  for (guint number = 2; g_file_test (path, G_FILE_TEST_EXISTS); number++)
    {
      g_autofree char *numbered = g_strdup_printf ("%s %u", name, number);

      g_free (path);
      path = dup_path (numbered);
    }
  g_mkdir_with_parents (folder, 0700); /* saving reports it if this fails */
  return sol_file_save (path, bytes, error);
}

bool
sol_stamps_delete (const char *name, GError **error)
{
  g_autofree char *path = dup_path (name);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return g_file_delete (file, NULL, error);
}
