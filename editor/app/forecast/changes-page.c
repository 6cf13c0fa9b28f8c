/* Lists the chances that an edit has really changed, the greatest first. */
#include "editor/app/forecast/changes-page.h"

#include "editor/app/forecast/figure-row.h"

#include <glib/gi18n-lib.h>

enum
{
  MOST_ROWS = 40,
};

struct _SolChangesPage
{
  GtkBox parent_instance;
  GtkLabel *summary;
  GtkBox *list;
  SolForecaster *forecaster;
  guint n_rows;
  SolFigureRow *rows[MOST_ROWS];
};

G_DEFINE_FINAL_TYPE (SolChangesPage, sol_changes_page, GTK_TYPE_BOX)

static void
show_change (SolChangesPage *self, guint number, const SolChange *change)
{
  g_autofree char *detail = g_strdup_printf (_ ("by night %u; it was %s"), change->night,
                                             sol_percent (change->before.value).text);

  if (number == self->n_rows)
    self->rows[self->n_rows++] = sol_figure_row_append (self->list, NULL);
  sol_figure_row_show_chance (self->rows[number], self->forecaster, change->chance, change->night,
                              detail);
}

static void
refresh (gpointer widget)
{
  SolChangesPage *self = widget;
  const SolForecast *forecast = sol_forecaster_get_forecast (self->forecaster);
  const SolForecast *earlier = sol_forecaster_get_earlier (self->forecaster);
  g_autoptr (GArray) changes = sol_forecast_list_changes (forecast, earlier);
  g_autofree char *summary =
      earlier != NULL
          ? sol_forecast_tell_comparison (forecast, earlier)
          : g_strdup (_ ("Edit the scenario and forecast again, to see here what the edit did."));

  gtk_label_set_label (self->summary, summary);
  for (guint i = 0; i < MIN (changes->len, MOST_ROWS); i++)
    show_change (self, i, &g_array_index (changes, SolChange, i));
  for (guint i = 0; i < self->n_rows; i++)
    gtk_widget_set_visible (GTK_WIDGET (self->rows[i]), i < changes->len);
}

static void
sol_changes_page_class_init (SolChangesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/solstice/Solstice/forecast/changes-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SolChangesPage, summary);
  gtk_widget_class_bind_template_child (widget_class, SolChangesPage, list);
}

static void
sol_changes_page_init (SolChangesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sol_changes_page_new (SolForecaster *forecaster)
{
  SolChangesPage *self = g_object_new (SOL_TYPE_CHANGES_PAGE, NULL);

  self->forecaster = forecaster;
  sol_forecaster_watch (forecaster, self, refresh);
  return GTK_WIDGET (self);
}
