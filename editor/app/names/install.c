/* Adds this feature to a window. */
#include "editor/app/features.h"

void
sol_names_install (SolWorkbench *workbench)
{
}
