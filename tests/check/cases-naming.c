/* Faults and near misses for the warnings about names. */
#include "tests/check/cases.h"

static void
two_villages (SolScenario *world, bool fault)
{
  sol_scenario_set (world, SOL_LAYER_TERRAIN, NOWHERE_MUCH, SOL_TERRAIN_VILLAGE);
  sol_scenario_set (world, SOL_LAYER_TERRAIN, LAKE, SOL_TERRAIN_VILLAGE);
  sol_scenario_set (world, SOL_LAYER_SEPARATOR, LAKE, !fault);
}

static void
two_forests_are_one (SolScenario *world, bool fault)
{
  paint (world, SOL_LAYER_TERRAIN, sol_cell (30, 50), sol_cell (31, 50),
         fault ? SOL_TERRAIN_LITH : SOL_TERRAIN_FOREST);
}

static void
lakes_drop_the (SolScenario *world, bool fault)
{
  paint (world, SOL_LAYER_DOMAIN, sol_cell (30, 50), sol_cell (33, 53), 3);
  SOL_TEXT_SET (world->domains[3].name, "Gard");
  world->domains[3].takes_the = true;
  sol_scenario_set (world, SOL_LAYER_TERRAIN, NOWHERE_MUCH,
                    fault ? SOL_TERRAIN_LAKE : SOL_TERRAIN_TOWER);
  sol_scenario_set (world, SOL_LAYER_TERRAIN, sol_cell (31, 51),
                    fault ? SOL_TERRAIN_LAKE : SOL_TERRAIN_TOWER);
}

static void
plains_of_the (SolScenario *world, bool fault)
{
  sol_scenario_set (world, SOL_LAYER_DOMAIN, sol_cell (1 + fault, 1), 0);
}

static void
wastes_with_separator (SolScenario *world, bool fault)
{
  sol_scenario_set (world, SOL_LAYER_DOMAIN, sol_cell (0, 1), 0);
  sol_scenario_set (world, SOL_LAYER_SEPARATOR, sol_cell (0, 1), fault);
}

static void
one_cell_or_two (SolScenario *world, bool fault)
{
  paint (world, SOL_LAYER_DOMAIN, sol_cell (30, 50), sol_cell (30 + !fault, 50), KOR);
}

static void
feature_on_purpose (SolScenario *world, bool fault)
{
  sol_scenario_set (world, SOL_LAYER_DOMAIN, NOWHERE_MUCH, KOR);
  sol_scenario_set (world, SOL_LAYER_TERRAIN, NOWHERE_MUCH,
                    fault ? SOL_TERRAIN_DOWNS : SOL_TERRAIN_HENGE);
}

static void
seat_elsewhere (SolScenario *world, bool fault)
{
  world->lords[LORD_OF_GARD].record.word = KOR;
  world->lords[LORD_OF_GARD].record.title = fault ? SOL_TITLE_LORD_OF : SOL_TITLE_LORD;
}

static void
seat_of_no_domain (SolScenario *world, bool fault)
{
  SOL_TEXT_SET (world->lords[LORD_OF_GARD].name, "Nowhere");
  world->lords[LORD_OF_GARD].record.title = fault ? SOL_TITLE_LORD_OF : SOL_TITLE_LORD;
}

static void
word_0 (SolScenario *world, bool fault)
{
  world->lords[LORD_OF_GARD].record.word = !fault;
}

static void
no_name (SolScenario *world, bool fault)
{
  paint (world, SOL_LAYER_DOMAIN, sol_cell (30, 50), sol_cell (33, 53), 3);
  SOL_TEXT_SET (world->domains[3].name, fault ? "" : "Lor");
}

static void
moon_and_the_moon (SolScenario *world, bool fault)
{
  paint (world, SOL_LAYER_DOMAIN, sol_cell (30, 50), sol_cell (33, 53), 3);
  SOL_TEXT_SET (world->domains[3].name, "gard");
  world->domains[3].takes_the = !fault;
}

static void
accent (SolScenario *world, bool fault)
{
  SOL_TEXT_SET (world->domains[KOR].name, fault ? "Kôr" : "KOR");
}

static void
too_long_for_his_title (SolScenario *world, bool fault)
{
  SOL_TEXT_SET (world->domains[GARD].name, fault ? "Abcdefghijkl" : "Abcdefghijk");
}

static void
own_name_with_digit (SolScenario *world, bool fault)
{
  SOL_TEXT_SET (world->lords[2].name, fault ? "Fenn2" : "Fennn");
}

static void
villain_with_space (SolScenario *world, bool fault)
{
  SOL_TEXT_SET (world->villain, fault ? "Old Night" : "Oldnight");
}

static void
no_matter_under_house_rules (SolScenario *world, bool fault)
{
  SOL_TEXT_SET (world->domains[KOR].name, "Kôr");
  world->rules.relics = !fault;
}

static void
letter_444 (SolScenario *world, bool fault)
{
  /* The world starts with 29 letters. */
  for (guint domain = 3; domain < 3 + 18; domain++)
    SOL_TEXT_SET (world->domains[domain].name, "Abcdefghijklmnopqrstuvw");
  SOL_TEXT_SET (world->domains[30].name, fault ? "A" : "");
}

static void
eighth_name (SolScenario *world, bool fault)
{
  add_lord (world, 5, HERMIT, "Six");
  add_lord (world, 6, HERMIT, "Seven");
  add_lord (world, 7, HERMIT, fault ? "Eight" : "Seven");
}

static void
fourth_the (SolScenario *world, bool fault)
{
  for (guint domain = 1; domain <= 3U + fault; domain++)
    world->domains[domain].takes_the = true;
}

const Case naming_cases[] = {
  CASE ("ambiguous-name", two_villages),
  CASE ("ambiguous-name", two_forests_are_one),
  CASE ("ambiguous-name", lakes_drop_the),
  CASE ("land-in-domain-0", plains_of_the),
  CASE ("land-in-domain-0", wastes_with_separator),
  CASE ("stray-cell", one_cell_or_two),
  CASE ("stray-cell", feature_on_purpose),
  CASE ("lord-of-elsewhere", seat_elsewhere),
  CASE ("lord-of-elsewhere", seat_of_no_domain),
  CASE ("lord-unnamed", word_0),
  CASE ("domain-unnamed", no_name),
  CASE ("duplicate-domain", moon_and_the_moon),
  CASE ("name-unspellable", accent),
  CASE ("name-unspellable", too_long_for_his_title),
  CASE ("name-unspellable", own_name_with_digit),
  CASE ("name-unspellable", villain_with_space),
  CASE ("name-unspellable", no_matter_under_house_rules),
  CASE ("dictionary-full", letter_444),
  CASE ("too-many-own-names", eighth_name),
  CASE ("too-many-the-domains", fourth_the),
  { NULL },
};
