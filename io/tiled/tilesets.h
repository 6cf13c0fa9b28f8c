/* Which tile of which tileset a map's gid stands for. */
#pragma once

#include "io/tiled/layout.h"
#include "io/tiled/node.h"

enum
{
  SOL_MAX_TILESETS = 64,
};

typedef struct
{
  guint count;
  guint32 first_gids[SOL_MAX_TILESETS];
  SolTileset kinds[SOL_MAX_TILESETS]; /* by name; SOL_N_TILESETS for a stranger */
  bool has[SOL_N_TILESETS + 1];
} SolTilesets;

/* `path` is the map's, beside which external tilesets are sought. */
bool sol_tilesets_read (SolTilesets *tilesets, xmlNode *map, const char *path, GError **error);

/* The tile, from 1, if `gid` belongs to the `wanted` tileset; else 0. A stranger is taken for that
 * tileset, renamed, if the map has none of its name. */
guint sol_tilesets_find (const SolTilesets *tilesets, guint32 gid, SolTileset wanted);
