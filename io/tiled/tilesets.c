/* Which tile of which tileset a map's gid stands for. */
#include "io/tiled/tilesets.h"

#include <glib/gi18n-lib.h>

static SolTileset
kind_named (const char *name)
{
  SolTileset kind = 0;

  while (kind < SOL_N_TILESETS && g_ascii_strcasecmp (name, sol_tilesets[kind].name) != 0)
    kind++;
  return kind;
}

/* Only its name is wanted, so a map still reads if its .tsx was left behind. */
static SolTileset
kind_of_external (const char *source, const char *map_path)
{
  g_autofree char *beside = g_path_get_dirname (map_path);
  g_autofree char *folder = g_canonicalize_filename (beside, NULL);
  g_autofree char *path = g_canonicalize_filename (source, folder);
  g_autoptr (GBytes) bytes =
      g_file_test (path, G_FILE_TEST_IS_REGULAR) ? sol_file_load (path, NULL) : NULL;
  g_autoptr (xmlDoc) doc = bytes != NULL ? sol_xml_parse (bytes, NULL) : NULL;
  g_autofree char *stem = g_path_get_basename (source);

  if (doc != NULL)
    return kind_named (sol_tmx_text (xmlDocGetRootElement (doc), "name"));
  return kind_named (g_strdelimit (stem, ".", '\0'));
}

bool
sol_tilesets_read (SolTilesets *tilesets, xmlNode *map, const char *path, GError **error)
{
  *tilesets = (SolTilesets){ 0 };
  for (xmlNode *node = map->children; node != NULL; node = node->next)
    {
      gint64 first_gid;

      if (!sol_xml_is (node, "tileset"))
        continue;
      if (tilesets->count == SOL_MAX_TILESETS)
        return sol_xml_fail (
            node, error,
            _ ("The map has more than %d tilesets. Remove those that it does not use."),
            SOL_MAX_TILESETS);
      if (!sol_tmx_number (node, "firstgid", 1, G_MAXINT32, &first_gid, error))
        return false;

      const char *source = sol_tmx_text (node, "source");
      const SolTileset kind = *source != '\0' ? kind_of_external (source, path)
                                              : kind_named (sol_tmx_text (node, "name"));

      tilesets->first_gids[tilesets->count] = (guint32) first_gid;
      tilesets->kinds[tilesets->count++] = kind;
      tilesets->has[kind] = true;
    }
  return tilesets->count > 0
         || sol_xml_fail (map, error,
                          _ ("The map has no tileset. Start from a map that Solstice exported."));
}

guint
sol_tilesets_find (const SolTilesets *tilesets, guint32 gid, SolTileset wanted)
{
  guint32 first_gid = 0;
  SolTileset kind = SOL_N_TILESETS;

  for (guint i = 0; i < tilesets->count; i++)
    if (tilesets->first_gids[i] <= gid && tilesets->first_gids[i] > first_gid)
      {
        first_gid = tilesets->first_gids[i];
        kind = tilesets->kinds[i];
      }
  if (first_gid == 0 || kind != (tilesets->has[wanted] ? wanted : SOL_N_TILESETS))
    return 0;
  return gid - first_gid + 1;
}
