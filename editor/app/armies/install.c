/* Adds this feature to a window. */
#include "editor/app/features.h"

void
sol_armies_install (SolWorkbench *workbench)
{
}
