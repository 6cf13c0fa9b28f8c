/* The parts of land editing, each of which adds itself to a window. */
#pragma once

#include "editor/app/land/studio.h"

void sol_paint_tools_install (SolWorkbench *workbench);
void sol_stamp_tool_install (SolWorkbench *workbench);
void sol_select_tools_install (SolWorkbench *workbench);
void sol_move_tool_install (SolWorkbench *workbench);
void sol_clipboard_install (SolWorkbench *workbench);
void sol_palette_install (SolWorkbench *workbench);
void sol_layers_install (SolWorkbench *workbench);
void sol_tracing_install (SolWorkbench *workbench);
void sol_minimap_install (SolWorkbench *workbench);
void sol_readout_install (SolWorkbench *workbench);
void sol_replace_install (SolWorkbench *workbench);
void sol_go_to_install (SolWorkbench *workbench);

/* A column of the rows in tool-options.ui that ROWS names, apart by spaces. */
GtkWidget *sol_tool_options_new (SolStudio *studio, const char *rows);

/* The controls for what is scattered. */
GtkWidget *sol_mix_new (SolStudio *studio);
