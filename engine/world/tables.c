/* The game's vocabulary. The tables of terrain and objects are Einar Saukas's findings. */
#include "engine/world/tables.h"

#include <glib/gi18n-lib.h>

const SolTerrainInfo sol_terrains[SOL_N_TERRAINS] = {
  [SOL_TERRAIN_MOUNTAINS] = { "mountains", N_ ("Mountains"), "Mountains", '^', true },
  [SOL_TERRAIN_CITADEL] = { "citadel", N_ ("Citadel"), "Citadel", 'C', false },
  [SOL_TERRAIN_FOREST] = { "forest", N_ ("Forest"), "Forest", 'f', false },
  [SOL_TERRAIN_HENGE] = { "henge", N_ ("Henge"), "Henge", 'H', false },
  [SOL_TERRAIN_TOWER] = { "tower", N_ ("Tower"), "Tower", 'T', false },
  [SOL_TERRAIN_VILLAGE] = { "village", N_ ("Village"), "Village", 'V', false },
  [SOL_TERRAIN_DOWNS] = { "downs", N_ ("Downs"), "Downs", 'n', true },
  [SOL_TERRAIN_KEEP] = { "keep", N_ ("Keep"), "Keep", 'K', false },
  [SOL_TERRAIN_SNOWHALL] = { "snowhall", N_ ("Snowhall"), "Snowhall", 'S', false },
  [SOL_TERRAIN_LAKE] = { "lake", N_ ("Lake"), "Lake", 'L', false },
  [SOL_TERRAIN_WASTES] = { "wastes", N_ ("Frozen wastes"), "Wastes", '#', true },
  [SOL_TERRAIN_RUIN] = { "ruin", N_ ("Ruin"), "Ruin", 'R', false },
  [SOL_TERRAIN_LITH] = { "lith", N_ ("Lith"), "Lith", 'I', false },
  [SOL_TERRAIN_CAVERN] = { "cavern", N_ ("Cavern"), "Cavern", 'O', false },
  [SOL_TERRAIN_ARMY] = { "army", N_ ("Army"), "Plains", '.', true },
  [SOL_TERRAIN_PLAINS] = { "plains", N_ ("Plains"), "Plains", '.', true },
};

const SolObjectInfo sol_objects[SOL_N_OBJECTS] = {
  [SOL_OBJECT_NOTHING] = { "nothing", N_ ("Nothing"), '.' },
  [SOL_OBJECT_WOLVES] = { "wolves", N_ ("Wolves"), 'w' },
  [SOL_OBJECT_DRAGONS] = { "dragons", N_ ("Dragons"), 'd' },
  [SOL_OBJECT_ICE_TROLLS] = { "ice-trolls", N_ ("Ice trolls"), 't' },
  [SOL_OBJECT_SKULKRIN] = { "skulkrin", N_ ("Skulkrin"), 'k' },
  [SOL_OBJECT_WILD_HORSES] = { "wild-horses", N_ ("Wild horses"), 'h' },
  [SOL_OBJECT_SHELTER] = { "shelter", N_ ("Shelter"), 's' },
  [SOL_OBJECT_GUIDANCE] = { "guidance", N_ ("Guidance"), 'g' },
  [SOL_OBJECT_SHADOWS_OF_DEATH] = { "shadows-of-death", N_ ("Shadows of Death"), 'x' },
  [SOL_OBJECT_WATERS_OF_LIFE] = { "waters-of-life", N_ ("Waters of Life"), 'l' },
  [SOL_OBJECT_HAND_OF_DARK] = { "hand-of-dark", N_ ("Hand of Dark"), 'n' },
  [SOL_OBJECT_CUP_OF_DREAMS] = { "cup-of-dreams", N_ ("Cup of Dreams"), 'u' },
  [SOL_OBJECT_WOLFSLAYER] = { "wolfslayer", N_ ("Wolfslayer"), '1' },
  [SOL_OBJECT_DRAGONSLAYER] = { "dragonslayer", N_ ("Dragonslayer"), '2' },
  [SOL_OBJECT_ICE_CROWN] = { "ice-crown", N_ ("Ice Crown"), 'C' },
  [SOL_OBJECT_MOON_RING] = { "moon-ring", N_ ("Moon Ring"), 'R' },
};

const SolRaceInfo sol_races[SOL_N_RACES] = {
  [SOL_RACE_DOOMDARK] = { "doomdark", N_ ("Doomdark’s"), 8, 1 },
  [SOL_RACE_FREE] = { "free", N_ ("Free"), 8, 1 },
  [SOL_RACE_FEY] = { "fey", N_ ("Fey"), 16, 15 },
  [SOL_RACE_TARG] = { "targ", N_ ("Targ"), 14, 0 },
  [SOL_RACE_WISE] = { "wise", N_ ("Wise"), 10, 3 },
  [SOL_RACE_MORKIN] = { "morkin", N_ ("Half-fey"), 11, 4 },
  [SOL_RACE_SKULKRIN] = { "skulkrin", N_ ("Skulkrin"), 12, 12 },
  [SOL_RACE_DRAGON] = { "dragon", N_ ("Dragon"), 6, 6 },
};

const SolTerm sol_titles[SOL_N_TITLES] = {
  [SOL_TITLE_MOONPRINCE] = { "moonprince", N_ ("… the Moonprince") },
  [SOL_TITLE_PLAIN] = { "none", N_ ("No title") },
  [SOL_TITLE_FEY] = { "fey", N_ ("… the Fey") },
  [SOL_TITLE_WISE] = { "wise", N_ ("… the Wise") },
  [SOL_TITLE_DRAGONLORD] = { "dragonlord", N_ ("… the Dragonlord") },
  [SOL_TITLE_SKULKRIN] = { "skulkrin", N_ ("… the Skulkrin") },
  [6] = { "lord-of-6", N_ ("the Lord of …") },
  [SOL_TITLE_LORD_OF] = { "lord-of", N_ ("the Lord of …") },
  [8] = { "lord-of-8", N_ ("the Lord of …") },
  [9] = { "lord-of-9", N_ ("the Lord of …") },
  [SOL_TITLE_NAME_OF_NAME] = { "name-of-name", N_ ("the … of …") },
  [SOL_TITLE_LORD] = { "lord", N_ ("Lord …") },
};

const SolTerm sol_orders[SOL_N_ORDERS] = {
  [SOL_ORDER_GO_TO] = { "go-to", N_ ("Go to") },
  [SOL_ORDER_WANDER] = { "wander", N_ ("Wander") },
  [SOL_ORDER_HUNT] = { "hunt", N_ ("Hunt") },
  [SOL_ORDER_ROUTE] = { "route", N_ ("Follow the route") },
};

const SolTerm sol_directions[SOL_N_DIRECTIONS] = {
  { "north", N_ ("north") }, { "northeast", N_ ("northeast") },
  { "east", N_ ("east") },   { "southeast", N_ ("southeast") },
  { "south", N_ ("south") }, { "southwest", N_ ("southwest") },
  { "west", N_ ("west") },   { "northwest", N_ ("northwest") },
};

guint
sol_term_find (const SolTerm *terms, guint n_terms, const char *id)
{
  guint index = 0;

  while (index < n_terms && g_ascii_strcasecmp (terms[index].id, id) != 0)
    index++;
  return index;
}

SolTitle
sol_title_reading (guint8 title)
{
  if (title > SOL_TITLE_SKULKRIN && title < SOL_TITLE_NAME_OF_NAME)
    return SOL_TITLE_LORD_OF;
  return MIN (title, SOL_TITLE_LORD);
}

guint8
sol_race_figure (guint8 race, bool mounted)
{
  const SolRaceInfo *info = &sol_races[race < SOL_N_RACES ? race : SOL_RACE_FREE];
  return mounted ? info->mounted : info->on_foot;
}
