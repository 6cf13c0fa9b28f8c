/* One problem in the Problems panel. Its buttons activate the actions problems.fix and
 * problems.dismiss with the row's position. */
#pragma once

#include <gtk/gtk.h>

#include "engine/study/check/check.h"

#define SOL_TYPE_PROBLEM_ROW (sol_problem_row_get_type ())
G_DECLARE_FINAL_TYPE (SolProblemRow, sol_problem_row, SOL, PROBLEM_ROW, GtkBox)

GtkWidget *sol_problem_row_new (GtkListItem *item);
void sol_problem_row_show (SolProblemRow *self, const SolProblem *problem);
guint sol_problem_row_get_position (SolProblemRow *self);
