/* One export, to a format or a poster, carried out on a thread. */
#pragma once

#include <gio/gio.h>

#include "editor/draw/poster.h"
#include "io/format.h"

typedef struct
{
  SolScenario scenario;
  SolWriteOptions options; /* no format means a poster; the paths are interned strings */
  SolPosterOptions poster;
  char *path;
  gboolean trial; /* only find out what would happen */

  SolReport *report;
  GError *error; /* NULL if it went well */
} SolExportJob;

SolExportJob *sol_export_job_new (const SolScenario *scenario, const SolWriteOptions *options,
                                  const char *path);

typedef void (*SolExportDoneFunc) (gpointer owner, const SolExportJob *job);

/* Takes JOB, and keeps the program running until it ends. DONE is skipped if CANCELLABLE is
 * cancelled by then, so OWNER need only live as long as that is not. */
void sol_export_job_start (SolExportJob *job, GCancellable *cancellable, SolExportDoneFunc done,
                           gpointer owner);
