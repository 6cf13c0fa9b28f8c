/* Small things that many of the shell's widgets need. */
#pragma once

#include <adwaita.h>

/* Gives an icon button its accessible name, and a tooltip that adds the first key of ACCEL, which
 * may be NULL. */
void sol_name_button (GtkWidget *button, const char *name, const char *accel);

/* Names every icon button below ROOT after its tooltip. */
void sol_name_buttons_from_tooltips (GtkWidget *root);

/* A left-aligned label that wraps. STYLE_CLASS may be NULL. */
GtkWidget *sol_paragraph_new (const char *text, const char *style_class);

/* A row whose texts are shown as they are, never as markup. SUBTITLE may be NULL. */
AdwActionRow *sol_plain_row_new (const char *title, const char *subtitle);

/* PATH as people read it, with ~ for the home folder. */
char *sol_display_path (const char *path);

/* Lets the wheel scroll a form, without changing the spin button or slider that passes under it. */
void sol_ignore_wheel (gpointer widget);

void sol_close_on_escape (GtkWidgetClass *window_class);

/* GTK 4.8's paned goes on taking the clicks where its handle was, after its end child is hidden.
 * This lets them through. */
void sol_hide_handle_with (GtkWidget *end_child);
