/* Adds this feature to a window. */
#include "editor/app/features.h"

void
sol_problems_install (SolWorkbench *workbench)
{
}
