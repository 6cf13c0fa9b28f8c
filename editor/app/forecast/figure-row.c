/* Lays out a figure and the words for it. */
#include "editor/app/forecast/figure-row.h"

#include "editor/app/widgets/widgets.h"

struct _SolFigureRow
{
  GtkBox parent_instance;
  GtkLabel *name, *detail;
  SolFigureButton *figure;
};

G_DEFINE_FINAL_TYPE (SolFigureRow, sol_figure_row, GTK_TYPE_BOX)

static void
show_words (SolFigureRow *self, const char *name, const char *detail)
{
  gtk_label_set_label (self->name, name);
  sol_label_show (self->detail, detail);
}

void
sol_figure_row_show (SolFigureRow *self, const char *name, const char *detail,
                     const SolFigure *figure)
{
  show_words (self, name, detail);
  sol_figure_button_show (self->figure, figure);
}

void
sol_figure_row_show_chance (SolFigureRow *self, SolForecaster *forecaster, SolChance chance,
                            guint night, const char *detail)
{
  g_autofree char *name = sol_chance_tell (chance, sol_forecaster_get_forecast (forecaster));

  show_words (self, name, detail);
  sol_figure_button_show_chance (self->figure, forecaster, chance, night);
}

void
sol_figure_row_open (SolFigureRow *self)
{
  if (gtk_widget_get_sensitive (GTK_WIDGET (self->figure)))
    g_signal_emit_by_name (self->figure, "clicked");
}

static void
sol_figure_row_class_init (SolFigureRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SOL_TYPE_FIGURE_BUTTON);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/solstice/Solstice/forecast/figure-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SolFigureRow, name);
  gtk_widget_class_bind_template_child (widget_class, SolFigureRow, detail);
  gtk_widget_class_bind_template_child (widget_class, SolFigureRow, figure);
}

static void
sol_figure_row_init (SolFigureRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

SolFigureRow *
sol_figure_row_append (GtkBox *list, GtkWidget *sample)
{
  SolFigureRow *self = g_object_new (SOL_TYPE_FIGURE_ROW, NULL);

  if (sample != NULL)
    gtk_box_prepend (GTK_BOX (self), sample);
  gtk_box_append (list, GTK_WIDGET (self));
  return self;
}
