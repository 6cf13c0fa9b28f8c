/* What Solstice remembers between runs. The file is read afresh each time, so that two running
 * copies do not undo each other's changes. Values are escaped, since a path need not be UTF-8. */
#include "editor/app/shell/settings.h"

#define GROUP "Solstice"
#define RECENT_KEY "recent"
#define MAX_RECENT 10

static const char *const keys[SOL_N_PREFERENCES] = {
  [SOL_PREFERENCE_GAME_COPY] = "game-copy",
  [SOL_PREFERENCE_STYLE] = "style",
  [SOL_PREFERENCE_EXPORT_FORMAT] = "export-format",
};

static char *
settings_path (void)
{
  return g_build_filename (g_get_user_config_dir (), "solstice", "settings.ini", NULL);
}

static char *
read_value (const char *key)
{
  g_autofree char *path = settings_path ();
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *escaped = NULL;

  if (g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL))
    escaped = g_key_file_get_value (file, GROUP, key, NULL);
  return escaped != NULL ? g_uri_unescape_string (escaped, NULL) : NULL;
}

static void
write_value (const char *key, const char *value)
{
  g_autofree char *path = settings_path ();
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *escaped = g_uri_escape_string (value, "/", TRUE);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GError) error = NULL;

  g_key_file_load_from_file (file, path, G_KEY_FILE_KEEP_COMMENTS, NULL);
  g_key_file_set_value (file, GROUP, key, escaped);
  g_mkdir_with_parents (folder, 0700);
  if (!g_key_file_save_to_file (file, path, &error))
    g_message ("%s", error->message);
}

const char *
sol_settings_get (SolPreference setting)
{
  g_autofree char *value = read_value (keys[setting]);

  return g_intern_string (value);
}

void
sol_settings_set (SolPreference setting, const char *value)
{
  if (g_strcmp0 (value, sol_settings_get (setting)) != 0)
    write_value (keys[setting], value);
}

/* FIRST, if it is not NULL, and then the other recent files. */
static GStrv
list_recent (const char *first)
{
  g_autofree char *value = read_value (RECENT_KEY);
  g_auto (GStrv) paths = g_strsplit (value != NULL ? value : "", "\n", -1);
  g_autoptr (GStrvBuilder) kept = g_strv_builder_new ();

  if (first != NULL)
    g_strv_builder_add (kept, first);
  for (guint i = 0, n = first != NULL; paths[i] != NULL && n < MAX_RECENT; i++)
    if (g_strcmp0 (paths[i], first) != 0 && g_file_test (paths[i], G_FILE_TEST_IS_REGULAR))
      {
        g_strv_builder_add (kept, paths[i]);
        n++;
      }
  return g_strv_builder_end (kept);
}

GStrv
sol_settings_dup_recent (void)
{
  return list_recent (NULL);
}

void
sol_settings_add_recent (const char *path)
{
  g_auto (GStrv) paths = list_recent (path);
  g_autofree char *value = g_strjoinv ("\n", paths);
  g_autofree char *old_value = read_value (RECENT_KEY);

  if (g_strcmp0 (value, old_value) != 0)
    write_value (RECENT_KEY, value);
}
