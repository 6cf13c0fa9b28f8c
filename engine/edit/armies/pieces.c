/* Finding, naming and counting what stands on the map. */
#include "engine/edit/armies/pieces.h"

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

bool
sol_armies_check_on_map (int x, int y, GError **error)
{
  if (sol_is_on_map (x, y))
    return true;
  g_set_error (error, SOL_ARMIES_ERROR, SOL_ARMIES_ERROR_OFF_MAP,
               _ ("%d,%d is off the map, which runs from 0,1 to 63,61."), x, y);
  return false;
}
