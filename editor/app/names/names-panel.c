/* Holds the two pages of the Names panel, and counts the naming problems. */
#include "editor/app/names/names-panel.h"

#include <glib/gi18n-lib.h>

#include "editor/app/names/domains-page.h"
#include "editor/app/names/gazetteer-page.h"
#include "editor/app/problems/watch.h"

struct _SolNamesPanel
{
  AdwBin parent_instance;

  SolWorkbench *workbench;
  SolDomainsPage *domains;
  SolGazetteerPage *gazetteer;
  GtkButton *problems;
};

G_DEFINE_FINAL_TYPE (SolNamesPanel, sol_names_panel, ADW_TYPE_BIN)

gboolean
sol_names_panel_get_cells (SolNamesPanel *self, SolCellSet *cells)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self->domains)))
    sol_domains_page_get_cells (self->domains, cells);
  else
    sol_gazetteer_page_get_cells (self->gazetteer, cells);
  return gtk_widget_get_mapped (GTK_WIDGET (self));
}

static void
count_problems (SolNamesPanel *self)
{
  const GPtrArray *problems = sol_watch_get_problems (sol_watch_get (self->workbench));
  guint count = 0;

  for (guint i = 0; i < problems->len; i++)
    {
      const SolProblem *problem = problems->pdata[i];

      count += problem->naming && !problem->dismissed;
    }

  g_autofree char *label = g_strdup_printf (ngettext ("%u Problem", "%u Problems", count), count);
  gtk_button_set_label (self->problems, label);
  gtk_widget_set_visible (GTK_WIDGET (self->problems), count > 0);
}

static void
show_problems (SolNamesPanel *self)
{
  sol_workbench_show_panel (self->workbench, "problems");
}

static void
redraw_map (SolNamesPanel *self)
{
  if (self->workbench != NULL)
    sol_workbench_redraw (self->workbench);
}

static void
sol_names_panel_class_init (SolNamesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SOL_TYPE_DOMAINS_PAGE);
  g_type_ensure (SOL_TYPE_GAZETTEER_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/solstice/Solstice/names/names-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, SolNamesPanel, domains);
  gtk_widget_class_bind_template_child (widget_class, SolNamesPanel, gazetteer);
  gtk_widget_class_bind_template_child (widget_class, SolNamesPanel, problems);
  gtk_widget_class_bind_template_callback (widget_class, show_problems);
  gtk_widget_class_bind_template_callback (widget_class, redraw_map);
}

static void
sol_names_panel_init (SolNamesPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sol_names_panel_new (SolWorkbench *workbench)
{
  SolNamesPanel *self = g_object_new (SOL_TYPE_NAMES_PANEL, NULL);

  self->workbench = workbench;
  sol_workbench_add_style (workbench, "/org/solstice/Solstice/names/style.css");
  sol_domains_page_attach (self->domains, workbench);
  sol_gazetteer_page_attach (self->gazetteer, workbench);
  g_signal_connect_object (sol_watch_get (workbench), "checked", G_CALLBACK (count_problems), self,
                           G_CONNECT_SWAPPED);
  count_problems (self);
  return GTK_WIDGET (self);
}
