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

/* The trial's file is in a folder that does not exist, so that no real file bears on the outcome.
 * Nobody chose that path, so it is taken off the front of a message. */
static void
run_trial (SolExportJob *job)
{
  g_autofree char *path = g_build_filename ("/nonexistent", job->path, NULL);
  g_autofree char *prefix = g_strconcat (path, ": ", NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes =
      sol_write_bytes (path, &job->scenario, &job->options, job->report, &error);

  if (bytes == NULL)
    g_set_error_literal (&job->error, error->domain, error->code,
                         error->message
                             + (g_str_has_prefix (error->message, prefix) ? strlen (prefix) : 0));
}

static void
run_poster (SolExportJob *job)
{
  g_autoptr (GBytes) bytes = sol_poster_render (&job->scenario, &job->poster);

  sol_file_save (job->path, bytes, &job->error);
}

static void
run (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  SolExportJob *job = data;

  if (job->options.format == NULL)
    run_poster (job);
  else if (job->trial)
    run_trial (job);
  else
    sol_write_file (job->path, &job->scenario, &job->options, job->report, &job->error);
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
