/* Keys, the wheel and clicks, where GTK's own ways with them do not suit. */
#pragma once

#include <gtk/gtk.h>

/* The shortcut belongs to the widget. */
GtkShortcut *sol_bind_key (GtkWidget *widget, GtkPropagationPhase phase, const char *accel,
                           GtkShortcutFunc callback, gpointer data);

/* Tab leaves the list at once, where GTK 4.8 would visit every row. Arrows still move within it. */
void sol_make_one_tab_stop (GtkWidget *list);

void sol_close_on_escape (GtkWidgetClass *window_class);

/* Lets the wheel scroll a form, without changing the spin button or slider that passes under it. */
void sol_ignore_wheel (gpointer widget);

/* GTK 4.8's paned goes on taking the clicks where its handle was, after its end child is hidden.
 * This lets them through. */
void sol_hide_handle_with (GtkWidget *end_child);
