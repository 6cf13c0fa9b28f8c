/* Keeps long lists from trapping the Tab key. */
#pragma once

#include <gtk/gtk.h>

/* Tab leaves the list at once, where GTK 4.8 would visit every row. Arrows still move within it. */
void sol_make_one_tab_stop (GtkWidget *list);
