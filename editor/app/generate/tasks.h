/* What the Generate dialog can be asked to do. */
#pragma once

#include "editor/app/workbench.h"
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
} SolGenerateTask;

/* Pass the texts through _(). The label also names the undo step. */
typedef struct
{
  const char *label, *help;
  SolStages stages;
  guint layers; /* a bit for each SolViewLayer that it changes */
} SolGenerateTaskInfo;

extern const SolGenerateTaskInfo sol_generate_tasks[SOL_N_TASKS];

/* Whether a knob has any say in a task. */
bool sol_generate_task_uses (SolGenerateTask task, SolKnob knob);

/* Whether it would change a layer that the author has locked. */
bool sol_generate_task_is_locked (SolGenerateTask task, SolWorkbench *workbench);
