/* Painting and erasing the land, inside the selection and around what is locked.
 *
 * Here and in clip.h, a function that fails leaves the scenario as it was. */
#pragma once

#include "engine/edit/land/shapes.h"
#include "engine/world/names.h"

#define SOL_LAND_ERROR (sol_land_error_quark ())
GQuark sol_land_error_quark (void);

typedef enum
{
  SOL_LAND_ERROR_LOCKED,
  SOL_LAND_ERROR_FULL,    /* the game has too few slots left */
  SOL_LAND_ERROR_NO_ROOM, /* it would not be on the map */
  SOL_LAND_ERROR_DAMAGED, /* bytes that are not a clip */
} SolLandError;

/* The layers of the land, and the things that stand on it. */
typedef enum
{
  SOL_PART_TERRAIN = 1 << SOL_LAYER_TERRAIN,
  SOL_PART_OBJECTS = 1 << SOL_LAYER_OBJECT,
  SOL_PART_DOMAINS = 1 << SOL_LAYER_DOMAIN,
  SOL_PART_SEPARATORS = 1 << SOL_LAYER_SEPARATOR,
  SOL_PART_MIST = 1 << SOL_LAYER_MIST,
  SOL_PART_LORDS = 1 << SOL_N_LAYERS,
  SOL_PART_STRONGHOLDS = SOL_PART_LORDS << 1,
  SOL_PART_REGIMENTS = SOL_PART_LORDS << 2,
  SOL_PART_ROUTES = SOL_PART_LORDS << 3, /* waypoints, and the links between places */
  SOL_ALL_PARTS = (SOL_PART_ROUTES << 1) - 1,
} SolParts;

static inline SolParts
sol_layer_part (SolLayer layer)
{
  return 1U << layer;
}

/* What an edit may not touch. All zeros allows everything. */
typedef struct
{
  SolCellSet within; /* the selection; if it is empty, the whole map */
  SolParts locked;
} SolLimits;

/* A value for each cell of a layer, or SOL_UNTOUCHED. */
enum
{
  SOL_UNTOUCHED = G_MAXUINT8,
  SOL_MAX_LAYER_VALUES = SOL_N_DOMAINS,
};

typedef struct
{
  guint8 values[SOL_N_CELLS];
} SolCoat;

/* What a scatter brush lays. The same seed always lays the same on a cell. */
typedef struct
{
  guint8 weights[SOL_MAX_LAYER_VALUES];
  guint8 density; /* the percentage of cells that get anything */
  guint32 seed;
} SolScatter;

/* "Forest", "Wolves", "The Moon". Translated, but for the names of domains. */
SolPhrase sol_layer_value_name (const SolScenario *scenario, SolLayer layer, guint8 value);

/* Writes the values that an author may paint in the order in which to offer them, and returns how
 * many there are. Domains go by name, and those with none come last. */
guint sol_layer_list_values (const SolScenario *scenario, SolLayer layer,
                             guint8 values[SOL_MAX_LAYER_VALUES]);

void sol_coat_init (SolCoat *coat, const SolCellSet *cells, guint8 value);

/* Cells that are each other's reflections get the same. */
void sol_coat_init_scattered (SolCoat *coat, const SolCellSet *cells, const SolScatter *scatter,
                              SolMirror mirror);

/* The cells of a layer that the limits leave open. Locked strongholds shield their terrain. */
void sol_limits_open_cells (const SolLimits *limits, const SolScenario *scenario, SolLayer layer,
                            SolCellSet *cells);

/* Lays a coat on the open cells. Keeps and citadels gain and lose their garrisons. */
bool sol_land_paint (SolScenario *scenario, SolLayer layer, const SolCoat *coat,
                     const SolLimits *limits, GError **error);

/* The same with one value. */
bool sol_land_fill (SolScenario *scenario, SolLayer layer, const SolCellSet *cells, guint8 value,
                    const SolLimits *limits, GError **error);

/* Blanks the layers and removes the pieces among `parts`, but for those that are locked. */
void sol_land_erase (SolScenario *scenario, const SolCellSet *cells, SolParts parts,
                     SolParts locked);

/* The part with which a piece goes: the tower and the lake with the terrain, a relic with the
 * objects. */
SolParts sol_piece_part (SolPiece piece);

/* The parts that an edit may change. A stronghold cannot come or go without its terrain. */
SolParts sol_parts_unlocked (SolParts parts, SolParts locked);

/* The parts that differ: in their cells, in where their pieces stand, or in names, figures, orders
 * and links. */
SolParts sol_parts_changed (const SolScenario *before, const SolScenario *after);
