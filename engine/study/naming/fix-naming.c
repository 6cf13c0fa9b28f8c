/* Fix Naming works on a copy, and its proposals are the differences. */
#include "engine/study/naming/fix-naming.h"

#include "engine/study/naming/borders.h"
#include "engine/study/naming/namesakes.h"

/* The separator would make the game say "wastes in the Domain of The". */
static void
clear_wastes (SolScenario *scenario, const SolCellSet *within)
{
  SOL_FOR_CELLS (cell, within)
    if (sol_scenario_terrain (scenario, cell) == SOL_TERRAIN_WASTES
        && sol_scenario_get (scenario, SOL_LAYER_DOMAIN, cell) == 0)
      sol_scenario_set (scenario, SOL_LAYER_SEPARATOR, cell, 0);
}

/* One pass is enough: a cell that joins a neighbour leaves nobody of its old domain behind. */
static void
absorb_strays (SolScenario *scenario, const SolCellSet *within)
{
  SOL_FOR_CELLS (cell, within)
    {
      const guint host = sol_naming_stray_host (scenario, cell);

      if (host != 0)
        sol_scenario_set (scenario, SOL_LAYER_DOMAIN, cell, (guint8) host);
    }
}

/* The name stays with a feature that may not be touched; failing that, with one that bore it
 * before. */
static SolCell
find_chief (const SolScenario *scenario, const SolCellSet *namesakes, const SolCellSet *within,
            const SolCellSet *newcomers)
{
  SolCellSet candidates = *namesakes;

  sol_cell_set_subtract (&candidates, within);
  if (sol_cell_set_is_empty (&candidates))
    {
      candidates = *namesakes;
      sol_cell_set_subtract (&candidates, newcomers);
    }
  return sol_naming_choose_chief (scenario,
                                  sol_cell_set_is_empty (&candidates) ? namesakes : &candidates);
}

static void
separate_namesakes (SolScenario *scenario, const SolCellSet *within, const SolCellSet *newcomers)
{
  g_autoptr (GArray) groups = sol_naming_find_namesakes (scenario);

  for (guint i = 0; i < groups->len; i++)
    {
      SolCellSet *lesser = &g_array_index (groups, SolNamesakes, i).cells;

      sol_cell_set_remove (lesser, find_chief (scenario, lesser, within, newcomers));
      sol_cell_set_intersect (lesser, within);
      SOL_FOR_CELLS (cell, lesser)
        sol_scenario_set (scenario, SOL_LAYER_SEPARATOR, cell, 1);
    }
}

void
sol_naming_fix (SolScenario *scenario, const SolCellSet *within)
{
  SolCellSet all, newcomers;

  sol_cell_set_fill (&all);
  if (within == NULL)
    within = &all;
  sol_scenario_find (scenario, SOL_LAYER_DOMAIN, 0, &newcomers);
  clear_wastes (scenario, within);
  sol_naming_assign_land (scenario, within);
  absorb_strays (scenario, within);
  separate_namesakes (scenario, within, &newcomers);
}

static SolRenaming
describe (const SolScenario *before, const SolScenario *after, SolCell cell)
{
  const guint8 was = sol_scenario_get (before, SOL_LAYER_DOMAIN, cell);
  const guint8 domain = sol_scenario_get (after, SOL_LAYER_DOMAIN, cell);

  return (SolRenaming){
    .reason = was == 0        ? SOL_RENAMING_UNASSIGNED
              : was != domain ? SOL_RENAMING_STRAY
                              : SOL_RENAMING_NAMESAKE,
    .terrain = sol_scenario_terrain (before, cell),
    .domain = domain,
    .separator = sol_scenario_get (after, SOL_LAYER_SEPARATOR, cell),
    .before = sol_place_name (before, cell),
    .after = sol_place_name (after, cell),
    .ticked = true,
  };
}

/* Unassigned land comes in masses, which are ticked as one. Everything else is ticked by itself. */
static SolRenaming *
find_mass (GArray *renamings, const SolRenaming *like)
{
  for (guint i = renamings->len; i-- > 0;)
    {
      SolRenaming *other = &g_array_index (renamings, SolRenaming, i);

      if (other->reason == like->reason && other->domain == like->domain
          && g_str_equal (other->after.text, like->after.text))
        return other;
    }
  return NULL;
}

static void
add_cell (GArray *renamings, const SolScenario *before, const SolScenario *after, SolCell cell)
{
  const SolRenaming renaming = describe (before, after, cell);
  SolRenaming *entry = NULL;

  if (renaming.reason == SOL_RENAMING_UNASSIGNED && !sol_terrain_is_feature (renaming.terrain))
    entry = find_mass (renamings, &renaming);
  if (entry == NULL)
    {
      g_array_append_val (renamings, renaming);
      entry = &g_array_index (renamings, SolRenaming, renamings->len - 1);
    }
  sol_cell_set_add (&entry->cells, cell);
}

GArray *
sol_naming_propose (const SolScenario *scenario, const SolCellSet *within)
{
  g_autoptr (SolScenario) after = sol_scenario_copy (scenario);
  GArray *renamings = g_array_new (FALSE, FALSE, sizeof (SolRenaming));

  sol_naming_fix (after, within);
  for (guint i = 0; i < SOL_N_CELLS; i++)
    if (after->layers[SOL_LAYER_DOMAIN][i] != scenario->layers[SOL_LAYER_DOMAIN][i]
        || after->layers[SOL_LAYER_SEPARATOR][i] != scenario->layers[SOL_LAYER_SEPARATOR][i])
      add_cell (renamings, scenario, after, sol_cell_from_index (i));
  return renamings;
}

void
sol_naming_apply (SolScenario *scenario, const GArray *renamings)
{
  for (guint i = 0; i < renamings->len; i++)
    {
      const SolRenaming *renaming = &g_array_index (renamings, SolRenaming, i);

      for (SolCell cell = SOL_NOWHERE;
           renaming->ticked && sol_cell_set_next (&renaming->cells, &cell);)
        {
          sol_scenario_set (scenario, SOL_LAYER_DOMAIN, cell, renaming->domain);
          sol_scenario_set (scenario, SOL_LAYER_SEPARATOR, cell, renaming->separator);
        }
    }
}
