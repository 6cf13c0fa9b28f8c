/* Heat maps: deeper in colour, the likelier the thing is on a cell. */
#pragma once

#include "editor/app/forecast/forecaster.h"

/* Draws the forecaster's chosen map for its chosen night, if there is one. */
void sol_heat_draw (cairo_t *cr, const SolViewport *viewport, SolForecaster *forecaster);

/* A GtkDrawingAreaDrawFunc for the key to the colours. */
void sol_heat_draw_key (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data);
