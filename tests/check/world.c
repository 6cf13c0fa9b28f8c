/* Builds the worlds that the checker's tests start from. */
#include "tests/check/world.h"

void
paint (SolScenario *world, SolLayer layer, SolCell from, SolCell to, guint8 value)
{
  for (int y = from.y; y <= to.y; y++)
    for (int x = from.x; x <= to.x; x++)
      sol_scenario_set (world, layer, sol_cell (x, y), value);
}

void
wall_in (SolScenario *world, SolCell centre, int radius)
{
  for (int dy = -radius; dy <= radius; dy++)
    for (int dx = -radius; dx <= radius; dx++)
      if (MAX (abs (dx), abs (dy)) == radius)
        sol_scenario_set (world, SOL_LAYER_TERRAIN, sol_cell (centre.x + dx, centre.y + dy),
                          SOL_TERRAIN_WASTES);
}

void
thaw (SolScenario *world, SolCell cell)
{
  sol_scenario_set (world, SOL_LAYER_TERRAIN, cell, SOL_TERRAIN_PLAINS);
}

SolLordRecord *
add_lord (SolScenario *world, guint lord, SolCell at, const char *name)
{
  SolLordRecord *record = &world->lords[lord].record;

  world->lords[lord].unused = false;
  SOL_TEXT_SET (world->lords[lord].name, name);
  sol_lord_record_init (record, SOL_RACE_FREE, at);
  record->word = GARD;
  record->title = *name != '\0' ? SOL_TITLE_PLAIN : SOL_TITLE_LORD_OF;
  record->command = lord < SOL_N_COMPANIONS ? SOL_COMMAND_RECRUITED : SOL_COMMAND_NONE;
  record->recruits = lord < SOL_N_COMPANIONS;
  record->recruited_by = 1;
  record->horse = 1;
  record->life = 180;
  record->boldness = 80;
  return record;
}

void
add_stronghold (SolScenario *world, guint place, SolCell at, SolTerrain terrain, SolRace race)
{
  sol_scenario_set (world, SOL_LAYER_TERRAIN, at, (guint8) terrain);
  world->places[place] = (SolPlace){
    .used = true,
    .at = at,
    .left = (guint8) place,
    .right = (guint8) place,
    .race = race,
    .size = 40,
  };
}

void
add_regiments (SolScenario *world, SolCell at, guint count, SolOrder order, guint8 target)
{
  for (guint i = 0; i < SOL_N_REGIMENTS && count > 0; i++)
    if (world->regiments[i].size == 0)
      {
        world->regiments[i] =
            (SolRegiment){ at, (guint8) order, target, .riders = true, .size = 5 };
        count--;
      }
}

void
add_battles (SolScenario *world, guint count, bool beside)
{
  for (guint i = 0; i < count; i++)
    {
      const SolCell cell = sol_cell (2 + 4 * (int) (i % 15), 22 + 3 * (int) (i / 15));

      add_stronghold (world, 10 + i, cell, SOL_TERRAIN_KEEP, SOL_RACE_FREE);
      sol_scenario_set (world, SOL_LAYER_SEPARATOR, cell, 1);
      add_regiments (world, sol_cell (cell.x + beside, cell.y), 1, SOL_ORDER_WANDER, 0);
    }
}

SolScenario *
world_new (void)
{
  static const char *const company[] = { "Aldor", "Wren", "Fenn", "Orrin" };
  SolScenario *world = g_new0 (SolScenario, 1);

  sol_scenario_clear (world);
  paint (world, SOL_LAYER_DOMAIN, sol_cell (0, 1), sol_cell (63, 20), KOR);
  paint (world, SOL_LAYER_DOMAIN, sol_cell (0, 21), sol_cell (63, 61), GARD);
  paint (world, SOL_LAYER_TERRAIN, sol_cell (0, 1), sol_cell (1, 2), SOL_TERRAIN_WASTES);
  SOL_TEXT_SET (world->domains[GARD].name, "Gard");
  SOL_TEXT_SET (world->domains[KOR].name, "Kor");

  for (guint i = 0; i < SOL_N_COMPANIONS; i++)
    add_lord (world, i, COMPANY, company[i]);
  world->lords[SOL_LORD_MOONPRINCE].record.carries = SOL_OBJECT_MOON_RING;
  add_lord (world, LORD_OF_GARD, KEEP, "");
  add_lord (world, SOL_LORD_FIRST_DESTROYER, HERMIT, "Skel");

  add_stronghold (world, KEEP_PLACE, KEEP, SOL_TERRAIN_KEEP, SOL_RACE_FREE);
  add_stronghold (world, SOL_PLACE_HOME_CITADEL, HOME_CITADEL, SOL_TERRAIN_CITADEL, SOL_RACE_FREE);
  add_stronghold (world, SOL_PLACE_DARK_CITADEL, DARK_CITADEL, SOL_TERRAIN_CITADEL,
                  SOL_RACE_DOOMDARK);
  world->places[SOL_PLACE_DARK_CITADEL].left = SOL_PLACE_HOME_CITADEL;
  world->places[SOL_PLACE_DARK_CITADEL].right = SOL_PLACE_HOME_CITADEL;
  add_regiments (world, DARK_CITADEL, 1, SOL_ORDER_ROUTE, SOL_PLACE_DARK_CITADEL);

  world->tower = TOWER;
  world->lake = LAKE;
  sol_scenario_set (world, SOL_LAYER_OBJECT, TOWER, SOL_OBJECT_ICE_CROWN);
  return world;
}

const SolProblem *
find_problem (const GPtrArray *problems, const char *code)
{
  for (guint i = 0; i < problems->len; i++)
    if (g_str_equal (((const SolProblem *) problems->pdata[i])->code, code))
      return problems->pdata[i];
  return NULL;
}

bool
has_problem (const SolScenario *world, const char *code)
{
  g_autoptr (GPtrArray) problems = sol_check (world);

  return find_problem (problems, code) != NULL;
}
