/* Lists the pieces on the cursor's cell, so that any of a stack can be picked. */
#pragma once

#include "editor/app/armies/tools.h"

#define SOL_TYPE_CELL_LIST (sol_cell_list_get_type ())
G_DECLARE_FINAL_TYPE (SolCellList, sol_cell_list, SOL, CELL_LIST, GtkBox)

GtkWidget *sol_cell_list_new (const SolArmyTool *tool);
