/* The controls for one domain: its name, "the", and merging, splitting and renumbering it.
 * The signal "moved" (guint domain) says which domain to go on with after one of the last three. */
#pragma once

#include "editor/app/workbench.h"

#define SOL_TYPE_DOMAIN_EDITOR (sol_domain_editor_get_type ())
G_DECLARE_FINAL_TYPE (SolDomainEditor, sol_domain_editor, SOL, DOMAIN_EDITOR, AdwBin)

/* Call it again whenever the scenario has changed. */
void sol_domain_editor_show (SolDomainEditor *self, SolWorkbench *workbench, guint domain);

void sol_domain_editor_focus_name (SolDomainEditor *self);
