/* The elements and attributes of a scenario file. schema.rng says the same to other programs. */
#include "io/xml/vocabulary.h"

#include <string.h>

#define TERMS_OF(function, table)                                                                  \
  static const char *function (guint value)                                                        \
  {                                                                                                \
    return value < G_N_ELEMENTS (table) ? (table)[value].id : NULL;                                \
  }

static const SolTerm answers[] = { { .id = "no" }, { .id = "yes" } };
static const SolTerm sides[] = { { .id = "free" }, { .id = "doomdark" } };
static const SolTerm sights[] = { { .id = "1" }, { .id = "2" }, { .id = "3" } };
static const SolTerm costs[] = { { .id = "terrain-entered" }, { .id = "terrain-left" } };
static const SolTerm commands[] = {
  { .id = "not-recruited" }, { .id = "recruited" }, { 0 }, { .id = "out-of-reach" }
};
static const SolTerm aims[] = {
  { .id = "nothing" }, { .id = "liege" }, { .id = "foe" }, { .id = "object" }, { .id = "home" }
};

/* clang-format off */
TERMS_OF (answer, answers)
TERMS_OF (side, sides)
TERMS_OF (sight, sights)
TERMS_OF (cost, costs)
TERMS_OF (command, commands)
TERMS_OF (aim, aims)
TERMS_OF (race, sol_races)
TERMS_OF (title, sol_titles)
TERMS_OF (object, sol_objects)
TERMS_OF (direction, sol_directions)
TERMS_OF (order, sol_orders)
TERMS_OF (form, sol_relic_forms)
TERMS_OF (spell, sol_spells)

static const char *
garrison_race (guint value)
{
  return value < SOL_N_GARRISON_RACES ? race (value) : NULL;
}

static const char *
outcome (guint value)
{
  switch (value)
    {
    case SOL_OUTCOME_NONE: return "none";
    case SOL_OUTCOME_UNDECIDED: return "undecided";
    case SOL_OUTCOME_WON: return "won";
    case SOL_OUTCOME_LOST: return "lost";
    default: return NULL;
    }
}

/* In each table below, T is the struct that the element is read into. */
#define FIELD(id, sort, member) .name = (id), .kind = SOL_XML_FIELD_##sort, .offset = offsetof (T, member)
#define NUMBER(id, member, top) FIELD (id, NUMBER, member), .most = (top)
#define BYTE(id, member) NUMBER (id, member, 255)
#define WIDE(id, member, top) FIELD (id, WIDE, member), .most = (top)
#define MEN(id, member) FIELD (id, MEN, member)
#define TERM(id, member, terms) FIELD (id, TERM, member), .term = (terms)
#define FLAG(id, member) TERM (id, member, answer)
#define TEXT(id, member) FIELD (id, TEXT, member), .most = sizeof ((T *) NULL)->member
#define X(id, member) NUMBER (id, member.x, SOL_WIDTH - 1)
#define Y(id, member) NUMBER (id, member.y, SOL_HEIGHT), .least = 1
#define RAW .raw_most = 255
#define ALWAYS .always = true
#define REQUIRED .always = true, .required = true
#define WHILE(member, value) .always = true, .gated = true, .gate = offsetof (T, member), .open = (value)
#define FIELDS(...) (const SolXmlField[]){ __VA_ARGS__, { 0 } }

#define T SolScenario
const SolXmlElement sol_xml_start = { "start", FIELDS (
  { WIDE ("days-passed", days, G_MAXUINT16) },
  { FIELD ("lord", LORD, current_lord), RAW, ALWAYS }) };
const SolXmlElement sol_xml_tower = { "tower", FIELDS ({ X ("x", tower), RAW, REQUIRED }, { Y ("y", tower), RAW, REQUIRED }) };
const SolXmlElement sol_xml_lake = { "lake", FIELDS ({ X ("x", lake), RAW, REQUIRED }, { Y ("y", lake), RAW, REQUIRED }) };
const SolXmlElement sol_xml_kept = { "kept", FIELDS (
  { BYTE ("idle-1", leftovers.padding[0]) },
  { BYTE ("idle-2", leftovers.padding[1]) },
  { BYTE ("idle-3", leftovers.padding[2]) }) };
#undef T

#define T SolLord
const SolXmlElement sol_xml_lord = { "lord", FIELDS (
  { TEXT ("name", name) },
  { FIELD ("named-after", DOMAIN, record.word), RAW },
  { TERM ("title", record.title, title), RAW, ALWAYS },
  { TERM ("race", record.race, race), RAW, ALWAYS },
  { X ("x", record.at), RAW, REQUIRED },
  { Y ("y", record.at), RAW, REQUIRED },
  { TERM ("facing", record.facing, direction), RAW, ALWAYS },
  { TERM ("command", record.command, command), RAW },
  { MEN ("riders", record.armies[SOL_ARM_RIDERS].size) },
  { MEN ("warriors", record.armies[SOL_ARM_WARRIORS].size) },
  { FLAG ("horse", record.horse), RAW, ALWAYS },
  { TERM ("carries", record.carries, object), RAW },
  { FLAG ("hidden", record.hidden), RAW },
  { FLAG ("unused", unused) }) };

const SolXmlElement sol_xml_lord_parts[] = {
  { "vigour", FIELDS (
    { BYTE ("life", record.life), ALWAYS },
    { BYTE ("strength", record.strength), ALWAYS },
    { BYTE ("boldness", record.boldness), ALWAYS },
    { NUMBER ("energy", record.energy, SOL_FULL_ENERGY), RAW, ALWAYS },
    { NUMBER ("riders-energy", record.armies[SOL_ARM_RIDERS].energy, SOL_FULL_ENERGY), RAW },
    { NUMBER ("warriors-energy", record.armies[SOL_ARM_WARRIORS].energy, SOL_FULL_ENERGY), RAW },
    { NUMBER ("half-hours-left", record.time, SOL_DAWN), RAW }) },
  { "keys", FIELDS (
    { FIELD ("recruits", KEYS, record.recruits) },
    { FIELD ("recruited-by", KEYS, record.recruited_by) }) },
  { "will", FIELDS (
    { TERM ("side", will.dark, side) },
    { FLAG ("vital", will.vital) },
    { FIELD ("liege", LORD, will.liege), .raw_most = SOL_N_LORDS - 1, WHILE (will.has_liege, true) },
    { FIELD ("foe", LORD, will.foe), .raw_most = SOL_N_LORDS - 1, WHILE (will.has_foe, true) },
    { TERM ("seeks", will.seeks, object) },
    { X ("home-x", will.home), RAW },
    { Y ("home-y", will.home), RAW },
    { TERM ("aim", will.aim, aim) }) },
  { "kept", FIELDS (
    { BYTE ("word", record.word) },
    { BYTE ("figure", record.figure) },
    { TERM ("battle", record.outcome, outcome), RAW },
    { NUMBER ("battle-domain", record.battle_domain, SOL_N_DOMAINS - 1), RAW },
    { MEN ("riders-lost", record.lost[SOL_ARM_RIDERS]) },
    { MEN ("warriors-lost", record.lost[SOL_ARM_WARRIORS]) },
    { MEN ("slew", record.slew) },
    { MEN ("riders-slew", record.armies_slew[SOL_ARM_RIDERS]) },
    { MEN ("warriors-slew", record.armies_slew[SOL_ARM_WARRIORS]) },
    { TERM ("killed-by", record.killed_by, object), RAW },
    { BYTE ("courage", record.courage) },
    { BYTE ("idle", record.padding) }) },
};
#undef T

#define ARMY { MEN ("riders", size), WHILE (riders, true) }, { MEN ("warriors", size), WHILE (riders, false) }

#define T SolPlace
#define POSITION { X ("x", at), RAW, REQUIRED }, { Y ("y", at), RAW, REQUIRED }
#define LINKS { FIELD ("left", PLACE, left), RAW }, { FIELD ("right", PLACE, right), RAW }
const SolXmlElement sol_xml_stronghold = { "stronghold", FIELDS (
  POSITION, { TERM ("race", race, garrison_race), REQUIRED }, ARMY, LINKS, { NUMBER ("idle", padding, 31) }) };
const SolXmlElement sol_xml_waypoint = { "waypoint", FIELDS (POSITION, LINKS) };
#undef T

#define T SolRegiment
#define REGIMENT(...) { "regiment", FIELDS (                                                        \
  { X ("x", at), REQUIRED }, { Y ("y", at), .raw_most = SOL_REGIMENT_Y_MASK, REQUIRED }, ARMY,      \
  { TERM ("order", order, order), REQUIRED }, { __VA_ARGS__ }, { BYTE ("delay", delay) }) }
const SolXmlElement sol_xml_regiments[SOL_N_ORDERS] = {
  [SOL_ORDER_GO_TO] = REGIMENT (FIELD ("target", PLACE, target), RAW, REQUIRED),
  [SOL_ORDER_WANDER] = REGIMENT (BYTE ("idle", target)),
  [SOL_ORDER_HUNT] = REGIMENT (FIELD ("target", LORD, target), RAW, REQUIRED),
  [SOL_ORDER_ROUTE] = REGIMENT (FIELD ("target", PLACE, target), RAW, REQUIRED),
};
#undef T

#define T SolDomain
const SolXmlElement sol_xml_domain = { "domain", FIELDS ({ TEXT ("name", name) }, { FLAG ("the", takes_the) }) };
#undef T

#define T SolTracing
const SolXmlElement sol_xml_tracing = { "tracing", FIELDS ({ TEXT ("picture", path) }, { NUMBER ("opacity", opacity, 100), RAW }) };
#undef T

const SolXmlElement sol_xml_warning = { "warning", FIELDS ({ "key", SOL_XML_FIELD_TEXT, .most = SOL_NAME_SIZE, REQUIRED }) };

#define T SolSetting
const SolXmlElement sol_xml_setting = { "setting", FIELDS ({ TEXT ("name", name), REQUIRED }, { TEXT ("value", value), REQUIRED }) };
#undef T

#define T SolCell
const SolXmlField sol_xml_cell_fields[] = {
  { NUMBER ("x", x, SOL_WIDTH - 1), REQUIRED }, { NUMBER ("y", y, SOL_HEIGHT), .least = 1, REQUIRED }, { 0 },
};
#undef T

#define T SolHouseRules
const SolXmlElement sol_xml_march = { "march", FIELDS (
  { TERM ("sight", extra_sight, sight) },
  { TERM ("cost", cost_by_terrain_left, cost) },
  { FLAG ("delays", start_delays) }) };
const SolXmlElement sol_xml_revenge = { "revenge", FIELDS (
  { FLAG ("on", revenge) },
  { FLAG ("stand-and-fight", stand_and_fight) },
  { TERM ("mist-drifts", wind, direction) },
  { BYTE ("mist-speed", mist_speed) },
  { MEN ("raise", raise) },
  { MEN ("raise-limit", raise_limit) }) };
const SolXmlElement sol_xml_returns = { "returns", FIELDS (
  { BYTE ("wolves", returns[SOL_OBJECT_WOLVES]) },
  { BYTE ("dragons", returns[SOL_OBJECT_DRAGONS]) },
  { BYTE ("ice-trolls", returns[SOL_OBJECT_ICE_TROLLS]) },
  { BYTE ("skulkrin", returns[SOL_OBJECT_SKULKRIN]) },
  { BYTE ("shelter", returns[SOL_OBJECT_SHELTER]) },
  { BYTE ("guidance", returns[SOL_OBJECT_GUIDANCE]) },
  { BYTE ("shadows-of-death", returns[SOL_OBJECT_SHADOWS_OF_DEATH]) },
  { BYTE ("waters-of-life", returns[SOL_OBJECT_WATERS_OF_LIFE]) },
  { BYTE ("hand-of-dark", returns[SOL_OBJECT_HAND_OF_DARK]) },
  { BYTE ("cup-of-dreams", returns[SOL_OBJECT_CUP_OF_DREAMS]) },
  { BYTE ("wolfslayer", returns[SOL_OBJECT_WOLFSLAYER]) },
  { BYTE ("dragonslayer", returns[SOL_OBJECT_DRAGONSLAYER]) }) };
const SolXmlElement sol_xml_relics = { "relics", FIELDS ({ FLAG ("on", relics) }) };
#undef T

#define T SolRelicEntry
const SolXmlElement sol_xml_relic = { "relic", FIELDS (
  { TEXT ("name", name) },
  { TERM ("form", form, form), WHILE (designed, true) },
  { TERM ("spell", spell, spell) },
  { NUMBER ("charges", charges, SOL_RELIC_MAX_CHARGES) },
  { WIDE ("quantity", quantity, SOL_RELIC_SPECIAL - 1), .least = 1 },
  { WIDE ("word", relic.record.word, G_MAXUINT16), WHILE (designed, false) },
  { WIDE ("link", relic.record.link, SOL_RELIC_MAX_LINK) },
  { WIDE ("spell-word", relic.spell.word, G_MAXUINT16) },
  { WIDE ("spell-link", relic.spell.link, SOL_RELIC_MAX_LINK) },
  { WIDE ("spell-charges", relic.spell.charges, SOL_RELIC_MAX_CHARGES) },
  { X ("x", relic.at), RAW, WHILE (lying, true) },
  { Y ("y", relic.at), RAW, WHILE (lying, true) },
  { FIELD ("holder", LORD, relic.holder), .raw_most = SOL_N_LORDS - 1, WHILE (held, true) },
  { FLAG ("spent", spent) }) };
#undef T

#define MEMBER(id, member) { (id), offsetof (SolScenario, member), sizeof ((SolScenario *) NULL)->member }
const SolXmlMember sol_xml_texts[] = {
  MEMBER ("title", title), MEMBER ("author", author), MEMBER ("villain", villain),
  MEMBER ("briefing", briefing), MEMBER ("notes", notes),
};
const SolXmlMember sol_xml_leftovers[] = {
  MEMBER ("stale-marker", leftovers.stale_markers),
  MEMBER ("missing-marker", leftovers.missing_markers),
  MEMBER ("night-mark", leftovers.night_marks),
};
/* clang-format on */

const char *const sol_xml_layers[SOL_N_LAYERS] = { "terrain", "objects", "domains", "separators",
                                                   "mist" };

char
sol_xml_letter (SolLayer layer, guint value)
{
  if (layer == SOL_LAYER_TERRAIN)
    return sol_terrains[value].letter;
  if (layer == SOL_LAYER_OBJECT)
    return sol_objects[value].letter;
  return (layer == SOL_LAYER_MIST ? ".~" : ".+")[value];
}

const char *
sol_xml_role (SolPieceKind kind, guint slot)
{
  if (kind == SOL_PIECE_PLACE)
    return slot == SOL_PLACE_DARK_CITADEL   ? "doomdark"
           : slot == SOL_PLACE_HOME_CITADEL ? "home"
                                            : NULL;
  if (kind != SOL_PIECE_LORD)
    return NULL;
  if (slot < SOL_N_COMPANIONS)
    return slot == SOL_LORD_MOONPRINCE ? "moonprince"
           : slot == SOL_LORD_HEIR     ? "heir"
                                       : "companion";
  return slot == SOL_LORD_FLYER             ? "flying-destroyer"
         : slot >= SOL_LORD_FIRST_DESTROYER ? "destroyer"
                                            : NULL;
}

void
sol_xml_usual_lord (SolLord *lord)
{
  memset (lord, 0, sizeof *lord);
  sol_lord_record_init (&lord->record, SOL_RACE_FREE, sol_cell (0, 1));
}
