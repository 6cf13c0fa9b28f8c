/* Adds this feature to a window. */
#include "editor/app/features.h"

void
sol_generate_install (SolWorkbench *workbench)
{
}
