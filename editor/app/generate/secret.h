/* Play a Secret World. */
#pragma once

#include "editor/app/workbench.h"
#include "engine/generate/recipe.h"

/* Makes a world by the recipe's settings but from a fresh seed, and opens it unseen in the
 * playtest.
 */
void sol_secret_world_play (SolWorkbench *workbench, const SolRecipe *recipe);
