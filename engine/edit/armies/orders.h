/* Doomdark's plan: regiments' orders and the route network. */
#pragma once

#include "engine/edit/armies/pieces.h"

/* Gives an order. If `target` is not a lord or place in use, as the order needs, the nearest is
 * taken; if there is none the regiment wanders. */
void sol_regiment_set_order (const SolScenario *scenario, SolRegiment *regiment, SolOrder order,
                             int target);

/* The lord or place that its order names, or SOL_PIECE_NONE. */
SolPiece sol_regiment_target (const SolScenario *scenario, const SolRegiment *regiment);

/* An order's name, and what a regiment does under it. Both are translated. */
const char *sol_order_label (SolOrder order);
const char *sol_order_explain (SolOrder order);

/* "Hunt Lord Blood", "Guard the Keep of Kor". Translated. */
char *sol_regiment_describe_order (const SolScenario *scenario, const SolRegiment *regiment);

/* The order that pointing at a cell means: hunt a lord there, guard a stronghold, join the route
 * at a waypoint, or wander. */
SolOrder sol_order_suggest (const SolScenario *scenario, SolCell cell);

/* What an order would name on a cell, or -1. */
int sol_order_target_at (const SolScenario *scenario, SolOrder order, SolCell cell);

/* A regiment that reaches a place on its route takes one of its two links, with equal chances. */
typedef enum
{
  SOL_FORK_LEFT = 1 << 0,
  SOL_FORK_RIGHT = 1 << 1,
  SOL_FORK_BOTH = SOL_FORK_LEFT | SOL_FORK_RIGHT,
} SolFork;

void sol_route_set_link (SolScenario *scenario, guint from, SolFork fork, guint to);

/* Draws one more arrow from a place: its only one if the route ended there, else the second of a
 * fork. With two already, the older gives way. */
void sol_route_add_link (SolScenario *scenario, guint from, guint to);

/* Takes an arrow away. The other then serves for both; with none left, the route ends there. */
void sol_route_remove_link (SolScenario *scenario, guint from, SolFork fork);
