/* Lifting, turning and moving a piece of a map. */
#include "engine/edit/land/clip.h"

#include "engine/edit/armies/strongholds.h"

#include <glib/gi18n-lib.h>

/* ---- Lifting ---- */

static guint
index_of (const SolClip *clip, SolCell cell)
{
  return (guint) ((cell.y - clip->origin.y) * SOL_CLIP_SIDE + cell.x - clip->origin.x);
}

static void
copy_layer (SolClip *clip, const SolScenario *scenario, SolLayer layer, const SolLimits *limits)
{
  SolCellSet cells;

  sol_limits_open_cells (limits, scenario, layer, &cells);
  SOL_FOR_CELLS (cell, &cells)
    clip->layers[layer][index_of (clip, cell)] = sol_scenario_get (scenario, layer, cell);
}

static void
copy_piece (SolClip *clip, const SolScenario *scenario, SolPiece piece)
{
  SolClipPiece *copy = &clip->pieces[clip->n_pieces++];
  SolCell at;

  sol_scenario_locate (scenario, piece, &at);
  copy->piece = piece;
  copy->x = at.x - clip->origin.x;
  copy->y = at.y - clip->origin.y;
  if (piece.kind == SOL_PIECE_LORD)
    copy->lord = scenario->lords[piece.index];
  else if (piece.kind == SOL_PIECE_PLACE)
    copy->place = scenario->places[piece.index];
  else if (piece.kind == SOL_PIECE_REGIMENT)
    copy->regiment = scenario->regiments[piece.index];
  if (sol_piece_is_stronghold (piece)
      && sol_terrain_is_stronghold (sol_scenario_terrain (scenario, at)))
    clip->layers[SOL_LAYER_TERRAIN][index_of (clip, at)] = sol_scenario_terrain (scenario, at);
}

SolClip *
sol_clip_new (const SolScenario *scenario, const SolCellSet *cells, SolParts parts, SolParts locked)
{
  const SolLimits limits = { *cells, locked };
  SolPieceSet pieces;
  SolCell first, last;
  SolClip *clip;

  if (!sol_cell_set_bounds (cells, &first, &last))
    return NULL;
  clip = g_new0 (SolClip, 1);
  clip->origin = first;
  clip->width = (guint8) (last.x - first.x + 1);
  clip->height = (guint8) (last.y - first.y + 1);
  clip->parts = sol_parts_unlocked (parts, locked);
  memcpy (clip->domains, scenario->domains, sizeof clip->domains);
  memset (clip->layers, SOL_UNTOUCHED, sizeof clip->layers);

  SOL_FOR_CELLS (cell, cells)
    clip->covers[index_of (clip, cell)] = 1;
  for (SolLayer layer = 0; layer < SOL_N_LAYERS; layer++)
    if (clip->parts & sol_layer_part (layer))
      copy_layer (clip, scenario, layer, &limits);
  sol_pieces_within (scenario, cells, &pieces);
  for (SolPiece piece = { 0 }; sol_piece_set_next (&pieces, &piece);)
    if (clip->parts & sol_piece_part (piece))
      copy_piece (clip, scenario, piece);
  return clip;
}

SolClip *
sol_clip_lift (const SolScenario *scenario, const SolCellSet *cells, SolParts parts,
               SolParts locked)
{
  if (parts & SOL_PART_TERRAIN)
    parts |= SOL_PART_STRONGHOLDS;
  return sol_clip_new (scenario, cells, parts, locked);
}

void
sol_clip_narrow (SolClip *clip, SolParts parts)
{
  SolClip *whole = g_memdup2 (clip, sizeof *clip);

  clip->parts &= parts;
  for (SolLayer layer = 0; layer < SOL_N_LAYERS; layer++)
    if (!(clip->parts & sol_layer_part (layer)))
      memset (clip->layers[layer], SOL_UNTOUCHED, sizeof clip->layers[layer]);
  clip->n_pieces = 0;
  for (const SolClipPiece *each = whole->pieces; each < whole->pieces + whole->n_pieces; each++)
    {
      const guint walls = (guint) (each->y * SOL_CLIP_SIDE + each->x);

      if (!(clip->parts & sol_piece_part (each->piece)))
        continue;
      clip->pieces[clip->n_pieces++] = *each;
      if (sol_piece_is_stronghold (each->piece))
        clip->layers[SOL_LAYER_TERRAIN][walls] = whole->layers[SOL_LAYER_TERRAIN][walls];
    }
  g_free (whole);
}

/* ---- Turning ---- */

static SolSpot
turn_point (const SolClip *clip, SolClipTurn turn, int x, int y)
{
  const int from_east = clip->width - 1 - x, from_south = clip->height - 1 - y;

  switch (turn)
    {
    case SOL_TURN_FLIP_ACROSS:
      return (SolSpot){ from_east, y };
    case SOL_TURN_FLIP_DOWN:
      return (SolSpot){ x, from_south };
    case SOL_TURN_RIGHT:
      return (SolSpot){ from_south, x };
    default:
      return (SolSpot){ y, from_east };
    }
}

static guint8
turn_facing (SolClipTurn turn, int facing)
{
  const int turned[] = {
    [SOL_TURN_FLIP_ACROSS] = -facing,
    [SOL_TURN_FLIP_DOWN] = SOL_SOUTH - facing,
    [SOL_TURN_RIGHT] = facing + SOL_EAST,
    [SOL_TURN_LEFT] = facing + SOL_WEST,
  };

  return (guint8) turned[turn] % SOL_N_DIRECTIONS;
}

static void
turn_grid (const SolClip *clip, SolClipTurn turn, guint8 *grid, guint8 empty)
{
  guint8 turned[SOL_CLIP_CELLS];

  memset (turned, empty, sizeof turned);
  for (int y = 0; y < clip->height; y++)
    for (int x = 0; x < clip->width; x++)
      {
        const SolSpot to = turn_point (clip, turn, x, y);

        turned[to.y * SOL_CLIP_SIDE + to.x] = grid[y * SOL_CLIP_SIDE + x];
      }
  memcpy (grid, turned, sizeof turned);
}

void
sol_clip_turn (SolClip *clip, SolClipTurn turn, SolSpot *spot)
{
  const guint8 width = clip->width, height = clip->height;

  turn_grid (clip, turn, clip->covers, 0);
  for (SolLayer layer = 0; layer < SOL_N_LAYERS; layer++)
    turn_grid (clip, turn, clip->layers[layer], SOL_UNTOUCHED);
  for (SolClipPiece *each = clip->pieces; each < clip->pieces + clip->n_pieces; each++)
    {
      const SolSpot to = turn_point (clip, turn, each->x, each->y);

      each->x = (guint8) to.x;
      each->y = (guint8) to.y;
      if (each->piece.kind == SOL_PIECE_LORD)
        each->lord.record.facing = turn_facing (turn, each->lord.record.facing);
    }
  if (turn != SOL_TURN_RIGHT && turn != SOL_TURN_LEFT)
    return;
  clip->width = height;
  clip->height = width;
  if (spot != NULL)
    *spot = (SolSpot){ spot->x + (width - height) / 2, spot->y + (height - width) / 2 };
}

/* ---- Laying down ---- */

SolSpot
sol_clip_centre_on (const SolClip *clip, SolCell cell)
{
  return (SolSpot){ cell.x - (clip->width - 1) / 2, cell.y - (clip->height - 1) / 2 };
}

SolSpot
sol_clip_confine (const SolClip *clip, SolSpot spot)
{
  return (SolSpot){ MAX (0, MIN (spot.x, SOL_WIDTH - clip->width)),
                    MAX (1, MIN (spot.y, SOL_HEIGHT + 1 - clip->height)) };
}

void
sol_clip_get_cells (const SolClip *clip, SolSpot spot, SolCellSet *cells)
{
  *cells = (SolCellSet){ 0 };
  for (int y = 0; y < clip->height; y++)
    for (int x = 0; x < clip->width; x++)
      if (clip->covers[y * SOL_CLIP_SIDE + x])
        sol_cell_set_add (cells, sol_spot_cell (spot, x, y));
}

void
sol_clip_get_coat (const SolClip *clip, SolSpot spot, SolLayer layer, SolCoat *coat)
{
  memset (coat, SOL_UNTOUCHED, sizeof *coat);
  for (int y = 0; y < clip->height; y++)
    for (int x = 0; x < clip->width; x++)
      if (sol_is_on_map (spot.x + x, spot.y + y))
        coat->values[sol_cell_index (sol_spot_cell (spot, x, y))] =
            clip->layers[layer][y * SOL_CLIP_SIDE + x];
}

/* ---- Moving ---- */

static void
blank_source (const SolClip *clip, SolScenario *scenario, const SolLimits *limits)
{
  for (SolLayer layer = 0; layer < SOL_N_LAYERS; layer++)
    {
      SolCellSet cells = { 0 };

      if (clip->parts & sol_layer_part (layer))
        sol_limits_open_cells (limits, scenario, layer, &cells);
      SOL_FOR_CELLS (cell, &cells)
        sol_scenario_set (scenario, layer, cell, sol_layer_blank (layer));
    }
}

/* Takes the clip's strongholds off the map for a moment, so that painting does not free them. */
static void
raise_strongholds (const SolClip *clip, SolScenario *scenario)
{
  for (const SolClipPiece *each = clip->pieces; each < clip->pieces + clip->n_pieces; each++)
    if (sol_piece_is_stronghold (each->piece))
      {
        SolPlace *place = &scenario->places[each->piece.index];

        if (sol_terrain_is_stronghold (sol_scenario_terrain (scenario, place->at)))
          sol_scenario_set (scenario, SOL_LAYER_TERRAIN, place->at, SOL_TERRAIN_PLAINS);
        place->at = SOL_NOWHERE;
      }
}

static void
lay_layer (const SolClip *clip, SolScenario *scenario, SolSpot spot, SolLayer layer,
           SolParts locked)
{
  SolCellSet open;
  SolCoat coat;

  sol_limits_open_cells (&(SolLimits){ .locked = locked }, scenario, layer, &open);
  sol_clip_get_coat (clip, spot, layer, &coat);
  SOL_FOR_CELLS (cell, &open)
    {
      const guint8 value = coat.values[sol_cell_index (cell)];

      if (value == SOL_UNTOUCHED)
        continue;
      if (layer == SOL_LAYER_TERRAIN)
        sol_armies_set_terrain (scenario, cell, SOL_TERRAIN_PLAINS, NULL);
      sol_scenario_set (scenario, layer, cell, value);
    }
}

/* The land has moved already, so the pieces that would bring theirs are only told where. */
static void
lay_piece (const SolClipPiece *each, SolScenario *scenario, SolCell at)
{
  if (each->piece.kind == SOL_PIECE_TOWER)
    scenario->tower = at;
  else if (each->piece.kind == SOL_PIECE_LAKE)
    scenario->lake = at;
  else if (each->piece.kind == SOL_PIECE_PLACE)
    scenario->places[each->piece.index].at = at;
  else
    sol_armies_move (scenario, each->piece, at, NULL);
  if (each->piece.kind == SOL_PIECE_LORD)
    scenario->lords[each->piece.index].record.facing = each->lord.record.facing;
}

bool
sol_clip_move (const SolClip *clip, SolScenario *scenario, const SolCellSet *from, SolSpot spot,
               SolParts locked, GError **error)
{
  if (!sol_is_on_map (spot.x, spot.y)
      || !sol_is_on_map (spot.x + clip->width - 1, spot.y + clip->height - 1))
    {
      g_set_error (
          error, SOL_LAND_ERROR, SOL_LAND_ERROR_NO_ROOM,
          _ ("Part of the selection would leave the map, which is %d cells wide and %d high. Select less."),
          SOL_WIDTH, SOL_HEIGHT);
      return false;
    }
  raise_strongholds (clip, scenario);
  blank_source (clip, scenario, &(SolLimits){ *from, locked });
  for (SolLayer layer = 0; layer < SOL_N_LAYERS; layer++)
    lay_layer (clip, scenario, spot, layer, locked);
  for (const SolClipPiece *each = clip->pieces; each < clip->pieces + clip->n_pieces; each++)
    lay_piece (each, scenario, sol_spot_cell (spot, each->x, each->y));
  return true;
}
