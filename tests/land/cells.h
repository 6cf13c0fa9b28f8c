/* Sets of cells and small worlds for the land's tests. */
#pragma once

#include "engine/edit/land/paint.h"

#define assert_same_cell(a, b)                                                                     \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_assert_cmpuint ((a).x, ==, (b).x);                                                           \
    g_assert_cmpuint ((a).y, ==, (b).y);                                                           \
  }                                                                                                \
  G_STMT_END

static const SolLimits no_limits;

static inline SolCellSet
box (int west, int north, int east, int south)
{
  SolCellSet cells = { 0 };

  sol_shape_add (&cells, SOL_SHAPE_RECTANGLE, sol_cell (west, north), sol_cell (east, south));
  return cells;
}

static inline guint
count_value (const SolScenario *scenario, SolLayer layer, guint8 value)
{
  SolCellSet cells;

  sol_scenario_find (scenario, layer, value, &cells);
  return sol_cell_set_count (&cells);
}

static inline SolScenario *
new_plains (void)
{
  SolScenario *scenario = g_new (SolScenario, 1);

  sol_scenario_clear (scenario);
  return scenario;
}

static inline void
paint_box (SolScenario *scenario, SolLayer layer, SolCellSet cells, guint8 value)
{
  g_assert_true (sol_land_fill (scenario, layer, &cells, value, &no_limits, NULL));
}
