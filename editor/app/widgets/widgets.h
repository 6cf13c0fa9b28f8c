/* Small things that the widgets of every feature need. */
#pragma once

#include "engine/world/cell.h"

#include <adwaita.h>
#include <stdbool.h>

void sol_set_accessible_name (gpointer widget, const char *name);

/* Gives an icon button its accessible name, and a tooltip that adds the first key of ACCEL, which
 * may be NULL. */
void sol_name_button (GtkWidget *button, const char *name, const char *accel);

/* Names every icon button below ROOT after its tooltip. */
void sol_name_buttons_from_tooltips (GtkWidget *root);

/* A left-aligned label that wraps. STYLE_CLASS may be NULL. */
GtkWidget *sol_paragraph_new (const char *text, const char *style_class);

/* A row whose texts are shown as they are, never as markup. SUBTITLE may be NULL. */
AdwActionRow *sol_plain_row_new (const char *title, const char *subtitle);

/* Sets a label's plain text, and hides the label if that is NULL or empty. */
void sol_label_show (gpointer label, const char *text);

void sol_set_css_class (gpointer widget, const char *css_class, gboolean present);

void sol_box_clear (GtkBox *box);
void sol_list_box_clear (GtkListBox *list);

/* Whether the dark style is in force. */
bool sol_is_dark (void);

/* "12,41" for one cell, and "7 cells" for more. */
char *sol_describe_cells (const SolCellSet *cells);
