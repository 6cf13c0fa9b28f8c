/* Runs the checker after every edit. Its signal "checked" comes when the problems are new. */
#pragma once

#include "editor/app/workbench.h"
#include "engine/study/check/check.h"

#define SOL_TYPE_WATCH (sol_watch_get_type ())
G_DECLARE_FINAL_TYPE (SolWatch, sol_watch, SOL, WATCH, GObject)

/* The window's one watch, which is made when first asked for. */
SolWatch *sol_watch_get (SolWorkbench *workbench);

/* The SolProblems of the scenario as it is now. Take a reference to keep them past an edit. */
GPtrArray *sol_watch_get_problems (SolWatch *self);
