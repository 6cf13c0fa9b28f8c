/* The fields of strongholds, waypoints, regiments and landmarks. */
#include "engine/edit/armies/fields-private.h"
#include "engine/edit/armies/orders.h"
#include "engine/edit/armies/roles.h"
#include "engine/edit/armies/strongholds.h"

/* A regiment's target is a place, or else one of these. */
enum
{
  NO_TARGET = -1,
  FIRST_LORD_TARGET = G_MAXUINT8 + 1,
  LAST_TARGET = FIRST_LORD_TARGET + SOL_N_LORDS - 1,
};

/* A link is a place, or else one of these. */
enum
{
  NO_FORK = -2,
  ROUTE_ENDS = -1,
};

static SolPhrase
offer_arm (const SolScenario *scenario, SolPiece piece, int value)
{
  return sol_phrase ("%s", value ? _ ("Riders") : _ ("Warriors"));
}

static int
get_building (const SolScenario *scenario, SolPiece piece)
{
  return (int) sol_scenario_terrain (scenario, scenario->places[piece.index].at);
}

static bool
set_building (SolScenario *scenario, SolPiece *piece, int value, GError **error)
{
  return sol_armies_set_terrain (
      scenario, scenario->places[piece->index].at,
      value == SOL_TERRAIN_CITADEL ? SOL_TERRAIN_CITADEL : SOL_TERRAIN_KEEP, error);
}

static SolPhrase
offer_building (const SolScenario *scenario, SolPiece piece, int value)
{
  if (!sol_terrain_is_stronghold ((SolTerrain) value) && value != get_building (scenario, piece))
    return SOL_NOT_OFFERED;
  return sol_phrase ("%s", _ (sol_terrains[value].label));
}

static int
get_role (const SolScenario *scenario, SolPiece piece)
{
  return (int) sol_place_role (piece.index);
}

static bool
set_role (SolScenario *scenario, SolPiece *piece, int value, GError **error)
{
  if (value >= SOL_ROLE_DARK_CITADEL)
    piece->index = (guint8) sol_armies_give_place_role (scenario, piece->index, (SolRole) value);
  return true;
}

/* A role cannot be laid down, only handed to another. */
static SolPhrase
offer_role (const SolScenario *scenario, SolPiece piece, int value)
{
  guint holder = value == SOL_ROLE_DARK_CITADEL ? SOL_PLACE_DARK_CITADEL : SOL_PLACE_HOME_CITADEL;

  if (value == get_role (scenario, piece))
    holder = piece.index;
  else if (value < SOL_ROLE_DARK_CITADEL)
    return SOL_NOT_OFFERED;
  return sol_field_role_choice (scenario, piece, _ (sol_roles[value].label),
                                sol_piece (SOL_PIECE_PLACE, holder));
}

/* ---- Links and orders ---- */

static SolPhrase
offer_place (const SolScenario *scenario, int place)
{
  SolCell at;

  if (!sol_scenario_has_place (scenario, (guint) place))
    return SOL_NOT_OFFERED;
  at = scenario->places[place].at;
  return sol_phrase ("%s (%u,%u)",
                     sol_piece_name (scenario, sol_piece (SOL_PIECE_PLACE, (guint) place)).text,
                     at.x, at.y);
}

static SolPhrase
offer_link (const SolScenario *scenario, SolPiece piece, int value)
{
  if (value == ROUTE_ENDS)
    return sol_phrase ("%s", _ ("(Stays here)"));
  return value == piece.index ? SOL_NOT_OFFERED : offer_place (scenario, value);
}

static int
get_left (const SolScenario *scenario, SolPiece piece)
{
  guint8 link = scenario->places[piece.index].left;

  return link == piece.index ? ROUTE_ENDS : link;
}

static int
get_right (const SolScenario *scenario, SolPiece piece)
{
  guint8 link = scenario->places[piece.index].right;

  if (link == scenario->places[piece.index].left)
    return NO_FORK;
  return link == piece.index ? ROUTE_ENDS : link;
}

static SolPhrase
offer_fork (const SolScenario *scenario, SolPiece piece, int value)
{
  if (value == NO_FORK)
    return sol_phrase ("%s", _ ("(No fork)"));
  return value == get_left (scenario, piece) ? SOL_NOT_OFFERED
                                             : offer_link (scenario, piece, value);
}

/* Where the route does not fork, it stays that way. */
static bool
set_left (SolScenario *scenario, SolPiece *piece, int value, GError **error)
{
  bool forks = get_right (scenario, *piece) != NO_FORK;

  sol_route_set_link (scenario, piece->index, forks ? SOL_FORK_LEFT : SOL_FORK_BOTH,
                      value == ROUTE_ENDS ? piece->index : (guint) value);
  return true;
}

static bool
set_right (SolScenario *scenario, SolPiece *piece, int value, GError **error)
{
  if (value == NO_FORK)
    value = get_left (scenario, *piece);
  sol_route_set_link (scenario, piece->index, SOL_FORK_RIGHT,
                      value == ROUTE_ENDS ? piece->index : (guint) value);
  return true;
}

static bool
set_order (SolScenario *scenario, SolPiece *piece, int value, GError **error)
{
  SolRegiment *regiment = &scenario->regiments[piece->index];
  bool target_suits =
      value == regiment->order
      || (sol_order_targets_place ((guint) value) && sol_order_targets_place (regiment->order));

  sol_regiment_set_order (scenario, regiment, (SolOrder) value,
                          target_suits ? regiment->target : NO_TARGET);
  return true;
}

static SolPhrase
offer_order (const SolScenario *scenario, SolPiece piece, int value)
{
  return sol_phrase ("%s", sol_order_label ((SolOrder) value));
}

static int
get_target (const SolScenario *scenario, SolPiece piece)
{
  const SolRegiment *regiment = &scenario->regiments[piece.index];

  if (regiment->order == SOL_ORDER_WANDER)
    return NO_TARGET;
  return regiment->target + (regiment->order == SOL_ORDER_HUNT ? FIRST_LORD_TARGET : 0);
}

/* The order changes to suit the target, if it must. */
static bool
set_target (SolScenario *scenario, SolPiece *piece, int value, GError **error)
{
  SolRegiment *regiment = &scenario->regiments[piece->index];
  SolOrder order = sol_order_targets_place (regiment->order) ? regiment->order : SOL_ORDER_ROUTE;

  if (value == NO_TARGET)
    order = SOL_ORDER_WANDER;
  else if (value >= FIRST_LORD_TARGET)
    order = SOL_ORDER_HUNT;
  sol_regiment_set_order (scenario, regiment, order, value % FIRST_LORD_TARGET);
  return true;
}

static SolPhrase
offer_target (const SolScenario *scenario, SolPiece piece, int value)
{
  guint order = scenario->regiments[piece.index].order;
  guint lord = (guint) (value - FIRST_LORD_TARGET);

  if (value == NO_TARGET)
    return sol_phrase ("%s", _ ("(None)"));
  if (value < FIRST_LORD_TARGET)
    return order == SOL_ORDER_HUNT ? SOL_NOT_OFFERED : offer_place (scenario, value);
  if (sol_order_targets_place (order) || !sol_scenario_has_lord (scenario, lord))
    return SOL_NOT_OFFERED;
  return sol_piece_name (scenario, sol_piece (SOL_PIECE_LORD, lord));
}

/* clang-format off */
#define SHOWN (SOL_FIELD_COLUMN | SOL_FIELD_MODEL)
#define LINK_FIELDS                                                                                \
  { "left", N_("Leads to"), SOL_FIELD_CHOICE, ROUTE_ENDS, SOL_N_PLACES - 1,                        \
    SOL_FIELD_COLUMN | SOL_FIELD_SORTED, .get = get_left, .set = set_left, .choice = offer_link,   \
    .section = N_("Route"),                                                                        \
    .help = N_("Where a regiment that follows the route goes from here.") },                       \
  { "right", N_("Or else to"), SOL_FIELD_CHOICE, NO_FORK, SOL_N_PLACES - 1,                     \
    SOL_FIELD_COLUMN | SOL_FIELD_SORTED, .get = get_right, .set = set_right, .choice = offer_fork, \
    .help = N_("The other way of a fork. Each is taken half of the time.") }

const SolField sol_stronghold_fields[] = {
  { "building", N_("Building"), SOL_FIELD_CHOICE, 0, SOL_N_TERRAINS - 1, SOL_FIELD_MODEL,
    .get = get_building, .set = set_building, .choice = offer_building,
    .help = N_("A citadel’s walls are worth twice a keep’s.") },
  { "owner", N_("Owner"), SOL_FIELD_CHOICE, 0, SOL_N_GARRISON_RACES - 1, SHOWN,
    .offset = offsetof (SolPlace, race), .choice = sol_field_offer_race,
    .help = N_("Lords of this race can take men from it. Each of Doomdark’s adds to the ice fear.") },
  { "arm", N_("Kind of men"), SOL_FIELD_CHOICE, 0, 1, SHOWN,
    .offset = offsetof (SolPlace, riders), .choice = offer_arm },
  { "men", N_("Men"), SOL_FIELD_NUMBER, 0, SOL_MOST_MEN, SHOWN,
    .offset = offsetof (SolPlace, size), .scale = SOL_MEN_PER_UNIT },
  { SOL_POSITION_FIELD (SOL_FIELD_SINGLE) },
  { "role", N_("Role"), SOL_FIELD_CHOICE, 0, SOL_N_ROLES - 1, SOL_FIELD_COLUMN | SOL_FIELD_SINGLE,
    .get = get_role, .set = set_role, .choice = offer_role,
    .help = N_("The war is won or lost at two strongholds. Choosing a role takes it from whichever has it.") },
  LINK_FIELDS,
  { NULL },
};

const SolField sol_waypoint_fields[] = {
  { SOL_POSITION_FIELD (0) },
  LINK_FIELDS,
  { NULL },
};

const SolField sol_regiment_fields[] = {
  { "arm", N_("Kind of men"), SOL_FIELD_CHOICE, 0, 1, SHOWN,
    .offset = offsetof (SolRegiment, riders), .choice = offer_arm,
    .help = N_("Riders cross six cells of open land in a night, and warriors three.") },
  { "men", N_("Men"), SOL_FIELD_NUMBER, SOL_MEN_PER_UNIT, SOL_MOST_MEN, SHOWN,
    .offset = offsetof (SolRegiment, size), .scale = SOL_MEN_PER_UNIT },
  { SOL_POSITION_FIELD (0) },
  { "order", N_("Order"), SOL_FIELD_CHOICE, 0, SOL_N_ORDERS - 1, SOL_FIELD_COLUMN,
    .offset = offsetof (SolRegiment, order), .set = set_order, .choice = offer_order,
    .help = N_("Whatever its order, it turns aside for a lord or a free stronghold next to it.") },
  { "target", N_("Target"), SOL_FIELD_CHOICE, NO_TARGET, LAST_TARGET,
    SOL_FIELD_COLUMN | SOL_FIELD_SORTED, .get = get_target, .set = set_target,
    .choice = offer_target },
  { NULL },
};

const SolField sol_landmark_fields[] = {
  { SOL_POSITION_FIELD (SOL_FIELD_SINGLE) },
  { NULL },
};
/* clang-format on */
