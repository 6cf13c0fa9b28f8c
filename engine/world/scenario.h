/* A scenario: the memory image in typed form, plus what an image cannot hold.
 *
 * It is a plain value of about 80 KiB with no pointers: copy it by assignment. The index of a lord,
 * place or regiment is its slot in the image. Any 10,002 bytes make a scenario, so a byte that is
 * documented as an enum or an index may be out of range; only the layers never are. */
#pragma once

#include "engine/world/house-rules.h"
#include "engine/world/text.h"

enum
{

  SOL_MAX_DISMISSED = 256,
  SOL_MAX_SETTINGS = 32,
};

typedef enum
{
  SOL_LAYER_TERRAIN,   /* SolTerrain, never SOL_TERRAIN_ARMY: compiling places the markers */
  SOL_LAYER_OBJECT,    /* SolObject */
  SOL_LAYER_DOMAIN,    /* 0..63 */
  SOL_LAYER_SEPARATOR, /* 0 or 1 */
  SOL_LAYER_MIST,      /* 0 or 1; Revenge nights only */
  SOL_N_LAYERS,
} SolLayer;

typedef struct
{
  char name[SOL_NAME_SIZE]; /* without "the"; may be empty; domain 0 has none */
  bool takes_the;
} SolDomain;

typedef struct
{
  SolLordRecord record;
  char name[SOL_NAME_SIZE]; /* his own name; if empty he is named after domain `record.word` */
  char id[SOL_NAME_SIZE];   /* what a file calls him; if empty, one is made from his name */
  bool unused;              /* he takes no part; the record waits in case he is used again */
  SolWill will;
} SolLord;

/* A stronghold if its index is below SOL_N_GARRISONS, else a waypoint. Unused ones are all zeros.
 */
typedef struct
{
  bool used;
  SolCell at;
  guint8 left, right; /* places: the route network */
  guint8 race;        /* SolRace below SOL_N_GARRISON_RACES */
  bool riders;
  guint8 size;
  guint8 padding;         /* the five idle bits of the garrison's first byte */
  char id[SOL_NAME_SIZE]; /* what a file calls it; if empty, one is made from its index */
} SolPlace;

/* In use while its size is above 0. */
typedef struct
{
  SolCell at;   /* x below 64, y below 128 */
  guint8 order; /* SolOrder, always in range */
  guint8 target;
  bool riders;
  guint8 size;
  guint8 delay; /* nights before it marches, under SolHouseRules.start_delays */
} SolRegiment;

/* Bytes that mean nothing to an author, kept so that an image comes back the same. */
typedef struct
{
  SolCellSet stale_markers;   /* terrain 14 with no army on it */
  SolCellSet missing_markers; /* terrain 15 under an army */
  SolCellSet night_marks;
  guint8 padding[3];
} SolLeftovers;

/* The author's own picture under the map. */
typedef struct
{
  char path[SOL_PATH_SIZE]; /* empty for none; absolute in memory, relative to the file on disk */
  guint8 opacity;           /* percent */
} SolTracing;

typedef struct
{
  char name[SOL_NAME_SIZE];
  char value[SOL_NAME_SIZE];
} SolSetting;

typedef struct
{
  char title[SOL_LINE_SIZE];
  char author[SOL_LINE_SIZE];
  char briefing[SOL_PROSE_SIZE]; /* for the player */
  char notes[SOL_PROSE_SIZE];    /* for the author */
  char villain[SOL_NAME_SIZE];   /* empty for Doomdark */

  guint16 days;
  guint8 current_lord;
  SolCell tower; /* radiates the fear */
  SolCell lake;  /* destroys the Crown */

  guint8 layers[SOL_N_LAYERS][SOL_N_CELLS];
  SolDomain domains[SOL_N_DOMAINS];
  SolLord lords[SOL_N_LORDS];
  SolPlace places[SOL_N_PLACES];
  SolRegiment regiments[SOL_N_REGIMENTS];
  SolLeftovers leftovers;

  SolHouseRules rules;
  SolRelic relics[SOL_N_RELICS];
  char relic_names[SOL_N_RELICS][SOL_NAME_SIZE];

  /* In these two lists an empty name is a free entry. */
  char dismissed[SOL_MAX_DISMISSED][SOL_NAME_SIZE]; /* keys of the checker's warnings */
  SolSetting generator[SOL_MAX_SETTINGS];           /* what the world was generated from */
  SolTracing tracing;
  char comments[SOL_PROSE_SIZE]; /* those of the XML file, in the form that its reader gives them */
} SolScenario;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolScenario, g_free)

/* Something that stands on the map. */
typedef enum
{
  SOL_PIECE_NONE,
  SOL_PIECE_LORD,
  SOL_PIECE_PLACE,
  SOL_PIECE_REGIMENT,
  SOL_PIECE_TOWER,
  SOL_PIECE_LAKE,
  SOL_PIECE_RELIC,
  SOL_N_PIECE_KINDS,
} SolPieceKind;

typedef struct
{
  SolPieceKind kind;
  guint8 index; /* 0 for the tower and the lake */
} SolPiece;

#define SOL_NO_PIECE ((SolPiece){ SOL_PIECE_NONE, 0 })

static inline SolPiece
sol_piece (SolPieceKind kind, guint index)
{
  return (SolPiece){ kind, (guint8) index };
}

static inline bool
sol_piece_equal (SolPiece a, SolPiece b)
{
  return a.kind == b.kind && a.index == b.index;
}

static inline bool
sol_piece_is_stronghold (SolPiece piece)
{
  return piece.kind == SOL_PIECE_PLACE && piece.index < SOL_N_GARRISONS;
}

/* All zeros is the empty set. */
typedef struct
{
  bool has[SOL_N_PIECE_KINDS][G_MAXUINT8 + 1];
} SolPieceSet;

/* Open plains and nothing else: no names, and every lord, place and regiment unused. */
void sol_scenario_clear (SolScenario *scenario);

/* A living, rested lord of a race with ordinary figures, no army, no name and no keys. */
void sol_lord_record_init (SolLordRecord *record, SolRace race, SolCell at);

SolScenario *sol_scenario_copy (const SolScenario *scenario);
bool sol_scenario_equal (const SolScenario *a, const SolScenario *b);

/* One more than a layer's greatest value, and whether an author may paint a value. */
guint sol_layer_n_values (SolLayer layer);
bool sol_layer_allows (SolLayer layer, guint value);

/* What erasing leaves: plains, or 0. */
guint8 sol_layer_blank (SolLayer layer);

/* Off the map, terrain is frozen waste and every other layer 0. */
static inline guint8
sol_scenario_get (const SolScenario *scenario, SolLayer layer, SolCell cell)
{
  if (!sol_cell_is_on_map (cell))
    return layer == SOL_LAYER_TERRAIN ? SOL_TERRAIN_WASTES : 0;
  return scenario->layers[layer][sol_cell_index (cell)];
}

static inline SolTerrain
sol_scenario_terrain (const SolScenario *scenario, SolCell cell)
{
  return sol_scenario_get (scenario, SOL_LAYER_TERRAIN, cell);
}

/* Writes one layer of one cell, if it is on the map, and nothing else. */
static inline void
sol_scenario_set (SolScenario *scenario, SolLayer layer, SolCell cell, guint8 value)
{
  if (sol_cell_is_on_map (cell))
    scenario->layers[layer][sol_cell_index (cell)] = value;
}

/* The cells of a layer that hold a value. */
void sol_scenario_find (const SolScenario *scenario, SolLayer layer, guint8 value,
                        SolCellSet *cells);

/* The cells that are not frozen. */
SolCellSet sol_scenario_land (const SolScenario *scenario);

/* Whether a byte from a scenario names a place, or a lord, that is in use. */
static inline bool
sol_scenario_has_place (const SolScenario *scenario, guint place)
{
  return place < SOL_N_PLACES && scenario->places[place].used;
}

static inline bool
sol_scenario_has_lord (const SolScenario *scenario, guint lord)
{
  return lord < SOL_N_LORDS && !scenario->lords[lord].unused;
}

static inline bool
sol_scenario_has_living (const SolScenario *scenario, guint lord)
{
  return sol_scenario_has_lord (scenario, lord) && scenario->lords[lord].record.life != 0;
}

/* How many slots a kind of piece has. */
guint sol_piece_capacity (SolPieceKind kind);

/* Whether a piece is in use and stands somewhere, and where. `cell` may be NULL. */
bool sol_scenario_locate (const SolScenario *scenario, SolPiece piece, SolCell *cell);

/* The stronghold on a cell, a manned one first, or -1. */
int sol_scenario_stronghold_at (const SolScenario *scenario, SolCell cell);

/* The cells on which an army of either side stands. */
void sol_scenario_find_armies (const SolScenario *scenario, SolCellSet *cells);

/* Exchange two slots and rewrite every reference to them. This is how a role changes hands. Both
 * places must be strongholds, or both waypoints. */
void sol_scenario_swap_lords (SolScenario *scenario, guint a, guint b);
void sol_scenario_swap_places (SolScenario *scenario, guint a, guint b);

/* Ends an edit: drops leftover army markers on the cells that it touched, and gives a lord whose
 * race or horse changed his figure. */
void sol_scenario_settle (const SolScenario *before, SolScenario *after);
