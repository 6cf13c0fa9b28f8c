/* Adding waypoints, regiments and lords. */
#include "engine/edit/armies/pieces.h"

#include "engine/study/naming/domains.h"

#include <glib/gi18n-lib.h>

int
sol_armies_add_waypoint (SolScenario *scenario, SolCell at, GError **error)
{
  if (!sol_armies_check_on_map (at.x, at.y, error))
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
  if (!sol_armies_check_on_map (model->at.x, model->at.y, error)
      || !check_regiments_fit (scenario, 1, error))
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

  for (guint i = 0; i < SOL_N_DOMAINS; i++)
    {
      const guint8 domain = (guint8) ((home + i) % SOL_N_DOMAINS);

      if (sol_domain_lords (scenario, domain) == 0 && scenario->domains[domain].name[0] != '\0')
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
  if (!sol_armies_check_on_map (at.x, at.y, error))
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
