/* For tests that try all that the window offers, whichever features are installed. */
#pragma once

#include "tests/window-support/window-support.h"

/* The actions of the menus' SECTION, as sol_test_activate takes them, added to ACTIONS. */
void sol_test_list_section (SolWorkbench *workbench, SolSection section, GPtrArray *actions);

/* The same for the actions that choose a tool. */
void sol_test_list_tools (SolWorkbench *workbench, GPtrArray *actions);

/* Activates the action if it is enabled just now. */
void sol_test_try_activate (SolWorkbench *workbench, const char *action);

void sol_test_close_dialogs (SolWorkbench *workbench);
