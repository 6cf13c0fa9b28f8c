/* What the Generate dialog can be asked to do. */
#include "editor/app/generate/tasks.h"

#include <glib/gi18n-lib.h>

enum
{
  TERRAIN = 1 << SOL_VIEW_LAYER_TERRAIN,
  NAMES = 1 << SOL_VIEW_LAYER_DOMAINS | 1 << SOL_VIEW_LAYER_SEPARATORS,
  WAR = 1 << SOL_VIEW_LAYER_REGIMENTS | 1 << SOL_VIEW_LAYER_ROUTES,
  EVERY_LAYER = (1 << SOL_N_VIEW_LAYERS) - 1,
};

const SolGenerateTaskInfo sol_generate_tasks[SOL_N_TASKS] = {
  { N_ ("Generate a World"), N_ ("Makes a whole campaign from nothing."), SOL_STAGES_ALL,
    EVERY_LAYER },
  { N_ ("Finish This Map"), N_ ("Keeps your coasts, and runs every stage after the islands."),
    SOL_STAGES_ALL & ~SOL_STAGE_ISLANDS, EVERY_LAYER },
  { N_ ("Grow Islands"), N_ ("Replaces the land with frozen waste and bare islands."),
    SOL_STAGE_ISLANDS, EVERY_LAYER },
  { N_ ("Join by Passes"), N_ ("Cuts passes through the waste until all land is joined."),
    SOL_STAGE_PASSES, TERRAIN },
  { N_ ("Raise the Relief"), N_ ("Adds mountains, forests and downs to the plains."),
    SOL_STAGE_RELIEF, TERRAIN },
  { N_ ("Populate This"),
    N_ ("Adds strongholds, features and missing landmarks, and replaces the objects and lords."),
    SOL_STAGES_POPULATE, EVERY_LAYER & ~WAR },
  { N_ ("Name This"), N_ ("Replaces the domains, their names and the separators."), SOL_STAGE_NAMES,
    NAMES },
  { N_ ("Plan Doomdark’s War"), N_ ("Replaces the regiments, waypoints and routes."), SOL_STAGE_WAR,
    WAR },
};

static SolStages
stage_of (SolKnob knob)
{
  switch (knob)
    {
    case SOL_KNOB_PASSES:
      return SOL_STAGE_PASSES;
    case SOL_KNOB_MOUNTAINS:
    case SOL_KNOB_FORESTS:
    case SOL_KNOB_DOWNS:
      return SOL_STAGE_RELIEF;
    case SOL_KNOB_FEATURES:
      return SOL_STAGE_FEATURES;
    case SOL_KNOB_OBJECTS:
      return SOL_STAGE_OBJECTS;
    default:
      return SOL_STAGE_ISLANDS;
    }
}

bool
sol_generate_task_uses (SolGenerateTask task, SolKnob knob)
{
  return (sol_generate_tasks[task].stages & stage_of (knob)) != 0;
}

bool
sol_generate_task_is_locked (SolGenerateTask task, SolWorkbench *workbench)
{
  for (SolViewLayer layer = 0; layer < SOL_N_VIEW_LAYERS; layer++)
    if ((sol_generate_tasks[task].layers >> layer & 1) != 0
        && sol_workbench_get_layer_locked (workbench, layer))
      return true;
  return false;
}
