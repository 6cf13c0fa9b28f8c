/* A table of lords or strongholds, under the chart of the one that is chosen. */
#include "editor/app/forecast/fates-page.h"

#include "editor/app/forecast/figure-button.h"
#include "editor/app/forecast/night-chart.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  GtkWidget *row;
  GtkLabel *name;
  SolFigureButton *figures[SOL_N_FATES];
  guint index; /* of the lord or place that it shows now */
} Row;

struct _SolFatesPage
{
  GtkBox parent_instance;
  SolNightChart *chart;
  GtkLabel *chosen_name, *lost_heading;
  GtkBox *attacked_key, *lost_key;
  GtkListBox *list;
  SolWorkbench *workbench;
  SolForecaster *forecaster;
  SolChanceKind kind;
  GArray *rows; /* Row; those beyond what a forecast needs are hidden */
};

G_DEFINE_FINAL_TYPE (SolFatesPage, sol_fates_page, GTK_TYPE_BOX)

static const SolChartPen fate_pens[SOL_N_FATES] = { SOL_CHART_PEN_ORANGE, SOL_CHART_PEN_RED };

static void
add_row (SolFatesPage *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2);
  Row row = { .row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL),
              .name = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                    PANGO_ELLIPSIZE_END, "wrap", TRUE, "lines", 2, NULL) };

  gtk_box_append (GTK_BOX (box), GTK_WIDGET (row.name));
  for (SolFate fate = 0; fate < SOL_N_FATES; fate++)
    {
      row.figures[fate] = g_object_new (SOL_TYPE_FIGURE_BUTTON, NULL);
      gtk_box_append (GTK_BOX (box), GTK_WIDGET (row.figures[fate]));
    }
  gtk_list_box_append (self->list, row.row);
  g_array_append_val (self->rows, row);
}

static void
show_row (SolFatesPage *self, Row *row, SolChance chance)
{
  const SolForecast *forecast = sol_forecaster_get_forecast (self->forecaster);
  const SolPhrase name = sol_phrase_capitalise (sol_chance_name (chance, forecast));
  const SolCell cell = sol_chance_cell (chance, forecast);
  g_autofree char *tip = g_strdup_printf (_ ("%s, at %u,%u"), name.text, cell.x, cell.y);

  row->index = chance.index;
  gtk_label_set_label (row->name, name.text);
  gtk_widget_set_tooltip_text (GTK_WIDGET (row->name), tip);
  for (chance.fate = 0; chance.fate < SOL_N_FATES; chance.fate++)
    sol_figure_button_show_chance (row->figures[chance.fate], self->forecaster, chance,
                                   sol_forecaster_get_night (self->forecaster));
}

static void
show_chart (SolFatesPage *self)
{
  GtkListBoxRow *chosen = gtk_list_box_get_selected_row (self->list);

  if (sol_forecaster_get_forecast (self->forecaster) == NULL)
    return;
  sol_night_chart_reset (self->chart, self->forecaster);
  gtk_label_set_label (self->chosen_name, "");
  if (chosen == NULL || !gtk_widget_get_visible (GTK_WIDGET (chosen)))
    return;

  const Row *row = &g_array_index (self->rows, Row, gtk_list_box_row_get_index (chosen));
  gtk_label_set_label (self->chosen_name, gtk_label_get_label (row->name));
  for (SolFate fate = 0; fate < SOL_N_FATES; fate++)
    sol_night_chart_add_chance (self->chart, fate_pens[fate],
                                (SolChance){ self->kind, row->index, fate });
}

/* Those to whom nothing ever happens go last. Lords keep their order, which authors know. */
static double
interest (SolChance chance, const SolForecast *forecast)
{
  if (sol_chance_is_untouched (chance, forecast))
    return -1;
  chance.fate = SOL_FATE_LOST;
  return chance.kind == SOL_CHANCE_LORD
             ? 0
             : sol_chance_share (chance, forecast, forecast->settings.nights).value;
}

static int
compare_interest (gconstpointer a, gconstpointer b, gpointer forecast)
{
  const double first = interest (*(const SolChance *) a, forecast);
  const double second = interest (*(const SolChance *) b, forecast);

  return (first < second) - (first > second);
}

static void
refresh (gpointer widget)
{
  SolFatesPage *self = widget;
  const SolForecast *forecast = sol_forecaster_get_forecast (self->forecaster);
  g_autoptr (GArray) chances = sol_forecast_list_subjects (forecast, self->kind);

  g_array_sort_with_data (chances, compare_interest, (gpointer) forecast);
  while (self->rows->len < chances->len)
    add_row (self);
  for (guint i = 0; i < self->rows->len; i++)
    {
      Row *row = &g_array_index (self->rows, Row, i);

      gtk_widget_set_visible (row->row, i < chances->len);
      if (i < chances->len)
        show_row (self, row, g_array_index (chances, SolChance, i));
    }
  if (gtk_list_box_get_selected_row (self->list) == NULL)
    gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, 0));
  show_chart (self);
}

static void
row_selected (SolFatesPage *self, GtkListBoxRow *row)
{
  if (row != NULL)
    show_chart (self);
}

static void
row_activated (SolFatesPage *self, GtkListBoxRow *chosen)
{
  const Row *row = &g_array_index (self->rows, Row, gtk_list_box_row_get_index (chosen));
  const SolCell cell = sol_chance_cell ((SolChance){ self->kind, row->index, 0 },
                                        sol_forecaster_get_forecast (self->forecaster));

  if (sol_cell_is_on_map (cell))
    sol_workbench_reveal_cell (self->workbench, cell);
}

static void
sol_fates_page_finalize (GObject *object)
{
  g_array_unref (SOL_FATES_PAGE (object)->rows);
  G_OBJECT_CLASS (sol_fates_page_parent_class)->finalize (object);
}

static void
sol_fates_page_class_init (SolFatesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sol_fates_page_finalize;
  g_type_ensure (SOL_TYPE_NIGHT_CHART);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/solstice/Solstice/forecast/fates-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SolFatesPage, chart);
  gtk_widget_class_bind_template_child (widget_class, SolFatesPage, chosen_name);
  gtk_widget_class_bind_template_child (widget_class, SolFatesPage, lost_heading);
  gtk_widget_class_bind_template_child (widget_class, SolFatesPage, attacked_key);
  gtk_widget_class_bind_template_child (widget_class, SolFatesPage, lost_key);
  gtk_widget_class_bind_template_child (widget_class, SolFatesPage, list);
  gtk_widget_class_bind_template_callback (widget_class, row_selected);
  gtk_widget_class_bind_template_callback (widget_class, row_activated);
}

static void
sol_fates_page_init (SolFatesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->rows = g_array_new (false, false, sizeof (Row));
  gtk_box_append (self->attacked_key, sol_chart_pen_new_sample (fate_pens[SOL_FATE_ATTACKED]));
  gtk_box_append (self->lost_key, sol_chart_pen_new_sample (fate_pens[SOL_FATE_LOST]));
}

GtkWidget *
sol_fates_page_new (SolWorkbench *workbench, SolChanceKind kind)
{
  SolFatesPage *self = g_object_new (SOL_TYPE_FATES_PAGE, NULL);

  self->workbench = workbench;
  self->forecaster = sol_forecaster_for (workbench);
  self->kind = kind;
  gtk_label_set_label (self->lost_heading, kind == SOL_CHANCE_LORD
                                               ? C_ ("chance of being", "Dead")
                                               : C_ ("chance of being", "Fallen"));
  sol_forecaster_watch (self->forecaster, self, refresh);
  return GTK_WIDGET (self);
}
