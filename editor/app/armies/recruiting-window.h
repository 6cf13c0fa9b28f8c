/* The window in which an author ticks who can recruit whom. */
#pragma once

#include "editor/app/workbench.h"

#define SOL_TYPE_RECRUITING_WINDOW (sol_recruiting_window_get_type ())
G_DECLARE_FINAL_TYPE (SolRecruitingWindow, sol_recruiting_window, SOL, RECRUITING_WINDOW, AdwWindow)

void sol_recruiting_window_open (SolWorkbench *workbench, gpointer data);
