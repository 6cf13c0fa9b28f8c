/* The names and start positions of 1984, from Einar Saukas's memory map, and a new scenario. The
 * lords' other figures are our own. */
#include "engine/world/classic.h"

#include <string.h>

static const char *const domain_names[SOL_N_DOMAINS] = {
  "",         "Lothoril", "Gloom",    "Moon",    "Mirrow",   "Glorim",    "Korkith",  "Lost",
  "Dead",     "Weird",    "Ugrak",    "Death",   "Doom",     "Despair",   "Vorgath",  "Ushgarak",
  "Ugrorn",   "Kor",      "Toomog",   "Ogrim",   "Dodrak",   "Gorgrath",  "Valethor", "Coroth",
  "Ashimar",  "Ithril",   "Shadows",  "Blood",   "Thrall",   "Torkren",   "Gard",     "Mitharg",
  "Moon",     "Iserath",  "Shimeril", "Odrark",  "Ishmalay", "Brith",     "Silence",  "Elenil",
  "Rorath",   "Morning",  "Thimrath", "Corelay", "Rathrorn", "Lorgrim",   "Lor",      "Fadrath",
  "Droon",    "Grarg",    "Dreams",   "Ithrorn", "Whispers", "Xajorkith", "Herath",   "Kumar",
  "Marakith", "Targ",     "Utarg",    "Athoril", "Dregrim",  "Dawn",      "Trorn",    "Coom",
};

static const char *const personal_names[SOL_N_PERSONAL_WORDS] = {
  "Luxor", "Morkin", "Corleth", "Rorthron", "Fawkrin", "Farflame", "Korinel",
};

enum
{
  DOMAIN_MIRROW = 4,
  DOMAIN_LOST = 7,
  DOMAIN_DOOM = 12,
  DOMAIN_USHGARAK = 15,
  DOMAIN_MOON = 32,
  DOMAIN_CORELAY = 43,
  DOMAIN_XAJORKITH = 53,
  DOMAIN_TARG = 57,
};

typedef struct
{
  guint8 word;
  SolTitle title;
  SolRace race;
  SolCell at;
} ClassicLord;

static const ClassicLord classic_lords[SOL_N_LORDS] = {
  { 114, SOL_TITLE_MOONPRINCE, SOL_RACE_FREE, { 12, 41 } },
  { 115, SOL_TITLE_PLAIN, SOL_RACE_MORKIN, { 12, 41 } },
  { 116, SOL_TITLE_FEY, SOL_RACE_FEY, { 12, 41 } },
  { 117, SOL_TITLE_WISE, SOL_RACE_WISE, { 12, 41 } },
  { 30, SOL_TITLE_LORD_OF, SOL_RACE_FREE, { 10, 56 } },
  { 56, SOL_TITLE_LORD_OF, SOL_RACE_FREE, { 43, 33 } },
  { 53, SOL_TITLE_LORD_OF, SOL_RACE_FREE, { 45, 60 } },
  { 2, SOL_TITLE_LORD_OF, SOL_RACE_FREE, { 8, 1 } },
  { 34, SOL_TITLE_LORD_OF, SOL_RACE_FREE, { 28, 43 } },
  { 55, SOL_TITLE_LORD_OF, SOL_RACE_FREE, { 57, 30 } },
  { 51, SOL_TITLE_LORD_OF, SOL_RACE_FREE, { 57, 16 } },
  { 61, SOL_TITLE_LORD_OF, SOL_RACE_FREE, { 44, 46 } },
  { 50, SOL_TITLE_LORD_OF, SOL_RACE_FEY, { 42, 17 } },
  { 60, SOL_TITLE_LORD_OF, SOL_RACE_FEY, { 59, 44 } },
  { 42, SOL_TITLE_FEY, SOL_RACE_FEY, { 33, 61 } },
  { 52, SOL_TITLE_LORD_OF, SOL_RACE_FEY, { 57, 21 } },
  { 26, SOL_TITLE_LORD_OF, SOL_RACE_FEY, { 11, 38 } },
  { 1, SOL_TITLE_LORD_OF, SOL_RACE_FEY, { 11, 11 } },
  { 120, SOL_TITLE_FEY, SOL_RACE_FEY, { 23, 22 } },
  { 28, SOL_TITLE_LORD_OF, SOL_RACE_FEY, { 33, 39 } },
  { 37, SOL_TITLE_LORD, SOL_RACE_FREE, { 21, 50 } },
  { 40, SOL_TITLE_LORD, SOL_RACE_FREE, { 23, 61 } },
  { 62, SOL_TITLE_LORD, SOL_RACE_FREE, { 54, 51 } },
  { 41, SOL_TITLE_LORD_OF, SOL_RACE_FREE, { 39, 52 } },
  { 59, SOL_TITLE_LORD, SOL_RACE_FREE, { 54, 39 } },
  { 27, SOL_TITLE_LORD, SOL_RACE_FREE, { 21, 37 } },
  { 54, SOL_TITLE_LORD, SOL_RACE_FREE, { 45, 27 } },
  { 31, SOL_TITLE_LORD, SOL_RACE_FREE, { 29, 47 } },
  { 58, SOL_TITLE_NAME_OF_NAME, SOL_RACE_TARG, { 59, 35 } },
  { 118, SOL_TITLE_SKULKRIN, SOL_RACE_SKULKRIN, { 1, 11 } },
  { 45, SOL_TITLE_WISE, SOL_RACE_WISE, { 62, 1 } },
  { 119, SOL_TITLE_DRAGONLORD, SOL_RACE_DRAGON, { 12, 24 } },
};

void
sol_classic_words (SolWords *words)
{
  memset (words, 0, sizeof *words);
  for (guint i = 0; i < SOL_N_DOMAINS; i++)
    SOL_TEXT_SET (words->text[i], domain_names[i]);
  for (guint i = 0; i < SOL_N_PERSONAL_WORDS; i++)
    SOL_TEXT_SET (words->text[SOL_FIRST_PERSONAL_WORD + i], personal_names[i]);
}

static void
init_names_and_landmarks (SolScenario *scenario)
{
  sol_scenario_clear (scenario);
  for (guint i = 0; i < SOL_N_DOMAINS; i++)
    {
      SOL_TEXT_SET (scenario->domains[i].name, domain_names[i]);
      scenario->domains[i].takes_the = i == DOMAIN_LOST || i == DOMAIN_MOON || i == DOMAIN_TARG;
    }
  scenario->tower = sol_cell (26, 5);
  scenario->lake = sol_cell (9, 18);
}

void
sol_scenario_init_from_image (SolScenario *scenario, const SolImage *image)
{
  SolWords words;

  sol_classic_words (&words);
  init_names_and_landmarks (scenario);
  sol_scenario_set_image (scenario, image, &words);
}

/* Each race answers to one key bit. Every lord recruits his own race, and the companions more. */
static guint8
race_key (SolRace race)
{
  return (guint8) (1 << (race - SOL_RACE_FREE));
}

static void
init_lord (SolLord *lord, guint slot)
{
  const ClassicLord *classic = &classic_lords[slot];
  SolLordRecord *record = &lord->record;

  sol_lord_record_init (record, classic->race, classic->at);
  lord->unused = false;
  record->word = classic->word;
  record->title = (guint8) classic->title;
  if (classic->word >= SOL_FIRST_PERSONAL_WORD)
    SOL_TEXT_SET (lord->name, personal_names[classic->word - SOL_FIRST_PERSONAL_WORD]);
  record->recruits = race_key (classic->race);
  if (slot < SOL_N_COMPANIONS)
    {
      record->command = SOL_COMMAND_RECRUITED;
      record->recruits = slot == SOL_LORD_MOONPRINCE || slot == SOL_LORD_HEIR
                             ? 0x7F
                             : record->recruits | race_key (SOL_RACE_FREE);
      record->life = 220;
      record->energy = SOL_FULL_ENERGY;
      record->strength = 32;
      record->boldness = 110;
      return;
    }
  record->recruited_by = race_key (classic->race);
  if (classic->race < SOL_N_GARRISON_RACES)
    {
      record->armies[SOL_ARM_RIDERS].size = classic->race == SOL_RACE_TARG ? 180 : 80;
      record->armies[SOL_ARM_WARRIORS].size = classic->race == SOL_RACE_TARG ? 0 : 140;
    }
}

static void
place_feature (SolScenario *scenario, SolCell cell, SolTerrain terrain, guint8 domain)
{
  sol_scenario_set (scenario, SOL_LAYER_TERRAIN, cell, (guint8) terrain);
  sol_scenario_set (scenario, SOL_LAYER_DOMAIN, cell, domain);
}

static void
place_citadel (SolScenario *scenario, guint slot, SolCell cell, SolRace race, guint8 domain)
{
  place_feature (scenario, cell, SOL_TERRAIN_CITADEL, domain);
  scenario->places[slot] = (SolPlace){
    .used = true,
    .at = cell,
    .left = SOL_PLACE_HOME_CITADEL,
    .right = SOL_PLACE_HOME_CITADEL,
    .race = (guint8) race,
    .size = 200,
  };
}

void
sol_scenario_init (SolScenario *scenario)
{
  init_names_and_landmarks (scenario);
  memset (scenario->layers[SOL_LAYER_DOMAIN], DOMAIN_CORELAY, SOL_N_CELLS);
  for (int i = 0; i < 4; i++)
    place_feature (scenario, sol_cell (i % 2, 1 + i / 2), SOL_TERRAIN_WASTES, 0);
  place_feature (scenario, scenario->tower, SOL_TERRAIN_TOWER, DOMAIN_DOOM);
  place_feature (scenario, scenario->lake, SOL_TERRAIN_LAKE, DOMAIN_MIRROW);
  sol_scenario_set (scenario, SOL_LAYER_OBJECT, scenario->tower, SOL_OBJECT_ICE_CROWN);
  place_citadel (scenario, SOL_PLACE_DARK_CITADEL, sol_cell (32, 8), SOL_RACE_DOOMDARK,
                 DOMAIN_USHGARAK);
  place_citadel (scenario, SOL_PLACE_HOME_CITADEL, sol_cell (45, 60), SOL_RACE_FREE,
                 DOMAIN_XAJORKITH);
  for (guint slot = 0; slot < SOL_N_LORDS; slot++)
    init_lord (&scenario->lords[slot], slot);
  scenario->lords[SOL_LORD_MOONPRINCE].record.carries = SOL_OBJECT_MOON_RING;
}

SolScenario *
sol_scenario_new (void)
{
  SolScenario *scenario = g_new (SolScenario, 1);

  sol_scenario_init (scenario);
  return scenario;
}
