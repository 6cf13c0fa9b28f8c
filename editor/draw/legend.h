/* The key to a poster's signs. */
#pragma once

#include "editor/draw/chart.h"

/* In cells. */
double sol_legend_height (const SolScenario *scenario, const SolMapStyle *style);

/* Draws it as wide as the map, from the origin, with cells of the given size. */
void sol_legend_draw (cairo_t *cr, const SolScenario *scenario, const SolMapStyle *style,
                      double cell);
