/* Adds this feature to a window. */
#include "editor/app/features.h"

void
sol_forecast_install (SolWorkbench *workbench)
{
}
