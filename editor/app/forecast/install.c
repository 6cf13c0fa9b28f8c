/* Adds the Forecast panel, its commands and its heat maps to a window. */
#include "editor/app/features.h"
#include "editor/app/forecast/heat.h"
#include "editor/app/forecast/panel.h"

#include <glib/gi18n-lib.h>

static GtkWidget *
build_panel (SolWorkbench *workbench, gpointer data)
{
  return sol_forecast_panel_new (workbench);
}

static SolForecastPanel *
show_panel (SolWorkbench *workbench)
{
  return SOL_FORECAST_PANEL (sol_workbench_show_panel (workbench, "forecast"));
}

static void
forecast (SolWorkbench *workbench, gpointer data)
{
  sol_forecast_panel_toggle_forecast (show_panel (workbench));
}

static void
solve (SolWorkbench *workbench, gpointer data)
{
  sol_forecast_panel_toggle_solve (show_panel (workbench));
}

static void
draw_heat (SolWorkbench *workbench, cairo_t *cr, const SolViewport *viewport, gpointer data)
{
  sol_heat_draw (cr, viewport, sol_forecaster_for (workbench));
}

void
sol_forecast_install (SolWorkbench *workbench)
{
  static const SolActionInfo actions[] = {
    { "forecast", N_ ("Forecast"), "F7", SOL_SECTION_PLAY, forecast, 0 },
    { "solve", N_ ("Solve"), "<Shift>F7", SOL_SECTION_PLAY, solve, 0 },
  };

  sol_workbench_add_actions (workbench, actions, G_N_ELEMENTS (actions), NULL);
  sol_workbench_add_panel (workbench,
                           &(SolPanelInfo){ .id = "forecast",
                                            .title = N_ ("Forecast"),
                                            .icon_name = "sol-forecast-symbolic",
                                            .area = SOL_AREA_RIGHT,
                                            .order = 50,
                                            .build = build_panel },
                           NULL);
  sol_workbench_add_overlay (
      workbench, &(SolOverlayInfo){ .id = "forecast", .z = 20, .draw = draw_heat }, NULL);
}
