/* Runs the generator off the main thread. */
#pragma once

#include <gio/gio.h>

#include "engine/generate/generate.h"

/* The callbacks run on the main thread, and never once the job is cancelled. */
typedef struct
{
  SolRecipe recipe;
  SolStages stages; /* SOL_STAGES_ALL makes a world from nothing */
  SolCellSet within;

  /* If this is set, the work is slowed so that it can be watched. */
  void (*progress) (const SolScenario *so_far, gpointer data);

  /* Gets either the world or the error. */
  void (*done) (const SolScenario *world, const GError *error, gpointer data);
  gpointer data;
} SolGenerateJob;

/* Copies the job and `base`, on which the stages run. */
void sol_generate_job_start (const SolGenerateJob *job, const SolScenario *base,
                             GCancellable *cancellable);
