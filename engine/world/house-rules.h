/* Rules that a scenario may turn on for play in Solstice. A Spectrum cannot run them.
 * All zeros is the 1984 game. */
#pragma once

#include "engine/world/image.h"

enum
{
  SOL_MAX_EXTRA_SIGHT = 2,
  SOL_N_RELICS = 255,
};

typedef struct
{
  /* The remake's march */
  guint8 extra_sight; /* cells that a regiment sees beyond its neighbours */
  bool cost_by_terrain_left;
  bool start_delays; /* regiments wait out their `delay` */

  /* Revenge nights */
  bool revenge;
  bool stand_and_fight;          /* a self-willed lord who is attacked stays for the battle */
  guint8 wind;                   /* SolDirection in which the mist drifts */
  guint8 mist_speed;             /* cells a night */
  guint8 raise;                  /* units that a stronghold raises each night */
  guint8 raise_limit;            /* up to this many */
  guint8 returns[SOL_N_OBJECTS]; /* a taken object is back after this many nights on average; 0
                                    never */

  bool relics;
} SolHouseRules;

typedef enum
{
  SOL_AIM_NOTHING,
  SOL_AIM_LIEGE,
  SOL_AIM_FOE,
  SOL_AIM_OBJECT,
  SOL_AIM_HOME,
  SOL_N_AIMS,
} SolAim;

/* What a lord wants on Revenge nights, until he is recruited. */
typedef struct
{
  bool dark;  /* on Doomdark's side */
  bool vital; /* his death ends the game */
  bool has_liege, has_foe;
  guint8 liege, foe; /* lords */
  guint8 seeks;      /* SolObject */
  guint8 aim;        /* SolAim */
  SolCell home;      /* off the map for none */
} SolWill;

/* An object in the enchantment encoding that relic.h explains. */
typedef struct
{
  guint16 word;
  guint16 link;
  guint16 charges;
} SolRelicRecord;

typedef enum
{
  SOL_RELIC_UNUSED,
  SOL_RELIC_LYING, /* at `at` */
  SOL_RELIC_HELD,  /* by `holder` */
  SOL_RELIC_SPENT,
} SolRelicState;

typedef struct
{
  SolRelicRecord record;
  SolRelicRecord spell; /* the spell object to which the record links, if it does */
  guint8 state;         /* SolRelicState */
  guint8 holder;
  SolCell at;
} SolRelic;

static inline bool
sol_house_rules_any (const SolHouseRules *rules)
{
  return rules->extra_sight != 0 || rules->cost_by_terrain_left || rules->start_delays
         || rules->revenge || rules->relics;
}
