/* One figure of a forecast, with its interval and its change. Pressing it opens such a game,
 * through the panel's action forecast.open. */
#pragma once

#include "editor/app/forecast/forecaster.h"

#define SOL_TYPE_FIGURE_BUTTON (sol_figure_button_get_type ())
G_DECLARE_FINAL_TYPE (SolFigureButton, sol_figure_button, SOL, FIGURE_BUTTON, GtkButton)

typedef struct
{
  const char *what; /* "Lord Blood is attacked by night 3" */
  bool men;         /* and not a share */
  SolEstimate estimate;
  const SolEstimate *before; /* in the earlier forecast; may be NULL */
  bool has_example;
  guint game, night;
} SolFigure;

void sol_figure_button_show (SolFigureButton *self, const SolFigure *figure);
void sol_figure_button_show_chance (SolFigureButton *self, SolForecaster *forecaster,
                                    SolChance chance, guint night);
