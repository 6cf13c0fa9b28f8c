/* Our tileset's pictures, which make-tiles.c draws from icons/ when Solstice is built. */
#pragma once

#include "io/tiled/layout.h"

typedef struct
{
  SolTileset tileset;
  guint tile;
  const char *name;
  const char *png; /* in base64 */
} SolTilePicture;

/* By tileset and tile, ending with one whose name is NULL. */
extern const SolTilePicture sol_tile_pictures[];
