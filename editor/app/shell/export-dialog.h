/* The Export dialog, which shows what a format would lose before anything is written. */
#pragma once

#include "editor/app/workbench.h"

#define SOL_TYPE_EXPORT_DIALOG (sol_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SolExportDialog, sol_export_dialog, SOL, EXPORT_DIALOG, AdwWindow)

/* FORMAT is a format's id, "png", "svg" or "pdf"; or NULL for the one used last. */
GtkWindow *sol_export_dialog_new (SolWorkbench *workbench, const SolScenario *scenario,
                                  const char *format);
