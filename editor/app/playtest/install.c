/* Adds this feature to a window. */
#include "editor/app/features.h"

void
sol_playtest_install (SolWorkbench *workbench)
{
}
