/* The editor's map: a map view that follows the workbench and feeds its tools. */
#pragma once

#include "editor/app/map/map-view.h"
#include "editor/app/workbench.h"

void sol_editor_map_install (SolWorkbench *workbench);

static inline SolMapView *
sol_editor_map (SolWorkbench *workbench)
{
  return SOL_MAP_VIEW (sol_workbench_get_centre (workbench));
}
