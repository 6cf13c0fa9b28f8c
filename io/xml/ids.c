/* The ids by which lords and places refer to each other in a file. */
#include "engine/world/names.h"
#include "io/xml/vocabulary.h"

#include <string.h>

/* Ids such as "stronghold-12" differ at their ends, so that is where to look first. */
bool
sol_xml_same_name (const char *a, const char *b)
{
  gsize left = strlen (a);

  if (left != strlen (b))
    return false;
  while (left != 0 && g_ascii_tolower (a[left - 1]) == g_ascii_tolower (b[left - 1]))
    left--;
  return left == 0;
}

static bool
is_taken (char (*ids)[SOL_NAME_SIZE], guint n_ids, const char *id)
{
  for (guint i = 0; i < n_ids; i++)
    if (sol_xml_same_name (ids[i], id))
      return true;
  return false;
}

/* Takes the wanted id, or the first of "id-2", "id-3" and so on that no other has. */
static void
claim_id (char (*ids)[SOL_NAME_SIZE], guint n_ids, guint index, const char *wanted)
{
  g_autofree char *id = g_strdup (wanted);
  char stem[SOL_NAME_SIZE - 4];

  SOL_TEXT_SET (stem, wanted);
  for (guint suffix = 2; is_taken (ids, n_ids, id); suffix++)
    {
      g_free (id);
      id = g_strdup_printf ("%s-%u", stem, suffix);
    }
  SOL_TEXT_SET (ids[index], id);
}

static void
claim_id_by_name (const SolScenario *scenario, SolXmlIds *ids, guint lord)
{
  g_autofree char *plain = g_str_to_ascii (sol_lord_short_name (scenario, lord).text, "C");
  g_autofree char *id = g_ascii_strdown (plain, (gssize) MIN (strlen (plain), SOL_NAME_SIZE - 8));

  claim_id (ids->lords, SOL_N_LORDS, lord, g_strcanon (id, G_CSET_a_2_z G_CSET_DIGITS, '-'));
}

/* The ids that a file gave come first, so that they never change. */
void
sol_xml_make_ids (const SolScenario *scenario, SolXmlIds *ids)
{
  SolLord blank;

  sol_xml_usual_lord (&blank);
  blank.unused = true;
  memset (ids, 0, sizeof *ids);
  for (guint i = 0; i < SOL_N_LORDS; i++)
    if (scenario->lords[i].id[0] != '\0')
      claim_id (ids->lords, SOL_N_LORDS, i, scenario->lords[i].id);
  for (guint i = 0; i < SOL_N_LORDS; i++)
    if (scenario->lords[i].id[0] == '\0' && memcmp (&scenario->lords[i], &blank, sizeof blank) != 0)
      claim_id_by_name (scenario, ids, i);

  for (guint i = 0; i < SOL_N_PLACES; i++)
    if (scenario->places[i].used && scenario->places[i].id[0] != '\0')
      claim_id (ids->places, SOL_N_PLACES, i, scenario->places[i].id);
  for (guint i = 0; i < SOL_N_PLACES; i++)
    if (scenario->places[i].used && scenario->places[i].id[0] == '\0')
      {
        g_autofree char *id = i < SOL_N_GARRISONS
                                  ? g_strdup_printf ("stronghold-%u", i + 1)
                                  : g_strdup_printf ("waypoint-%u", i - SOL_N_GARRISONS + 1);

        claim_id (ids->places, SOL_N_PLACES, i, id);
      }
}
