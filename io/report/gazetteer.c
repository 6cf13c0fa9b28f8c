/* Writes the gazetteer as CSV: a row for each name. */
#include "io/report/gazetteer.h"

#include "io/report/csv.h"

static void
append_entry (GString *csv, const SolScenario *scenario, const SolGazetteerEntry *entry)
{
  const char *gap = "";

  sol_csv_append_text (csv, entry->name.text);
  g_string_append_printf (csv, ",%s,", sol_terrains[entry->terrain].id);
  sol_csv_append_text (csv,
                       entry->domain != 0 ? sol_domain_name (scenario, entry->domain).text : "");
  g_string_append_printf (csv, ",%u,\"", sol_cell_set_count (&entry->cells));
  for (SolCell cell = SOL_NOWHERE; sol_cell_set_next (&entry->cells, &cell); gap = " ")
    g_string_append_printf (csv, "%s(%u,%u)", gap, cell.x, cell.y);
  g_string_append (csv, "\"\n");
}

char *
sol_gazetteer_to_csv (const SolScenario *scenario, const char *search)
{
  g_autoptr (GPtrArray) entries = sol_gazetteer (scenario, search);
  GString *csv = g_string_new ("name,terrain,domain,count,cells\n");

  for (guint i = 0; i < entries->len; i++)
    append_entry (csv, scenario, entries->pdata[i]);
  return g_string_free (csv, FALSE);
}
