/* Lists whose rows are drawn from plain arrays.
 *
 * The model holds a string for each row, which sums up all that the row shows; a row finds its data
 * by its position. Rows whose string stays the same are left alone, so a list that follows every
 * edit keeps its place, its selection and the focus. */
#pragma once

#include <gtk/gtk.h>

/* Makes the model equal to `strings`, touching as few rows as it can. */
void sol_rows_update (GtkStringList *model, const GPtrArray *strings);
