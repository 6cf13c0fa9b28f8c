/* Lines over the nights, each in the band of its 95% interval. Pressing one chooses the night. */
#pragma once

#include "editor/app/forecast/forecaster.h"
#include "editor/app/forecast/pens.h"

#define SOL_TYPE_CHART (sol_chart_get_type ())
G_DECLARE_FINAL_TYPE (SolChart, sol_chart, SOL, CHART, GtkDrawingArea)

/* Empties it, to be filled from the forecaster's forecast. Its lines are all chances or all men. */
void sol_chart_reset (SolChart *self, SolForecaster *forecaster);
void sol_chart_add_chance (SolChart *self, SolPen pen, SolChance chance);
void sol_chart_add_men (SolChart *self, SolPen pen, SolSide side);
