/* Overlays that answer design questions: days of travel, the ice fear, and days to recruit. */
#pragma once

#include "editor/app/workbench.h"
#include "editor/draw/overlay.h"

void sol_study_overlays_install (SolWorkbench *workbench);

/* Points out the cells of a panel's selected row: rings round a few, an outline round more. */
void sol_mark_cells (cairo_t *cr, const SolViewport *viewport, const SolCellSet *cells,
                     SolColour colour);
