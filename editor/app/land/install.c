/* Adds this feature to a window. */
#include "editor/app/features.h"
#include "editor/app/land/editor-map.h"

void
sol_land_install (SolWorkbench *workbench)
{
  sol_editor_map_install (workbench);
}
