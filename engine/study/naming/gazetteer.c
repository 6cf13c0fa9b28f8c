/* Names each kind of cell once, and gathers the cells under the names. */
#include "engine/study/naming/gazetteer.h"

static SolGazetteerEntry *
find_entry (GPtrArray *entries, GHashTable *by_name, const SolScenario *scenario, SolCell cell)
{
  const SolPhrase name = sol_place_name (scenario, cell);
  SolGazetteerEntry *entry = g_hash_table_lookup (by_name, name.text);

  if (entry != NULL)
    return entry;
  entry = g_new0 (SolGazetteerEntry, 1);
  entry->name = name;
  entry->terrain = sol_scenario_terrain (scenario, cell);
  entry->domain = sol_scenario_get (scenario, SOL_LAYER_DOMAIN, cell);
  g_ptr_array_add (entries, entry);
  g_hash_table_insert (by_name, entry->name.text, entry);
  return entry;
}

/* Domains with no name come last. */
static int
compare_entries (gconstpointer a, gconstpointer b, gpointer data)
{
  const SolDomain *domains = data;
  const SolGazetteerEntry *first = *(SolGazetteerEntry *const *) a;
  const SolGazetteerEntry *second = *(SolGazetteerEntry *const *) b;
  const char *one = domains[first->domain].name, *other = domains[second->domain].name;
  int order = (*one == '\0') - (*other == '\0');

  if (order == 0)
    order = g_ascii_strcasecmp (one, other);
  return order != 0 ? order : strcmp (first->name.text, second->name.text);
}

GPtrArray *
sol_gazetteer (const SolScenario *scenario, const char *search)
{
  GPtrArray *entries = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) by_name = g_hash_table_new (g_str_hash, g_str_equal);
  SolGazetteerEntry *known[SOL_N_TERRAINS][SOL_N_DOMAINS][2] = { 0 };

  for (guint i = 0; i < SOL_N_CELLS; i++)
    {
      const guint8 terrain = scenario->layers[SOL_LAYER_TERRAIN][i];
      const guint8 domain = scenario->layers[SOL_LAYER_DOMAIN][i];
      SolGazetteerEntry **entry = &known[terrain][domain][scenario->layers[SOL_LAYER_SEPARATOR][i]];

      if (*entry == NULL)
        *entry = find_entry (entries, by_name, scenario, sol_cell_from_index (i));
      sol_cell_set_add (&(*entry)->cells, sol_cell_from_index (i));
    }
  for (guint i = entries->len; search != NULL && *search != '\0' && i-- > 0;)
    if (!g_str_match_string (search, ((SolGazetteerEntry *) entries->pdata[i])->name.text, TRUE))
      g_ptr_array_remove_index_fast (entries, i);
  g_ptr_array_sort_with_data (entries, compare_entries, (gpointer) scenario->domains);
  return entries;
}
