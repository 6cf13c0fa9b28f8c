/* The density and the weights of what is scattered. */
#include <glib/gi18n-lib.h>

#include "editor/app/land/land.h"
#include "editor/app/land/swatch.h"
#include "editor/app/widgets/widgets.h"

enum
{
  MAX_WEIGHT = 99,
  MAX_HEIGHT = 130, /* of the weights, in pixels */
};

static guint8
get_value (gpointer widget)
{
  return (guint8) GPOINTER_TO_UINT (g_object_get_data (widget, "value"));
}

static SolStudio *
get_studio (GtkWidget *widget)
{
  return g_object_get_data (G_OBJECT (widget), "studio");
}

static void
on_weight_changed (GtkSpinButton *spin, SolStudio *studio)
{
  sol_studio_set_weight (studio, get_value (spin),
                         (guint8) gtk_spin_button_get_value_as_int (spin));
}

static GtkWidget *
new_weight_row (SolStudio *studio, guint8 value)
{
  const SolLayer layer = sol_studio_get (studio, SOL_OPTION_LAYER);
  const SolPhrase name = sol_layer_value_name (
      sol_workbench_get_scenario (sol_studio_get_workbench (studio)), layer, value);
  g_autofree char *purpose = g_strdup_printf (_ ("Weight: %s"), name.text);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *spin = gtk_spin_button_new_with_range (0, MAX_WEIGHT, 1);

  g_object_set_data (G_OBJECT (row), "value", GUINT_TO_POINTER (value));
  g_object_set_data (G_OBJECT (spin), "value", GUINT_TO_POINTER (value));
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (spin), sol_studio_get_mix (studio)[value]);
  g_signal_connect_object (spin, "value-changed", G_CALLBACK (on_weight_changed), studio, 0);
  sol_name_button (spin, purpose, NULL);
  gtk_box_append (GTK_BOX (row), sol_swatch_new (layer, value, 22));
  gtk_box_append (GTK_BOX (row),
                  g_object_new (GTK_TYPE_LABEL, "label", name.text, "xalign", 0.0, "hexpand", TRUE,
                                "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL));
  gtk_box_append (GTK_BOX (row), spin);
  return row;
}

/* A row whose weight is turned down to 0 stays for now, since it has the focus. */
static void
add_missing_weights (GtkWidget *mix)
{
  SolStudio *studio = get_studio (mix);
  gboolean listed[SOL_MAX_LAYER_VALUES] = { FALSE };

  for (GtkWidget *row = gtk_widget_get_first_child (mix); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    {
      listed[get_value (row)] = TRUE;
      gtk_spin_button_set_value (GTK_SPIN_BUTTON (gtk_widget_get_last_child (row)),
                                 sol_studio_get_mix (studio)[get_value (row)]);
    }
  for (guint value = 0; value < SOL_MAX_LAYER_VALUES; value++)
    if (!listed[value] && sol_studio_get_mix (studio)[value] > 0)
      gtk_box_append (GTK_BOX (mix), new_weight_row (studio, (guint8) value));
}

static void
list_weights (GtkWidget *mix)
{
  sol_box_clear (GTK_BOX (mix));
  add_missing_weights (mix);
}

GtkWidget *
sol_mix_new (SolStudio *studio)
{
  GtkWidget *column = sol_tool_options_new (studio, "density");
  GtkWidget *mix = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);

  g_object_set_data (G_OBJECT (mix), "studio", studio);
  g_signal_connect (mix, "map", G_CALLBACK (list_weights), NULL);
  g_signal_connect_object (studio, "notify::layer", G_CALLBACK (list_weights), mix,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (studio, "mix-changed", G_CALLBACK (add_missing_weights), mix,
                           G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (column),
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", mix, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                                "max-content-height", MAX_HEIGHT, NULL));
  gtk_widget_add_css_class (column, "mix");
  return column;
}
