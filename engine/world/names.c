/* Names of places and lords as the game says them. */
#include "engine/world/names.h"

#define USUAL_VILLAIN "Doomdark"

static SolPhrase
domain_word (const SolScenario *scenario, guint domain)
{
  const char *name = scenario->domains[domain].name;

  /* Quirk DOMAIN_THE: word 0 of the dictionary is "the", so domain 0 is called that. */
  if (domain == 0)
    return sol_phrase ("The");
  return name[0] != '\0' ? sol_phrase ("%s", name) : sol_phrase ("Domain %u", domain);
}

SolPhrase
sol_domain_name (const SolScenario *scenario, guint domain)
{
  return sol_phrase ("%s%s", scenario->domains[domain].takes_the ? "the " : "",
                     domain_word (scenario, domain).text);
}

SolPhrase
sol_place_name_for (const SolScenario *scenario, SolTerrain terrain, guint domain, bool separator)
{
  const SolTerrainInfo *info = &sol_terrains[terrain];

  if (separator)
    return sol_phrase ("%s%c%s in the Domain of %s", info->plural ? "" : "a ",
                       g_ascii_tolower (info->word[0]), info->word + 1,
                       sol_domain_name (scenario, domain).text);
  switch (terrain)
    {
    case SOL_TERRAIN_HENGE:
      return sol_phrase ("%shenge", domain_word (scenario, domain).text);
    case SOL_TERRAIN_LAKE:
      return sol_phrase ("Lake %s", domain_word (scenario, domain).text);
    case SOL_TERRAIN_WASTES:
      return sol_phrase ("the Frozen Wastes");
    default:
      return sol_phrase ("the %s of %s", info->word, sol_domain_name (scenario, domain).text);
    }
}

SolPhrase
sol_place_name (const SolScenario *scenario, SolCell cell)
{
  return sol_place_name_for (scenario, sol_scenario_terrain (scenario, cell),
                             sol_scenario_get (scenario, SOL_LAYER_DOMAIN, cell),
                             sol_scenario_get (scenario, SOL_LAYER_SEPARATOR, cell) != 0);
}

SolPhrase
sol_lord_short_name (const SolScenario *scenario, guint lord)
{
  const guint8 word = scenario->lords[lord].record.word;

  if (scenario->lords[lord].name[0] != '\0')
    return sol_phrase ("%s", scenario->lords[lord].name);
  return word < SOL_N_DOMAINS ? domain_word (scenario, word) : sol_phrase ("Word %u", word);
}

SolPhrase
sol_titled_name (const char *name, guint8 title)
{
  static const char *const epithets[] = {
    [SOL_TITLE_MOONPRINCE] = " the Moonprince",
    [SOL_TITLE_PLAIN] = "",
    [SOL_TITLE_FEY] = " the Fey",
    [SOL_TITLE_WISE] = " the Wise",
    [SOL_TITLE_DRAGONLORD] = " the Dragonlord",
    [SOL_TITLE_SKULKRIN] = " the Skulkrin",
  };

  switch (sol_title_reading (title))
    {
    case SOL_TITLE_LORD_OF:
      return sol_phrase ("the Lord of %s", name);
    case SOL_TITLE_NAME_OF_NAME:
      return sol_phrase ("the %s of %s", name, name);
    case SOL_TITLE_LORD:
      return sol_phrase ("Lord %s", name);
    default:
      return sol_phrase ("%s%s", name, epithets[title]);
    }
}

SolPhrase
sol_lord_name (const SolScenario *scenario, guint lord)
{
  return sol_titled_name (sol_lord_short_name (scenario, lord).text,
                          scenario->lords[lord].record.title);
}

char *
sol_lords_list (const SolScenario *scenario, guint32 lords)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < SOL_N_LORDS; i++)
    if (lords >> i & 1)
      sol_list_append (list, ", ", sol_lord_name (scenario, i).text);
  return g_string_free (list, FALSE);
}

const char *
sol_villain_name (const SolScenario *scenario)
{
  return scenario->villain[0] != '\0' ? scenario->villain : USUAL_VILLAIN;
}

bool
sol_villain_is_renamed (const SolScenario *scenario)
{
  return g_ascii_strcasecmp (sol_villain_name (scenario), USUAL_VILLAIN) != 0;
}

bool
sol_looks_to (const SolScenario *scenario, const SolCellSet *armies, SolCell from,
              SolDirection facing, SolCell *to)
{
  static const SolLayer naming_layers[] = { SOL_LAYER_TERRAIN, SOL_LAYER_DOMAIN,
                                            SOL_LAYER_SEPARATOR };

  *to = from;
  for (guint step = 0; step < SOL_LOOKING_RANGE; step++)
    {
      *to = sol_cell_step (*to, facing);
      if (sol_scenario_terrain (scenario, *to) != SOL_TERRAIN_PLAINS
          || (armies != NULL && sol_cell_set_has (armies, *to)))
        break;
    }
  for (guint i = 0; i < G_N_ELEMENTS (naming_layers); i++)
    if (sol_scenario_get (scenario, naming_layers[i], *to)
        != sol_scenario_get (scenario, naming_layers[i], from))
      return true;
  return false;
}
