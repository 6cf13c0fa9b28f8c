/* Edits of whole domains, which keep the lords who are named after them right. */
#include "engine/study/naming/domains.h"

#include "engine/world/classic.h"
#include "engine/world/names.h"

void
sol_domains_count_cells (const SolScenario *scenario, guint counts[SOL_N_DOMAINS])
{
  memset (counts, 0, SOL_N_DOMAINS * sizeof *counts);
  for (guint i = 0; i < SOL_N_CELLS; i++)
    counts[scenario->layers[SOL_LAYER_DOMAIN][i]]++;
}

guint32
sol_domain_lords (const SolScenario *scenario, guint domain)
{
  guint32 lords = 0;

  for (guint i = 0; i < SOL_N_LORDS; i++)
    {
      const SolLord *lord = &scenario->lords[i];

      if (!lord->unused && lord->name[0] == '\0' && lord->record.word == domain)
        lords |= 1U << i;
    }
  return lords;
}

char *
sol_domain_list_lords (const SolScenario *scenario, guint domain)
{
  return sol_lords_list (scenario, sol_domain_lords (scenario, domain));
}

guint64
sol_domains_in_use (const SolScenario *scenario)
{
  guint64 used = 0;

  for (guint i = 0; i < SOL_N_CELLS; i++)
    if (scenario->layers[SOL_LAYER_TERRAIN][i] != SOL_TERRAIN_WASTES
        || scenario->layers[SOL_LAYER_SEPARATOR][i])
      used |= G_GUINT64_CONSTANT (1) << scenario->layers[SOL_LAYER_DOMAIN][i];
  for (guint domain = 0; domain < SOL_N_DOMAINS; domain++)
    if ((used >> domain & 1) == 0 && sol_domain_lords (scenario, domain) != 0)
      used |= G_GUINT64_CONSTANT (1) << domain;
  return used;
}

bool
sol_domains_spelt_alike (const SolScenario *scenario, guint a, guint b)
{
  const char *first = scenario->domains[a].name;
  const char *second = scenario->domains[b].name;

  /* The checker compares every pair, and most differ at once in more than the bit for case. */
  return *first != '\0' && ((*first ^ *second) & ~('a' - 'A')) == 0
         && g_ascii_strcasecmp (first, second) == 0;
}

bool
sol_domains_named_alike (const SolScenario *scenario, guint a, guint b)
{
  return scenario->domains[a].takes_the == scenario->domains[b].takes_the
         && sol_domains_spelt_alike (scenario, a, b);
}

guint
sol_domain_find (const SolScenario *scenario, const char *name)
{
  guint found = 0;

  for (guint domain = 1; domain < SOL_N_DOMAINS && *name != '\0'; domain++)
    {
      if (g_ascii_strcasecmp (sol_domain_name (scenario, domain).text, name) == 0)
        return domain;
      if (found == 0 && g_ascii_strcasecmp (scenario->domains[domain].name, name) == 0)
        found = domain;
    }
  return found;
}

guint
sol_domain_of_lord (const SolScenario *scenario, guint lord)
{
  const SolLord *named = &scenario->lords[lord];

  if (named->name[0] != '\0')
    return sol_domain_find (scenario, named->name);
  return named->record.word < SOL_N_DOMAINS ? named->record.word : 0;
}

guint
sol_domain_find_twin (const SolScenario *scenario, guint domain, guint64 among)
{
  for (guint other = 1; other < SOL_N_DOMAINS; other++)
    if (other != domain && (among >> other & 1) != 0
        && sol_domains_named_alike (scenario, domain, other))
      return other;
  return 0;
}

void
sol_domain_rename (SolScenario *scenario, guint domain, const char *typed)
{
  g_autofree char *copy = g_strdup (typed);
  char *name = g_strstrip (copy);

  g_return_if_fail (domain > 0 && domain < SOL_N_DOMAINS);

  if (g_ascii_strncasecmp (name, "the ", strlen ("the ")) == 0)
    {
      name = g_strchug (name + strlen ("the "));
      scenario->domains[domain].takes_the = true;
    }
  SOL_TEXT_SET (scenario->domains[domain].name, name);
}

bool
sol_domain_borrow_name (SolScenario *scenario, guint domain)
{
  g_autofree SolWords *classic = g_new0 (SolWords, 1);

  sol_classic_words (classic);
  for (guint i = 0; i < SOL_N_DOMAINS; i++)
    {
      const guint word = (domain + i) % SOL_N_DOMAINS;

      if (word != 0 && sol_domain_find (scenario, classic->text[word]) == 0)
        {
          SOL_TEXT_SET (scenario->domains[domain].name, classic->text[word]);
          return true;
        }
    }
  return false;
}

guint
sol_domain_chief_neighbour (const SolScenario *scenario, guint domain)
{
  guint counts[SOL_N_DOMAINS] = { 0 };
  guint chief = 0;
  SolCellSet near;

  sol_scenario_find (scenario, SOL_LAYER_DOMAIN, (guint8) domain, &near);
  sol_cell_set_grow (&near);
  SOL_FOR_CELLS (cell, &near)
    {
      const guint other = sol_scenario_get (scenario, SOL_LAYER_DOMAIN, cell);

      if (other != 0 && other != domain && ++counts[other] > counts[chief])
        chief = other;
    }
  return chief;
}

/* Every reference to `a` becomes `for_a`, and to `b`, `for_b`. */
static void
replace (SolScenario *scenario, guint a, guint for_a, guint b, guint for_b)
{
  guint8 becomes[G_MAXUINT8 + 1];

  for (guint i = 0; i < G_N_ELEMENTS (becomes); i++)
    becomes[i] = (guint8) (i == a ? for_a : i == b ? for_b : i);
  for (guint i = 0; i < SOL_N_CELLS; i++)
    scenario->layers[SOL_LAYER_DOMAIN][i] = becomes[scenario->layers[SOL_LAYER_DOMAIN][i]];
  for (guint i = 0; i < SOL_N_LORDS; i++)
    {
      SolLordRecord *record = &scenario->lords[i].record;

      if (scenario->lords[i].name[0] == '\0')
        record->word = becomes[record->word];
      if (record->outcome != SOL_OUTCOME_NONE)
        record->battle_domain = becomes[record->battle_domain];
    }
}

void
sol_domain_merge (SolScenario *scenario, guint domain, guint into)
{
  g_return_if_fail (domain > 0 && domain < SOL_N_DOMAINS && into > 0 && into < SOL_N_DOMAINS);

  if (domain == into)
    return;
  replace (scenario, domain, into, into, into);
  scenario->domains[domain] = (SolDomain){ 0 };
}

guint
sol_domain_find_free (const SolScenario *scenario)
{
  guint counts[SOL_N_DOMAINS];

  sol_domains_count_cells (scenario, counts);
  for (guint domain = 1; domain < SOL_N_DOMAINS; domain++)
    if (counts[domain] == 0 && sol_domain_lords (scenario, domain) == 0)
      return domain;
  return 0;
}

void
sol_domain_half (const SolScenario *scenario, guint domain, SolCellSet *half)
{
  SolCell first, last;

  sol_scenario_find (scenario, SOL_LAYER_DOMAIN, (guint8) domain, half);
  if (!sol_cell_set_bounds (half, &first, &last))
    return;

  const bool wide = last.x - first.x >= last.y - first.y;
  SOL_FOR_CELLS (cell, half)
    if (wide ? 2 * cell.x <= first.x + last.x : 2 * cell.y <= first.y + last.y)
      sol_cell_set_remove (half, cell);
}

guint
sol_domain_split (SolScenario *scenario, guint domain, const SolCellSet *part)
{
  const guint fresh = sol_domain_find_free (scenario);
  SolCellSet moved;

  sol_scenario_find (scenario, SOL_LAYER_DOMAIN, (guint8) domain, &moved);
  const guint whole = sol_cell_set_count (&moved);
  sol_cell_set_intersect (&moved, part);
  if (fresh == 0 || sol_cell_set_is_empty (&moved) || sol_cell_set_count (&moved) == whole)
    return 0;

  SOL_FOR_CELLS (cell, &moved)
    sol_scenario_set (scenario, SOL_LAYER_DOMAIN, cell, (guint8) fresh);
  if (scenario->domains[fresh].name[0] == '\0')
    sol_domain_borrow_name (scenario, fresh);
  return fresh;
}

void
sol_domain_renumber (SolScenario *scenario, guint a, guint b)
{
  g_return_if_fail (a > 0 && a < SOL_N_DOMAINS && b > 0 && b < SOL_N_DOMAINS);

  const SolDomain first = scenario->domains[a];
  scenario->domains[a] = scenario->domains[b];
  scenario->domains[b] = first;
  replace (scenario, a, b, b, a);
}
