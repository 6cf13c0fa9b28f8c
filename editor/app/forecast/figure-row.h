/* A figure beside its name. */
#pragma once

#include "editor/app/forecast/figure-button.h"

#define SOL_TYPE_FIGURE_ROW (sol_figure_row_get_type ())
G_DECLARE_FINAL_TYPE (SolFigureRow, sol_figure_row, SOL, FIGURE_ROW, GtkBox)

/* SAMPLE, which stands before the name, may be NULL. */
SolFigureRow *sol_figure_row_append (GtkBox *list, GtkWidget *sample);

/* DETAIL, a second line, may be NULL. */
void sol_figure_row_show (SolFigureRow *self, const char *name, const char *detail,
                          const SolFigure *figure);
void sol_figure_row_show_chance (SolFigureRow *self, SolForecaster *forecaster, SolChance chance,
                                 guint night, const char *detail);

/* Opens the figure's game, if it has one. */
void sol_figure_row_open (SolFigureRow *self);
