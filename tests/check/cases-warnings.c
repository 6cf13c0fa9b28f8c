/* Faults and near misses for the warnings about play. */
#include "tests/check/cases.h"

static void
crown_missing (SolScenario *world, bool fault)
{
  sol_scenario_set (world, SOL_LAYER_OBJECT, TOWER, SOL_OBJECT_NOTHING);
  world->lords[SOL_LORD_HEIR].record.carries = fault ? SOL_OBJECT_NOTHING : SOL_OBJECT_ICE_CROWN;
}

static void
second_crown (SolScenario *world, bool fault)
{
  sol_scenario_set (world, SOL_LAYER_OBJECT, NOWHERE_MUCH,
                    fault ? SOL_OBJECT_ICE_CROWN : SOL_OBJECT_WOLFSLAYER);
}

static void
crown_carried_and_lying (SolScenario *world, bool fault)
{
  world->lords[SOL_LORD_HEIR].record.carries = SOL_OBJECT_ICE_CROWN;
  if (!fault)
    sol_scenario_set (world, SOL_LAYER_OBJECT, TOWER, SOL_OBJECT_NOTHING);
}

static void
ring_missing (SolScenario *world, bool fault)
{
  world->lords[SOL_LORD_MOONPRINCE].record.carries = SOL_OBJECT_NOTHING;
  sol_scenario_set (world, SOL_LAYER_OBJECT, NOWHERE_MUCH,
                    fault ? SOL_OBJECT_NOTHING : SOL_OBJECT_MOON_RING);
}

static void
crown_walled_in (SolScenario *world, bool fault)
{
  wall_in (world, TOWER, 1);
  if (!fault)
    thaw (world, sol_cell (TOWER.x + 1, TOWER.y + 1));
}

static void
crown_in_wrong_hands (SolScenario *world, bool fault)
{
  sol_scenario_set (world, SOL_LAYER_OBJECT, TOWER, SOL_OBJECT_NOTHING);
  world->lords[fault ? 2 : SOL_LORD_HEIR].record.carries = SOL_OBJECT_ICE_CROWN;
}

static void
lake_walled_in (SolScenario *world, bool fault)
{
  wall_in (world, LAKE, 1);
  if (!fault)
    thaw (world, sol_cell (LAKE.x + 1, LAKE.y + 1));
}

static void
destroyer_walled_in (SolScenario *world, bool fault)
{
  wall_in (world, HERMIT, 2);
  if (!fault)
    thaw (world, sol_cell (HERMIT.x + 2, HERMIT.y + 2));
}

static void
dark_citadel_walled_in (SolScenario *world, bool fault)
{
  wall_in (world, DARK_CITADEL, 2);
  if (!fault)
    thaw (world, sol_cell (DARK_CITADEL.x + 2, DARK_CITADEL.y + 2));
}

static void
home_walled_in (SolScenario *world, bool fault)
{
  wall_in (world, HOME_CITADEL, 2);
  if (!fault)
    thaw (world, sol_cell (HOME_CITADEL.x + 2, HOME_CITADEL.y + 2));
}

static void
home_missing (SolScenario *world, bool fault)
{
  thaw (world, fault ? HOME_CITADEL : KEEP);
  world->places[fault ? SOL_PLACE_HOME_CITADEL : KEEP_PLACE] = (SolPlace){ 0 };
}

static void
chain_of_keys (SolScenario *world, bool fault)
{
  world->lords[LORD_OF_GARD].record.recruited_by = 4;
  world->lords[SOL_LORD_FIRST_DESTROYER].record.recruits = fault ? 2 : 6;
}

static void
recruit_hidden (SolScenario *world, bool fault)
{
  world->lords[LORD_OF_GARD].record.hidden = fault;
}

static void
lord_of_the_dark_side (SolScenario *world, bool fault)
{
  world->lords[LORD_OF_GARD].record.recruited_by = 4;
  world->lords[LORD_OF_GARD].will.dark = true;
  world->rules.revenge = !fault;
}

static void
ring_brings_him_back (SolScenario *world, bool fault)
{
  world->lords[LORD_OF_GARD].record.recruited_by = 0;
  world->lords[LORD_OF_GARD].record.command = fault ? SOL_COMMAND_NONE : SOL_COMMAND_OUT_OF_REACH;
}

static void
recruit_walled_in (SolScenario *world, bool fault)
{
  wall_in (world, KEEP, 2);
  if (!fault)
    thaw (world, sol_cell (KEEP.x + 2, KEEP.y + 2));
}

static void
companion_walled_in (SolScenario *world, bool fault)
{
  world->lords[2].record.at = NOWHERE_MUCH;
  wall_in (world, NOWHERE_MUCH, 1);
  if (!fault)
    thaw (world, sol_cell (NOWHERE_MUCH.x + 1, NOWHERE_MUCH.y + 1));
}

static void
even_odds (SolScenario *world, bool fault)
{
  sol_scenario_set (world, SOL_LAYER_OBJECT, HERMIT, SOL_OBJECT_WOLVES);
  world->lords[SOL_LORD_FIRST_DESTROYER].record.energy = 64;
  world->lords[SOL_LORD_FIRST_DESTROYER].record.life = 159 - fault;
}

static void
right_sword (SolScenario *world, bool fault)
{
  sol_scenario_set (world, SOL_LAYER_OBJECT, HERMIT, SOL_OBJECT_WOLVES);
  world->lords[SOL_LORD_FIRST_DESTROYER].record.life = 70;
  world->lords[SOL_LORD_FIRST_DESTROYER].record.carries = SOL_OBJECT_WOLFSLAYER + fault;
}

static void
corner_thawed (SolScenario *world, bool fault)
{
  thaw (world, sol_cell (1 + !fault, 2));
}

static void
garrison_in_a_village (SolScenario *world, bool fault)
{
  sol_scenario_set (world, SOL_LAYER_TERRAIN, KEEP, fault ? SOL_TERRAIN_VILLAGE : SOL_TERRAIN_KEEP);
}

static void
stack_within_six (SolScenario *world, bool fault)
{
  add_regiments (world, sol_cell (KEEP.x, KEEP.y - 7 + fault), 33, SOL_ORDER_WANDER, 0);
}

static void
stack_of_33 (SolScenario *world, bool fault)
{
  add_regiments (world, sol_cell (KEEP.x, KEEP.y - 2), 32 + fault, SOL_ORDER_WANDER, 0);
}

static void
battles_by_luck (SolScenario *world, bool fault)
{
  SOL_TEXT_SET (world->domains[GARD].name, "Elderwoodmere");
  add_battles (world, 15, false);
  for (guint i = 0; i < (fault ? 12 : 3); i++)
    {
      const SolCell cell = sol_cell (3 + 5 * (int) i, 60);

      add_stronghold (world, 60 + i, cell, SOL_TERRAIN_KEEP, SOL_RACE_FREE);
      add_regiments (world, sol_cell (cell.x, cell.y - 2), 1, SOL_ORDER_WANDER, 0);
    }
}

static void
patrol (SolScenario *world, bool fault)
{
  world->places[102] = (SolPlace){ .used = true, .at = { 40, 10 }, .left = SOL_PLACE_DARK_CITADEL };
  world->places[102].right = fault ? SOL_PLACE_DARK_CITADEL : KEEP_PLACE;
  world->places[SOL_PLACE_DARK_CITADEL].left = world->places[SOL_PLACE_DARK_CITADEL].right = 102;
}

static void
dead_end_beyond_a_meeting (SolScenario *world, bool fault)
{
  world->places[102] =
      (SolPlace){ .used = true, .at = sol_cell (50 + 5 * fault, 60), .left = 102, .right = 102 };
  world->places[SOL_PLACE_DARK_CITADEL].left = 102;
}

static void
wall_across_the_route (SolScenario *world, bool fault)
{
  paint (world, SOL_LAYER_TERRAIN, sol_cell (fault ? 45 : 50, 30), sol_cell (55, 30),
         SOL_TERRAIN_WASTES);
}

static void
route_that_nobody_takes (SolScenario *world, bool fault)
{
  paint (world, SOL_LAYER_TERRAIN, sol_cell (45, 30), sol_cell (55, 30), SOL_TERRAIN_WASTES);
  world->regiments[0].size = fault;
}

static void
guards_nothing (SolScenario *world, bool fault)
{
  add_regiments (world, NOWHERE_MUCH, 1, SOL_ORDER_GO_TO, fault ? 50 : KEEP_PLACE);
}

static void
link_to_nothing (SolScenario *world, bool fault)
{
  world->places[SOL_PLACE_DARK_CITADEL].left = fault ? 50 : KEEP_PLACE;
}

static void
liege_unused (SolScenario *world, bool fault)
{
  world->rules.revenge = true;
  world->lords[LORD_OF_GARD].will.has_liege = true;
  world->lords[LORD_OF_GARD].will.liege = fault ? 9 : 2;
}

static void
foe_unused (SolScenario *world, bool fault)
{
  world->rules.revenge = true;
  world->lords[LORD_OF_GARD].will.has_foe = fault;
  world->lords[LORD_OF_GARD].will.foe = 200;
}

static void
home_behind_ice (SolScenario *world, bool fault)
{
  world->rules.revenge = true;
  world->lords[LORD_OF_GARD].will.home = NOWHERE_MUCH;
  wall_in (world, NOWHERE_MUCH, 2);
  if (!fault)
    thaw (world, sol_cell (NOWHERE_MUCH.x + 2, NOWHERE_MUCH.y + 2));
}

static void
seeks_nothing_there (SolScenario *world, bool fault)
{
  world->rules.revenge = true;
  world->lords[LORD_OF_GARD].will.seeks = fault ? SOL_OBJECT_WOLFSLAYER : SOL_OBJECT_ICE_CROWN;
}

static void
dark_but_recruited (SolScenario *world, bool fault)
{
  world->rules.revenge = true;
  world->lords[LORD_OF_GARD].will.dark = true;
  world->lords[LORD_OF_GARD].record.command = fault;
}

static void
holder_unused (SolScenario *world, bool fault)
{
  world->rules.relics = true;
  world->relics[3] = (SolRelic){ .state = SOL_RELIC_HELD, .holder = fault ? 9 : 2 };
}

static void
relic_behind_ice (SolScenario *world, bool fault)
{
  world->rules.relics = true;
  world->relics[3] = (SolRelic){ .state = SOL_RELIC_LYING, .at = NOWHERE_MUCH };
  wall_in (world, NOWHERE_MUCH, 1);
  if (!fault)
    thaw (world, sol_cell (NOWHERE_MUCH.x + 1, NOWHERE_MUCH.y + 1));
}

static void
idle_mist (SolScenario *world, bool fault)
{
  sol_scenario_set (world, SOL_LAYER_MIST, NOWHERE_MUCH, 1);
  world->rules.revenge = !fault;
}

static void
idle_relic (SolScenario *world, bool fault)
{
  world->relics[3].state = SOL_RELIC_HELD;
  world->rules.relics = !fault;
}

static void
idle_delay (SolScenario *world, bool fault)
{
  world->regiments[0].delay = 2;
  world->rules.start_delays = !fault;
}

const Case warning_cases[] = {
  CASE ("no-crown", crown_missing),
  CASE ("two-crowns", second_crown),
  CASE ("two-crowns", crown_carried_and_lying),
  CASE ("no-ring", ring_missing),
  CASE ("crown-unreachable", crown_walled_in),
  CASE ("crown-unreachable", crown_in_wrong_hands),
  CASE ("lake-unreachable", lake_walled_in),
  CASE ("destroyer-unreachable", destroyer_walled_in),
  CASE ("citadel-unreachable", dark_citadel_walled_in),
  CASE ("citadel-unreachable", home_walled_in),
  CASE ("no-home-citadel", home_missing),
  CASE ("lord-unrecruitable", chain_of_keys),
  CASE ("lord-unrecruitable", recruit_hidden),
  CASE ("lord-unrecruitable", lord_of_the_dark_side),
  CASE ("lord-unrecruitable", ring_brings_him_back),
  CASE ("lord-unreachable", recruit_walled_in),
  CASE ("lord-walled-in", companion_walled_in),
  CASE ("lord-on-beast", even_odds),
  CASE ("lord-on-beast", right_sword),
  CASE ("no-parking", corner_thawed),
  CASE ("garrison-astray", garrison_in_a_village),
  CASE ("stack-near-battle", stack_within_six),
  CASE ("stack-near-battle", stack_of_33),
  CASE ("many-battles", battles_by_luck),
  CASE ("route-loop", patrol),
  CASE ("route-loop", dead_end_beyond_a_meeting),
  CASE ("route-blocked", wall_across_the_route),
  CASE ("route-blocked", route_that_nobody_takes),
  CASE ("target-unused", guards_nothing),
  CASE ("target-unused", link_to_nothing),
  CASE ("will-unused-lord", liege_unused),
  CASE ("will-unused-lord", foe_unused),
  CASE ("home-unreachable", home_behind_ice),
  CASE ("sought-object-missing", seeks_nothing_there),
  CASE ("side-ignored", dark_but_recruited),
  CASE ("relic-holder-unused", holder_unused),
  CASE ("relic-unreachable", relic_behind_ice),
  CASE ("mist-without-rule", idle_mist),
  CASE ("relics-without-rule", idle_relic),
  CASE ("delays-without-rule", idle_delay),
  { NULL },
};
