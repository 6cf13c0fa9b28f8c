/* One of the generator's settings: a slider for its value and, if it has one, its spread. */
#include "editor/app/generate/knob-row.h"

#include "editor/app/widgets/input.h"
#include "editor/app/widgets/widgets.h"

#include <glib/gi18n-lib.h>

struct _SolKnobRow
{
  AdwPreferencesRow parent_instance;

  SolKnob knob;
  GtkLabel *title, *reading;
  GtkRange *value;
  GtkWidget *spread_box;
  GtkSpinButton *spread;
};

G_DEFINE_FINAL_TYPE (SolKnobRow, sol_knob_row, ADW_TYPE_PREFERENCES_ROW)

static guint changed_signal;

static void
on_changed (SolKnobRow *self)
{
  const guint value = sol_knob_row_get_span (self).value;
  g_autofree char *text = self->knob < SOL_N_ISLAND_KNOBS ? g_strdup_printf ("%u", value)
                                                          : g_strdup_printf (_ ("%u%%"), value);

  gtk_label_set_text (self->reading, text);
  g_signal_emit (self, changed_signal, 0);
}

static void
sol_knob_row_class_init (SolKnobRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/solstice/Solstice/generate/knob-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SolKnobRow, title);
  gtk_widget_class_bind_template_child (widget_class, SolKnobRow, reading);
  gtk_widget_class_bind_template_child (widget_class, SolKnobRow, value);
  gtk_widget_class_bind_template_child (widget_class, SolKnobRow, spread_box);
  gtk_widget_class_bind_template_child (widget_class, SolKnobRow, spread);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  changed_signal = g_signal_new ("changed", SOL_TYPE_KNOB_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
sol_knob_row_init (SolKnobRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

SolKnobRow *
sol_knob_row_new (SolKnob knob)
{
  const SolKnobInfo *info = &sol_knobs[knob];
  SolKnobRow *self =
      g_object_new (SOL_TYPE_KNOB_ROW, "name", info->id, "tooltip-text", _ (info->help), NULL);
  g_autofree char *spread_name = g_strdup_printf (_ ("Spread of “%s”"), _ (info->label));

  self->knob = knob;
  gtk_label_set_text (self->title, _ (info->label));
  gtk_label_set_width_chars (self->reading, knob < SOL_N_ISLAND_KNOBS ? 2 : 5);
  gtk_range_set_range (self->value, info->least, info->most);
  gtk_range_set_increments (self->value, 1, MAX (1, info->most / 10));
  gtk_spin_button_set_range (self->spread, 0, info->most);
  gtk_widget_set_visible (self->spread_box, knob < SOL_N_ISLAND_KNOBS);
  gtk_widget_set_tooltip_text (self->spread_box, spread_name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->value), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (info->label), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _ (info->help), -1);
  sol_set_accessible_name (self->spread, spread_name);
  sol_ignore_wheel (self->value);
  sol_ignore_wheel (self->spread);
  on_changed (self);
  return self;
}

SolSpan
sol_knob_row_get_span (SolKnobRow *self)
{
  return (SolSpan){ (guint8) gtk_range_get_value (self->value),
                    (guint8) gtk_spin_button_get_value_as_int (self->spread) };
}

void
sol_knob_row_set_span (SolKnobRow *self, SolSpan span)
{
  gtk_range_set_value (self->value, span.value);
  gtk_spin_button_set_value (self->spread, span.spread);
}
