/* The sidebar or the drawer: a row of buttons above one panel at a time. */
#include "editor/app/shell/panel-area.h"

#include <glib/gi18n-lib.h>

#include "editor/app/widgets/widgets.h"

#define MAX_BADGE 99

typedef struct
{
  SolPanelInfo info;
  gpointer data;
  GtkWidget *button;
  GtkWidget *badge;
} Panel;

struct _SolPanelArea
{
  GtkBox parent_instance;

  SolWorkbench *workbench;
  SolArea area;
  GArray *panels;

  GtkBox *switcher;
  GtkLabel *heading;
  GtkWidget *close_button;
  GtkStack *stack;
};

G_DEFINE_FINAL_TYPE (SolPanelArea, sol_panel_area, GTK_TYPE_BOX)

void
sol_panel_area_setup (SolPanelArea *self, SolWorkbench *workbench, SolArea area)
{
  const gboolean is_sidebar = area == SOL_AREA_RIGHT;

  self->workbench = workbench;
  self->area = area;
  gtk_box_set_homogeneous (self->switcher, is_sidebar);
  gtk_widget_set_visible (GTK_WIDGET (self->heading), is_sidebar);
  gtk_widget_set_visible (self->close_button, !is_sidebar);
}

static Panel *
find_panel (SolPanelArea *self, const char *id)
{
  for (guint i = 0; i < self->panels->len; i++)
    if (g_str_equal (g_array_index (self->panels, Panel, i).info.id, id))
      return &g_array_index (self->panels, Panel, i);
  return NULL;
}

/* The sidebar has room for an icon only, with the badge on its corner. */
static GtkWidget *
button_face (SolPanelArea *self, const Panel *panel)
{
  GtkWidget *icon = gtk_image_new_from_icon_name (panel->info.icon_name);
  GtkWidget *face;

  if (self->area == SOL_AREA_RIGHT)
    {
      face = g_object_new (GTK_TYPE_OVERLAY, "child", icon, NULL);
      g_object_set (panel->badge, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START, NULL);
      gtk_overlay_add_overlay (GTK_OVERLAY (face), panel->badge);
      return face;
    }
  face = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_box_append (GTK_BOX (face), icon);
  gtk_box_append (GTK_BOX (face), gtk_label_new (_ (panel->info.title)));
  gtk_box_append (GTK_BOX (face), panel->badge);
  return face;
}

static void
on_button_clicked (SolPanelArea *self, GtkWidget *button)
{
  sol_panel_area_show (self, gtk_widget_get_name (button) + strlen ("panel-"));
}

static void
make_button (SolPanelArea *self, Panel *panel)
{
  g_autofree char *name = g_strconcat ("panel-", panel->info.id, NULL);

  panel->badge = g_object_new (GTK_TYPE_LABEL, "visible", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class (panel->badge, "count-badge");
  panel->button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "name", name, "has-frame", FALSE,
                                "focus-on-click", FALSE, "child", button_face (self, panel), NULL);
  sol_name_button (panel->button, _ (panel->info.title), NULL);
  g_signal_connect_swapped (panel->button, "clicked", G_CALLBACK (on_button_clicked), self);
}

void
sol_panel_area_add (SolPanelArea *self, const SolPanelInfo *info, gpointer data)
{
  Panel panel = { .info = *info, .data = data };
  guint place = self->panels->len;

  while (place > 0 && g_array_index (self->panels, Panel, place - 1).info.order > info->order)
    place--;
  make_button (self, &panel);
  gtk_box_insert_child_after (self->switcher, panel.button,
                              place > 0 ? g_array_index (self->panels, Panel, place - 1).button
                                        : NULL);
  g_array_insert_val (self->panels, place, panel);
}

const SolPanelInfo *
sol_panel_area_get_nth (SolPanelArea *self, guint n)
{
  return n < self->panels->len ? &g_array_index (self->panels, Panel, n).info : NULL;
}

GtkWidget *
sol_panel_area_show (SolPanelArea *self, const char *id)
{
  const Panel *panel = find_panel (self, id);
  GtkWidget *widget = gtk_stack_get_child_by_name (self->stack, id);

  if (panel == NULL)
    return NULL;
  if (widget == NULL)
    {
      widget = panel->info.build (self->workbench, panel->data);
      gtk_stack_add_named (self->stack, widget, id);
    }
  gtk_stack_set_visible_child (self->stack, widget);
  gtk_label_set_text (self->heading, _ (panel->info.title));
  for (guint i = 0; i < self->panels->len; i++)
    {
      const Panel *other = &g_array_index (self->panels, Panel, i);

      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (other->button), other == panel);
    }
  return widget;
}

gboolean
sol_panel_area_shows (SolPanelArea *self, const char *id)
{
  return gtk_widget_get_visible (GTK_WIDGET (self))
         && g_strcmp0 (gtk_stack_get_visible_child_name (self->stack), id) == 0;
}

void
sol_panel_area_fill (SolPanelArea *self)
{
  if (self->panels->len > 0 && gtk_stack_get_visible_child (self->stack) == NULL)
    sol_panel_area_show (self, sol_panel_area_get_nth (self, 0)->id);
}

void
sol_panel_area_set_badge (SolPanelArea *self, const char *id, guint count, gboolean urgent)
{
  const Panel *panel = find_panel (self, id);
  g_autofree char *text = NULL;

  if (panel == NULL)
    return;
  text = g_strdup_printf ("%u%s", MIN (count, MAX_BADGE), urgent ? "!" : "");
  gtk_label_set_text (GTK_LABEL (panel->badge), text);
  gtk_widget_set_visible (panel->badge, count > 0);
  gtk_accessible_update_property (GTK_ACCESSIBLE (panel->button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, count > 0 ? text : "", -1);
  sol_set_css_class (panel->badge, "urgent", urgent);
}

static void
sol_panel_area_finalize (GObject *object)
{
  g_array_unref (SOL_PANEL_AREA (object)->panels);
  G_OBJECT_CLASS (sol_panel_area_parent_class)->finalize (object);
}

static void
sol_panel_area_class_init (SolPanelAreaClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sol_panel_area_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/solstice/Solstice/shell/panel-area.ui");
  gtk_widget_class_bind_template_child (widget_class, SolPanelArea, switcher);
  gtk_widget_class_bind_template_child (widget_class, SolPanelArea, heading);
  gtk_widget_class_bind_template_child (widget_class, SolPanelArea, close_button);
  gtk_widget_class_bind_template_child (widget_class, SolPanelArea, stack);
}

static void
sol_panel_area_init (SolPanelArea *self)
{
  self->panels = g_array_new (FALSE, FALSE, sizeof (Panel));
  gtk_widget_init_template (GTK_WIDGET (self));
}
