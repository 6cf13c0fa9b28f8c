/* Doomdark's plan: regiments' orders and the route network. */
#include "engine/edit/armies/orders.h"

#include "engine/edit/armies/strongholds.h"

#include <glib/gi18n-lib.h>

static int
find_nearest_lord (const SolScenario *scenario, SolCell cell)
{
  int nearest = -1;
  guint least = G_MAXUINT;

  for (int i = 0; i < SOL_N_LORDS; i++)
    {
      const SolLord *lord = &scenario->lords[i];
      guint distance = sol_cell_distance (cell, lord->record.at);

      if (!lord->unused && lord->record.life != 0 && distance < least)
        {
          nearest = i;
          least = distance;
        }
    }
  return nearest;
}

void
sol_regiment_set_order (const SolScenario *scenario, SolRegiment *regiment, SolOrder order,
                        int target)
{
  if (order == SOL_ORDER_WANDER)
    target = -1;
  else if (order == SOL_ORDER_HUNT && !sol_scenario_has_lord (scenario, (guint) target))
    target = find_nearest_lord (scenario, regiment->at);
  else if (order != SOL_ORDER_HUNT && !sol_scenario_has_place (scenario, (guint) target))
    target = sol_armies_nearest_place (scenario, regiment->at, SOL_N_PLACES);

  regiment->order = (guint8) (target < 0 ? SOL_ORDER_WANDER : order);
  regiment->target = (guint8) MAX (target, 0);
}

SolPiece
sol_regiment_target (const SolScenario *scenario, const SolRegiment *regiment)
{
  if (regiment->order == SOL_ORDER_HUNT)
    {
      if (sol_scenario_has_lord (scenario, regiment->target))
        return sol_piece (SOL_PIECE_LORD, regiment->target);
    }
  else if (regiment->order != SOL_ORDER_WANDER
           && sol_scenario_has_place (scenario, regiment->target))
    return sol_piece (SOL_PIECE_PLACE, regiment->target);
  return SOL_NO_PIECE;
}

const char *
sol_order_label (SolOrder order)
{
  if (order == SOL_ORDER_ROUTE)
    return C_ ("order", "Route");
  return order == SOL_ORDER_GO_TO ? C_ ("order", "Guard") : _ (sol_orders[order].label);
}

const char *
sol_order_explain (SolOrder order)
{
  switch (order)
    {
    case SOL_ORDER_GO_TO:
      return _ (
          "It waits, and marches on the place whenever the Free hold it or a lord stands there.");
    case SOL_ORDER_HUNT:
      return _ (
          "It follows the lord wherever he goes. When he is dead it hunts the Moonprince, and then the heir.");
    case SOL_ORDER_ROUTE:
      return _ (
          "It marches to the place, and on from there along the arrows, taking either way at a fork.");
    default:
      return _ ("It steps at random to any cell that is not frozen.");
    }
}

char *
sol_regiment_describe_order (const SolScenario *scenario, const SolRegiment *regiment)
{
  SolPiece target = sol_regiment_target (scenario, regiment);
  SolPhrase name;

  if (regiment->order == SOL_ORDER_WANDER)
    return g_strdup (_ ("Wander"));
  if (target.kind == SOL_PIECE_NONE)
    return g_strdup (_ ("Its target is missing"));
  if (target.kind == SOL_PIECE_LORD)
    return g_strdup_printf (_ ("Hunt %s"), sol_lord_name (scenario, target.index).text);

  name = sol_piece_is_stronghold (target)
             ? sol_place_name (scenario, scenario->places[target.index].at)
             : sol_piece_name (scenario, target);
  if (regiment->order == SOL_ORDER_GO_TO)
    return g_strdup_printf (_ ("Guard %s"), name.text);
  return g_strdup_printf (_ ("Join the route at %s"), name.text);
}

int
sol_order_target_at (const SolScenario *scenario, SolOrder order, SolCell cell)
{
  int found;

  if (order == SOL_ORDER_WANDER)
    return -1;
  if (order == SOL_ORDER_HUNT)
    {
      found = find_nearest_lord (scenario, cell);
      return found >= 0 && sol_cell_equal (scenario->lords[found].record.at, cell) ? found : -1;
    }
  found = sol_armies_nearest_place (scenario, cell, SOL_N_PLACES);
  return found >= 0 && sol_cell_equal (scenario->places[found].at, cell) ? found : -1;
}

SolOrder
sol_order_suggest (const SolScenario *scenario, SolCell cell)
{
  int place = sol_order_target_at (scenario, SOL_ORDER_GO_TO, cell);

  if (sol_order_target_at (scenario, SOL_ORDER_HUNT, cell) >= 0)
    return SOL_ORDER_HUNT;
  if (place < 0)
    return SOL_ORDER_WANDER;
  return place < SOL_N_GARRISONS ? SOL_ORDER_GO_TO : SOL_ORDER_ROUTE;
}

void
sol_route_set_link (SolScenario *scenario, guint from, SolFork fork, guint to)
{
  if (fork & SOL_FORK_LEFT)
    scenario->places[from].left = (guint8) to;
  if (fork & SOL_FORK_RIGHT)
    scenario->places[from].right = (guint8) to;
}

void
sol_route_add_link (SolScenario *scenario, guint from, guint to)
{
  SolPlace *place = &scenario->places[from];

  if (place->left == to || place->right == to)
    return;
  if (place->right != from)
    place->left = place->right;
  else if (place->left == from)
    place->left = (guint8) to;
  place->right = (guint8) to;
}

void
sol_route_remove_link (SolScenario *scenario, guint from, SolFork fork)
{
  const SolPlace *place = &scenario->places[from];
  guint other = fork == SOL_FORK_LEFT ? place->right : place->left;

  sol_route_set_link (scenario, from, SOL_FORK_BOTH,
                      place->left == place->right || fork == SOL_FORK_BOTH ? from : other);
}
