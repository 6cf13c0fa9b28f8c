/* Finds features that share a name, and cells that stray from their domain. */
#include "engine/study/naming/namesakes.h"

#include "engine/study/naming/domains.h"

bool
sol_terrain_is_feature (SolTerrain terrain)
{
  return !sol_terrains[terrain].plural && terrain != SOL_TERRAIN_FOREST;
}

typedef struct
{
  guint8 first[SOL_N_TERRAINS][SOL_N_DOMAINS];
} Aliases;

/* "Lake Moon" and "Moonhenge" drop "the", so there "Moon" and "the Moon" are one name. */
static void
find_aliases (const SolScenario *scenario, Aliases *aliases)
{
  for (guint domain = 0; domain < SOL_N_DOMAINS; domain++)
    {
      guint spelt = domain, named = domain;

      for (guint earlier = domain; earlier-- > 1;)
        if (sol_domains_spelt_alike (scenario, earlier, domain))
          {
            spelt = earlier;
            named = sol_domains_named_alike (scenario, earlier, domain) ? earlier : named;
          }
      for (guint terrain = 0; terrain < SOL_N_TERRAINS; terrain++)
        aliases->first[terrain][domain] =
            (guint8) (terrain == SOL_TERRAIN_LAKE || terrain == SOL_TERRAIN_HENGE ? spelt : named);
    }
}

GArray *
sol_naming_find_namesakes (const SolScenario *scenario)
{
  GArray *found = g_array_new (FALSE, FALSE, sizeof (SolNamesakes));
  SolCell first[SOL_N_TERRAINS][SOL_N_DOMAINS] = { 0 };
  guint16 entry[SOL_N_TERRAINS][SOL_N_DOMAINS] = { 0 }; /* in `found`, from 1 */
  Aliases aliases;

  find_aliases (scenario, &aliases);
  for (guint i = 0; i < SOL_N_CELLS; i++)
    {
      const SolTerrain terrain = scenario->layers[SOL_LAYER_TERRAIN][i];
      const guint domain = aliases.first[terrain][scenario->layers[SOL_LAYER_DOMAIN][i]];

      if (!sol_terrain_is_feature (terrain) || domain == 0
          || scenario->layers[SOL_LAYER_SEPARATOR][i])
        continue;
      if (!sol_cell_is_on_map (first[terrain][domain]))
        {
          first[terrain][domain] = sol_cell_from_index (i);
          continue;
        }
      if (entry[terrain][domain] == 0)
        {
          SolNamesakes namesakes = { .terrain = terrain, .domain = domain };

          sol_cell_set_add (&namesakes.cells, first[terrain][domain]);
          g_array_append_val (found, namesakes);
          entry[terrain][domain] = (guint16) found->len;
        }
      sol_cell_set_add (&g_array_index (found, SolNamesakes, entry[terrain][domain] - 1).cells,
                        sol_cell_from_index (i));
    }
  return found;
}

/* Each claim outweighs all that follow it. */
enum
{
  CLAIM_ROLE = 1 << 11,
  CLAIM_NAMED_LORD = 1 << 10,
  CLAIM_LORD = 1 << 9,
};

static guint
claim (const SolScenario *scenario, SolCell cell)
{
  const guint domain = sol_scenario_get (scenario, SOL_LAYER_DOMAIN, cell);
  const int place = sol_scenario_stronghold_at (scenario, cell);
  guint weight = place >= 0 ? scenario->places[place].size : 0;

  if (place == SOL_PLACE_DARK_CITADEL || place == SOL_PLACE_HOME_CITADEL
      || sol_cell_equal (cell, scenario->tower) || sol_cell_equal (cell, scenario->lake))
    weight |= CLAIM_ROLE;
  for (guint i = 0; i < SOL_N_LORDS; i++)
    {
      const SolLord *lord = &scenario->lords[i];

      if (!lord->unused && sol_cell_equal (lord->record.at, cell))
        weight |=
            lord->name[0] == '\0' && lord->record.word == domain ? CLAIM_NAMED_LORD : CLAIM_LORD;
    }
  return weight;
}

static SolCell
middle_of_domain (const SolScenario *scenario, SolCell member)
{
  SolCellSet cells;
  SolCell first = member, last = member;

  sol_scenario_find (scenario, SOL_LAYER_DOMAIN,
                     sol_scenario_get (scenario, SOL_LAYER_DOMAIN, member), &cells);
  sol_cell_set_bounds (&cells, &first, &last);
  return sol_cell ((first.x + last.x) / 2, (first.y + last.y) / 2);
}

SolCell
sol_naming_choose_chief (const SolScenario *scenario, const SolCellSet *namesakes)
{
  SolCell chief = SOL_NOWHERE;

  if (!sol_cell_set_next (namesakes, &chief))
    return SOL_NOWHERE;

  const SolCell middle = middle_of_domain (scenario, chief);
  guint best = claim (scenario, chief);
  for (SolCell cell = chief; sol_cell_set_next (namesakes, &cell);)
    {
      const guint weight = claim (scenario, cell);

      if (weight > best
          || (weight == best
              && sol_cell_distance (cell, middle) < sol_cell_distance (chief, middle)))
        {
          chief = cell;
          best = weight;
        }
    }
  return chief;
}

static bool
is_alone (const SolScenario *scenario, SolCell cell)
{
  const guint domain = sol_scenario_get (scenario, SOL_LAYER_DOMAIN, cell);

  for (SolDirection way = 0; way < SOL_N_DIRECTIONS; way++)
    if (sol_scenario_get (scenario, SOL_LAYER_DOMAIN, sol_cell_step (cell, way)) == domain)
      return false;
  return domain != 0;
}

guint
sol_naming_host (const SolScenario *scenario, SolCell cell)
{
  if (!is_alone (scenario, cell))
    return 0;

  guint8 votes[SOL_N_DOMAINS] = { 0 };
  guint host = 0;
  for (SolDirection way = 0; way < SOL_N_DIRECTIONS; way++)
    {
      const SolCell next = sol_cell_step (cell, way);
      const SolTerrain terrain = sol_scenario_terrain (scenario, next);
      const guint domain = sol_scenario_get (scenario, SOL_LAYER_DOMAIN, next);

      if (domain != 0 && terrain != SOL_TERRAIN_WASTES && !sol_terrain_is_feature (terrain)
          && ++votes[domain] > votes[host])
        host = domain;
    }
  return host;
}

guint
sol_naming_stray_host (const SolScenario *scenario, SolCell cell)
{
  const SolTerrain terrain = sol_scenario_terrain (scenario, cell);

  return sol_terrains[terrain].plural && terrain != SOL_TERRAIN_WASTES
             ? sol_naming_host (scenario, cell)
             : 0;
}
