/* The main menu and the shortcuts window, both built from the workbench's commands. */
#pragma once

#include "editor/app/workbench.h"

GMenuModel *sol_main_menu_new (SolWorkbench *workbench);
GtkWindow *sol_shortcuts_window_new (SolWorkbench *workbench);
