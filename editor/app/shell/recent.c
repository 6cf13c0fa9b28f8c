/* The list of recent files. */
#include <glib/gi18n-lib.h>

#include "editor/app/shell/opening.h"
#include "editor/app/shell/paths.h"
#include "editor/app/shell/settings.h"
#include "editor/app/widgets/widgets.h"

#define POPOVER_ROWS 10

static void
on_row_activated (GtkListBox *list, GtkWidget *row, SolWorkbench *workbench)
{
  g_autofree char *path = g_strdup (g_object_get_data (G_OBJECT (row), "path"));
  GtkWidget *popover = gtk_widget_get_ancestor (row, GTK_TYPE_POPOVER);

  if (popover != NULL)
    gtk_popover_popdown (GTK_POPOVER (popover));
  sol_open_path (workbench, path);
}

static GtkWidget *
row_new (const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *place = sol_display_path (folder);
  AdwActionRow *row = sol_plain_row_new (name, place);

  g_object_set (row, "activatable", TRUE, "title-lines", 1, "subtitle-lines", 1, NULL);
  g_object_set_data_full (G_OBJECT (row), "path", g_strdup (path), g_free);
  return GTK_WIDGET (row);
}

GtkWidget *
sol_recent_list_new (SolWorkbench *workbench, guint max_rows)
{
  g_auto (GStrv) paths = sol_settings_dup_recent ();
  GtkWidget *list;

  if (paths[0] == NULL)
    return NULL;
  list = g_object_new (GTK_TYPE_LIST_BOX, "name", "recent", "selection-mode", GTK_SELECTION_NONE,
                       NULL);
  gtk_widget_add_css_class (list, "boxed-list");
  for (guint i = 0; paths[i] != NULL && i < max_rows; i++)
    gtk_list_box_append (GTK_LIST_BOX (list), row_new (paths[i]));
  g_signal_connect_object (list, "row-activated", G_CALLBACK (on_row_activated), workbench, 0);
  return list;
}

GtkWidget *
sol_recent_popover_new (SolWorkbench *workbench)
{
  GtkWidget *content = sol_recent_list_new (workbench, POPOVER_ROWS);

  if (content == NULL)
    content =
        g_object_new (GTK_TYPE_LABEL, "label", _ ("No Recent Files"), "height-request", 48, NULL);
  gtk_widget_set_size_request (content, 300, 48);
  return g_object_new (GTK_TYPE_POPOVER, "has-arrow", FALSE, "child", content, NULL);
}
