/* A game in progress. With no house rule on it is the 1984 game to the byte.
 *
 * It is a plain value with its own random stream: a copy is a save point. Read `image` freely, but
 * change it only through actions, since the counts beside it must stay true. */
#pragma once

#include "engine/play/event.h"
#include "engine/play/random.h"
#include "engine/world/relic.h"
#include "engine/world/scenario.h"

enum
{
  SOL_MEN_TRANSFER = 20, /* units that one take or post moves */
  SOL_CROWD_LIMIT = 29,  /* free armies on a cell that keep a lord out */
  SOL_LEAST_GARRISON_TO_GIVE = 25,
  SOL_ARMY_TOO_FULL = 235, /* to take men */
  SOL_WATERS_ENERGY = 120,
  SOL_RIDERS_MARCH = 6, /* cells that a regiment crosses in a night, over open land */
  SOL_WARRIORS_MARCH = 3,
};

/* What the engine keeps for a cell, so that it never scans a table to take a step. */
typedef struct
{
  guint8 armies[SOL_N_SIDES];
  guint8 easy;     /* one bit for each neighbour that is not mountains, forest or frozen */
  guint8 walkable; /* one bit for each neighbour that is not frozen */
} SolCellFacts;

/* The state of the house rules. */
typedef struct
{
  SolWill wills[SOL_N_LORDS];
  guint8 delays[SOL_N_REGIMENTS];
  guint32 attacked; /* self-willed lords whom a lord attacked today */
  SolCellSet mist;
  guint8 objects[SOL_N_CELLS]; /* as they lay at the start */
  SolRelic relics[SOL_N_RELICS];
  guint n_relics;             /* no relic from here on is used */
  guint8 charms[SOL_N_LORDS]; /* a bit for each SolSpellEffect that lasts until dawn */
} SolHouseState;

typedef struct
{
  SolImage image;
  SolRandom random; /* seed it again to play on with other luck */
  SolCell tower, lake;
  guint8 dread;
  SolEnding ending;
  SolHouseRules rules;

  SolCellFacts cells[SOL_N_CELLS];
  SolCellSet marks;
  SolHouseState house;
} SolGame;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolGame, g_free)

/* Compiles the scenario. For many games, start one, then copy it and seed each copy's stream. */
void sol_game_start (SolGame *game, const SolScenario *scenario, guint64 seed);
SolGame *sol_game_new (const SolScenario *scenario, guint64 seed);

/* The game as it stands, with the names and notes of the scenario that it started from. */
void sol_game_to_scenario (const SolGame *game, const SolScenario *start, SolScenario *now);

/* Whether the current lord may do this. */
SolRefusal sol_game_check (const SolGame *game, SolAction action);

/* Does it if he may; a refused action changes nothing. The listener may be NULL. */
SolRefusal sol_game_act (SolGame *game, SolAction action, const SolListener *listener);

static inline guint
sol_game_current (const SolGame *game)
{
  return game->image.current_lord % SOL_N_LORDS;
}

static inline guint
sol_game_count_armies (const SolGame *game, SolCell cell, SolSide side)
{
  return sol_cell_is_on_map (cell) ? game->cells[sol_cell_index (cell)].armies[side] : 0;
}

static inline bool
sol_game_has_enemy (const SolGame *game, SolCell cell)
{
  return sol_game_count_armies (game, cell, SOL_SIDE_DARK) != 0;
}

static inline bool
sol_game_is_crowded (const SolGame *game, SolCell cell)
{
  return sol_game_count_armies (game, cell, SOL_SIDE_FREE) >= SOL_CROWD_LIMIT;
}

static inline SolSide
sol_garrison_side (SolGarrisonRecord garrison)
{
  return sol_garrison_race (garrison) == SOL_RACE_DOOMDARK ? SOL_SIDE_DARK : SOL_SIDE_FREE;
}

/* Always the Free, but for an unrecruited lord of Doomdark's on Revenge nights. */
static inline SolSide
sol_game_side (const SolGame *game, guint lord)
{
  return game->house.wills[lord].dark && game->image.lords[lord].command == SOL_COMMAND_NONE
             ? SOL_SIDE_DARK
             : SOL_SIDE_FREE;
}

/* Whether a lord moves by his own will tonight. */
static inline bool
sol_game_is_self_willed (const SolGame *game, guint lord)
{
  const SolLordRecord *record = &game->image.lords[lord];

  return game->rules.revenge && lord >= SOL_N_COMPANIONS && record->command == SOL_COMMAND_NONE
         && sol_lord_is_present (record);
}

static inline bool
sol_game_is_charmed (const SolGame *game, guint lord, SolSpellEffect effect)
{
  return (game->house.charms[lord] >> effect & 1) != 0;
}

void sol_game_muster (const SolGame *game, SolCell cell, SolMuster *muster);

/* Adds the cells that regiments turn aside for: those of the Free's lords and garrisons. */
void sol_game_add_lures (const SolGame *game, SolCellSet *cells);

/* The first garrison on a cell whose size is not 0, or -1. */
int sol_game_garrison_at (const SolGame *game, SolCell cell);

/* Whom a lord would recruit where he stands, or -1. */
int sol_game_find_recruit (const SolGame *game, guint lord);

guint8 sol_image_dread (const SolImage *image);
guint16 sol_game_fear (const SolGame *game, SolCell cell);

/* 0..7; he attacks only above 0. */
guint sol_game_courage (const SolGame *game, guint lord);

/* Of 256 draws, how many he survives when he fights a beast alone or loses a battle. */
guint sol_lord_survival (const SolLordRecord *lord);

/* Whether he would beat the beast on his cell with no risk. */
bool sol_game_wins_outright (const SolGame *game, guint lord);
