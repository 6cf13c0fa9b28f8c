/* Adds this feature to a window. */
#include "editor/app/features.h"

void
sol_land_install (SolWorkbench *workbench)
{
}
