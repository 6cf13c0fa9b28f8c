/* The fields of the march, of Revenge nights and of lords' wills. */
#include "engine/edit/house/fields.h"

#include "engine/edit/armies/fields-private.h"

enum
{
  NOBODY = -1,
  FASTEST_MIST = 8,
};

#define RULE(member) .offset = offsetof (SolScenario, rules.member)
#define WILL(member) .offset = offsetof (SolLord, will.member)

static SolPhrase
offer_sight (const SolScenario *scenario, SolPiece piece, int value)
{
  return value == 0 ? sol_phrase ("%s", _ ("1 cell, as in 1984"))
                    : sol_phrase (ngettext ("%d cell", "%d cells", (gulong) value + 1), value + 1);
}

static SolPhrase
offer_cost (const SolScenario *scenario, SolPiece piece, int value)
{
  return sol_phrase ("%s", value ? _ ("The terrain left") : _ ("The terrain entered"));
}

const SolField sol_march_fields[] = {
  { "sight", N_ ("Regiments see"), SOL_FIELD_CHOICE, 0, SOL_MAX_EXTRA_SIGHT, RULE (extra_sight),
    .choice = offer_sight,
    .help = N_ ("A regiment steps towards the nearest lord or free stronghold in line with it.") },
  { "cost", N_ ("A step costs by"), SOL_FIELD_CHOICE, 0, 1, RULE (cost_by_terrain_left),
    .choice = offer_cost,
    .help = N_ (
        "Mountains and forest cost four times as much. In 1984 a regiment pays on entering them.") },
  { "delays", N_ ("Start delays"), SOL_FIELD_SWITCH, 0, 1, RULE (start_delays),
    .help = N_ ("Each regiment waits its own number of nights before it marches.") },
  { 0 },
};

static bool
set_delay (SolScenario *scenario, SolPiece *piece, int value, GError **error)
{
  scenario->regiments[piece->index].delay = (guint8) value;
  scenario->rules.start_delays = scenario->rules.start_delays || value != 0;
  return true;
}

const SolField sol_delay_fields[] = {
  { "delay", N_ ("Nights to wait"), SOL_FIELD_NUMBER, 0, G_MAXUINT8,
    .offset = offsetof (SolRegiment, delay), .set = set_delay },
  { 0 },
};

static int
get_raise_limit (const SolScenario *scenario, SolPiece piece)
{
  return scenario->rules.raise_limit != 0 ? scenario->rules.raise_limit * SOL_MEN_PER_UNIT
                                          : SOL_MOST_MEN;
}

const SolField sol_revenge_fields[] = {
  { "revenge-nights", N_ ("Revenge nights"), SOL_FIELD_SWITCH, 0, 1, RULE (revenge),
    .help = N_ (
        "Lords who are not recruited move by night, mist drifts, and the land renews itself.") },
  { "stand", N_ ("Stand and fight"), SOL_FIELD_SWITCH, 0, 1, RULE (stand_and_fight),
    .help = N_ (
        "A lord who is attacked stays for the battle. Otherwise he moves first, and is often gone.") },
  { "wind", N_ ("Drifts"), SOL_FIELD_CHOICE, 0, SOL_N_DIRECTIONS - 1, RULE (wind),
    .choice = sol_field_offer_direction, .section = N_ ("Mist"),
    .help = N_ ("Paint mist from the palette. It hides the landscape.") },
  { "mist-speed", N_ ("Cells a night"), SOL_FIELD_NUMBER, 0, FASTEST_MIST, RULE (mist_speed) },
  { "raise", N_ ("Men a night"), SOL_FIELD_NUMBER, 0, SOL_MOST_MEN, .scale = SOL_MEN_PER_UNIT,
    RULE (raise), .section = N_ ("Strongholds Raise"),
    .help = N_ ("The men that each stronghold of either side gains in a night.") },
  { "raise-limit", N_ ("Until they have"), SOL_FIELD_NUMBER, SOL_MEN_PER_UNIT, SOL_MOST_MEN,
    .scale = SOL_MEN_PER_UNIT, RULE (raise_limit), .get = get_raise_limit },
  { 0 },
};

bool
sol_revenge_field_applies (const SolField *field, const SolScenario *scenario, SolPiece piece)
{
  return scenario->rules.revenge || field->offset == offsetof (SolScenario, rules.revenge);
}

#define RETURNS(id, label, object)                                                                 \
  {                                                                                                \
    id, label, SOL_FIELD_NUMBER, 0, G_MAXUINT8, RULE (returns[SOL_OBJECT_##object])                \
  }

const SolField sol_return_fields[] = {
  RETURNS ("wolves", N_ ("Wolves"), WOLVES),
  RETURNS ("dragons", N_ ("Dragons"), DRAGONS),
  RETURNS ("ice-trolls", N_ ("Ice trolls"), ICE_TROLLS),
  RETURNS ("skulkrin", N_ ("Skulkrin"), SKULKRIN),
  RETURNS ("shelter", N_ ("Shelter"), SHELTER),
  RETURNS ("guidance", N_ ("Guidance"), GUIDANCE),
  RETURNS ("shadows-of-death", N_ ("Shadows of Death"), SHADOWS_OF_DEATH),
  RETURNS ("waters-of-life", N_ ("Waters of Life"), WATERS_OF_LIFE),
  RETURNS ("hand-of-dark", N_ ("Hand of Dark"), HAND_OF_DARK),
  RETURNS ("cup-of-dreams", N_ ("Cup of Dreams"), CUP_OF_DREAMS),
  RETURNS ("wolfslayer", N_ ("Wolfslayer"), WOLFSLAYER),
  RETURNS ("dragonslayer", N_ ("Dragonslayer"), DRAGONSLAYER),
  { 0 },
};

static SolPhrase
offer_side (const SolScenario *scenario, SolPiece piece, int value)
{
  if (value && piece.index < SOL_N_COMPANIONS)
    return SOL_NOT_OFFERED;
  return sol_phrase ("%s", value ? sol_villain_name (scenario) : _ ("The Free"));
}

static SolPhrase
offer_lord (const SolScenario *scenario, SolPiece piece, int value)
{
  if (value == NOBODY)
    return sol_phrase ("%s", _ ("(Nobody)"));
  if (value == piece.index || scenario->lords[value].unused)
    return SOL_NOT_OFFERED;
  return sol_phrase_capitalise (sol_lord_name (scenario, (guint) value));
}

static int
get_liege (const SolScenario *scenario, SolPiece piece)
{
  const SolWill *will = &scenario->lords[piece.index].will;

  return will->has_liege ? will->liege : NOBODY;
}

static bool
set_liege (SolScenario *scenario, SolPiece *piece, int value, GError **error)
{
  SolWill *will = &scenario->lords[piece->index].will;

  will->has_liege = value != NOBODY && value != piece->index;
  will->liege = will->has_liege ? (guint8) value : 0;
  return true;
}

static int
get_foe (const SolScenario *scenario, SolPiece piece)
{
  const SolWill *will = &scenario->lords[piece.index].will;

  return will->has_foe ? will->foe : NOBODY;
}

static bool
set_foe (SolScenario *scenario, SolPiece *piece, int value, GError **error)
{
  SolWill *will = &scenario->lords[piece->index].will;

  will->has_foe = value != NOBODY && value != piece->index;
  will->foe = will->has_foe ? (guint8) value : 0;
  return true;
}

static int
get_home (const SolScenario *scenario, SolPiece piece)
{
  return sol_field_pack_cell (scenario->lords[piece.index].will.home);
}

/* A cell off the map is no home. */
static bool
set_home (SolScenario *scenario, SolPiece *piece, int value, GError **error)
{
  const SolCell home = sol_field_unpack_cell (value);

  scenario->lords[piece->index].will.home = sol_cell_is_on_map (home) ? home : SOL_NOWHERE;
  return true;
}

static SolPhrase
offer_aim (const SolScenario *scenario, SolPiece piece, int value)
{
  static const char *const aims[SOL_N_AIMS] = { N_ ("Staying put"), N_ ("Joining his liege"),
                                                N_ ("Chasing his foe"), N_ ("Seeking"),
                                                N_ ("Going home") };

  return sol_phrase ("%s", _ (aims[value]));
}

const SolField sol_will_fields[] = {
  { "side", N_ ("Side"), SOL_FIELD_CHOICE, 0, 1, WILL (dark), .choice = offer_side,
    .help = N_ ("An enemy lord’s armies fight the Free, until he is recruited.") },
  { "liege", N_ ("Liege"), SOL_FIELD_CHOICE, NOBODY, SOL_N_LORDS - 1, .get = get_liege,
    .set = set_liege, .choice = offer_lord },
  { "foe", N_ ("Foe"), SOL_FIELD_CHOICE, NOBODY, SOL_N_LORDS - 1, .get = get_foe, .set = set_foe,
    .choice = offer_lord },
  { "seeks", N_ ("Seeks"), SOL_FIELD_CHOICE, 0, SOL_N_OBJECTS - 1, WILL (seeks),
    .choice = sol_field_offer_object },
  { "home", N_ ("Home"), SOL_FIELD_CELL, 0, G_MAXUINT16, .get = get_home, .set = set_home,
    .help = N_ ("Type 0,0 for no home.") },
  { "aim", N_ ("Starts by"), SOL_FIELD_CHOICE, 0, SOL_N_AIMS - 1, WILL (aim), .choice = offer_aim },
  { "vital", N_ ("Death ends the game"), SOL_FIELD_SWITCH, 0, 1, WILL (vital),
    .help = N_ ("In defeat if he is of the Free, and in victory if he is an enemy.") },
  { 0 },
};

/* The four companions have no wills of their own, but their deaths may matter. */
bool
sol_will_field_applies (const SolField *field, const SolScenario *scenario, SolPiece piece)
{
  return piece.index >= SOL_N_COMPANIONS || field->offset == offsetof (SolLord, will.vital);
}
