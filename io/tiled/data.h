/* Decodes a tile layer, in every encoding that Tiled saves. */
#pragma once

#include "io/tiled/node.h"

typedef struct
{
  gint64 column, row;
  guint32 gid; /* never 0, and without the bits that flip it */
} SolPlacedTile;

/* The SolPlacedTile of every cell of a <layer> that is not empty. `room` is how many more cells may
 * be decoded, which keeps a small file from unpacking into a huge one. */
GArray *sol_tmx_decode_layer (xmlNode *layer, gsize *room, GError **error);
