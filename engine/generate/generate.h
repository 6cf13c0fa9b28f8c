/* Makes a whole world, or runs some of the stages on one that exists.
 *
 * All is done in whole numbers, so a recipe gives the same world on any machine. A function that
 * fails leaves the scenario as it was. */
#pragma once

#include "engine/generate/recipe.h"

/* In the order in which they run. */
typedef enum
{
  SOL_STAGE_ISLANDS = 1 << 0,   /* replaces all with frozen waste and islands of plains */
  SOL_STAGE_PASSES = 1 << 1,    /* joins the masses of land */
  SOL_STAGE_RELIEF = 1 << 2,    /* adds mountains, forests and downs, up to their density */
  SOL_STAGE_LANDMARKS = 1 << 3, /* adds the two citadels, tower, Crown and lake, if missing */
  SOL_STAGE_FEATURES = 1 << 4,  /* adds garrisoned keeps, villages and so on, up to their density */
  SOL_STAGE_LORDS = 1 << 5,     /* seats the unused lords, and those that are not an author's */
  SOL_STAGE_OBJECTS = 1 << 6,   /* adds beasts and finds, up to their density */
  SOL_STAGE_NAMES = 1 << 7,     /* replaces the domains and separators */
  SOL_STAGE_WAR = 1 << 8,       /* replaces the routes and regiments, and meets the difficulty */

  SOL_STAGES_POPULATE =
      SOL_STAGE_LANDMARKS | SOL_STAGE_FEATURES | SOL_STAGE_OBJECTS | SOL_STAGE_LORDS,
  SOL_STAGES_ALL = (SOL_STAGE_WAR << 1) - 1,
} SolStages;

enum
{
  SOL_DIFFICULTY_GAMES = 100, /* of a forecast from seed 0, by the player who tries both ways */
};

/* Is shown the work after each stroke of an island, after each stage, and while the difficulty
 * is measured. Returns false to break off, and from then on. */
typedef struct
{
  bool (*watch) (const SolScenario *so_far, SolStages stage, gpointer data);
  gpointer data;
} SolWatcher;

/* A campaign with no checker error and a Crown that can be destroyed, which records its recipe.
 * `watcher` may be NULL. */
bool sol_generate (SolScenario *scenario, const SolRecipe *recipe, const SolWatcher *watcher,
                   GError **error);

/* Runs stages on the cells of `within` and the pieces on them; NULL or empty is the whole map. */
bool sol_generate_stages (SolScenario *scenario, const SolRecipe *recipe, SolStages stages,
                          const SolCellSet *within, const SolWatcher *watcher, GError **error);
