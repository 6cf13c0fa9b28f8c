/* Finding a terrain, object or domain, in the selection or the whole map, and replacing it. */
#include <glib/gi18n-lib.h>

#include "editor/app/land/editor-map.h"
#include "editor/app/land/land.h"
#include "editor/draw/overlay.h"

#define SOL_TYPE_REPLACE_CARD (sol_replace_card_get_type ())
G_DECLARE_FINAL_TYPE (SolReplaceCard, sol_replace_card, SOL, REPLACE_CARD, AdwBin)

struct _SolReplaceCard
{
  AdwBin parent_instance;

  SolWorkbench *workbench;
  GtkDropDown *layer, *sought, *replacement;
  GtkLabel *count;

  guint8 values[SOL_MAX_LAYER_VALUES]; /* by their place in the two lists */
  SolCellSet found;
};

G_DEFINE_FINAL_TYPE (SolReplaceCard, sol_replace_card, ADW_TYPE_BIN)

static SolLayer
get_layer (SolReplaceCard *self)
{
  return gtk_drop_down_get_selected (self->layer);
}

static guint8
get_value (SolReplaceCard *self, GtkDropDown *list)
{
  return self->values[gtk_drop_down_get_selected (list) % SOL_MAX_LAYER_VALUES];
}

static void
find (SolReplaceCard *self)
{
  const SolCellSet *selection = sol_workbench_get_selection (self->workbench);
  const gboolean everywhere = sol_cell_set_is_empty (selection);
  g_autofree char *text = NULL;
  guint count;

  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  sol_scenario_find (sol_workbench_get_scenario (self->workbench), get_layer (self),
                     get_value (self, self->sought), &self->found);
  if (!everywhere)
    sol_cell_set_intersect (&self->found, selection);
  count = sol_cell_set_count (&self->found);
  text = g_strdup_printf (everywhere ? ngettext ("%u cell", "%u cells", count)
                                     : ngettext ("%u selected cell", "%u selected cells", count),
                          count);
  gtk_label_set_text (self->count, text);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "find.next", count > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "find.select", count > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "find.replace", count > 0);
  sol_workbench_redraw (self->workbench);
}

static void
choose_value (SolReplaceCard *self, GtkDropDown *list, guint value)
{
  const guint8 *place = memchr (self->values, (int) value, sizeof self->values);

  gtk_drop_down_set_selected (list, place != NULL ? (guint) (place - self->values) : 0);
}

static void
list_values (SolReplaceCard *self)
{
  const SolScenario *scenario = sol_workbench_get_scenario (self->workbench);
  const SolLayer layer = get_layer (self);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  const guint count = sol_layer_list_values (scenario, layer, self->values);

  for (guint i = 0; i < count; i++)
    gtk_string_list_append (names, sol_layer_value_name (scenario, layer, self->values[i]).text);
  gtk_drop_down_set_model (self->sought, G_LIST_MODEL (names));
  gtk_drop_down_set_model (self->replacement, G_LIST_MODEL (names));
  choose_value (self, self->sought, 1);
  choose_value (self, self->replacement, sol_layer_blank (layer));
  find (self);
}

static void
show_next (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SolReplaceCard *self = SOL_REPLACE_CARD (widget);
  SolCell cell = sol_workbench_get_cursor (self->workbench);

  if (!sol_cell_set_next (&self->found, &cell))
    cell = sol_cell_set_first (&self->found);
  sol_workbench_reveal_cell (self->workbench, cell);
}

static void
select_found (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SolReplaceCard *self = SOL_REPLACE_CARD (widget);

  sol_editor_map_hide_card (widget);
  sol_workbench_set_selection (self->workbench, &self->found);
}

static void
replace_found (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SolReplaceCard *self = SOL_REPLACE_CARD (widget);
  SolDocument *document = sol_workbench_get_document (self->workbench);
  const SolLimits limits = sol_studio_get_limits (sol_studio_for (self->workbench));
  g_autoptr (SolScenario) draft = sol_document_draft (document);
  g_autoptr (GError) error = NULL;

  gtk_widget_grab_focus (GTK_WIDGET (self->sought));
  if (sol_land_fill (draft, get_layer (self), &self->found, get_value (self, self->replacement),
                     &limits, &error))
    sol_document_edit (document, _ ("Replace All"), draft);
  else
    sol_workbench_toast (self->workbench, "%s", error->message);
}

static void
close_card (GtkWidget *widget, const char *action, GVariant *parameter)
{
  sol_editor_map_hide_card (widget);
}

static void
sol_replace_card_class_init (SolReplaceCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/solstice/Solstice/land/replace.ui");
  gtk_widget_class_bind_template_child (widget_class, SolReplaceCard, layer);
  gtk_widget_class_bind_template_child (widget_class, SolReplaceCard, sought);
  gtk_widget_class_bind_template_child (widget_class, SolReplaceCard, replacement);
  gtk_widget_class_bind_template_child (widget_class, SolReplaceCard, count);
  gtk_widget_class_install_action (widget_class, "find.next", NULL, show_next);
  gtk_widget_class_install_action (widget_class, "find.select", NULL, select_found);
  gtk_widget_class_install_action (widget_class, "find.replace", NULL, replace_found);
  gtk_widget_class_install_action (widget_class, "find.close", NULL, close_card);
}

static void
sol_replace_card_init (SolReplaceCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static SolReplaceCard *
add_card (SolWorkbench *workbench)
{
  SolReplaceCard *self = g_object_new (SOL_TYPE_REPLACE_CARD, NULL);

  self->workbench = workbench;
  sol_workbench_keep (workbench, "replace", self, NULL);
  sol_editor_map_add_card (workbench, GTK_WIDGET (self));
  g_signal_connect_swapped (self->layer, "notify::selected", G_CALLBACK (list_values), self);
  g_signal_connect_swapped (self->sought, "notify::selected", G_CALLBACK (find), self);
  g_signal_connect_object (workbench, "selection-changed", G_CALLBACK (find), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (sol_workbench_get_document (workbench), "changed", G_CALLBACK (find),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (sol_workbench_get_document (workbench), "replaced",
                           G_CALLBACK (gtk_widget_hide), self, G_CONNECT_SWAPPED);
  return self;
}

/* It opens on what the palette holds. */
static void
open_card (SolWorkbench *workbench, gpointer data)
{
  SolReplaceCard *self = sol_workbench_lookup (workbench, "replace");
  SolStudio *studio = sol_studio_for (workbench);
  const SolLayer layer = sol_studio_get (studio, SOL_OPTION_LAYER);

  if (self == NULL)
    self = add_card (workbench);
  gtk_widget_show (GTK_WIDGET (self));
  gtk_drop_down_set_selected (self->layer, layer <= SOL_LAYER_DOMAIN ? layer : SOL_LAYER_TERRAIN);
  list_values (self);
  choose_value (self, self->sought, sol_studio_get (studio, SOL_OPTION_VALUE));
  gtk_widget_grab_focus (GTK_WIDGET (self->sought));
}

static void
draw_found (SolWorkbench *workbench, cairo_t *cr, const SolViewport *viewport, gpointer data)
{
  SolReplaceCard *self = sol_workbench_lookup (workbench, "replace");
  SolCell cursor = sol_workbench_get_cursor (workbench);

  if (self == NULL || !gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  sol_editor_map_mark (cr, viewport, &self->found);
  if (sol_cell_set_has (&self->found, cursor))
    sol_overlay_ring (cr, viewport, cursor, SOL_RGB (0x101010));
}

void
sol_replace_install (SolWorkbench *workbench)
{
  static const SolActionInfo action = { "find",    N_ ("Find and Replace…"),
                                        "<Ctrl>f", SOL_SECTION_EDIT,
                                        open_card, 0 };
  static const SolOverlayInfo overlay = { "found", NULL, NULL, TRUE, 101, draw_found };

  sol_workbench_add_actions (workbench, &action, 1, NULL);
  sol_workbench_add_overlay (workbench, &overlay, NULL);
}
