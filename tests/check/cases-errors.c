/* Faults and near misses for the errors. */
#include "tests/check/cases.h"

#include "engine/world/relic.h"

static void
wanderer_walled_in (SolScenario *world, bool fault)
{
  wall_in (world, NOWHERE_MUCH, 1);
  if (!fault)
    thaw (world, sol_cell (NOWHERE_MUCH.x + 1, NOWHERE_MUCH.y + 1));
  add_regiments (world, NOWHERE_MUCH, 1, SOL_ORDER_WANDER, 0);
}

static void
wanderer_against_hunter (SolScenario *world, bool fault)
{
  wall_in (world, NOWHERE_MUCH, 1);
  add_regiments (world, NOWHERE_MUCH, 1, fault ? SOL_ORDER_WANDER : SOL_ORDER_HUNT, 0);
}

static void
wanderer_under_house_rules (SolScenario *world, bool fault)
{
  wall_in (world, NOWHERE_MUCH, 1);
  add_regiments (world, NOWHERE_MUCH, 1, SOL_ORDER_WANDER, 0);
  world->rules.cost_by_terrain_left = !fault;
}

static void
lord_cornered (SolScenario *world, bool fault)
{
  wall_in (world, HERMIT, 1);
  if (!fault)
    thaw (world, sol_cell (HERMIT.x + 1, HERMIT.y + 1));
  add_regiments (world, HERMIT, 8, SOL_ORDER_HUNT, 0);
}

static void
lord_walled_in_alone (SolScenario *world, bool fault)
{
  wall_in (world, HERMIT, 1);
  add_regiments (world, HERMIT, fault ? 8 : 0, SOL_ORDER_HUNT, 0);
}

static void
battle_of_33 (SolScenario *world, bool fault)
{
  add_regiments (world, KEEP, 32 + fault, SOL_ORDER_WANDER, 0);
}

static void
garrison_makes_33 (SolScenario *world, bool fault)
{
  world->lords[LORD_OF_GARD].record.at = DARK_CITADEL;
  world->lords[LORD_OF_GARD].record.title = SOL_TITLE_LORD;
  add_regiments (world, DARK_CITADEL, 30 + fault, SOL_ORDER_WANDER, 0);
}

static void
stack_of_65 (SolScenario *world, bool fault)
{
  add_regiments (world, sol_cell (20, 8), 64 + fault, SOL_ORDER_WANDER, 0);
}

static void
host_of_33 (SolScenario *world, bool fault)
{
  for (guint i = 5; i < 21; i++)
    {
      SolLordRecord *lord = add_lord (world, i, fault ? KEEP : HERMIT, "");

      lord->armies[SOL_ARM_RIDERS].size = lord->armies[SOL_ARM_WARRIORS].size = 10;
    }
}

static void
battles_in_six_letters (SolScenario *world, bool fault)
{
  SOL_TEXT_SET (world->domains[GARD].name, "Ugrorn");
  add_battles (world, 36 + fault, false);
}

static void
battles_in_nine_letters (SolScenario *world, bool fault)
{
  SOL_TEXT_SET (world->domains[GARD].name, "Xajorkith");
  add_battles (world, 30 + fault, true);
}

static void
battles_in_thirteen_letters (SolScenario *world, bool fault)
{
  SOL_TEXT_SET (world->domains[GARD].name, "Elderwoodmere");
  add_battles (world, 18 + fault, false);
}

static void
keep_without_record (SolScenario *world, bool fault)
{
  sol_scenario_set (world, SOL_LAYER_TERRAIN, sol_cell (9, 9),
                    fault ? SOL_TERRAIN_KEEP : SOL_TERRAIN_TOWER);
}

static void
keep_without_men (SolScenario *world, bool fault)
{
  world->places[KEEP_PLACE].size = !fault;
}

static void
lord_off_map (SolScenario *world, bool fault)
{
  world->lords[LORD_OF_GARD].record.at = sol_cell (63 + fault, 61);
}

static void
dead_lord_off_map (SolScenario *world, bool fault)
{
  world->lords[LORD_OF_GARD].record.life = 0;
  world->lords[LORD_OF_GARD].record.at = sol_cell (9, !fault);
}

static void
regiment_off_map (SolScenario *world, bool fault)
{
  world->regiments[9] = (SolRegiment){ .at = { 9, 62 }, .order = SOL_ORDER_HUNT, .size = fault };
}

static void
free_garrison_in_row_0 (SolScenario *world, bool fault)
{
  world->places[9] = (SolPlace){ .used = true, .at = { 0, !fault }, .race = SOL_RACE_FREE };
}

static void
dark_garrison_in_row_0 (SolScenario *world, bool fault)
{
  world->places[9] = (SolPlace){ .used = true, .at = { 9, 0 }, .size = fault };
}

static void
lord_on_ice (SolScenario *world, bool fault)
{
  world->lords[LORD_OF_GARD].record.at = sol_cell (!fault, 1);
}

static void
dead_lord_on_ice (SolScenario *world, bool fault)
{
  world->lords[LORD_OF_GARD].record.at = sol_cell (0, 1);
  world->lords[LORD_OF_GARD].record.life = fault;
}

static void
regiment_on_ice (SolScenario *world, bool fault)
{
  add_regiments (world, sol_cell (!fault, 1), 1, SOL_ORDER_HUNT, 0);
}

static void
garrison_on_ice (SolScenario *world, bool fault)
{
  world->places[9] =
      (SolPlace){ .used = true, .at = { 0, 1 }, .race = SOL_RACE_FEY, .size = fault };
}

static void
heir_hidden (SolScenario *world, bool fault)
{
  world->lords[fault ? SOL_LORD_HEIR : 2].record.hidden = 1;
}

static void
hidden_with_army (SolScenario *world, bool fault)
{
  world->lords[2].record.hidden = 1;
  world->lords[2].record.armies[SOL_ARM_WARRIORS].size = fault;
}

static void
facing_8 (SolScenario *world, bool fault)
{
  world->lords[LORD_OF_GARD].record.facing = 7 + fault;
}

static void
current_lord_32 (SolScenario *world, bool fault)
{
  world->current_lord = 31 + fault;
}

static void
object_16 (SolScenario *world, bool fault)
{
  world->lords[LORD_OF_GARD].record.carries = 15 + fault;
}

static void
word_251 (SolScenario *world, bool fault)
{
  world->lords[LORD_OF_GARD].record.word = 250 + fault;
}

static void
race_8 (SolScenario *world, bool fault)
{
  world->lords[LORD_OF_GARD].record.race = 7 + fault;
}

static void
race_0 (SolScenario *world, bool fault)
{
  world->lords[LORD_OF_GARD].record.race = !fault;
}

static void
hunts_lord_32 (SolScenario *world, bool fault)
{
  add_regiments (world, NOWHERE_MUCH, 1, SOL_ORDER_HUNT, 31 + fault);
}

static void
guards_place_112 (SolScenario *world, bool fault)
{
  add_regiments (world, NOWHERE_MUCH, 1, SOL_ORDER_GO_TO, 111 + fault);
}

static void
wanderer_has_no_target (SolScenario *world, bool fault)
{
  add_regiments (world, NOWHERE_MUCH, 1, fault ? SOL_ORDER_ROUTE : SOL_ORDER_WANDER, 200);
}

static void
link_112 (SolScenario *world, bool fault)
{
  world->places[KEEP_PLACE].right = 111 + fault;
}

static void
both_dead (SolScenario *world, bool fault)
{
  world->lords[SOL_LORD_MOONPRINCE].record.life = 0;
  world->lords[SOL_LORD_HEIR].record.life = !fault;
}

static void
home_fallen (SolScenario *world, bool fault)
{
  world->places[SOL_PLACE_HOME_CITADEL].race = SOL_RACE_DOOMDARK;
  world->lords[SOL_LORD_HEIR].record.life = !fault;
}

static void
citadel_taken (SolScenario *world, bool fault)
{
  world->places[SOL_PLACE_DARK_CITADEL].race = fault ? SOL_RACE_TARG : SOL_RACE_DOOMDARK;
}

static void
no_dark_citadel (SolScenario *world, bool fault)
{
  world->places[fault ? SOL_PLACE_DARK_CITADEL : KEEP_PLACE] = (SolPlace){ 0 };
  thaw (world, fault ? DARK_CITADEL : KEEP);
}

static void
crown_at_lake (SolScenario *world, bool fault)
{
  world->lords[SOL_LORD_HEIR].record.carries = SOL_OBJECT_ICE_CROWN;
  world->lords[SOL_LORD_HEIR].record.at = sol_cell (LAKE.x + !fault, LAKE.y);
}

static void
vital_lord_dead (SolScenario *world, bool fault)
{
  world->rules.revenge = fault;
  world->lords[LORD_OF_GARD].will.vital = true;
  world->lords[LORD_OF_GARD].record.life = 0;
}

static void
north_frozen_off (SolScenario *world, bool fault)
{
  paint (world, SOL_LAYER_TERRAIN, sol_cell (!fault, 20), sol_cell (63, 20), SOL_TERRAIN_WASTES);
}

static void
no_crown_and_no_courage (SolScenario *world, bool fault)
{
  sol_scenario_set (world, SOL_LAYER_OBJECT, TOWER, SOL_OBJECT_NOTHING);
  for (guint i = 0; i < SOL_N_LORDS; i++)
    world->lords[i].record.boldness = fault ? 9 : 40;
}

static void
crown_has_no_end (SolScenario *world, bool fault)
{
  wall_in (world, DARK_CITADEL, 2);
  wall_in (world, LAKE, 2);
  wall_in (world, HERMIT, 2);
  if (!fault)
    thaw (world, sol_cell (HERMIT.x + 2, HERMIT.y + 2));
}

static void
attack_crosses_the_ice (SolScenario *world, bool fault)
{
  sol_scenario_set (world, SOL_LAYER_OBJECT, TOWER, SOL_OBJECT_NOTHING);
  wall_in (world, DARK_CITADEL, 1);
  add_regiments (world, sol_cell (DARK_CITADEL.x, DARK_CITADEL.y + 1), !fault, SOL_ORDER_GO_TO,
                 SOL_PLACE_DARK_CITADEL);
}

static void
only_a_feud (SolScenario *world, bool fault)
{
  sol_scenario_set (world, SOL_LAYER_OBJECT, TOWER, SOL_OBJECT_NOTHING);
  world->rules.revenge = true;
  wall_in (world, DARK_CITADEL, 2);
  world->lords[LORD_OF_GARD].will.dark = true;
  world->lords[LORD_OF_GARD].will.vital = !fault;
}

static void
teleport_crosses_the_ice (SolScenario *world, bool fault)
{
  sol_scenario_set (world, SOL_LAYER_OBJECT, TOWER, SOL_OBJECT_NOTHING);
  wall_in (world, DARK_CITADEL, 2);
  world->rules.relics = true;
  world->relics[0].state = SOL_RELIC_HELD;
  sol_relic_encode (&world->relics[0],
                    &(SolRelicDesign){ .form = SOL_FORM_SCROLL,
                                       .spell = fault ? SOL_SPELL_HASTE : SOL_SPELL_TELEPORT });
}

static void
tower_of_the (SolScenario *world, bool fault)
{
  sol_scenario_set (world, SOL_LAYER_DOMAIN, NOWHERE_MUCH, 0);
  sol_scenario_set (world, SOL_LAYER_TERRAIN, NOWHERE_MUCH,
                    fault ? SOL_TERRAIN_TOWER : SOL_TERRAIN_WASTES);
}

static void
wanderer_beside_an_islet (SolScenario *world, bool fault)
{
  wall_in (world, NOWHERE_MUCH, 1);
  wall_in (world, NOWHERE_MUCH, 2);
  add_regiments (world, sol_cell_step (NOWHERE_MUCH, SOL_NORTH), 1, SOL_ORDER_WANDER, 0);
  if (!fault)
    thaw (world, sol_cell_step (NOWHERE_MUCH, SOL_SOUTH));
}

const Case error_cases[] = {
  FATAL_CASE ("walled-in-wanderer", wanderer_beside_an_islet),
  FATAL_CASE ("walled-in-wanderer", wanderer_walled_in),
  FATAL_CASE ("walled-in-wanderer", wanderer_against_hunter),
  FATAL_CASE ("walled-in-wanderer", wanderer_under_house_rules),
  FATAL_CASE ("no-escape", lord_cornered),
  FATAL_CASE ("no-escape", lord_walled_in_alone),
  FATAL_CASE ("battle-too-big", battle_of_33),
  FATAL_CASE ("battle-too-big", garrison_makes_33),
  FATAL_CASE ("too-many-enemies", stack_of_65),
  FATAL_CASE ("too-many-free-armies", host_of_33),
  FATAL_CASE ("too-many-battles", battles_in_six_letters),
  FATAL_CASE ("too-many-battles", battles_in_nine_letters),
  FATAL_CASE ("too-many-battles", battles_in_thirteen_letters),
  CASE ("no-garrison", keep_without_record),
  CASE ("no-garrison", keep_without_men),
  CASE ("off-map", lord_off_map),
  CASE ("off-map", dead_lord_off_map),
  CASE ("off-map", regiment_off_map),
  FATAL_CASE ("off-map", free_garrison_in_row_0),
  CASE ("off-map", dark_garrison_in_row_0),
  CASE ("stranded", lord_on_ice),
  CASE ("stranded", dead_lord_on_ice),
  CASE ("stranded", regiment_on_ice),
  CASE ("stranded", garrison_on_ice),
  CASE ("stuck-hidden", heir_hidden),
  CASE ("stuck-hidden", hidden_with_army),
  CASE ("facing-out-of-range", facing_8),
  FATAL_CASE ("current-lord-out-of-range", current_lord_32),
  CASE ("object-out-of-range", object_16),
  CASE ("name-out-of-range", word_251),
  CASE ("race-out-of-range", race_8),
  CASE ("race-out-of-range", race_0),
  CASE ("target-out-of-range", hunts_lord_32),
  CASE ("target-out-of-range", guards_place_112),
  CASE ("target-out-of-range", wanderer_has_no_target),
  CASE ("link-out-of-range", link_112),
  CASE ("over-at-first-dusk", both_dead),
  CASE ("over-at-first-dusk", home_fallen),
  CASE ("over-at-first-dusk", citadel_taken),
  CASE ("over-at-first-dusk", no_dark_citadel),
  CASE ("over-at-first-dusk", crown_at_lake),
  CASE ("vital-lord-dead", vital_lord_dead),
  CASE ("no-win", north_frozen_off),
  CASE ("no-win", no_crown_and_no_courage),
  CASE ("no-win", crown_has_no_end),
  CASE ("no-win", attack_crosses_the_ice),
  CASE ("no-win", only_a_feud),
  CASE ("no-win", teleport_crosses_the_ice),
  CASE ("place-in-domain-0", tower_of_the),
  { NULL },
};
