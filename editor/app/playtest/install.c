/* Adds this feature to a window. */
#include "editor/app/features.h"
#include "editor/app/playtest/playtest.h"

void
sol_playtest_install (SolWorkbench *workbench)
{
}

void
sol_playtest_open (SolWorkbench *workbench, const SolPlaytestRequest *request)
{
}
