/* Adding, moving, removing and counting what stands on the map.
 *
 * Here and in this folder's other headers, a function that fails leaves the scenario as it was. */
#pragma once

#include "engine/world/names.h"

#define SOL_ARMIES_ERROR (sol_armies_error_quark ())
GQuark sol_armies_error_quark (void);

typedef enum
{
  SOL_ARMIES_ERROR_FULL,     /* the game has no slot left */
  SOL_ARMIES_ERROR_OCCUPIED, /* a stronghold is in the way */
  SOL_ARMIES_ERROR_OFF_MAP,
} SolArmiesError;

/* Steps through a set, by kind and then by index. Start from all zeros:
 *   for (SolPiece piece = { 0 }; sol_piece_set_next (set, &piece);) */
bool sol_piece_set_next (const SolPieceSet *set, SolPiece *piece);
guint sol_piece_set_count (const SolPieceSet *set, SolPieceKind kind);

/* Sets `pieces` to those that stand on any of some cells, or on one. */
void sol_pieces_within (const SolScenario *scenario, const SolCellSet *cells, SolPieceSet *pieces);
void sol_pieces_at (const SolScenario *scenario, SolCell cell, SolPieceSet *pieces);

/* Sets `cells` to those on which some pieces stand. */
void sol_pieces_cells (const SolScenario *scenario, const SolPieceSet *pieces, SolCellSet *cells);

/* What the editor calls a piece: "The Keep of Blood", "Regiment 12". Translated, but for names. */
SolPhrase sol_piece_name (const SolScenario *scenario, SolPiece piece);

/* How many are in use. */
typedef struct
{
  guint lords, strongholds, waypoints, regiments;
} SolArmyCounts;

enum
{
  SOL_N_WAYPOINTS = SOL_N_PLACES - SOL_N_GARRISONS,
};

SolArmyCounts sol_armies_count (const SolScenario *scenario);

/* Fails with SOL_ARMIES_ERROR_OFF_MAP if nothing can stand there. */
bool sol_armies_check_on_map (int x, int y, GError **error);

/* Each of these returns the new piece's index, or -1. A new waypoint links to itself. */
int sol_armies_add_waypoint (SolScenario *scenario, SolCell at, GError **error);
int sol_armies_add_regiment (SolScenario *scenario, const SolRegiment *model, GError **error);

/* Adds `count` regiments like `model`, or none if they do not all fit. They join `added`, which
 * may be NULL. */
bool sol_armies_add_stack (SolScenario *scenario, const SolRegiment *model, guint count,
                           SolPieceSet *added, GError **error);

/* Brings the first unused lord into play, preferring one with no role. */
int sol_armies_add_lord (SolScenario *scenario, SolCell at, GError **error);

/* Whether a lord has never been in play. */
bool sol_lord_is_blank (const SolLord *lord);

/* Whether he has not been named either. He takes the name of the domain where he first stands. */
bool sol_lord_is_nameless (const SolLord *lord);

/* Brings an unused lord into play as he was left. A blank one is named after the domain in which he
 * stands, and the Moonprince can recruit him. */
void sol_armies_use_lord (SolScenario *scenario, guint lord, SolCell at);

/* A stronghold takes its keep or citadel along and leaves plains. So do the tower of fear and the
 * Crown's lake, unless they move to another tower or lake. An unused lord comes into play, and a
 * relic is put down. */
bool sol_armies_move (SolScenario *scenario, SolPiece piece, SolCell to, GError **error);

/* Moves pieces together, so that they may take each other's cells. */
bool sol_armies_shift (SolScenario *scenario, const SolPieceSet *pieces, int dx, int dy,
                       GError **error);

/* Frees the piece's slot and mends all that pointed at it. A stronghold leaves plains, and a lord
 * becomes unused. Returns false for the tower and the lake, which every scenario has. */
bool sol_armies_remove (SolScenario *scenario, SolPiece piece);
