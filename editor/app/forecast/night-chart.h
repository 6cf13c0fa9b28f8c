/* Lines over the nights, each in the band of its 95% interval. Pressing one chooses the night. */
#pragma once

#include "editor/app/forecast/forecaster.h"
#include "editor/app/forecast/pens.h"

#define SOL_TYPE_NIGHT_CHART (sol_night_chart_get_type ())
G_DECLARE_FINAL_TYPE (SolNightChart, sol_night_chart, SOL, NIGHT_CHART, GtkDrawingArea)

/* Empties it, to be filled from the forecaster's forecast. Its lines are all chances or all men. */
void sol_night_chart_reset (SolNightChart *self, SolForecaster *forecaster);
void sol_night_chart_add_chance (SolNightChart *self, SolChartPen pen, SolChance chance);
void sol_night_chart_add_men (SolNightChart *self, SolChartPen pen, SolSide side);
