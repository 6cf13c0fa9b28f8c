/* How a scenario's layers and values are spelt in a Tiled map. */
#include "io/tiled/layout.h"

const SolTilesetInfo sol_tilesets[SOL_N_TILESETS] = {
  [SOL_TILESET_TERRAIN] = { "terrain", 1 },
  [SOL_TILESET_FLAGS] = { "flags", 137 },
  [SOL_TILESET_THINGS] = { "things", 153 },
  [SOL_TILESET_AREAS] = { "areas", 185 },
};

const SolTmxLayerInfo sol_tmx_layers[SOL_N_LAYERS] = {
  [SOL_LAYER_TERRAIN] = { "Terrain", SOL_TILESET_TERRAIN },
  [SOL_LAYER_OBJECT] = { "Things", SOL_TILESET_THINGS },
  [SOL_LAYER_DOMAIN] = { "Area", SOL_TILESET_AREAS },
  [SOL_LAYER_SEPARATOR] = { "Domain", SOL_TILESET_FLAGS },
  [SOL_LAYER_MIST] = { "Mist", SOL_TILESET_FLAGS },
};

guint
sol_tile_for_value (SolLayer layer, guint8 value)
{
  if (layer == SOL_LAYER_TERRAIN && value == SOL_TERRAIN_MOUNTAINS)
    return SOL_TILE_MOUNTAINS;
  if (layer == SOL_LAYER_TERRAIN && value >= SOL_TERRAIN_ARMY)
    return 0;
  return layer == SOL_LAYER_MIST && value != 0 ? SOL_TILE_MIST : value;
}

static guint8
terrain_for_tile (guint tile)
{
  if (tile == 0 || tile == SOL_TILE_ARMY)
    return SOL_TERRAIN_PLAINS;
  return tile == SOL_TILE_MOUNTAINS ? SOL_TERRAIN_MOUNTAINS : (guint8) tile;
}

bool
sol_value_for_tile (SolLayer layer, guint tile, guint8 *value)
{
  switch (layer)
    {
    case SOL_LAYER_TERRAIN:
      *value = terrain_for_tile (tile);
      return tile <= SOL_TILE_ARMY;
    case SOL_LAYER_OBJECT:
      *value = (guint8) tile;
      return tile < SOL_N_OBJECTS;
    case SOL_LAYER_DOMAIN:
      *value = (guint8) tile;
      return tile < SOL_N_DOMAINS;
    default:
      *value = tile != 0;
      return true;
    }
}
