/* What an author can ask of the generator. */
#pragma once

#include "engine/edit/land/paint.h"
#include "engine/generate/generate.h"

typedef enum
{
  SOL_TASK_WORLD,
  SOL_TASK_FINISH,
  SOL_TASK_ISLANDS,
  SOL_TASK_PASSES,
  SOL_TASK_RELIEF,
  SOL_TASK_POPULATE,
  SOL_TASK_NAME,
  SOL_TASK_WAR,
  SOL_N_TASKS,
} SolTask;

/* Pass `label` and `help` through _(). The label also names the undo step. */
typedef struct
{
  const char *id, *label, *help;
  SolStages stages;
} SolTaskInfo;

extern const SolTaskInfo sol_tasks[SOL_N_TASKS];

/* Whether a knob has any say in a task. */
bool sol_task_uses (SolTask task, SolKnob knob);

/* The parts of a scenario that a task may change. */
SolParts sol_task_parts (SolTask task);

/* sol_generate() for SOL_TASK_WORLD, which takes no notice of `within`; else the task's stages. */
bool sol_task_run (SolTask task, SolScenario *scenario, const SolRecipe *recipe,
                   const SolCellSet *within, const SolWatcher *watcher, GError **error);
