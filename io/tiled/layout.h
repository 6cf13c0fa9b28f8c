/* How a scenario's layers and values are spelt in a Tiled map. */
#pragma once

#include "engine/world/scenario.h"

/* The map property that carries the rest of the scenario, as the text of a scenario file. */
#define SOL_TMX_PROPERTY "Solstice scenario"

enum
{
  SOL_TMX_BORDER = 1, /* cells of frozen waste around the game's map */
  SOL_TMX_WIDTH = SOL_WIDTH + 2 * SOL_TMX_BORDER,
  SOL_TMX_HEIGHT = SOL_HEIGHT + 2 * SOL_TMX_BORDER,
  SOL_TMX_TILE_PIXELS = 64,
};

typedef enum
{
  SOL_TILESET_TERRAIN,
  SOL_TILESET_FLAGS,
  SOL_TILESET_THINGS,
  SOL_TILESET_AREAS,
  SOL_N_TILESETS,
} SolTileset;

/* A tile is a position in its tileset, from 1; 0 is an empty cell. */
enum
{
  SOL_TILE_MOUNTAINS = 14,
  SOL_TILE_ARMY = 15,
  SOL_TILE_MIST = 3,
};

typedef struct
{
  const char *name;
  guint first_gid; /* in the maps that we write */
} SolTilesetInfo;

typedef struct
{
  const char *name;
  SolTileset tileset;
} SolTmxLayerInfo;

extern const SolTilesetInfo sol_tilesets[SOL_N_TILESETS];
extern const SolTmxLayerInfo sol_tmx_layers[SOL_N_LAYERS];

guint sol_tile_for_value (SolLayer layer, guint8 value);

/* False if the game has nothing for that tile. */
bool sol_value_for_tile (SolLayer layer, guint tile, guint8 *value);
