/* Adding, moving, removing and counting what stands on the map. */
#include "engine/edit/armies/pieces.h"

#include "engine/edit/armies/orders.h"
#include "engine/edit/armies/strongholds.h"

#include <glib/gi18n-lib.h>

G_DEFINE_QUARK (sol_armies_error, sol_armies_error)

bool
sol_piece_set_next (const SolPieceSet *set, SolPiece *piece)
{
  guint index = piece->index + 1U;

  for (SolPieceKind kind = piece->kind; kind < SOL_N_PIECE_KINDS; kind++, index = 0)
    for (guint end = kind == SOL_PIECE_NONE ? 0 : sol_piece_capacity (kind); index < end; index++)
      if (set->has[kind][index])
        {
          *piece = sol_piece (kind, index);
          return true;
        }
  return false;
}

guint
sol_piece_set_count (const SolPieceSet *set, SolPieceKind kind)
{
  guint count = 0;

  for (guint i = 0; i < sol_piece_capacity (kind); i++)
    count += set->has[kind][i];
  return count;
}

void
sol_pieces_within (const SolScenario *scenario, const SolCellSet *cells, SolPieceSet *pieces)
{
  SolCell at;

  memset (pieces, 0, sizeof *pieces);
  for (SolPieceKind kind = SOL_PIECE_LORD; kind < SOL_N_PIECE_KINDS; kind++)
    for (guint i = 0, end = sol_piece_capacity (kind); i < end; i++)
      pieces->has[kind][i] =
          sol_scenario_locate (scenario, sol_piece (kind, i), &at) && sol_cell_set_has (cells, at);
}

void
sol_pieces_at (const SolScenario *scenario, SolCell cell, SolPieceSet *pieces)
{
  SolCellSet cells = { 0 };

  sol_cell_set_add (&cells, cell);
  sol_pieces_within (scenario, &cells, pieces);
}

void
sol_pieces_cells (const SolScenario *scenario, const SolPieceSet *pieces, SolCellSet *cells)
{
  SolCell at;

  memset (cells, 0, sizeof *cells);
  for (SolPiece piece = { 0 }; sol_piece_set_next (pieces, &piece);)
    if (sol_scenario_locate (scenario, piece, &at))
      sol_cell_set_add (cells, at);
}

static SolPhrase
name_place (const SolScenario *scenario, guint place)
{
  if (place >= SOL_N_GARRISONS)
    return sol_phrase (_ ("Waypoint %u"), place - SOL_N_GARRISONS + 1);
  return scenario->places[place].used ? sol_place_name (scenario, scenario->places[place].at)
                                      : sol_phrase ("%s", _ ("No stronghold"));
}

static SolPhrase
name_piece (const SolScenario *scenario, SolPieceKind kind, guint i)
{
  switch (kind)
    {
    case SOL_PIECE_LORD:
      return sol_lord_is_nameless (&scenario->lords[i]) ? sol_phrase (_ ("Spare lord %u"), i + 1)
                                                        : sol_lord_name (scenario, i);
    case SOL_PIECE_PLACE:
      return name_place (scenario, i);
    case SOL_PIECE_REGIMENT:
      return sol_phrase (_ ("Regiment %u"), i + 1);
    case SOL_PIECE_TOWER:
      return sol_phrase ("%s", _ ("The tower of fear"));
    case SOL_PIECE_LAKE:
      return sol_phrase ("%s", _ ("The Crown’s lake"));
    case SOL_PIECE_RELIC:
      return scenario->relic_names[i][0] != '\0' ? sol_phrase ("%s", scenario->relic_names[i])
                                                 : sol_phrase (_ ("Relic %u"), i + 1);
    default:
      return (SolPhrase){ "" };
    }
}

SolPhrase
sol_piece_name (const SolScenario *scenario, SolPiece piece)
{
  return sol_phrase_capitalise (name_piece (scenario, piece.kind, piece.index));
}

SolArmyCounts
sol_armies_count (const SolScenario *scenario)
{
  SolArmyCounts counts = { 0 };

  for (guint i = 0; i < SOL_N_LORDS; i++)
    counts.lords += !scenario->lords[i].unused;
  for (guint i = 0; i < SOL_N_PLACES; i++)
    *(i < SOL_N_GARRISONS ? &counts.strongholds : &counts.waypoints) += scenario->places[i].used;
  for (guint i = 0; i < SOL_N_REGIMENTS; i++)
    counts.regiments += scenario->regiments[i].size != 0;
  return counts;
}

static bool
check_on_map (int x, int y, GError **error)
{
  if (sol_is_on_map (x, y))
    return true;
  g_set_error (error, SOL_ARMIES_ERROR, SOL_ARMIES_ERROR_OFF_MAP,
               _ ("%d,%d is off the map, which runs from 0,1 to 63,61."), x, y);
  return false;
}

int
sol_armies_add_waypoint (SolScenario *scenario, SolCell at, GError **error)
{
  if (!check_on_map (at.x, at.y, error))
    return -1;
  for (int i = SOL_N_GARRISONS; i < SOL_N_PLACES; i++)
    {
      SolPlace *place = &scenario->places[i];

      if (place->used)
        continue;
      place->used = true;
      place->at = at;
      place->left = place->right = (guint8) i;
      return i;
    }
  g_set_error (
      error, SOL_ARMIES_ERROR, SOL_ARMIES_ERROR_FULL,
      _ ("The game holds only %d waypoints. Remove one, or lead the route through a stronghold."),
      SOL_N_WAYPOINTS);
  return -1;
}

static bool
check_regiments_fit (const SolScenario *scenario, guint count, GError **error)
{
  guint left = SOL_N_REGIMENTS - sol_armies_count (scenario).regiments;

  if (count <= left)
    return true;
  g_set_error (error, SOL_ARMIES_ERROR, SOL_ARMIES_ERROR_FULL,
               ngettext ("The game holds %d regiments, and %u is left. Remove some first.",
                         "The game holds %d regiments, and %u are left. Remove some first.", left),
               SOL_N_REGIMENTS, left);
  return false;
}

int
sol_armies_add_regiment (SolScenario *scenario, const SolRegiment *model, GError **error)
{
  int slot = 0;

  g_return_val_if_fail (model->size != 0, -1);
  if (!check_on_map (model->at.x, model->at.y, error) || !check_regiments_fit (scenario, 1, error))
    return -1;
  while (scenario->regiments[slot].size != 0)
    slot++;
  scenario->regiments[slot] = *model;
  return slot;
}

bool
sol_armies_add_stack (SolScenario *scenario, const SolRegiment *model, guint count,
                      SolPieceSet *added, GError **error)
{
  if (!check_regiments_fit (scenario, count, error))
    return false;
  for (guint i = 0; i < count; i++)
    {
      int slot = sol_armies_add_regiment (scenario, model, error);

      if (slot < 0)
        return false;
      if (added != NULL)
        added->has[SOL_PIECE_REGIMENT][slot] = true;
    }
  return true;
}

bool
sol_lord_is_blank (const SolLord *lord)
{
  return lord->unused && lord->record.recruits == 0 && lord->record.recruited_by == 0
         && (!sol_cell_is_on_map (lord->record.at) || sol_cell_index (lord->record.at) == 0);
}

bool
sol_lord_is_nameless (const SolLord *lord)
{
  return sol_lord_is_blank (lord) && lord->name[0] == '\0' && lord->record.word <= 1;
}

/* The domain of a cell or, if a lord is named after that already, the next named one that is free.
 */
static guint8
find_free_name (const SolScenario *scenario, SolCell at)
{
  const guint8 home = MAX (1, sol_scenario_get (scenario, SOL_LAYER_DOMAIN, at));
  bool taken[G_MAXUINT8 + 1] = { false };

  for (guint i = 0; i < SOL_N_LORDS; i++)
    if (!scenario->lords[i].unused && scenario->lords[i].name[0] == '\0')
      taken[scenario->lords[i].record.word] = true;
  for (guint i = 0; i < SOL_N_DOMAINS; i++)
    {
      const guint8 domain = (guint8) ((home + i) % SOL_N_DOMAINS);

      if (!taken[domain] && scenario->domains[domain].name[0] != '\0')
        return domain;
    }
  return home;
}

/* Gives a new lord a name, and a key of the Moonprince's. */
static void
introduce_lord (SolScenario *scenario, guint lord, SolCell at)
{
  SolLordRecord *record = &scenario->lords[lord].record;
  guint8 keys = scenario->lords[SOL_LORD_MOONPRINCE].record.recruits;

  if (sol_lord_is_nameless (&scenario->lords[lord]))
    record->word = find_free_name (scenario, at);
  record->recruits = record->recruited_by = keys != 0 ? (guint8) (keys & -keys) : 1;
  if (lord < SOL_N_COMPANIONS)
    record->command = SOL_COMMAND_RECRUITED;
}

void
sol_armies_use_lord (SolScenario *scenario, guint lord, SolCell at)
{
  SolLord *self = &scenario->lords[lord];

  if (sol_lord_is_blank (self))
    introduce_lord (scenario, lord, at);
  self->unused = false;
  self->record.at = at;
}

int
sol_armies_add_lord (SolScenario *scenario, SolCell at, GError **error)
{
  if (!check_on_map (at.x, at.y, error))
    return -1;
  for (guint i = 0; i < SOL_N_LORDS; i++)
    {
      guint lord = (i + SOL_N_COMPANIONS) % SOL_N_LORDS;

      if (!scenario->lords[lord].unused)
        continue;
      sol_armies_use_lord (scenario, lord, at);
      return (int) lord;
    }
  g_set_error (error, SOL_ARMIES_ERROR, SOL_ARMIES_ERROR_FULL,
               _ ("All %d lords are in play. Choose one of them to move."), SOL_N_LORDS);
  return -1;
}

/* ---- Moving ---- */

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
  if (!check_on_map (to.x, to.y, error)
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
      if (!check_on_map (from.x + dx, from.y + dy, error)
          || !check_way_clear (scenario, pieces, piece, from, to, error))
        return false;
      move = plan_move (scenario, piece, from, to);
      g_array_append_val (moves, move);
    }
  make_moves (scenario, (const Move *) moves->data, moves->len);
  return true;
}

/* ---- Removing ---- */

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
    if (scenario->relics[i].state == SOL_RELIC_HELD && scenario->relics[i].holder == lord)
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
