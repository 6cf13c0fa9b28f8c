/* Decodes a tile layer, in every encoding that Tiled saves. */
#include "io/tiled/data.h"

#include "io/packed/unpack.h"

#include <glib/gi18n-lib.h>
#include <zstd.h>

enum
{
  GID_MASK = 0x0FFFFFFF,
};

/* A whole layer, or one chunk of an infinite one. */
typedef struct
{
  xmlNode *data; /* says how it is encoded */
  xmlNode *node; /* holds the tiles */
  gint64 x, y, width, height;
  gsize count;
  guint32 *gids;
} Block;

static bool
fail_count (const Block *block, GError **error)
{
  return sol_xml_fail (
      block->node, error,
      _ ("The layer “%s” is damaged: it should have %lu tiles here. Save the map again from Tiled."),
      sol_tmx_text (block->data->parent, "name"), (gulong) block->count);
}

static const char *
skip_space (const char *text)
{
  while (g_ascii_isspace (*text))
    text++;
  return text;
}

static bool
decode_csv (Block *block, GError **error)
{
  g_autofree char *text = sol_xml_content (block->node);
  const char *next = skip_space (text);

  for (gsize i = 0; i < block->count; i++)
    {
      char *end;
      const guint64 gid = g_ascii_strtoull (next, &end, 10);

      if (!g_ascii_isdigit (*next) || gid > G_MAXUINT32)
        return fail_count (block, error);
      block->gids[i] = (guint32) gid;
      next = skip_space (end);
      if (*next == ',')
        next = skip_space (next + 1);
      else if (*next != '\0')
        return fail_count (block, error);
    }
  return *next == '\0' || fail_count (block, error);
}

static bool
decode_elements (Block *block, GError **error)
{
  gsize count = 0;

  for (xmlNode *tile = block->node->children; tile != NULL; tile = tile->next)
    {
      gint64 gid = 0;

      if (!sol_xml_is (tile, "tile"))
        continue;
      if (count == block->count)
        return fail_count (block, error);
      if (*sol_tmx_text (tile, "gid") && !sol_tmx_number (tile, "gid", 0, G_MAXUINT32, &gid, error))
        return false;
      block->gids[count++] = (guint32) gid;
    }
  return count == block->count || fail_count (block, error);
}

/* NULL if the bytes are damaged. */
static GBytes *
decompress (const char *method, const guint8 *data, gsize size, gsize limit)
{
  if (*method == '\0')
    return g_bytes_new (data, size);
  if (!g_str_equal (method, "zstd"))
    return sol_inflate (data, size, limit);

  g_autofree guint8 *out = g_malloc (limit);
  const gsize made = ZSTD_decompress (out, limit, data, size);

  return ZSTD_isError (made) ? NULL : g_bytes_new_take (g_steal_pointer (&out), made);
}

static bool
decode_base64 (Block *block, GError **error)
{
  static const char *const methods[] = { "", "zlib", "gzip", "zstd", NULL };
  const char *method = sol_tmx_text (block->data, "compression");
  const gsize wanted = block->count * sizeof (guint32);
  g_autofree char *text = sol_xml_content (block->node);
  gsize size;

  if (!g_strv_contains (methods, method))
    return sol_xml_fail (
        block->data, error,
        _ ("The compression “%s” is unknown. In Tiled, set the tile layer format to CSV."), method);

  g_autofree guint8 *packed = g_base64_decode (text, &size);
  g_autoptr (GBytes) bytes = decompress (method, packed, size, wanted);

  if (bytes == NULL || g_bytes_get_size (bytes) != wanted)
    return fail_count (block, error);
  memcpy (block->gids, g_bytes_get_data (bytes, NULL), wanted);
  for (gsize i = 0; i < block->count; i++)
    block->gids[i] = GUINT32_FROM_LE (block->gids[i]);
  return true;
}

static bool
decode (Block *block, GError **error)
{
  const char *encoding = sol_tmx_text (block->data, "encoding");

  if (*encoding == '\0')
    return decode_elements (block, error);
  if (g_str_equal (encoding, "csv"))
    return decode_csv (block, error);
  if (g_str_equal (encoding, "base64"))
    return decode_base64 (block, error);
  return sol_xml_fail (
      block->data, error,
      _ ("The encoding “%s” is unknown. In Tiled, set the tile layer format to CSV."), encoding);
}

/* `sized` is the element that has the block's width and height. */
static bool
add_block (GArray *tiles, Block *block, const xmlNode *sized, gsize *room, GError **error)
{
  if (!sol_tmx_number (sized, "width", 1, G_MAXINT16, &block->width, error)
      || !sol_tmx_number (sized, "height", 1, G_MAXINT16, &block->height, error))
    return false;
  block->count = (gsize) (block->width * block->height);
  if (block->count > *room)
    return sol_xml_fail (
        sized, error,
        _ ("Unpacked, the layers are larger than 16 MiB. Remove those that Solstice does not use."));
  *room -= block->count;

  g_autofree guint32 *gids = block->gids = g_new (guint32, block->count);

  if (!decode (block, error))
    return false;
  for (gint64 i = 0; i < (gint64) block->count; i++)
    {
      SolPlacedTile tile = { block->x + i % block->width, block->y + i / block->width,
                             gids[i] & GID_MASK };

      if (tile.gid != 0)
        g_array_append_val (tiles, tile);
    }
  return true;
}

static bool
add_chunks (GArray *tiles, xmlNode *data, gsize *room, GError **error)
{
  for (xmlNode *chunk = data->children; chunk != NULL; chunk = chunk->next)
    {
      Block block = { .data = data, .node = chunk };

      if (sol_xml_is (chunk, "chunk")
          && !(sol_tmx_number (chunk, "x", G_MININT32, G_MAXINT32, &block.x, error)
               && sol_tmx_number (chunk, "y", G_MININT32, G_MAXINT32, &block.y, error)
               && add_block (tiles, &block, chunk, room, error)))
        return false;
    }
  return true;
}

GArray *
sol_tmx_decode_layer (xmlNode *layer, gsize *room, GError **error)
{
  g_autoptr (GArray) tiles = g_array_new (FALSE, FALSE, sizeof (SolPlacedTile));
  xmlNode *data = sol_xml_child (layer, "data");
  const bool infinite =
      g_str_equal (sol_tmx_text (xmlDocGetRootElement (layer->doc), "infinite"), "1");
  bool ok;

  if (data == NULL)
    ok = sol_xml_fail (layer, error,
                       _ ("The layer “%s” has no data. Save the map again from Tiled."),
                       sol_tmx_text (layer, "name"));
  else if (infinite || sol_xml_child (data, "chunk") != NULL)
    ok = add_chunks (tiles, data, room, error);
  else
    ok = add_block (tiles, &(Block){ .data = data, .node = data }, layer, room, error);
  return ok ? g_steal_pointer (&tiles) : NULL;
}
