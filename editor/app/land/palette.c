/* The palette: which layer is painted, and with what. */
#include <glib/gi18n-lib.h>

#include "editor/app/land/land.h"
#include "editor/app/land/swatch.h"
#include "editor/app/widgets/input.h"
#include "editor/app/widgets/widgets.h"

#define SOL_TYPE_PALETTE (sol_palette_get_type ())
G_DECLARE_FINAL_TYPE (SolPalette, sol_palette, SOL, PALETTE, GtkBox)

struct _SolPalette
{
  GtkBox parent_instance;

  SolStudio *studio;
  GtkWidget *mist;
  GtkViewport *viewport;
  GtkFlowBox *choices;
  GtkLabel *note;
  GtkWidget *mix; /* below the values, so that they stay put as it grows */

  SolDomain domains[SOL_N_DOMAINS]; /* as listed */
  gboolean filling;
};

G_DEFINE_FINAL_TYPE (SolPalette, sol_palette, GTK_TYPE_BOX)

static const SolScenario *
get_scenario (SolStudio *studio)
{
  return sol_workbench_get_scenario (sol_studio_get_workbench (studio));
}

static guint8
value_of (gpointer child)
{
  return (guint8) GPOINTER_TO_UINT (g_object_get_data (child, "value"));
}

static GtkWidget *
new_choice (SolPalette *self, SolLayer layer, guint8 value)
{
  const SolPhrase name = sol_layer_value_name (get_scenario (self->studio), layer, value);
  const gboolean listed = layer == SOL_LAYER_DOMAIN;
  GtkWidget *box =
      gtk_box_new (listed ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, listed ? 5 : 2);
  GtkWidget *child = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", box, NULL);

  gtk_box_append (GTK_BOX (box), sol_swatch_new (layer, value, listed ? 18 : 38));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", name.text, "wrap", !listed, "lines",
                                listed ? 1 : 2, "ellipsize", PANGO_ELLIPSIZE_END, "justify",
                                GTK_JUSTIFY_CENTER, "xalign", listed ? 0.0 : 0.5, "max-width-chars",
                                1, "hexpand", listed, NULL));
  gtk_widget_set_tooltip_text (child, name.text);
  sol_set_accessible_name (child, name.text);
  g_object_set_data (G_OBJECT (child), "value", GUINT_TO_POINTER (value));
  return child;
}

static void
scroll_to (SolPalette *self, GtkWidget *child)
{
  graphene_rect_t bounds;

  if (gtk_widget_get_height (child) > 0
      && gtk_widget_compute_bounds (child, GTK_WIDGET (self->choices), &bounds))
    gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->viewport)),
                               bounds.origin.y, bounds.origin.y + bounds.size.height);
}

static void
show_value (SolPalette *self)
{
  GtkFlowBoxChild *child;

  for (int i = 0; (child = gtk_flow_box_get_child_at_index (self->choices, i)) != NULL; i++)
    if (value_of (child) == sol_studio_get (self->studio, SOL_OPTION_VALUE))
      {
        gtk_flow_box_select_child (self->choices, child);
        scroll_to (self, GTK_WIDGET (child));
      }
}

/* New choices have their places only after a layout. */
static gboolean
show_value_once_laid_out (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  SolPalette *self = SOL_PALETTE (widget);

  if (gtk_widget_get_mapped (widget)
      && gtk_widget_get_height (gtk_widget_get_first_child (GTK_WIDGET (self->choices))) == 0)
    return G_SOURCE_CONTINUE;
  show_value (self);
  return G_SOURCE_REMOVE;
}

static void
fill (SolPalette *self)
{
  const SolLayer layer = sol_studio_get (self->studio, SOL_OPTION_LAYER);
  const guint columns = layer <= SOL_LAYER_OBJECT ? 3 : 2;
  guint8 values[SOL_MAX_LAYER_VALUES];
  const guint count = sol_layer_list_values (get_scenario (self->studio), layer, values);
  GtkFlowBoxChild *child;

  self->filling = TRUE;
  while ((child = gtk_flow_box_get_child_at_index (self->choices, 0)) != NULL)
    gtk_flow_box_remove (self->choices, GTK_WIDGET (child));
  g_object_set (self->choices, "min-children-per-line", columns, "max-children-per-line", columns,
                NULL);
  for (guint i = 0; i < count; i++)
    gtk_flow_box_append (self->choices, new_choice (self, layer, values[i]));
  gtk_widget_set_visible (GTK_WIDGET (self->note), layer == SOL_LAYER_SEPARATOR);
  memcpy (self->domains, get_scenario (self->studio)->domains, sizeof self->domains);
  show_value (self);
  self->filling = FALSE;
  gtk_widget_add_tick_callback (GTK_WIDGET (self), show_value_once_laid_out, NULL, NULL);
}

static void
follow_scenario (SolPalette *self)
{
  const SolScenario *scenario = get_scenario (self->studio);

  gtk_widget_set_visible (self->mist, scenario->rules.revenge);
  if (sol_studio_get (self->studio, SOL_OPTION_LAYER) == SOL_LAYER_DOMAIN
      && memcmp (self->domains, scenario->domains, sizeof self->domains) != 0)
    fill (self);
}

static gboolean
is_at_arms (SolWorkbench *workbench)
{
  return sol_workbench_get_tool (workbench)->group == SOL_TOOL_GROUP_ARMIES;
}

static void
follow_tool (SolPalette *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), !is_at_arms (sol_studio_get_workbench (self->studio)));
  gtk_widget_set_visible (self->mix, sol_studio_is_scattering (self->studio));
}

static void
on_selected (SolPalette *self)
{
  g_autoptr (GList) selected = gtk_flow_box_get_selected_children (self->choices);

  if (!self->filling && selected != NULL)
    sol_studio_set (self->studio, SOL_OPTION_VALUE, value_of (selected->data));
}

/* Whoever chooses a paint wants to paint with it. */
static void
on_activated (SolPalette *self, GtkFlowBoxChild *child)
{
  static const char *const painting[] = { "brush", "scatter", "fill", "shapes", NULL };
  SolWorkbench *workbench = sol_studio_get_workbench (self->studio);

  sol_studio_take (self->studio, value_of (child));
  if (!g_strv_contains (painting, sol_workbench_get_tool (workbench)->id))
    sol_workbench_set_tool (workbench, "brush");
  gtk_widget_grab_focus (sol_workbench_get_centre (workbench));
}

static void
sol_palette_class_init (SolPaletteClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/solstice/Solstice/land/palette.ui");
  gtk_widget_class_bind_template_child (widget_class, SolPalette, mist);
  gtk_widget_class_bind_template_child (widget_class, SolPalette, viewport);
  gtk_widget_class_bind_template_child (widget_class, SolPalette, choices);
  gtk_widget_class_bind_template_child (widget_class, SolPalette, note);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
}

static void
sol_palette_init (SolPalette *self)
{
  self->filling = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  sol_make_one_tab_stop (GTK_WIDGET (self->choices));
}

static GtkWidget *
build (SolWorkbench *workbench, gpointer studio)
{
  SolPalette *self = g_object_new (SOL_TYPE_PALETTE, NULL);

  self->studio = studio;
  self->mix = sol_mix_new (studio);
  gtk_box_append (GTK_BOX (self), self->mix);
  g_signal_connect_object (studio, "notify::layer", G_CALLBACK (fill), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (studio, "notify::value", G_CALLBACK (show_value), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (sol_workbench_get_document (workbench), "changed",
                           G_CALLBACK (follow_scenario), self, G_CONNECT_SWAPPED);
  fill (self);
  follow_scenario (self);
  g_signal_connect_object (workbench, "tool-changed", G_CALLBACK (follow_tool), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (studio, "notify::mixed", G_CALLBACK (follow_tool), self,
                           G_CONNECT_SWAPPED);
  follow_tool (self);
  return GTK_WIDGET (self);
}

/* ---- Keys ---- */

/* The palette's keys bring it back from behind the armies' tools. */
static void
choose (SolStudio *studio, SolOption option, guint value)
{
  if (is_at_arms (sol_studio_get_workbench (studio)))
    sol_workbench_set_tool (sol_studio_get_workbench (studio), "brush");
  sol_studio_set (studio, option, value);
}

static void
step_value (SolStudio *studio, int by)
{
  guint8 values[SOL_MAX_LAYER_VALUES];
  const int count = (int) sol_layer_list_values (get_scenario (studio),
                                                 sol_studio_get (studio, SOL_OPTION_LAYER), values);
  int place = 0;

  while (place < count && values[place] != sol_studio_get (studio, SOL_OPTION_VALUE))
    place++;
  choose (studio, SOL_OPTION_VALUE, values[(place + by + count) % MAX (count, 1)]);
}

static void
next_value (SolWorkbench *workbench, gpointer studio)
{
  step_value (studio, 1);
}

static void
previous_value (SolWorkbench *workbench, gpointer studio)
{
  step_value (studio, -1);
}

static void
choose_layer (SolWorkbench *workbench, gpointer layer)
{
  choose (sol_studio_for (workbench), SOL_OPTION_LAYER, GPOINTER_TO_UINT (layer));
}

void
sol_palette_install (SolWorkbench *workbench)
{
  static const SolPanelInfo panel = { "palette", N_ ("Palette"), NULL, SOL_AREA_LEFT, build, 0 };
  static const SolActionInfo layers[SOL_N_LAYERS] = {
    { "paint-terrain", N_ ("Paint Terrain"), "1", SOL_SECTION_NONE, choose_layer, 0 },
    { "paint-objects", N_ ("Paint Objects"), "2", SOL_SECTION_NONE, choose_layer, 0 },
    { "paint-domains", N_ ("Paint Domains"), "3", SOL_SECTION_NONE, choose_layer, 0 },
    { "paint-separators", N_ ("Paint Separators"), "4", SOL_SECTION_NONE, choose_layer, 0 },
    { "paint-mist", N_ ("Paint Mist"), "5", SOL_SECTION_NONE, choose_layer, 0 },
  };
  static const SolActionInfo steps[] = {
    { "next-paint", N_ ("Next in the Palette"), "period", SOL_SECTION_NONE, next_value, 0 },
    { "previous-paint", N_ ("Previous in the Palette"), "comma", SOL_SECTION_NONE, previous_value,
      0 },
  };

  sol_workbench_add_panel (workbench, &panel, sol_studio_for (workbench));
  for (SolLayer layer = 0; layer < SOL_N_LAYERS; layer++)
    sol_workbench_add_actions (workbench, &layers[layer], 1, GUINT_TO_POINTER (layer));
  sol_workbench_add_actions (workbench, steps, G_N_ELEMENTS (steps), sol_studio_for (workbench));
}
