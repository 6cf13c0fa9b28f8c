/* One export, to a format or a poster, carried out on a thread. */
#include "editor/app/shell/export-job.h"

typedef struct
{
  SolExportDoneFunc done;
  gpointer owner;
} Listener;

SolExportJob *
sol_export_job_new (const SolScenario *scenario, const SolWriteOptions *options, const char *path)
{
  SolExportJob *job = g_new0 (SolExportJob, 1);

  job->scenario = *scenario;
  job->options = *options;
  job->path = g_strdup (path);
  job->report = sol_report_new ();
  return job;
}

static void
job_free (gpointer data)
{
  SolExportJob *job = data;

  g_free (job->path);
  sol_report_free (job->report);
  g_clear_error (&job->error);
  g_free (job);
}

static void
run (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  SolExportJob *job = data;
  g_autoptr (GBytes) bytes = NULL;

  if (job->options.format == NULL)
    {
      bytes = sol_poster_render (&job->scenario, &job->poster);
      sol_file_save (job->path, bytes, &job->error);
    }
  else if (job->trial)
    {
      bytes = sol_write_bytes (job->path, &job->scenario, &job->options, job->report, &job->error);
    }
  else
    {
      sol_write_file (job->path, &job->scenario, &job->options, job->report, &job->error);
    }
  g_task_return_boolean (task, TRUE);
}

static void
on_finished (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Listener *listener = data;

  if (g_task_propagate_boolean (G_TASK (result), NULL))
    listener->done (listener->owner, g_task_get_task_data (G_TASK (result)));
  g_application_release (g_application_get_default ());
}

void
sol_export_job_start (SolExportJob *job, GCancellable *cancellable, SolExportDoneFunc done,
                      gpointer owner)
{
  const Listener listener = { done, owner };
  g_autoptr (GTask) task =
      g_task_new (NULL, cancellable, on_finished, g_memdup2 (&listener, sizeof listener));

  g_application_hold (g_application_get_default ());
  g_task_set_task_data (task, job, job_free);
  g_task_run_in_thread (task, run);
}
