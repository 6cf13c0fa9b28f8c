/* The workbench's pages, panels and status items, which it hands to the shell's widgets. */
#include "editor/app/shell/window.h"
#include "editor/app/workbench-private.h"

static SolEditorPage *
editor_page (SolWorkbench *self)
{
  return sol_window_get_editor_page (SOL_WINDOW (self->window));
}

void
sol_workbench_add_page (SolWorkbench *self, SolPage page, SolBuildFunc build, gpointer data)
{
  sol_window_add_page (SOL_WINDOW (self->window), page, build, data);
}

void
sol_workbench_add_panel (SolWorkbench *self, const SolPanelInfo *info, gpointer data)
{
  sol_editor_page_add_panel (editor_page (self), info, data);
}

GtkWidget *
sol_workbench_show_panel (SolWorkbench *self, const char *id)
{
  sol_workbench_show_page (self, SOL_PAGE_EDITOR);
  return sol_editor_page_show_panel (editor_page (self), id);
}

gboolean
sol_workbench_is_panel_shown (SolWorkbench *self, const char *id)
{
  return sol_editor_page_is_panel_shown (editor_page (self), id);
}

void
sol_workbench_set_panel_badge (SolWorkbench *self, const char *id, guint count, gboolean urgent)
{
  sol_editor_page_set_badge (editor_page (self), id, count, urgent);
}

void
sol_workbench_set_centre (SolWorkbench *self, GtkWidget *map)
{
  sol_editor_page_set_centre (editor_page (self), map);
}

GtkWidget *
sol_workbench_get_centre (SolWorkbench *self)
{
  return sol_editor_page_get_centre (editor_page (self));
}

void
sol_workbench_add_status (SolWorkbench *self, GtkWidget *item, GtkPackType side)
{
  sol_editor_page_add_status (editor_page (self), item, side);
}

void
sol_workbench_add_style (SolWorkbench *self, const char *resource_path)
{
  GdkDisplay *display = gtk_widget_get_display (GTK_WIDGET (self->window));
  GtkCssProvider *provider;

  if (g_object_get_data (G_OBJECT (display), resource_path) != NULL)
    return;
  provider = gtk_css_provider_new ();
  gtk_css_provider_load_from_resource (provider, resource_path);
  gtk_style_context_add_provider_for_display (display, GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  g_object_set_data_full (G_OBJECT (display), resource_path, provider, g_object_unref);
}
