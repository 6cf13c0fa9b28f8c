/* Runs the generator off the main thread. */
#include "editor/app/generate/job.h"

enum
{
  STROKE_MICROSECONDS = 45000,
  STAGE_MICROSECONDS = 500000,
};

typedef struct
{
  SolGenerateJob job;
  SolScenario world;
} Run;

typedef struct
{
  GTask *task;
  SolStages stage;
  SolScenario so_far;
} Frame;

static gboolean
deliver_frame (gpointer data)
{
  g_autofree Frame *frame = data;
  g_autoptr (GTask) task = frame->task;
  const Run *run = g_task_get_task_data (task);

  if (!g_cancellable_is_cancelled (g_task_get_cancellable (task)))
    run->job.progress (&frame->so_far, frame->stage, run->job.data);
  return G_SOURCE_REMOVE;
}

/* Frames have the priority of the task's result, so none arrives after it. */
static bool
watch (const SolScenario *so_far, SolStages stage, gpointer task)
{
  const SolGenerateJob *job = &((const Run *) g_task_get_task_data (task))->job;
  const bool measuring = stage == SOL_STAGE_WAR && job->recipe.difficulty != SOL_DIFFICULTY_ANY;

  if (job->progress != NULL && (job->slow || measuring))
    {
      Frame *frame = g_new (Frame, 1);

      frame->task = g_object_ref (task);
      frame->stage = stage;
      frame->so_far = *so_far;
      g_idle_add_full (g_task_get_priority (task), deliver_frame, frame, NULL);
    }
  if (job->slow && stage != SOL_STAGE_WAR)
    g_usleep (stage == SOL_STAGE_ISLANDS ? STROKE_MICROSECONDS : STAGE_MICROSECONDS);
  return !g_cancellable_is_cancelled (g_task_get_cancellable (task));
}

static void
work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Run *run = data;
  const SolGenerateJob *job = &run->job;
  const SolWatcher watcher = { watch, task };
  GError *error = NULL;

  if (sol_task_run (job->task, &run->world, &job->recipe, &job->within, &watcher, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
finish (GObject *source, GAsyncResult *result, gpointer data)
{
  const Run *run = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  const gboolean made = g_task_propagate_boolean (G_TASK (result), &error);

  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    run->job.done (made ? &run->world : NULL, error, run->job.data);
}

void
sol_generate_job_start (const SolGenerateJob *job, const SolScenario *base,
                        GCancellable *cancellable)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, finish, NULL);
  Run *run = g_new (Run, 1);

  run->job = *job;
  run->world = *base;
  g_task_set_task_data (task, run, g_free);
  g_task_run_in_thread (task, work);
}
