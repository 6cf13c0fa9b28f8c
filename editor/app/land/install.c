/* Adds the map and all land editing to a window. */
#include "editor/app/features.h"
#include "editor/app/land/editor-map.h"
#include "editor/app/land/land.h"

void
sol_land_install (SolWorkbench *workbench)
{
  sol_workbench_add_style (workbench, "/org/solstice/Solstice/land/style.css");
  sol_editor_map_install (workbench);
  sol_paint_tools_install (workbench);
  sol_stamp_tool_install (workbench);
  sol_select_tools_install (workbench);
  sol_clipboard_install (workbench);
  sol_move_tool_install (workbench);
  sol_replace_install (workbench);
  sol_go_to_install (workbench);
  sol_palette_install (workbench);
  sol_layers_install (workbench);
  sol_tracing_install (workbench);
  sol_minimap_install (workbench);
  sol_readout_install (workbench);
}
