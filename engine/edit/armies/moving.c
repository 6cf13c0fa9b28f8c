/* Moving pieces across the map and off it, with the buildings that they stand for. */
#include "engine/edit/armies/pieces.h"

#include "engine/edit/armies/orders.h"
#include "engine/edit/armies/strongholds.h"
#include "engine/world/relic.h"

#include <glib/gi18n-lib.h>

/* The terrain that a piece on a cell would take along, or plains for none. */
static SolTerrain
get_building (const SolScenario *scenario, SolPiece piece, SolCell cell)
{
  SolTerrain terrain = sol_scenario_terrain (scenario, cell);

  if ((sol_piece_is_stronghold (piece) && sol_terrain_is_stronghold (terrain))
      || (piece.kind == SOL_PIECE_TOWER && terrain == SOL_TERRAIN_TOWER)
      || (piece.kind == SOL_PIECE_LAKE && terrain == SOL_TERRAIN_LAKE))
    return terrain;
  return SOL_TERRAIN_PLAINS;
}

static bool
check_way_clear (const SolScenario *scenario, const SolPieceSet *moving, SolPiece piece,
                 SolCell from, SolCell to, GError **error)
{
  int other = sol_scenario_stronghold_at (scenario, to);

  if (other < 0 || moving->has[SOL_PIECE_PLACE][other])
    return true;
  if (!sol_piece_is_stronghold (piece)
      && get_building (scenario, piece, from) == SOL_TERRAIN_PLAINS)
    return true;
  g_set_error (error, SOL_ARMIES_ERROR, SOL_ARMIES_ERROR_OCCUPIED,
               _ ("%s stands at %u,%u. Choose another cell."),
               sol_piece_name (scenario, sol_piece (SOL_PIECE_PLACE, (guint) other)).text, to.x,
               to.y);
  return false;
}

static void
set_position (SolScenario *scenario, SolPiece piece, SolCell to)
{
  if (piece.kind == SOL_PIECE_LORD)
    sol_armies_use_lord (scenario, piece.index, to);
  else if (piece.kind == SOL_PIECE_PLACE)
    scenario->places[piece.index].at = to;
  else if (piece.kind == SOL_PIECE_REGIMENT)
    scenario->regiments[piece.index].at = to;
  else if (piece.kind == SOL_PIECE_TOWER)
    scenario->tower = to;
  else if (piece.kind == SOL_PIECE_LAKE)
    scenario->lake = to;
  else if (piece.kind == SOL_PIECE_RELIC)
    {
      scenario->relics[piece.index].state = SOL_RELIC_LYING;
      scenario->relics[piece.index].holder = 0;
      scenario->relics[piece.index].at = to;
    }
}

typedef struct
{
  SolPiece piece;
  SolCell from, to;
  SolTerrain building;
} Move;

static Move
plan_move (const SolScenario *scenario, SolPiece piece, SolCell from, SolCell to)
{
  Move move = { piece, from, to, get_building (scenario, piece, from) };

  if (!sol_piece_is_stronghold (piece) && get_building (scenario, piece, to) != SOL_TERRAIN_PLAINS)
    move.building = SOL_TERRAIN_PLAINS;
  return move;
}

static void
make_moves (SolScenario *scenario, const Move *moves, guint count)
{
  for (guint i = 0; i < count; i++)
    set_position (scenario, moves[i].piece, moves[i].to);
  for (guint i = 0; i < count; i++)
    if (moves[i].building != SOL_TERRAIN_PLAINS
        && sol_scenario_stronghold_at (scenario, moves[i].from) < 0)
      sol_scenario_set (scenario, SOL_LAYER_TERRAIN, moves[i].from, SOL_TERRAIN_PLAINS);
  for (guint i = 0; i < count; i++)
    if (moves[i].building != SOL_TERRAIN_PLAINS)
      sol_scenario_set (scenario, SOL_LAYER_TERRAIN, moves[i].to, (guint8) moves[i].building);
}

bool
sol_armies_move (SolScenario *scenario, SolPiece piece, SolCell to, GError **error)
{
  SolPieceSet moving = { 0 };
  SolCell from = SOL_NOWHERE;
  Move move;

  moving.has[piece.kind][piece.index] = true;
  sol_scenario_locate (scenario, piece, &from);
  if (!sol_armies_check_on_map (to.x, to.y, error)
      || !check_way_clear (scenario, &moving, piece, from, to, error))
    return false;
  move = plan_move (scenario, piece, from, to);
  make_moves (scenario, &move, 1);
  return true;
}

bool
sol_armies_shift (SolScenario *scenario, const SolPieceSet *pieces, int dx, int dy, GError **error)
{
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (Move));

  for (SolPiece piece = { 0 }; sol_piece_set_next (pieces, &piece);)
    {
      SolCell from, to;
      Move move;

      if (!sol_scenario_locate (scenario, piece, &from))
        continue;
      to = sol_cell (from.x + dx, from.y + dy);
      if (!sol_armies_check_on_map (from.x + dx, from.y + dy, error)
          || !check_way_clear (scenario, pieces, piece, from, to, error))
        return false;
      move = plan_move (scenario, piece, from, to);
      g_array_append_val (moves, move);
    }
  make_moves (scenario, (const Move *) moves->data, moves->len);
  return true;
}

static void
forget_in_will (SolWill *will, guint lord)
{
  if (will->has_liege && will->liege == lord)
    {
      will->has_liege = false;
      will->liege = 0;
    }
  if (will->has_foe && will->foe == lord)
    {
      will->has_foe = false;
      will->foe = 0;
    }
}

static void
retire_lord (SolScenario *scenario, guint lord)
{
  scenario->lords[lord].unused = true;
  for (guint i = 0; i < SOL_N_REGIMENTS; i++)
    {
      SolRegiment *regiment = &scenario->regiments[i];

      if (regiment->size != 0 && regiment->order == SOL_ORDER_HUNT && regiment->target == lord)
        sol_regiment_set_order (scenario, regiment, SOL_ORDER_HUNT, SOL_LORD_MOONPRINCE);
    }
  for (guint i = 0; i < SOL_N_RELICS; i++)
    if (sol_relic_is_held_by (&scenario->relics[i], lord))
      set_position (scenario, sol_piece (SOL_PIECE_RELIC, i), scenario->lords[lord].record.at);
  for (guint i = 0; i < SOL_N_LORDS; i++)
    {
      forget_in_will (&scenario->lords[i].will, lord);
      if (scenario->current_lord == lord && !scenario->lords[i].unused)
        scenario->current_lord = (guint8) i;
    }
}

static void
remove_place (SolScenario *scenario, SolPiece piece)
{
  SolCell cell = scenario->places[piece.index].at;
  bool built = get_building (scenario, piece, cell) != SOL_TERRAIN_PLAINS;

  sol_armies_free_place (scenario, piece.index);
  if (built && sol_scenario_stronghold_at (scenario, cell) < 0)
    sol_scenario_set (scenario, SOL_LAYER_TERRAIN, cell, SOL_TERRAIN_PLAINS);
}

bool
sol_armies_remove (SolScenario *scenario, SolPiece piece)
{
  switch (piece.kind)
    {
    case SOL_PIECE_LORD:
      retire_lord (scenario, piece.index);
      return true;
    case SOL_PIECE_PLACE:
      remove_place (scenario, piece);
      return true;
    case SOL_PIECE_REGIMENT:
      memset (&scenario->regiments[piece.index], 0, sizeof (SolRegiment));
      return true;
    case SOL_PIECE_RELIC:
      memset (&scenario->relics[piece.index], 0, sizeof (SolRelic));
      SOL_TEXT_SET (scenario->relic_names[piece.index], "");
      return true;
    default:
      return false;
    }
}
