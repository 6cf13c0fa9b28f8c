/* What the generator's stages share.
 *
 * C leaves the order of operands open, so no expression here may draw twice. */
#pragma once

#include "engine/generate/generate.h"
#include "engine/play/random.h"

#include <glib/gi18n-lib.h>

enum
{
  SOL_ORIGINAL_LAND = 3869, /* the cells of the 1984 map that are not frozen */
  SOL_NOISE_TOP = 1024,
  SOL_FAR = 1000,     /* the steps to a cell that cannot be reached */
  SOL_SHORT_NAME = 4, /* letters */
  SOL_USUAL_NAME = 6,
  SOL_USUAL_MENACE = 55,
  SOL_MAX_MENACE = 100,
};

typedef struct
{
  SolScenario *world;
  const SolRecipe *recipe;
  const SolWatcher *watcher; /* may be NULL */
  SolCellSet within;         /* never empty */
  SolCellSet passes;         /* what this run carved, and the land about either end */
  SolStages stage;           /* the one that runs */
  SolRandom random;
  bool from_nothing; /* no cell is an author's */
} SolWork;

/* A number for each cell. */
typedef struct
{
  int at[SOL_N_CELLS];
} SolGrid;

#define SOL_GRID(grid, cell) ((grid)->at[sol_cell_index (cell)])

static inline int
sol_work_between (SolWork *work, int least, int most)
{
  return least + (int) sol_random_below (&work->random, (guint32) (most - least + 1));
}

static inline bool
sol_work_chance (SolWork *work, guint percent)
{
  return sol_random_below (&work->random, 100) < percent;
}

static inline guint
sol_work_draw (SolWork *work, SolKnob knob)
{
  return (guint) sol_work_between (work, (int) sol_recipe_least (work->recipe, knob),
                                   (int) sol_recipe_most (work->recipe, knob));
}

/* ---- generate.c ---- */

/* Shows the watcher the world. Fails if he breaks off. */
bool sol_work_show (SolWork *work, GError **error);

/* Sets SOL_GENERATE_ERROR_IMPOSSIBLE and returns false. */
bool sol_work_fail (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* ---- ground.c ---- */

/* Of the cells that may be changed, those that are not frozen, and those with one terrain. */
SolCellSet sol_ground_open_land (const SolWork *work);
SolCellSet sol_ground_open (const SolWork *work, SolTerrain terrain);

SolCellSet sol_ground_only (SolCell cell);

/* The cells within `reach` steps of a set. */
SolCellSet sol_ground_around (const SolCellSet *cells, guint reach);

/* Moves one connected mass out of `rest`. False if that is empty. */
bool sol_ground_take_mass (SolCellSet *rest, SolCellSet *mass);

/* The greatest connected mass of a set, and of the land. */
SolCellSet sol_ground_greatest_mass (const SolCellSet *cells);
SolCellSet sol_ground_mainland (const SolScenario *world);

/* The cells on which a piece, the Crown or the Ring is. */
SolCellSet sol_ground_occupied (const SolScenario *world);

/* The third or so of the land that is most Doomdark's, by the ways to the two citadels. */
SolCellSet sol_ground_dark_side (const SolScenario *world);

guint sol_ground_count_beside (const SolCellSet *cells, SolCell cell);

/* The steps in a line, up to `most`, before mountains or waste bar the way. */
guint sol_ground_count_clear (const SolScenario *world, SolCell cell, SolDirection way, guint most);

/* How many more cells of a terrain bring the open land to a share of the original's density. */
guint sol_ground_shortfall (const SolWork *work, SolTerrain terrain, guint in_original,
                            SolKnob share);

/* The steps from `from` through `open` to each cell, or SOL_FAR. */
void sol_ground_steps (SolGrid *steps, const SolCellSet *from, const SolCellSet *open);

/* Smooth hills from 0 to SOL_NOISE_TOP, about `period` cells apart. */
void sol_ground_noise (SolWork *work, SolGrid *noise, int period);

/* The cell with the highest score, or SOL_NOWHERE; and the `count` highest. */
SolCell sol_ground_best (const SolCellSet *cells, const SolGrid *score);
SolCellSet sol_ground_top (const SolCellSet *cells, const SolGrid *score, guint count);

/* Leaves only the cells that are in `wish`, unless none is. */
void sol_ground_prefer (SolCellSet *cells, const SolCellSet *wish);
void sol_ground_shun (SolCellSet *cells, const SolCellSet *unwished);

/* Any cell of a set, or SOL_NOWHERE. */
SolCell sol_ground_any (SolWork *work, const SolCellSet *cells);

/* Lowers each cell of `room` to its squared distance from `cell`. */
void sol_ground_crowd (SolGrid *room, SolCell cell);
void sol_ground_fill (SolGrid *grid, int value);

void sol_ground_paint (SolWork *work, SolLayer layer, const SolCellSet *cells, guint8 value);

/* ---- coining.c ---- */

typedef enum
{
  SOL_TONGUE_FREE,
  SOL_TONGUE_FEY,
  SOL_TONGUE_DARK,
  SOL_N_TONGUES,
} SolTongue;

/* Gives a nameless domain a name that no other has, leaving room in the dictionary for `to_come`
 * more. */
void sol_coin_name (SolWork *work, guint domain, SolTongue tongue, guint to_come);

/* ---- routes.c and regiments.c, the halves of the war ---- */

/* Sets `leads_home` for each place from which the network leads to the home citadel. */
bool sol_plan_routes (SolWork *work, bool leads_home[SOL_N_PLACES], GError **error);

/* `menace` runs from 0 to SOL_MAX_MENACE. */
void sol_muster_regiments (SolWork *work, const bool leads_home[SOL_N_PLACES], guint menace);

/* ---- The stages ---- */

bool sol_stage_islands (SolWork *work, GError **error);
bool sol_stage_passes (SolWork *work, GError **error);
bool sol_stage_relief (SolWork *work, GError **error);
bool sol_stage_landmarks (SolWork *work, GError **error);
bool sol_stage_features (SolWork *work, GError **error);
bool sol_stage_objects (SolWork *work, GError **error);
bool sol_stage_lords (SolWork *work, GError **error);
bool sol_stage_names (SolWork *work, GError **error);
bool sol_stage_war (SolWork *work, GError **error);

/* Where the tower and the lake of 1984 are. */
void sol_classic_landmarks (SolCell *tower, SolCell *lake);
