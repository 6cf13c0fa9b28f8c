/* The workbench's dealings with files, which it hands to the shell's session and dialogs. */
#include "editor/app/shell/export-dialog.h"
#include "editor/app/shell/opening.h"
#include "editor/app/shell/session.h"

void
sol_workbench_export (SolWorkbench *self, const SolScenario *scenario, const char *format)
{
  gtk_window_present (sol_export_dialog_new (self, scenario, format));
}

void
sol_workbench_open_scenario (SolWorkbench *self, const SolScenario *scenario)
{
  sol_open_unsaved (self, scenario);
}

char *
sol_workbench_dup_file_stem (SolWorkbench *self)
{
  return sol_session_dup_stem (sol_session_get (self));
}
