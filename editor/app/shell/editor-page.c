/* The editor's layout: tools and palette, map, sidebar, drawer and status bar. */
#include "editor/app/shell/editor-page.h"

#include <glib/gi18n-lib.h>

#include "editor/app/shell/panel-area.h"
#include "editor/app/shell/tool-strip.h"
#include "editor/app/widgets/input.h"
#include "editor/app/workbench-private.h"

typedef struct
{
  SolPanelInfo info;
  gpointer data;
  GtkWidget *widget;
} LeftPanel;

struct _SolEditorPage
{
  GtkBox parent_instance;

  SolWorkbench *workbench;
  GArray *left_panels;
  gboolean furnished;
  guint furnish_source;

  GtkBox *tool_strip;
  GtkLabel *tool_name;
  GtkStack *tool_options;
  GtkBox *left;
  AdwBin *centre;
  SolPanelArea *sidebar;
  SolPanelArea *drawer;
  GtkBox *status_start;
  GtkLabel *hint;
  GtkBox *status_end;
};

G_DEFINE_FINAL_TYPE (SolEditorPage, sol_editor_page, GTK_TYPE_BOX)

static void
show_tool (SolEditorPage *self)
{
  const SolTool *tool = &self->workbench->tool;
  const SolToolOps *ops = tool->ops;

  if (!self->furnished || ops->label == NULL)
    return;
  gtk_label_set_text (self->tool_name, _ (ops->label));
  gtk_label_set_text (self->hint, ops->hint != NULL ? _ (ops->hint) : "");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->hint), gtk_label_get_text (self->hint));
  gtk_widget_set_visible (GTK_WIDGET (self->tool_options), ops->build_options != NULL);
  if (ops->build_options == NULL)
    return;
  if (gtk_stack_get_child_by_name (self->tool_options, ops->id) == NULL)
    gtk_stack_add_named (self->tool_options, ops->build_options (tool->data), ops->id);
  gtk_stack_set_visible_child_name (self->tool_options, ops->id);
}

static int
compare_left_panels (gconstpointer a, gconstpointer b)
{
  return ((const LeftPanel *) a)->info.order - ((const LeftPanel *) b)->info.order;
}

/* Fills the columns beside the map. */
static void
furnish (SolEditorPage *self)
{
  g_clear_handle_id (&self->furnish_source, g_source_remove);
  if (self->furnished)
    return;
  self->furnished = TRUE;
  sol_tool_strip_fill (self->tool_strip, self->workbench);
  show_tool (self);
  g_array_sort (self->left_panels, compare_left_panels);
  for (guint i = 0; i < self->left_panels->len; i++)
    {
      LeftPanel *panel = &g_array_index (self->left_panels, LeftPanel, i);

      panel->widget = panel->info.build (self->workbench, panel->data);
      gtk_box_append (self->left, panel->widget);
    }
  sol_panel_area_fill (self->sidebar);
}

static void
furnish_when_idle (gpointer data)
{
  SolEditorPage *self = data;

  self->furnish_source = 0;
  furnish (self);
}

/* The columns have fixed widths, so the map can be on the screen before they are filled. */
static void
sol_editor_page_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SolEditorPage *self = SOL_EDITOR_PAGE (widget);

  GTK_WIDGET_CLASS (sol_editor_page_parent_class)->snapshot (widget, snapshot);
  if (!self->furnished && self->furnish_source == 0)
    self->furnish_source = g_idle_add_once (furnish_when_idle, self);
}

void
sol_editor_page_add_panel (SolEditorPage *self, const SolPanelInfo *info, gpointer data)
{
  const LeftPanel left = { .info = *info, .data = data };

  if (info->area == SOL_AREA_LEFT)
    g_array_append_val (self->left_panels, left);
  else
    sol_panel_area_add (info->area == SOL_AREA_RIGHT ? self->sidebar : self->drawer, info, data);
}

GtkWidget *
sol_editor_page_show_panel (SolEditorPage *self, const char *id)
{
  SolPanelArea *const areas[] = { self->sidebar, self->drawer };

  for (gsize i = 0; i < G_N_ELEMENTS (areas); i++)
    {
      GtkWidget *panel = sol_panel_area_show (areas[i], id);

      if (panel != NULL)
        {
          gtk_widget_set_visible (GTK_WIDGET (areas[i]), TRUE);
          return panel;
        }
    }
  furnish (self);
  for (guint i = 0; i < self->left_panels->len; i++)
    if (g_str_equal (g_array_index (self->left_panels, LeftPanel, i).info.id, id))
      return g_array_index (self->left_panels, LeftPanel, i).widget;
  g_critical ("There is no panel called %s", id);
  return NULL;
}

gboolean
sol_editor_page_is_panel_shown (SolEditorPage *self, const char *id)
{
  return sol_panel_area_shows (self->sidebar, id) || sol_panel_area_shows (self->drawer, id);
}

void
sol_editor_page_set_badge (SolEditorPage *self, const char *id, guint count, gboolean urgent)
{
  sol_panel_area_set_badge (self->sidebar, id, count, urgent);
  sol_panel_area_set_badge (self->drawer, id, count, urgent);
}

void
sol_editor_page_set_centre (SolEditorPage *self, GtkWidget *map)
{
  adw_bin_set_child (self->centre, map);
}

GtkWidget *
sol_editor_page_get_centre (SolEditorPage *self)
{
  return adw_bin_get_child (self->centre);
}

void
sol_editor_page_add_status (SolEditorPage *self, GtkWidget *item, GtkPackType side)
{
  gtk_box_append (side == GTK_PACK_START ? self->status_start : self->status_end, item);
}

static void
focus_within (GtkWidget *widget)
{
  if (widget != NULL && !gtk_widget_grab_focus (widget))
    gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD);
}

void
sol_editor_page_focus_map (SolEditorPage *self)
{
  focus_within (sol_editor_page_get_centre (self));
}

static void
on_panel_chosen (SolEditorPage *self, GVariant *id)
{
  focus_within (sol_editor_page_show_panel (self, g_variant_get_string (id, NULL)));
}

static void
on_area_toggled (GtkWidget *area, GParamSpec *pspec, SolEditorPage *self)
{
  if (gtk_widget_get_visible (area))
    sol_panel_area_fill (SOL_PANEL_AREA (area));
  else
    sol_editor_page_focus_map (self);
}

static void
on_toggle_area (GtkWidget *area, GVariant *visible)
{
  gtk_widget_set_visible (area, g_variant_get_boolean (visible));
}

static void
follow_area (GtkWidget *area, GParamSpec *pspec, GSimpleAction *action)
{
  g_simple_action_set_state (action, g_variant_new_boolean (gtk_widget_get_visible (area)));
}

static void
add_area_toggle (SolEditorPage *self, SolPanelArea *area, const char *name, const char *label,
                 const char *accel)
{
  GVariant *visible = g_variant_new_boolean (gtk_widget_get_visible (GTK_WIDGET (area)));
  GSimpleAction *action = g_simple_action_new_stateful (name, NULL, visible);

  g_signal_connect_object (action, "change-state", G_CALLBACK (on_toggle_area), area,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (area, "notify::visible", G_CALLBACK (follow_area), action, 0);
  g_signal_connect (area, "notify::visible", G_CALLBACK (on_area_toggled), self);
  sol_hide_handle_with (GTK_WIDGET (area));
  sol_workbench_adopt_action (self->workbench, action, SOL_PAGE_EDITOR);
  sol_workbench_add_command (self->workbench, (SolCommand){ g_strconcat ("win.", name, NULL), label,
                                                            accel, .section = SOL_SECTION_PANELS });
}

static void
focus_map (SolWorkbench *workbench, gpointer self)
{
  sol_editor_page_focus_map (self);
}

void
sol_editor_page_attach (SolEditorPage *self, SolWorkbench *workbench)
{
  static const SolActionInfo actions[] = {
    { "focus-map", N_ ("Go Back to the Map"), "F6", .activate = focus_map,
      .pages = SOL_PAGE_EDITOR },
  };
  GSimpleAction *panel_action = g_simple_action_new ("panel", G_VARIANT_TYPE_STRING);

  self->workbench = workbench;
  sol_panel_area_setup (self->sidebar, workbench, SOL_AREA_RIGHT);
  sol_panel_area_setup (self->drawer, workbench, SOL_AREA_BOTTOM);
  add_area_toggle (self, self->sidebar, "toggle-sidebar", N_ ("Sidebar"), "F9");
  add_area_toggle (self, self->drawer, "toggle-drawer", N_ ("Drawer"), "F8");
  sol_workbench_add_actions (workbench, actions, G_N_ELEMENTS (actions), self);

  g_signal_connect_object (panel_action, "activate", G_CALLBACK (on_panel_chosen), self,
                           G_CONNECT_SWAPPED);
  sol_workbench_adopt_action (workbench, panel_action, SOL_PAGE_EDITOR);
  g_signal_connect_object (workbench, "tool-changed", G_CALLBACK (show_tool), self,
                           G_CONNECT_SWAPPED);
}

static void
list_panels (SolEditorPage *self, SolPanelArea *area, const char *const *accels, gsize n_accels)
{
  const SolPanelInfo *info;

  for (guint i = 0; (info = sol_panel_area_get_nth (area, i)) != NULL; i++)
    sol_workbench_add_command (self->workbench,
                               (SolCommand){ g_strconcat ("win.panel::", info->id, NULL),
                                             info->title, i < n_accels ? accels[i] : NULL,
                                             .section = SOL_SECTION_PANELS });
}

void
sol_editor_page_complete (SolEditorPage *self)
{
  static const char *const accels[] = { "<Alt>1", "<Alt>2", "<Alt>3", "<Alt>4", "<Alt>5",
                                        "<Alt>6", "<Alt>7", "<Alt>8", "<Alt>9", "<Alt>0" };

  list_panels (self, self->sidebar, accels, G_N_ELEMENTS (accels));
  list_panels (self, self->drawer, NULL, 0);
}

static void
sol_editor_page_dispose (GObject *object)
{
  SolEditorPage *self = SOL_EDITOR_PAGE (object);

  g_clear_handle_id (&self->furnish_source, g_source_remove);
  g_clear_pointer (&self->left_panels, g_array_unref);
  G_OBJECT_CLASS (sol_editor_page_parent_class)->dispose (object);
}

static void
sol_editor_page_class_init (SolEditorPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sol_editor_page_dispose;
  widget_class->snapshot = sol_editor_page_snapshot;

  g_type_ensure (SOL_TYPE_PANEL_AREA);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/solstice/Solstice/shell/editor-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SolEditorPage, tool_strip);
  gtk_widget_class_bind_template_child (widget_class, SolEditorPage, tool_name);
  gtk_widget_class_bind_template_child (widget_class, SolEditorPage, tool_options);
  gtk_widget_class_bind_template_child (widget_class, SolEditorPage, left);
  gtk_widget_class_bind_template_child (widget_class, SolEditorPage, centre);
  gtk_widget_class_bind_template_child (widget_class, SolEditorPage, sidebar);
  gtk_widget_class_bind_template_child (widget_class, SolEditorPage, drawer);
  gtk_widget_class_bind_template_child (widget_class, SolEditorPage, status_start);
  gtk_widget_class_bind_template_child (widget_class, SolEditorPage, hint);
  gtk_widget_class_bind_template_child (widget_class, SolEditorPage, status_end);
}

static void
sol_editor_page_init (SolEditorPage *self)
{
  self->left_panels = g_array_new (FALSE, FALSE, sizeof (LeftPanel));
  gtk_widget_init_template (GTK_WIDGET (self));
}
