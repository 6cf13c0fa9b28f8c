/* Adds the house rules to a window. */
#include "editor/app/features.h"
#include "editor/app/rules/rules.h"

#include <glib/gi18n-lib.h>

void
sol_rules_install (SolWorkbench *workbench)
{
  static const SolPanelInfo panel = { "rules",        N_ ("House Rules"),    "sol-rules-symbolic",
                                      SOL_AREA_RIGHT, sol_rules_panel_build, 900 };
  static const SolOverlayInfo wills = { "wills", N_ ("Lords’ Wills"), NULL, TRUE,
                                        20,      sol_will_lines_draw };

  sol_workbench_add_style (workbench, "/org/solstice/Solstice/rules/style.css");
  sol_workbench_add_panel (workbench, &panel, NULL);
  sol_workbench_add_overlay (workbench, &wills, NULL);
}
