/* Adds this feature to a window. */
#include "editor/app/features.h"

void
sol_rules_install (SolWorkbench *workbench)
{
}
