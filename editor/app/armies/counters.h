/* Meters of what is left of the game's garrisons, places and regiments. */
#pragma once

#include "editor/app/workbench.h"

#define SOL_TYPE_COUNTERS (sol_counters_get_type ())
G_DECLARE_FINAL_TYPE (SolCounters, sol_counters, SOL, COUNTERS, GtkGrid)

GtkWidget *sol_counters_new (SolWorkbench *workbench);
