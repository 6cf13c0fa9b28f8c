/* The game's vocabulary: terrains, objects, races, titles and orders. The values are the image's.
 */
#pragma once

#include "engine/world/cell.h"

typedef enum
{
  SOL_TERRAIN_MOUNTAINS,
  SOL_TERRAIN_CITADEL,
  SOL_TERRAIN_FOREST,
  SOL_TERRAIN_HENGE,
  SOL_TERRAIN_TOWER,
  SOL_TERRAIN_VILLAGE,
  SOL_TERRAIN_DOWNS,
  SOL_TERRAIN_KEEP,
  SOL_TERRAIN_SNOWHALL,
  SOL_TERRAIN_LAKE,
  SOL_TERRAIN_WASTES,
  SOL_TERRAIN_RUIN,
  SOL_TERRAIN_LITH,
  SOL_TERRAIN_CAVERN,
  SOL_TERRAIN_ARMY, /* plains with an army on them: in images only, never in a scenario */
  SOL_TERRAIN_PLAINS,
  SOL_N_TERRAINS,
} SolTerrain;

typedef enum
{
  SOL_OBJECT_NOTHING,
  SOL_OBJECT_WOLVES,
  SOL_OBJECT_DRAGONS,
  SOL_OBJECT_ICE_TROLLS,
  SOL_OBJECT_SKULKRIN,
  SOL_OBJECT_WILD_HORSES,
  SOL_OBJECT_SHELTER,
  SOL_OBJECT_GUIDANCE,
  SOL_OBJECT_SHADOWS_OF_DEATH,
  SOL_OBJECT_WATERS_OF_LIFE,
  SOL_OBJECT_HAND_OF_DARK,
  SOL_OBJECT_CUP_OF_DREAMS,
  SOL_OBJECT_WOLFSLAYER,
  SOL_OBJECT_DRAGONSLAYER,
  SOL_OBJECT_ICE_CROWN,
  SOL_OBJECT_MOON_RING,
  SOL_N_OBJECTS,
} SolObject;

/* A garrison is one of the first four. */
typedef enum
{
  SOL_RACE_DOOMDARK,
  SOL_RACE_FREE,
  SOL_RACE_FEY,
  SOL_RACE_TARG,
  SOL_RACE_WISE,
  SOL_RACE_MORKIN,
  SOL_RACE_SKULKRIN,
  SOL_RACE_DRAGON,
  SOL_N_RACES,
  SOL_N_GARRISON_RACES = SOL_RACE_WISE,
} SolRace;

/* 6, 8 and 9 read as SOL_TITLE_LORD_OF does, and all above 11 as SOL_TITLE_LORD. */
typedef enum
{
  SOL_TITLE_MOONPRINCE,
  SOL_TITLE_PLAIN,
  SOL_TITLE_FEY,
  SOL_TITLE_WISE,
  SOL_TITLE_DRAGONLORD,
  SOL_TITLE_SKULKRIN,
  SOL_TITLE_LORD_OF = 7,
  SOL_TITLE_NAME_OF_NAME = 10,
  SOL_TITLE_LORD,
  SOL_N_TITLES,
} SolTitle;

typedef enum
{
  SOL_ORDER_GO_TO,  /* the target is a place */
  SOL_ORDER_WANDER, /* no target */
  SOL_ORDER_HUNT,   /* the target is a lord */
  SOL_ORDER_ROUTE,  /* the target is a place */
  SOL_N_ORDERS,
} SolOrder;

typedef enum
{
  SOL_COMMAND_NONE = 0,
  SOL_COMMAND_RECRUITED = 1,
  SOL_COMMAND_OUT_OF_REACH = 3,
} SolCommandState;

typedef enum
{
  SOL_OUTCOME_UNDECIDED = 0x00,
  SOL_OUTCOME_WON = 0x9F,
  SOL_OUTCOME_LOST = 0xC8,
  SOL_OUTCOME_NONE = 0xFF,
} SolOutcome;

/* `id` is for files and scripts. `label` is for people: pass it through _(). */
typedef struct
{
  const char *id;
  const char *label;
} SolTerm;

typedef struct
{
  const char *id;
  const char *label;
  const char *word; /* as the game says it, capitalised */
  char letter;      /* in the rows of a scenario file */
  bool plural;
} SolTerrainInfo;

typedef struct
{
  const char *id;
  const char *label;
  char letter;
} SolObjectInfo;

typedef struct
{
  const char *id;
  const char *label;
  guint8 on_foot, mounted; /* figures */
} SolRaceInfo;

extern const SolTerrainInfo sol_terrains[SOL_N_TERRAINS];
extern const SolObjectInfo sol_objects[SOL_N_OBJECTS];
extern const SolRaceInfo sol_races[SOL_N_RACES];
extern const SolTerm sol_titles[SOL_N_TITLES];
extern const SolTerm sol_orders[SOL_N_ORDERS];
extern const SolTerm sol_directions[SOL_N_DIRECTIONS];

static inline bool
sol_terrain_is_stronghold (SolTerrain terrain)
{
  return terrain == SOL_TERRAIN_KEEP || terrain == SOL_TERRAIN_CITADEL;
}

/* What Doomdark's regiments avoid, and pay dearly to cross. */
static inline bool
sol_terrain_is_rough (SolTerrain terrain)
{
  return ((1U << SOL_TERRAIN_MOUNTAINS | 1U << SOL_TERRAIN_FOREST) >> terrain & 1) != 0;
}

static inline bool
sol_object_is_beast (SolObject object)
{
  return object >= SOL_OBJECT_WOLVES && object <= SOL_OBJECT_SKULKRIN;
}

/* Quirk SLAYER_ARITHMETIC: a sword slays the beast whose number is 11 below its own, and so the
 * Crown slays ice trolls and the Ring skulkrin. */
static inline bool
sol_object_slays (guint8 carried, SolObject beast)
{
  return carried == beast + SOL_OBJECT_WOLFSLAYER - SOL_OBJECT_WOLVES;
}

static inline bool
sol_race_rides (guint8 race)
{
  return race < SOL_RACE_SKULKRIN;
}

static inline bool
sol_order_targets_place (SolOrder order)
{
  return order == SOL_ORDER_GO_TO || order == SOL_ORDER_ROUTE;
}

/* The index of the term with this id, in any letter case, or `n_terms`. */
guint sol_term_find (const SolTerm *terms, guint n_terms, const char *id);

/* Which of the enum's titles a title byte reads as. */
SolTitle sol_title_reading (guint8 title);

/* The figure that the game gives a race on foot or mounted. */
guint8 sol_race_figure (guint8 race, bool mounted);
