/* Overlays that answer design questions: days of travel, the ice fear, and days to recruit. */
#pragma once

#include "editor/app/workbench.h"
#include "editor/draw/overlay.h"

void sol_study_overlays_install (SolWorkbench *workbench);
