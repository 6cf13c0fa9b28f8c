/* A page of Markdown as a column of widgets. */
#pragma once

#include <gtk/gtk.h>

/* Pictures are sought from FOLDER. A click on a link emits "activate-link" to ON_LINK, swapped,
 * with DATA. */
GtkWidget *sol_markdown_new (const char *text, const char *folder, GCallback on_link,
                             gpointer data);

/* The heading of PAGE that a link ending in #ANCHOR means, or NULL. */
GtkWidget *sol_markdown_find_heading (GtkWidget *page, const char *anchor);

/* The text of the first heading, or NULL. */
const char *sol_markdown_get_title (GtkWidget *page);
