/* The fields of a lord, and of the start of play. */
#include "engine/edit/armies/fields-private.h"
#include "engine/edit/armies/roles.h"

enum
{
  OWN_NAME = -1,
  NO_ROLE = SOL_N_LORDS,
  LAST_FIGURE = 16,
};

static int
get_in_play (const SolScenario *scenario, SolPiece piece)
{
  return !scenario->lords[piece.index].unused;
}

static bool
set_in_play (SolScenario *scenario, SolPiece *piece, int value, GError **error)
{
  SolCell at = scenario->lords[piece->index].record.at;

  if (!value)
    return sol_armies_remove (scenario, *piece);
  if (sol_lord_is_blank (&scenario->lords[piece->index]) || !sol_cell_is_on_map (at))
    at = scenario->lords[SOL_LORD_MOONPRINCE].record.at;
  if (!sol_cell_is_on_map (at))
    at = sol_cell (SOL_WIDTH / 2, SOL_HEIGHT / 2);
  if (scenario->lords[piece->index].unused)
    sol_armies_use_lord (scenario, piece->index, at);
  return true;
}

/* ---- Names ---- */

static void
name_after (SolLord *lord, guint domain)
{
  SOL_TEXT_SET (lord->name, "");
  lord->record.word = (guint8) domain;
}

static bool
is_domain_called (const SolScenario *scenario, guint domain, const char *name)
{
  return domain < SOL_N_DOMAINS && g_ascii_strcasecmp (scenario->domains[domain].name, name) == 0;
}

void
sol_lord_set_name (SolScenario *scenario, guint lord, const char *name)
{
  SolLord *self = &scenario->lords[lord];
  g_autofree char *bare = g_strstrip (g_strdup (name));
  guint domain = self->record.word;

  if (bare[0] == '\0')
    domain = MAX (1, sol_scenario_get (scenario, SOL_LAYER_DOMAIN, self->record.at));
  else if (!is_domain_called (scenario, domain, bare))
    for (domain = 1; domain < SOL_N_DOMAINS && !is_domain_called (scenario, domain, bare);)
      domain++;

  if (domain < SOL_N_DOMAINS)
    name_after (self, domain);
  else
    SOL_TEXT_SET (self->name, bare);
}

static int
get_namesake (const SolScenario *scenario, SolPiece piece)
{
  const SolLord *lord = &scenario->lords[piece.index];

  return lord->name[0] != '\0' ? OWN_NAME : lord->record.word;
}

static bool
set_namesake (SolScenario *scenario, SolPiece *piece, int value, GError **error)
{
  SolLord *lord = &scenario->lords[piece->index];

  if (value == OWN_NAME)
    SOL_TEXT_SET (lord->name, sol_lord_short_name (scenario, piece->index).text);
  else
    name_after (lord, (guint) value);
  return true;
}

static SolPhrase
offer_domain (const SolScenario *scenario, SolPiece piece, int value)
{
  const SolDomain *domain = &scenario->domains[value];

  if (value == 0)
    return sol_phrase ("%s", C_ ("domain", "None"));
  if (domain->name[0] == '\0')
    return sol_domain_name (scenario, (guint) value);
  return sol_phrase (domain->takes_the ? "%s, the" : "%s", domain->name);
}

static SolPhrase
offer_namesake (const SolScenario *scenario, SolPiece piece, int value)
{
  if (value == OWN_NAME)
    return sol_phrase ("%s", _ ("(His own name)"));
  return value == 0 ? SOL_NOT_OFFERED : offer_domain (scenario, piece, value);
}

static int
get_title (const SolScenario *scenario, SolPiece piece)
{
  return (int) sol_title_reading (scenario->lords[piece.index].record.title);
}

static SolPhrase
offer_title (const SolScenario *scenario, SolPiece piece, int value)
{
  if ((int) sol_title_reading ((guint8) value) != value)
    return SOL_NOT_OFFERED;
  return sol_phrase ("%s", _ (sol_titles[value].label));
}

/* ---- Roles and keys, which are both a matter of his slot ---- */

static int
get_slot (const SolScenario *scenario, SolPiece piece)
{
  return piece.index;
}

static int
get_role (const SolScenario *scenario, SolPiece piece)
{
  return sol_lord_role (piece.index) == SOL_ROLE_NONE ? NO_ROLE : piece.index;
}

static bool
set_slot (SolScenario *scenario, SolPiece *piece, int value, GError **error)
{
  if (value == NO_ROLE)
    return true;
  sol_armies_give_lord_slot (scenario, piece->index, (guint) value);
  piece->index = (guint8) value;
  return true;
}

/* A role cannot be laid down, only handed to another. */
static SolPhrase
offer_role (const SolScenario *scenario, SolPiece piece, int value)
{
  SolRole role = value == NO_ROLE ? SOL_ROLE_NONE : sol_lord_role ((guint) value);

  if (role != SOL_ROLE_NONE && value != piece.index && scenario->lords[value].unused)
    /* Translators: a role that no lord has, and its key on the Spectrum */
    return sol_phrase (_ ("%s (vacant, key %c)"), _ (sol_roles[role].label),
                       sol_lord_key ((guint) value));
  if (role != SOL_ROLE_NONE)
    return sol_field_role_choice (scenario, piece, _ (sol_roles[role].label),
                                  sol_piece (SOL_PIECE_LORD, (guint) value));
  return value == get_role (scenario, piece) ? sol_phrase ("%s", _ (sol_roles[role].label))
                                             : SOL_NOT_OFFERED;
}

static SolPhrase
offer_key (const SolScenario *scenario, SolPiece piece, int value)
{
  const char key[] = { sol_lord_key ((guint) value), '\0' };

  if (value != piece.index
      && (get_role (scenario, piece) != NO_ROLE || sol_lord_role ((guint) value) != SOL_ROLE_NONE))
    return SOL_NOT_OFFERED;
  return sol_field_role_choice (scenario, piece, key, sol_piece (SOL_PIECE_LORD, (guint) value));
}

/* ---- Plain choices ---- */

static SolPhrase
offer_burden (const SolScenario *scenario, SolPiece piece, int value)
{
  if (value != SOL_OBJECT_NOTHING && value < SOL_OBJECT_WOLFSLAYER
      && value != scenario->lords[piece.index].record.carries)
    return SOL_NOT_OFFERED;
  return sol_field_offer_object (scenario, piece, value);
}

static SolPhrase
offer_time (const SolScenario *scenario, SolPiece piece, int value)
{
  if (value == SOL_DAWN)
    return sol_phrase ("%s", _ ("Dawn"));
  if (value == 0)
    return sol_phrase ("%s", _ ("Night"));
  /* Translators: hours and minutes */
  return sol_phrase (_ ("%d:%02d before night"), value / 2, value % 2 * 30);
}

static SolPhrase
offer_command (const SolScenario *scenario, SolPiece piece, int value)
{
  switch (value)
    {
    case SOL_COMMAND_NONE:
      return sol_phrase ("%s", _ ("Not recruited"));
    case SOL_COMMAND_RECRUITED:
      return sol_phrase ("%s", _ ("Recruited"));
    case SOL_COMMAND_OUT_OF_REACH:
      return sol_phrase ("%s", _ ("Out of reach"));
    default:
      return SOL_NOT_OFFERED;
    }
}

static SolPhrase
offer_outcome (const SolScenario *scenario, SolPiece piece, int value)
{
  switch (value)
    {
    case SOL_OUTCOME_NONE:
      return sol_phrase ("%s", _ ("No battle"));
    case SOL_OUTCOME_UNDECIDED:
      return sol_phrase ("%s", C_ ("battle", "Undecided"));
    case SOL_OUTCOME_WON:
      return sol_phrase ("%s", C_ ("battle", "Won"));
    case SOL_OUTCOME_LOST:
      return sol_phrase ("%s", C_ ("battle", "Lost"));
    default:
      return SOL_NOT_OFFERED;
    }
}

static SolPhrase
offer_figure (const SolScenario *scenario, SolPiece piece, int value)
{
  for (SolRace race = SOL_RACE_FREE; race < SOL_N_RACES; race++)
    {
      const SolRaceInfo *info = &sol_races[race];

      if (value == info->on_foot)
        return sol_phrase ("%s", _ (info->label));
      if (value == info->mounted)
        return sol_phrase (_ ("%s, mounted"), _ (info->label));
    }
  return SOL_NOT_OFFERED;
}

static int
get_days (const SolScenario *scenario, SolPiece piece)
{
  return scenario->days;
}

static bool
set_days (SolScenario *scenario, SolPiece *piece, int value, GError **error)
{
  scenario->days = (guint16) value;
  return true;
}

static SolPhrase
offer_first_lord (const SolScenario *scenario, SolPiece piece, int value)
{
  const SolLord *lord = &scenario->lords[value];

  if (value != scenario->current_lord
      && (lord->unused || !sol_lord_is_selectable (&lord->record, (guint) value)))
    return SOL_NOT_OFFERED;
  return sol_piece_name (scenario, sol_piece (SOL_PIECE_LORD, (guint) value));
}

#define BYTE(member) .offset = offsetof (SolLord, record.member)
#define MEN(member) BYTE (member), .scale = SOL_MEN_PER_UNIT

/* clang-format off */
const SolField sol_game_fields[] = {
  { "first-lord", N_("First lord"), SOL_FIELD_CHOICE, 0, SOL_N_LORDS - 1,
    .offset = offsetof (SolScenario, current_lord), .choice = offer_first_lord,
    .section = N_("Start of Play"),
    .help = N_("The player starts by looking through his eyes.") },
  { "days", N_("Days passed"), SOL_FIELD_NUMBER, 0, G_MAXUINT16, .get = get_days, .set = set_days,
    .help = N_("The count of days that the first night adds to.") },
  { NULL },
};

const SolField sol_lord_fields[] = {
  { "namesake", N_("Named after"), SOL_FIELD_CHOICE, OWN_NAME, SOL_N_DOMAINS - 1, SOL_FIELD_SORTED,
    .get = get_namesake, .set = set_namesake, .choice = offer_namesake,
    .help = N_("A Spectrum holds seven names of lords’ own. The others are named after domains, and are renamed with them.") },
  { "title", N_("Title"), SOL_FIELD_CHOICE, 0, SOL_N_TITLES - 1,
    BYTE (title), .get = get_title, .choice = offer_title },
  { "race", N_("Race"), SOL_FIELD_CHOICE, SOL_RACE_FREE, SOL_N_RACES - 1, SOL_FIELD_COLUMN,
    BYTE (race), .choice = sol_field_offer_race,
    .help = N_("He can take men from garrisons of his own race. The Fey lose no time in forests.") },
  { "role", N_("Role"), SOL_FIELD_CHOICE, 0, NO_ROLE, SOL_FIELD_COLUMN | SOL_FIELD_SINGLE,
    .get = get_role, .set = set_slot, .choice = offer_role,
    .help = N_("Whoever has the role gets his in exchange. The key and the shield on the Spectrum go with the role.") },

  { "riders", N_("Riders"), SOL_FIELD_NUMBER, 0, SOL_MOST_MEN, SOL_FIELD_COLUMN,
    MEN (armies[SOL_ARM_RIDERS].size), .section = N_("Army") },
  { "riders-energy", N_("Riders’ energy"), SOL_FIELD_NUMBER, 0, SOL_FULL_ENERGY,
    BYTE (armies[SOL_ARM_RIDERS].energy), .help = N_("Rested men fight better. 127 is the most.") },
  { "warriors", N_("Warriors"), SOL_FIELD_NUMBER, 0, SOL_MOST_MEN, SOL_FIELD_COLUMN,
    MEN (armies[SOL_ARM_WARRIORS].size) },
  { "warriors-energy", N_("Warriors’ energy"), SOL_FIELD_NUMBER, 0, SOL_FULL_ENERGY,
    BYTE (armies[SOL_ARM_WARRIORS].energy), .help = N_("Rested men fight better. 127 is the most.") },

  { "in-play", N_("In play"), SOL_FIELD_SWITCH, 0, 1,
    .get = get_in_play, .set = set_in_play, .section = N_("At the Start"),
    .help = N_("An unused lord takes no part. Guidance about him leads to a lord who does.") },
  { SOL_POSITION_FIELD (0) },
  { "command", N_("Command"), SOL_FIELD_CHOICE, 0, SOL_COMMAND_OUT_OF_REACH, SOL_FIELD_COLUMN,
    BYTE (command), .choice = offer_command,
    .help = N_("A lord who is out of reach answers again once the heir carries the Moon Ring.") },
  { "facing", N_("Facing"), SOL_FIELD_CHOICE, 0, SOL_N_DIRECTIONS - 1,
    BYTE (facing), .choice = sol_field_offer_direction },
  { "time", N_("Time of day"), SOL_FIELD_CHOICE, 0, SOL_DAWN, BYTE (time), .choice = offer_time },
  { "carries", N_("Carries"), SOL_FIELD_CHOICE, 0, SOL_N_OBJECTS - 1,
    BYTE (carries), .choice = offer_burden },
  { "horse", N_("Has a horse"), SOL_FIELD_SWITCH, 0, 1, BYTE (horse),
    .help = N_("On foot, every step takes twice as long.") },
  { "hidden", N_("Hidden"), SOL_FIELD_SWITCH, 0, 1, BYTE (hidden),
    .help = N_("The heir, and a lord with an army, can never come out of hiding.") },
  { "key", N_("Key and shield"), SOL_FIELD_CHOICE, 0, SOL_N_LORDS - 1, SOL_FIELD_SINGLE,
    .get = get_slot, .set = set_slot, .choice = offer_key,
    .help = N_("The key that chooses him on the Spectrum. Lords with no role may exchange keys, and their shields with them.") },

  { "life", N_("Life"), SOL_FIELD_NUMBER, 0, G_MAXUINT8, SOL_FIELD_COLUMN, BYTE (life),
    .section = N_("Character"),
    .help = N_("His chance, out of 255, of living through a fight or a lost battle. At 0 he is dead.") },
  { "energy", N_("Energy"), SOL_FIELD_NUMBER, 0, SOL_FULL_ENERGY, BYTE (energy),
    .help = N_("At 0 he cannot move. 127 is the most.") },
  { "strength", N_("Strength"), SOL_FIELD_NUMBER, 0, G_MAXUINT8, SOL_FIELD_COLUMN, BYTE (strength),
    .help = N_("The blows that he strikes himself in a battle. The game counts 0 as 256.") },
  { "boldness", N_("Boldness"), SOL_FIELD_NUMBER, 0, G_MAXUINT8, SOL_FIELD_COLUMN, BYTE (boldness),
    .help = N_("Set against the ice fear. With too little he dares not attack.") },

  { "outcome", N_("Outcome"), SOL_FIELD_CHOICE, 0, G_MAXUINT8, SOL_FIELD_RARE,
    BYTE (outcome), .choice = offer_outcome, .section = N_("Last Night’s Battle") },
  { "battle-domain", N_("Fought in"), SOL_FIELD_CHOICE, 0, SOL_N_DOMAINS - 1, SOL_FIELD_SORTED,
    BYTE (battle_domain), .choice = offer_domain },
  { "riders-lost", N_("Riders lost"), SOL_FIELD_NUMBER, 0, SOL_MOST_MEN, MEN (lost[SOL_ARM_RIDERS]) },
  { "warriors-lost", N_("Warriors lost"), SOL_FIELD_NUMBER, 0, SOL_MOST_MEN,
    MEN (lost[SOL_ARM_WARRIORS]) },
  { "slew", N_("He slew"), SOL_FIELD_NUMBER, 0, SOL_MOST_MEN, MEN (slew) },
  { "riders-slew", N_("Riders slew"), SOL_FIELD_NUMBER, 0, SOL_MOST_MEN,
    MEN (armies_slew[SOL_ARM_RIDERS]) },
  { "warriors-slew", N_("Warriors slew"), SOL_FIELD_NUMBER, 0, SOL_MOST_MEN,
    MEN (armies_slew[SOL_ARM_WARRIORS]) },
  { "killed-by", N_("Killed by"), SOL_FIELD_CHOICE, 0, SOL_OBJECT_SKULKRIN,
    BYTE (killed_by), .choice = sol_field_offer_object },

  { "figure", N_("Figure"), SOL_FIELD_CHOICE, 0, LAST_FIGURE, SOL_FIELD_RARE,
    BYTE (figure), .choice = offer_figure, .section = N_("Usually Left to Solstice"),
    .help = N_("How others see him. It follows his race and his horse. Armies under a Fey figure fight better in forests.") },
  { "recruits", N_("Recruiting key"), SOL_FIELD_NUMBER, 0, G_MAXUINT8, BYTE (recruits),
    .help = N_("The recruiting chart sets this.") },
  { "recruited-by", N_("Recruited-by key"), SOL_FIELD_NUMBER, 0, G_MAXUINT8, BYTE (recruited_by),
    .help = N_("The recruiting chart sets this.") },
  { NULL },
};
/* clang-format on */
