/* The Layers panel: what is shown, what is locked, and the tracing picture. */
#include <glib/gi18n-lib.h>

#include "editor/app/land/land.h"
#include "editor/app/widgets/widgets.h"

#define SOL_TYPE_LAYERS_PANEL (sol_layers_panel_get_type ())
G_DECLARE_FINAL_TYPE (SolLayersPanel, sol_layers_panel, SOL, LAYERS_PANEL, AdwBin)

struct _SolLayersPanel
{
  AdwBin parent_instance;

  SolWorkbench *workbench;
  GtkListBox *layers;
  AdwPreferencesRow *picture;
  GtkWidget *opacity_row;
  GtkAdjustment *opacity;

  GtkToggleButton *eyes[SOL_N_VIEW_LAYERS], *locks[SOL_N_VIEW_LAYERS];
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (SolLayersPanel, sol_layers_panel, ADW_TYPE_BIN)

static const struct
{
  const char *title, *show, *lock;
} words[SOL_N_VIEW_LAYERS] = {
  { N_ ("Terrain"), N_ ("Show Terrain"), N_ ("Lock Terrain") },
  { N_ ("Objects"), N_ ("Show Objects"), N_ ("Lock Objects") },
  { N_ ("Domains"), N_ ("Show Domains"), N_ ("Lock Domains") },
  { N_ ("Separators"), N_ ("Show Separators"), N_ ("Lock Separators") },
  { N_ ("Lords"), N_ ("Show Lords"), N_ ("Lock Lords") },
  { N_ ("Strongholds"), N_ ("Show Strongholds"), N_ ("Lock Strongholds") },
  { N_ ("Regiments"), N_ ("Show Regiments"), N_ ("Lock Regiments") },
  { N_ ("Routes"), N_ ("Show Routes"), N_ ("Lock Routes") },
};

static void
set_toggle (GtkToggleButton *toggle, gboolean active, const char *on_icon, const char *off_icon)
{
  g_object_set (toggle, "active", active, "icon-name", active ? on_icon : off_icon, NULL);
}

static void
show_layers (SolLayersPanel *self)
{
  self->updating = TRUE;
  for (SolViewLayer layer = 0; layer < SOL_N_VIEW_LAYERS; layer++)
    {
      set_toggle (self->eyes[layer], sol_workbench_get_layer_shown (self->workbench, layer),
                  "sol-shown-symbolic", "sol-hidden-symbolic");
      set_toggle (self->locks[layer], sol_workbench_get_layer_locked (self->workbench, layer),
                  "sol-locked-symbolic", "sol-unlocked-symbolic");
    }
  self->updating = FALSE;
}

static void
on_toggled (GtkToggleButton *toggle, SolLayersPanel *self)
{
  const gboolean active = gtk_toggle_button_get_active (toggle);

  for (SolViewLayer layer = 0; layer < SOL_N_VIEW_LAYERS && !self->updating; layer++)
    if (toggle == self->eyes[layer])
      sol_workbench_set_layer_shown (self->workbench, layer, active);
    else if (toggle == self->locks[layer])
      sol_workbench_set_layer_locked (self->workbench, layer, active);
}

static GtkToggleButton *
add_toggle (SolLayersPanel *self, AdwActionRow *row, const char *name)
{
  GtkWidget *toggle =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  sol_name_button (toggle, name, NULL);
  g_signal_connect (toggle, "toggled", G_CALLBACK (on_toggled), self);
  adw_action_row_add_suffix (row, toggle);
  return GTK_TOGGLE_BUTTON (toggle);
}

static void
show_tracing (SolLayersPanel *self)
{
  const SolTracing *tracing = &sol_workbench_get_scenario (self->workbench)->tracing;
  const gboolean traced = tracing->path[0] != '\0';
  g_autofree char *name = g_filename_display_basename (tracing->path);

  self->updating = TRUE;
  adw_preferences_row_set_title (self->picture, traced ? name : _ ("No picture"));
  gtk_widget_set_visible (self->opacity_row, traced);
  gtk_adjustment_set_value (self->opacity, tracing->opacity);
  self->updating = FALSE;
}

static void
on_opacity_changed (SolLayersPanel *self)
{
  SolDocument *document = sol_workbench_get_document (self->workbench);
  g_autoptr (SolScenario) draft = NULL;

  if (self->updating)
    return;
  draft = sol_document_draft (document);
  draft->tracing.opacity = (guint8) gtk_adjustment_get_value (self->opacity);
  sol_document_edit_merging (document, _ ("Fade Tracing Picture"), "tracing-opacity", draft);
}

static void
sol_layers_panel_class_init (SolLayersPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/solstice/Solstice/land/layers.ui");
  gtk_widget_class_bind_template_child (widget_class, SolLayersPanel, layers);
  gtk_widget_class_bind_template_child (widget_class, SolLayersPanel, picture);
  gtk_widget_class_bind_template_child (widget_class, SolLayersPanel, opacity_row);
  gtk_widget_class_bind_template_child (widget_class, SolLayersPanel, opacity);
  gtk_widget_class_bind_template_callback (widget_class, on_opacity_changed);
}

static void
sol_layers_panel_init (SolLayersPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sol_name_buttons_from_tooltips (GTK_WIDGET (self));
  for (SolViewLayer layer = 0; layer < SOL_N_VIEW_LAYERS; layer++)
    {
      AdwActionRow *row = sol_plain_row_new (_ (words[layer].title), NULL);

      self->eyes[layer] = add_toggle (self, row, _ (words[layer].show));
      self->locks[layer] = add_toggle (self, row, _ (words[layer].lock));
      gtk_list_box_append (self->layers, GTK_WIDGET (row));
    }
}

static GtkWidget *
build (SolWorkbench *workbench, gpointer data)
{
  SolLayersPanel *self = g_object_new (SOL_TYPE_LAYERS_PANEL, NULL);

  self->workbench = workbench;
  g_signal_connect_object (workbench, "layers-changed", G_CALLBACK (show_layers), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (sol_workbench_get_document (workbench), "changed",
                           G_CALLBACK (show_tracing), self, G_CONNECT_SWAPPED);
  show_layers (self);
  show_tracing (self);
  return GTK_WIDGET (self);
}

void
sol_layers_install (SolWorkbench *workbench)
{
  static const SolPanelInfo panel = { "layers",       N_ ("Layers"), "sol-layers-symbolic",
                                      SOL_AREA_RIGHT, build,         50 };

  sol_workbench_add_panel (workbench, &panel, NULL);
}
