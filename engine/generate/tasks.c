/* What an author can ask of the generator. */
#include "engine/generate/tasks.h"

#include <glib/gi18n-lib.h>

const SolTaskInfo sol_tasks[SOL_N_TASKS] = {
  { "world", N_ ("Generate a World"), N_ ("Makes a whole campaign from nothing."), SOL_STAGES_ALL },
  { "finish", N_ ("Finish This Map"),
    N_ ("Keeps what you have drawn and adds what a campaign lacks, with new names and a new war."),
    SOL_STAGES_ALL & ~SOL_STAGE_ISLANDS },
  { "islands", N_ ("Grow Islands"), N_ ("Replaces the land with frozen waste and bare islands."),
    SOL_STAGE_ISLANDS },
  { "passes", N_ ("Join by Passes"), N_ ("Cuts passes through the waste until all land is joined."),
    SOL_STAGE_PASSES },
  { "relief", N_ ("Raise the Relief"), N_ ("Adds mountains, forests and downs to the plains."),
    SOL_STAGE_RELIEF },
  { "populate", N_ ("Populate This"),
    N_ ("Adds strongholds, features, objects and missing landmarks, and seats the lords whom you have not."),
    SOL_STAGES_POPULATE },
  { "name", N_ ("Name This"), N_ ("Replaces the domains, their names and the separators."),
    SOL_STAGE_NAMES },
  { "war", N_ ("Plan Doomdark’s War"), N_ ("Replaces the regiments, waypoints and routes."),
    SOL_STAGE_WAR },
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
sol_task_uses (SolTask task, SolKnob knob)
{
  return (sol_tasks[task].stages & stage_of (knob)) != 0;
}

bool
sol_task_run (SolTask task, SolScenario *scenario, const SolRecipe *recipe,
              const SolCellSet *within, const SolWatcher *watcher, GError **error)
{
  if (task == SOL_TASK_WORLD)
    return sol_generate (scenario, recipe, watcher, error);
  return sol_generate_stages (scenario, recipe, sol_tasks[task].stages, within, watcher, error);
}

SolParts
sol_task_parts (SolTask task)
{
  static const struct
  {
    SolStages stages;
    SolParts parts;
  } writers[] = {
    { SOL_STAGE_ISLANDS, SOL_ALL_PARTS },
    { SOL_STAGE_PASSES | SOL_STAGE_RELIEF, SOL_PART_TERRAIN },
    { SOL_STAGE_FEATURES, SOL_PART_TERRAIN | SOL_PART_SEPARATORS | SOL_PART_STRONGHOLDS },
    { SOL_STAGE_OBJECTS, SOL_PART_OBJECTS },
    { SOL_STAGE_LORDS, SOL_PART_DOMAINS | SOL_PART_LORDS },
    { SOL_STAGE_NAMES, SOL_PART_DOMAINS | SOL_PART_SEPARATORS | SOL_PART_LORDS },
    { SOL_STAGE_WAR, SOL_PART_REGIMENTS | SOL_PART_ROUTES },
  };
  SolParts parts = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (writers); i++)
    if (sol_tasks[task].stages & writers[i].stages)
      parts |= writers[i].parts;
  return parts;
}
