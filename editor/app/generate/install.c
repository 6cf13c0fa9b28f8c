/* Adds the generator's commands to a window. */
#include <glib/gi18n-lib.h>

#include "editor/app/features.h"
#include "editor/app/generate/dialog.h"
#include "editor/app/generate/secret.h"

static void
generate (SolWorkbench *workbench, gpointer recipe)
{
  sol_generate_dialog_present (workbench, recipe, SOL_TASK_WORLD);
}

static void
populate (SolWorkbench *workbench, gpointer recipe)
{
  sol_generate_dialog_present (workbench, recipe, SOL_TASK_POPULATE);
}

static void
name (SolWorkbench *workbench, gpointer recipe)
{
  sol_generate_dialog_present (workbench, recipe, SOL_TASK_NAME);
}

static void
plan_war (SolWorkbench *workbench, gpointer recipe)
{
  sol_generate_dialog_present (workbench, recipe, SOL_TASK_WAR);
}

static void
play_secret (SolWorkbench *workbench, gpointer recipe)
{
  sol_secret_world_play (workbench, recipe);
}

static const SolActionInfo actions[] = {
  { "generate", N_ ("Generate…"), "<Ctrl><Shift>g", SOL_SECTION_WORLD, generate,
    SOL_PAGE_EDITOR | SOL_PAGE_START },
  { "populate", N_ ("Populate This…"), NULL, SOL_SECTION_WORLD, populate, SOL_PAGE_EDITOR },
  { "name-this", N_ ("Name This…"), NULL, SOL_SECTION_WORLD, name, SOL_PAGE_EDITOR },
  { "plan-war", N_ ("Plan Doomdark’s War…"), NULL, SOL_SECTION_WORLD, plan_war, SOL_PAGE_EDITOR },
  { "play-secret", N_ ("Play a Secret World"), NULL, SOL_SECTION_PLAY, play_secret,
    SOL_PAGE_EDITOR | SOL_PAGE_START },
};

/* The window keeps the settings last used. */
void
sol_generate_install (SolWorkbench *workbench)
{
  SolRecipe *recipe = g_new0 (SolRecipe, 1);

  sol_recipe_use_preset (recipe, SOL_PRESET_KINGDOMS);
  sol_workbench_keep (workbench, "generate", recipe, g_free);
  sol_workbench_add_actions (workbench, actions, G_N_ELEMENTS (actions), recipe);
}
