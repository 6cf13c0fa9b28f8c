/* A window's forecasts: the one on show, the one before it, and the one being played. */
#pragma once

#include "editor/app/workbench.h"
#include "engine/study/forecast/chances.h"

/* Emits "changed", without an argument, whenever anything below would answer differently. */
#define SOL_TYPE_FORECASTER (sol_forecaster_get_type ())
G_DECLARE_FINAL_TYPE (SolForecaster, sol_forecaster, SOL, FORECASTER, GObject)

/* The window's own, made when first asked for. */
SolForecaster *sol_forecaster_for (SolWorkbench *workbench);

/* Forecasts the scenario as it is now, on other threads. Stopping keeps the games played. */
void sol_forecaster_start (SolForecaster *self, const SolForecastSettings *settings);
void sol_forecaster_stop (SolForecaster *self);
gboolean sol_forecaster_is_running (SolForecaster *self);

/* Either may be NULL. The earlier one is the last with the same player. */
const SolForecast *sol_forecaster_get_forecast (SolForecaster *self);
const SolForecast *sol_forecaster_get_earlier (SolForecaster *self);

/* The night that the figures and maps are for. Until it is set, that of a typical game's end. */
guint sol_forecaster_get_night (SolForecaster *self);
void sol_forecaster_set_night (SolForecaster *self, guint night);

SolHeatKind sol_forecaster_get_heat (SolForecaster *self);
void sol_forecaster_set_heat (SolForecaster *self, SolHeatKind heat);

/* The maps for that night, or NULL. */
const SolNightMaps *sol_forecaster_get_maps (SolForecaster *self);

/* Opens one of the forecast's games in the playtest, at a night. */
void sol_forecaster_open_game (SolForecaster *self, guint game, guint night);

/* Calls REFRESH with WIDGET on each change while it is mapped, and when it becomes so, provided
 * that there is a forecast. */
void sol_forecaster_watch (SolForecaster *self, gpointer widget, void (*refresh) (gpointer widget));
