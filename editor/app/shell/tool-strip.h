/* The column of tool buttons. */
#pragma once

#include "editor/app/workbench.h"

void sol_tool_strip_fill (GtkBox *strip, SolWorkbench *workbench);
