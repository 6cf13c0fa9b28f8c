/* The 1984 game's memory image, byte for byte. The lords' offsets are Einar Saukas's findings; the
 * army tables follow Chris Wild's and Michael R. Cook's. */
#pragma once

#include "engine/world/tables.h"

#include <stddef.h>

enum
{
  SOL_IMAGE_ADDRESS = 26478,
  SOL_IMAGE_SIZE = 10002,

  SOL_N_LORDS = 32,
  SOL_N_GARRISONS = 102, /* garrison i stands at place i */
  SOL_N_PLACES = 112,    /* the last ten are waypoints */
  SOL_N_REGIMENTS = 128,
  SOL_N_DOMAINS = 64,

  SOL_MEN_PER_UNIT = 5,
  SOL_DAWN = 16, /* time left at dawn, two to the hour */
  SOL_FULL_ENERGY = 127,
};

/* Roles belong to slots. */
enum
{
  SOL_LORD_MOONPRINCE = 0,
  SOL_LORD_HEIR = 1,
  SOL_N_COMPANIONS = 4,          /* lords 0..3 can always be selected */
  SOL_LORD_FIRST_DESTROYER = 29, /* lords 29..31 destroy the Crown */
  SOL_LORD_FLYER = 31,
  SOL_PLACE_DARK_CITADEL = 6,
  SOL_PLACE_HOME_CITADEL = 96,
};

/* Bits of the packed bytes. */
enum
{
  SOL_GARRISON_RACE_MASK = 0x03,
  SOL_GARRISON_RIDERS = 0x04,
  SOL_REGIMENT_X_MASK = 0x3F,
  SOL_REGIMENT_ORDER_SHIFT = 6,
  SOL_REGIMENT_Y_MASK = 0x7F,
  SOL_REGIMENT_RIDERS = 0x80,
  SOL_TERRAIN_MASK = 0x0F,
  SOL_OBJECT_SHIFT = 4,
  SOL_DOMAIN_MASK = 0x3F,
  SOL_DOMAIN_SEPARATOR = 0x40,
  SOL_DOMAIN_MARK = 0x80,
};

typedef enum
{
  SOL_ARM_RIDERS,
  SOL_ARM_WARRIORS,
  SOL_N_ARMS,
} SolArm;

typedef struct
{
  guint8 size; /* in units of SOL_MEN_PER_UNIT */
  guint8 energy;
} SolArmy;

typedef struct
{
  SolCell at;
  guint8 facing; /* SolDirection */
  guint8 time;
  guint8 word;    /* his name in the dictionary; below SOL_N_DOMAINS it is that domain's */
  guint8 title;   /* SolTitle */
  guint8 command; /* SolCommandState */
  guint8 figure;
  SolArmy armies[SOL_N_ARMS];
  guint8 battle_domain;
  guint8 lost[SOL_N_ARMS];
  guint8 slew;
  guint8 armies_slew[SOL_N_ARMS];
  guint8 outcome; /* SolOutcome */
  guint8 life;    /* 0 is dead */
  guint8 energy;
  guint8 strength;
  guint8 boldness;
  guint8 recruits; /* he recruits a lord whose recruited_by shares a bit with this */
  guint8 recruited_by;
  guint8 courage; /* the game's scratch copy; ask sol_game_courage() instead */
  guint8 padding;
  guint8 hidden;
  guint8 race; /* SolRace */
  guint8 horse;
  guint8 carries;   /* SolObject */
  guint8 killed_by; /* SolObject */
} SolLordRecord;

typedef struct
{
  guint8 kind; /* race | riders */
  guint8 size;
} SolGarrisonRecord;

typedef struct
{
  SolCell at;
  guint8 left, right;
} SolPlaceRecord;

typedef struct
{
  guint8 x_order;
  guint8 y_riders;
  guint8 size;
  guint8 target;
} SolRegimentRecord;

typedef struct
{
  guint8 days[2]; /* low byte first */
  guint8 current_lord;
  guint8 padding[3];
  SolGarrisonRecord garrisons[SOL_N_GARRISONS];
  SolPlaceRecord places[SOL_N_PLACES];
  SolRegimentRecord regiments[SOL_N_REGIMENTS];
  SolLordRecord lords[SOL_N_LORDS];
  guint8 land[SOL_N_CELLS];    /* terrain | object */
  guint8 domains[SOL_N_CELLS]; /* domain | separator | mark */
} SolImage;

G_STATIC_ASSERT (sizeof (SolLordRecord) == 32);
G_STATIC_ASSERT (sizeof (SolImage) == SOL_IMAGE_SIZE);

/* The Spectrum's address of a table, as in SOL_ADDRESS_OF (land) + sol_cell_index (cell). */
#define SOL_ADDRESS_OF(member) ((guint) (SOL_IMAGE_ADDRESS + offsetof (SolImage, member)))

static inline guint
sol_image_days (const SolImage *image)
{
  return image->days[0] | (guint) image->days[1] << 8;
}

static inline void
sol_image_set_days (SolImage *image, guint days)
{
  image->days[0] = (guint8) days;
  image->days[1] = (guint8) (days >> 8);
}

/* May be SOL_TERRAIN_ARMY. */
static inline SolTerrain
sol_image_terrain (const SolImage *image, SolCell cell)
{
  return sol_cell_is_on_map (cell) ? image->land[sol_cell_index (cell)] & SOL_TERRAIN_MASK
                                   : SOL_TERRAIN_WASTES;
}

static inline SolObject
sol_image_object (const SolImage *image, SolCell cell)
{
  return sol_cell_is_on_map (cell) ? image->land[sol_cell_index (cell)] >> SOL_OBJECT_SHIFT
                                   : SOL_OBJECT_NOTHING;
}

static inline SolRace
sol_garrison_race (SolGarrisonRecord garrison)
{
  return garrison.kind & SOL_GARRISON_RACE_MASK;
}

static inline SolArm
sol_garrison_arm (SolGarrisonRecord garrison)
{
  return garrison.kind & SOL_GARRISON_RIDERS ? SOL_ARM_RIDERS : SOL_ARM_WARRIORS;
}

static inline SolCell
sol_regiment_cell (SolRegimentRecord regiment)
{
  return sol_cell (regiment.x_order & SOL_REGIMENT_X_MASK, regiment.y_riders & SOL_REGIMENT_Y_MASK);
}

static inline SolOrder
sol_regiment_order (SolRegimentRecord regiment)
{
  return regiment.x_order >> SOL_REGIMENT_ORDER_SHIFT;
}

static inline SolArm
sol_regiment_arm (SolRegimentRecord regiment)
{
  return regiment.y_riders & SOL_REGIMENT_RIDERS ? SOL_ARM_RIDERS : SOL_ARM_WARRIORS;
}

/* Whether he counts as being on his cell. */
static inline bool
sol_lord_is_present (const SolLordRecord *lord)
{
  return lord->life != 0 && !lord->hidden;
}

/* How many armies a lord shows on his cell: none if he is dead or hidden. */
static inline guint
sol_lord_count_armies (const SolLordRecord *lord)
{
  if (!sol_lord_is_present (lord))
    return 0;
  return (guint) (lord->armies[SOL_ARM_RIDERS].size != 0)
         + (lord->armies[SOL_ARM_WARRIORS].size != 0);
}

static inline guint
sol_lord_units (const SolLordRecord *lord)
{
  return (guint) lord->armies[SOL_ARM_RIDERS].size + lord->armies[SOL_ARM_WARRIORS].size;
}

/* Whether the player may select him, dead or alive. */
static inline bool
sol_lord_is_selectable (const SolLordRecord *record, guint lord)
{
  return lord < SOL_N_COMPANIONS || record->command == SOL_COMMAND_RECRUITED;
}

static inline bool
sol_lord_is_commanded (const SolLordRecord *record, guint lord)
{
  return record->life != 0 && sol_lord_is_selectable (record, lord);
}

/* A hidden lord comes out by the same choice that hides him, which these are never offered. */
static inline bool
sol_lord_is_stuck_hidden (const SolLordRecord *record, guint lord)
{
  return record->hidden && (lord == SOL_LORD_HEIR || sol_lord_units (record) != 0);
}
