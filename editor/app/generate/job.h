/* Runs the generator off the main thread. */
#pragma once

#include <gio/gio.h>

#include "engine/generate/tasks.h"

/* The callbacks run on the main thread, and never once the job is cancelled. */
typedef struct
{
  SolRecipe recipe;
  SolTask task;
  SolCellSet within;
  bool slow; /* so that it can be watched */

  /* Sees each stroke if the job is slow, and else only the measuring. May be NULL. */
  void (*progress) (const SolScenario *so_far, SolStages stage, gpointer data);

  /* Gets either the world or the error. */
  void (*done) (const SolScenario *world, const GError *error, gpointer data);
  gpointer data;
} SolGenerateJob;

/* Copies the job and `base`, on which the stages run. */
void sol_generate_job_start (const SolGenerateJob *job, const SolScenario *base,
                             GCancellable *cancellable);
