/* A clip as a serialised GVariant. It is built of bytes and strings, so it has no byte order. */
#include "engine/edit/land/clip.h"

#include <glib/gi18n-lib.h>

#define MAGIC "Solstice clip 1"

/* Magic; width, height, origin, parts in two bytes; the grids; domains; pieces. */
#define CLIP_TYPE "(s(yyyyyy)aaya(sb)a(yyyysay))"

enum
{
  N_GRIDS = 1 + SOL_N_LAYERS,
  N_FIGURES = 5, /* of a place or a regiment */
};

static GVariant *
new_bytes (const void *data, gsize size)
{
  return g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, data, size, 1);
}

static GVariant *
write_grid (const SolClip *clip, const guint8 *grid)
{
  guint8 packed[SOL_CLIP_CELLS];

  for (gsize y = 0; y < clip->height; y++)
    memcpy (packed + y * clip->width, grid + y * SOL_CLIP_SIDE, clip->width);
  return new_bytes (packed, (gsize) clip->width * clip->height);
}

static GVariant *
write_figures (const SolClipPiece *each)
{
  const SolPlace *place = &each->place;
  const SolRegiment *men = &each->regiment;

  if (each->piece.kind == SOL_PIECE_LORD)
    return new_bytes (&each->lord.record, sizeof each->lord.record);
  if (each->piece.kind == SOL_PIECE_PLACE)
    return new_bytes (
        (guint8[]){ place->left, place->right, place->race, place->riders, place->size },
        N_FIGURES);
  return new_bytes ((guint8[]){ men->order, men->target, men->delay, men->riders, men->size },
                    N_FIGURES);
}

GBytes *
sol_clip_to_bytes (const SolClip *clip)
{
  GVariantBuilder grids = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aay"));
  GVariantBuilder domains = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(sb)"));
  GVariantBuilder pieces = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(yyyysay)"));
  g_autoptr (GVariant) whole = NULL;

  g_variant_builder_add_value (&grids, write_grid (clip, clip->covers));
  for (SolLayer layer = 0; layer < SOL_N_LAYERS; layer++)
    g_variant_builder_add_value (&grids, write_grid (clip, clip->layers[layer]));
  for (guint i = 0; i < SOL_N_DOMAINS; i++)
    g_variant_builder_add (&domains, "(sb)", clip->domains[i].name, clip->domains[i].takes_the);
  for (const SolClipPiece *each = clip->pieces; each < clip->pieces + clip->n_pieces; each++)
    if (each->piece.kind <= SOL_PIECE_REGIMENT)
      g_variant_builder_add (&pieces, "(yyyys@ay)", each->piece.kind, each->piece.index, each->x,
                             each->y, each->piece.kind == SOL_PIECE_LORD ? each->lord.name : "",
                             write_figures (each));
  whole = g_variant_ref_sink (g_variant_new (CLIP_TYPE, MAGIC, clip->width, clip->height,
                                             clip->origin.x, clip->origin.y, clip->parts & 0xFF,
                                             clip->parts >> 8, &grids, &domains, &pieces));
  return g_variant_get_data_as_bytes (whole);
}

static bool
read_bytes (GVariant *array, void *data, gsize size)
{
  if (g_variant_get_size (array) != size)
    return false;
  g_variant_store (array, data);
  return true;
}

static bool
read_grid (const SolClip *clip, GVariant *grids, gsize which, guint8 *grid)
{
  g_autoptr (GVariant) array = g_variant_get_child_value (grids, which);
  guint8 packed[SOL_CLIP_CELLS];

  if (!read_bytes (array, packed, (gsize) clip->width * clip->height))
    return false;
  for (gsize y = 0; y < clip->height; y++)
    memcpy (grid + y * SOL_CLIP_SIDE, packed + y * clip->width, clip->width);
  return true;
}

static bool
read_grids (SolClip *clip, GVariant *grids)
{
  memset (clip->layers, SOL_UNTOUCHED, sizeof clip->layers);
  if (clip->width == 0 || clip->width > SOL_CLIP_SIDE || clip->height == 0
      || clip->height > SOL_CLIP_SIDE || g_variant_n_children (grids) != N_GRIDS
      || !read_grid (clip, grids, 0, clip->covers))
    return false;
  for (SolLayer layer = 0; layer < SOL_N_LAYERS; layer++)
    {
      if (!read_grid (clip, grids, layer + 1, clip->layers[layer]))
        return false;
      for (guint i = 0; i < SOL_CLIP_CELLS; i++)
        if (clip->layers[layer][i] != SOL_UNTOUCHED
            && !sol_layer_allows (layer, clip->layers[layer][i]))
          return false;
    }
  return true;
}

static bool
read_domains (SolClip *clip, GVariant *domains)
{
  if (g_variant_n_children (domains) != SOL_N_DOMAINS)
    return false;
  for (gsize i = 0; i < SOL_N_DOMAINS; i++)
    {
      g_autofree char *name = NULL;
      gboolean takes_the;

      g_variant_get_child (domains, i, "(sb)", &name, &takes_the);
      SOL_TEXT_SET (clip->domains[i].name, name);
      clip->domains[i].takes_the = takes_the;
    }
  return true;
}

static bool
read_figures (SolClipPiece *each, GVariant *figures)
{
  guint8 byte[N_FIGURES];

  if (each->piece.kind == SOL_PIECE_LORD)
    return read_bytes (figures, &each->lord.record, sizeof each->lord.record);
  if (!read_bytes (figures, byte, sizeof byte))
    return false;
  if (each->piece.kind == SOL_PIECE_PLACE)
    {
      each->place = (SolPlace){
        .left = byte[0], .right = byte[1], .race = byte[2], .riders = byte[3], .size = byte[4]
      };
      return each->place.race < SOL_N_GARRISON_RACES;
    }
  each->regiment = (SolRegiment){
    .order = byte[0], .target = byte[1], .delay = byte[2], .riders = byte[3], .size = byte[4]
  };
  return each->regiment.order < SOL_N_ORDERS && each->regiment.size != 0;
}

static bool
read_pieces (SolClip *clip, GVariant *pieces)
{
  if (g_variant_n_children (pieces) > SOL_CLIP_MAX_PIECES)
    return false;
  for (; clip->n_pieces < g_variant_n_children (pieces); clip->n_pieces++)
    {
      SolClipPiece *each = &clip->pieces[clip->n_pieces];
      g_autoptr (GVariant) figures = NULL;
      g_autofree char *name = NULL;
      guint8 kind;

      g_variant_get_child (pieces, clip->n_pieces, "(yyyys@ay)", &kind, &each->piece.index,
                           &each->x, &each->y, &name, &figures);
      each->piece.kind = kind;
      if (kind < SOL_PIECE_LORD || kind > SOL_PIECE_REGIMENT
          || each->piece.index >= sol_piece_capacity (kind) || each->x >= clip->width
          || each->y >= clip->height || !read_figures (each, figures))
        return false;
      if (kind == SOL_PIECE_LORD)
        SOL_TEXT_SET (each->lord.name, name);
    }
  return true;
}

SolClip *
sol_clip_from_bytes (GBytes *bytes, GError **error)
{
  g_autoptr (GVariant) whole =
      g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE (CLIP_TYPE), bytes, FALSE));
  g_autoptr (GVariant) grids = NULL;
  g_autoptr (GVariant) domains = NULL;
  g_autoptr (GVariant) pieces = NULL;
  g_autoptr (SolClip) clip = g_new0 (SolClip, 1);
  g_autofree char *magic = NULL;
  guint8 low, high;

  g_variant_get (whole, "(s(yyyyyy)@aay@a(sb)@a(yyyysay))", &magic, &clip->width, &clip->height,
                 &clip->origin.x, &clip->origin.y, &low, &high, &grids, &domains, &pieces);
  clip->parts = (SolParts) (low | high << 8) & SOL_ALL_PARTS;
  if (g_str_equal (magic, MAGIC) && read_grids (clip, grids) && read_domains (clip, domains)
      && read_pieces (clip, pieces))
    return g_steal_pointer (&clip);
  g_set_error_literal (error, SOL_LAND_ERROR, SOL_LAND_ERROR_DAMAGED,
                       _ ("This piece of map is damaged, or comes from a newer Solstice."));
  return NULL;
}
