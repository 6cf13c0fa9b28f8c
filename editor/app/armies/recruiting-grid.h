/* The chart of who can recruit whom: a row for each recruiter and a column for each recruit. */
#pragma once

#include "editor/app/workbench.h"
#include "engine/edit/armies/recruiting.h"

/* Signals:
 *
 *   "wished" (const SolRecruiting *)   the author ticked or unticked something: this is the chart
 *                                      as it should be
 *   "cursor-moved"                     by the pointer or the arrow keys */
#define SOL_TYPE_RECRUITING_GRID (sol_recruiting_grid_get_type ())
G_DECLARE_FINAL_TYPE (SolRecruitingGrid, sol_recruiting_grid, SOL, RECRUITING_GRID, GtkDrawingArea)

/* SCENARIO must outlive the grid. If PLAN is not NULL, WISH is shown with the plan's other changes
 * marked; else the scenario's own chart is. */
void sol_recruiting_grid_show (SolRecruitingGrid *self, const SolScenario *scenario,
                               const SolRecruiting *wish, const SolKeyPlan *plan);

/* Either is -1 on a heading, which stands for the whole column or row. */
void sol_recruiting_grid_get_cursor (SolRecruitingGrid *self, int *recruiter, int *recruit);
void sol_recruiting_grid_set_cursor (SolRecruitingGrid *self, int recruiter, int recruit);

/* Ticks what is under the cursor, or unticks it if all of it is ticked. */
void sol_recruiting_grid_toggle (SolRecruitingGrid *self);
