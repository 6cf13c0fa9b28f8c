/* The Forecast panel: its settings, its progress and its pages. */
#pragma once

#include "editor/app/forecast/forecaster.h"

#define SOL_TYPE_FORECAST_PANEL (sol_forecast_panel_get_type ())
G_DECLARE_FINAL_TYPE (SolForecastPanel, sol_forecast_panel, SOL, FORECAST_PANEL, AdwBin)

GtkWidget *sol_forecast_panel_new (SolWorkbench *workbench);

/* Each starts with the panel's settings, or stops what it started. */
void sol_forecast_panel_toggle_forecast (SolForecastPanel *self);
void sol_forecast_panel_toggle_solve (SolForecastPanel *self);
