/* The heat maps' page. While it shows, the editor's map carries them too. */
#include "editor/app/forecast/heat-page.h"

#include "editor/app/forecast/figure-row.h"
#include "editor/app/forecast/heat.h"
#include "editor/app/map/map-view.h"

#include <glib/gi18n-lib.h>

struct _SolHeatPage
{
  GtkBox parent_instance;
  GtkToggleButton *battles;
  SolMapView *map;
  GtkDrawingArea *key;
  SolFigureRow *figure;
  SolWorkbench *workbench;
  SolForecaster *forecaster;
  SolCell cell; /* the one last pointed at; until then, nowhere */
};

G_DEFINE_FINAL_TYPE (SolHeatPage, sol_heat_page, GTK_TYPE_BOX)

static SolCell
hottest (const SolCount *cells)
{
  guint best = 0;

  for (guint i = 1; i < SOL_N_CELLS; i++)
    if (cells[i].games > cells[best].games)
      best = i;
  return sol_cell_from_index (best);
}

static void
show_cell (SolHeatPage *self)
{
  const SolNightMaps *maps = sol_forecaster_get_maps (self->forecaster);

  if (maps == NULL)
    return;

  const SolHeatKind heat = sol_forecaster_get_heat (self->forecaster);
  const SolCell cell = sol_cell_is_on_map (self->cell) ? self->cell : hottest (maps->cells[heat]);
  const SolCount count = maps->cells[heat][sol_cell_index (cell)];
  const guint night = sol_forecaster_get_night (self->forecaster);
  const SolScenario *scenario = &sol_forecaster_get_forecast (self->forecaster)->scenario;
  g_autofree char *what =
      g_strdup_printf (heat == SOL_HEAT_ENEMY ? _ ("A regiment at %u,%u after night %u")
                                              : _ ("A battle at %u,%u on night %u"),
                       cell.x, cell.y, night);

  sol_figure_row_show (self->figure, sol_phrase_capitalise (sol_place_name (scenario, cell)).text,
                       what,
                       &(SolFigure){ .what = what,
                                     .estimate = sol_estimate_share (count.games, maps->games),
                                     .has_example = count.games != 0,
                                     .game = count.example,
                                     .night = night });
}

static void
refresh (gpointer widget)
{
  SolHeatPage *self = widget;

  sol_map_view_set_scenario (self->map, &sol_forecaster_get_forecast (self->forecaster)->scenario);
  sol_map_view_redraw (self->map);
  show_cell (self);
}

static void
pointed (SolHeatPage *self, const SolPointer *pointer)
{
  if (pointer == NULL || !pointer->on_map)
    return;
  self->cell = pointer->cell;
  show_cell (self);
}

static void
released (SolHeatPage *self, const SolPointer *pointer)
{
  pointed (self, pointer);
  if (pointer->on_map)
    sol_figure_row_open (self->figure);
}

static void
cursor_moved (SolHeatPage *self)
{
  self->cell = sol_map_view_get_cursor_cell (self->map);
  show_cell (self);
}

static void
editor_hovered (SolHeatPage *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self))
      && sol_workbench_get_hover (self->workbench, &self->cell))
    show_cell (self);
}

static void
heat_toggled (SolHeatPage *self)
{
  sol_forecaster_set_heat (self->forecaster, gtk_toggle_button_get_active (self->battles)
                                                 ? SOL_HEAT_BATTLES
                                                 : SOL_HEAT_ENEMY);
}

static void
shown_or_hidden (SolHeatPage *self)
{
  if (!g_cancellable_is_cancelled (sol_workbench_get_cancellable (self->workbench)))
    sol_workbench_set_overlay_shown (self->workbench, "forecast",
                                     gtk_widget_get_mapped (GTK_WIDGET (self)));
}

static void
draw_heat (cairo_t *cr, const SolViewport *viewport, gpointer forecaster)
{
  sol_heat_draw (cr, viewport, forecaster);
}

static void
sol_heat_page_class_init (SolHeatPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SOL_TYPE_MAP_VIEW);
  g_type_ensure (SOL_TYPE_FIGURE_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/solstice/Solstice/forecast/heat-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SolHeatPage, battles);
  gtk_widget_class_bind_template_child (widget_class, SolHeatPage, map);
  gtk_widget_class_bind_template_child (widget_class, SolHeatPage, key);
  gtk_widget_class_bind_template_child (widget_class, SolHeatPage, figure);
  gtk_widget_class_bind_template_callback (widget_class, pointed);
  gtk_widget_class_bind_template_callback (widget_class, released);
  gtk_widget_class_bind_template_callback (widget_class, cursor_moved);
  gtk_widget_class_bind_template_callback (widget_class, heat_toggled);
  gtk_widget_class_bind_template_callback (widget_class, shown_or_hidden);
}

static void
sol_heat_page_init (SolHeatPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->key, sol_heat_draw_key, NULL, NULL);
  sol_map_view_set_rulers (self->map, FALSE);
  sol_map_view_set_flags (self->map, SOL_MAP_TERRAIN);
  sol_map_view_set_pointer_shape (self->map, "pointer");
}

GtkWidget *
sol_heat_page_new (SolWorkbench *workbench)
{
  SolHeatPage *self = g_object_new (SOL_TYPE_HEAT_PAGE, NULL);

  self->workbench = workbench;
  self->forecaster = sol_forecaster_for (workbench);
  sol_map_view_set_overlay (self->map, draw_heat, self->forecaster);
  sol_forecaster_watch (self->forecaster, self, refresh);
  g_signal_connect_object (workbench, "hover-changed", G_CALLBACK (editor_hovered), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
