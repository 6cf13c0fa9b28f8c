/* The map view: its viewport, its layout and its frames. */
#include <adwaita.h>
#include <math.h>

#include "editor/app/map/map-view-private.h"
#include "editor/app/map/pixels.h"
#include "editor/app/widgets/widgets.h"
#include "editor/draw/overlay.h"

#define ZOOM_STEP 1.25

G_DEFINE_FINAL_TYPE (SolMapView, sol_map_view, GTK_TYPE_WIDGET)

/* ---- The viewport ---- */

/* The middle of the view may rest anywhere on the map, and the map starts on a whole pixel. */
static double
confine (double origin, double map_size, int view_size)
{
  return round (CLAMP (origin, view_size / 2.0 - map_size, view_size / 2.0));
}

static void
set_scrollbar (GtkScrollbar *bar, double origin, double map_size, int view_size)
{
  gtk_adjustment_configure (gtk_scrollbar_get_adjustment (bar), -origin, -view_size / 2.0,
                            map_size + view_size / 2.0, view_size / 10.0, view_size * 0.9,
                            view_size);
}

static void
settle_viewport (SolMapView *self)
{
  SolViewport *viewport = &self->viewport;

  if (self->fitted)
    sol_viewport_fit (viewport);
  viewport->x = confine (viewport->x, viewport->cell * SOL_WIDTH, viewport->width);
  viewport->y = confine (viewport->y, viewport->cell * SOL_HEIGHT, viewport->height);

  self->setting_scrollbars = TRUE;
  set_scrollbar (self->across, viewport->x, viewport->cell * SOL_WIDTH, viewport->width);
  set_scrollbar (self->down, viewport->y, viewport->cell * SOL_HEIGHT, viewport->height);
  self->setting_scrollbars = FALSE;

  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit_by_name (self, "viewport-changed");
}

static void
move_viewport (SolMapView *self, gboolean fitted)
{
  if (self->fitted != fitted)
    {
      gtk_widget_set_child_visible (GTK_WIDGET (self->across), !fitted);
      gtk_widget_set_child_visible (GTK_WIDGET (self->down), !fitted);
      gtk_widget_queue_allocate (GTK_WIDGET (self));
    }
  self->fitted = fitted;
  settle_viewport (self);
  sol_map_view_follow_mouse (self);
}

static void
on_scrollbar_moved (SolMapView *self)
{
  if (self->setting_scrollbars)
    return;
  self->viewport.x = -gtk_adjustment_get_value (gtk_scrollbar_get_adjustment (self->across));
  self->viewport.y = -gtk_adjustment_get_value (gtk_scrollbar_get_adjustment (self->down));
  move_viewport (self, FALSE);
}

void
sol_map_view_pan (SolMapView *self, double dx, double dy)
{
  self->viewport.x += dx;
  self->viewport.y += dy;
  move_viewport (self, FALSE);
}

void
sol_map_view_zoom_to (SolMapView *self, double cell)
{
  const SolPoint middle = { self->viewport.width / 2.0, self->viewport.height / 2.0 };
  SolPoint about = self->mouse_inside ? self->mouse : middle;

  if (self->keyboard_leads)
    about = sol_viewport_centre (&self->viewport, self->cursor);
  sol_viewport_zoom_about (&self->viewport, cell, about.x, about.y);
  move_viewport (self, FALSE);
}

void
sol_map_view_zoom (SolMapView *self, int steps)
{
  sol_map_view_zoom_to (self, round (self->viewport.cell * pow (ZOOM_STEP, steps)));
}

void
sol_map_view_fit (SolMapView *self)
{
  move_viewport (self, TRUE);
}

gboolean
sol_map_view_is_fitted (SolMapView *self)
{
  return self->fitted;
}

void
sol_map_view_centre_on (SolMapView *self, double x, double y)
{
  self->viewport.x = self->viewport.width / 2.0 - x * self->viewport.cell;
  self->viewport.y = self->viewport.height / 2.0 - y * self->viewport.cell;
  move_viewport (self, FALSE);
}

void
sol_map_view_reveal (SolMapView *self, const SolCellSet *cells)
{
  SolViewport *viewport = &self->viewport;
  const double inside = -viewport->cell / 2;
  SolCell first, last;
  double room;

  if (self->fitted || !sol_cell_set_bounds (cells, &first, &last)
      || (sol_viewport_shows (viewport, sol_viewport_centre (viewport, first), inside)
          && sol_viewport_shows (viewport, sol_viewport_centre (viewport, last), inside)))
    return;
  room = MIN (viewport->width / (last.x - first.x + 3), viewport->height / (last.y - first.y + 3));
  viewport->cell = MAX (MIN (room, viewport->cell), SOL_MIN_CELL_SIZE);
  sol_map_view_centre_on (self, (first.x + last.x + 1) / 2.0, (first.y + last.y - 1) / 2.0);
}

const SolViewport *
sol_map_view_get_viewport (SolMapView *self)
{
  return &self->viewport;
}

/* ---- What is shown ---- */

void
sol_map_view_set_scenario (SolMapView *self, const SolScenario *scenario)
{
  sol_map_picture_set_scenario (self->picture, scenario);
}

const SolMapStyle *
sol_map_view_get_style (SolMapView *self)
{
  return sol_map_picture_get_style (self->picture);
}

void
sol_map_view_set_flags (SolMapView *self, SolMapFlags flags)
{
  SolMapStyle style = *sol_map_view_get_style (self);

  if (style.flags == flags)
    return;
  style.flags = flags;
  sol_map_picture_set_style (self->picture, &style);
}

void
sol_map_view_set_seen (SolMapView *self, const SolCellSet *seen)
{
  SolMapStyle style = *sol_map_view_get_style (self);

  style.seen = seen;
  sol_map_picture_set_style (self->picture, &style);
}

void
sol_map_view_set_selected (SolMapView *self, const SolPieceSet *selected)
{
  SolMapStyle style = *sol_map_view_get_style (self);

  style.selected = selected;
  sol_map_picture_set_style (self->picture, &style);
}

static void
follow_dark_style (SolMapView *self)
{
  SolMapStyle style = *sol_map_view_get_style (self);

  style.dark = sol_is_dark ();
  sol_map_picture_set_style (self->picture, &style);
}

void
sol_map_view_set_tracing (SolMapView *self, cairo_surface_t *picture, double opacity)
{
  sol_map_picture_set_tracing (self->picture, picture, opacity);
}

void
sol_map_view_set_overlay (SolMapView *self, SolMapOverlayFunc draw, gpointer data)
{
  self->overlay = draw;
  self->overlay_data = data;
  sol_map_view_redraw (self);
}

void
sol_map_view_redraw (SolMapView *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
sol_map_view_finish_drawing (SolMapView *self)
{
  sol_map_picture_finish (self->picture, &self->viewport);
}

void
sol_map_view_set_rulers (SolMapView *self, gboolean shown)
{
  self->rulers = shown;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

GtkWidget *
sol_map_view_get_canvas (SolMapView *self)
{
  return self->canvas;
}

void
sol_map_view_add_card (SolMapView *self, GtkWidget *card)
{
  gtk_widget_set_parent (card, GTK_WIDGET (self));
}

/* ---- The cursor and the pointer ---- */

SolCell
sol_map_view_get_cursor_cell (SolMapView *self)
{
  return self->cursor;
}

void
sol_map_view_set_cursor_cell (SolMapView *self, SolCell cell)
{
  if (sol_cell_is_on_map (cell))
    self->cursor = cell;
  sol_map_view_redraw (self);
}

void
sol_map_view_move_cursor (SolMapView *self, SolCell cell)
{
  sol_map_view_set_cursor_cell (self, cell);
  g_signal_emit_by_name (self, "cursor-moved");
}

void
sol_map_view_emit_pointer (SolMapView *self, const char *signal)
{
  const SolPointer pointer = self->pointer;

  g_signal_emit_by_name (self, signal, &pointer);
  sol_map_view_redraw (self);
}

void
sol_map_view_cancel_stroke (SolMapView *self)
{
  const SolStrokeKind stroke = self->stroke;

  self->stroke = SOL_STROKE_NONE;
  sol_map_view_show_pointer_shape (self);
  if (stroke != SOL_STROKE_NONE && stroke != SOL_STROKE_PAN)
    g_signal_emit_by_name (self, "cancelled");
}

void
sol_map_view_show_pointer_shape (SolMapView *self)
{
  gtk_widget_set_cursor_from_name (self->canvas, self->stroke == SOL_STROKE_PAN ? "grabbing"
                                                 : self->space_held             ? "grab"
                                                                    : self->pointer_shape);
}

void
sol_map_view_set_pointer_shape (SolMapView *self, const char *name)
{
  if (self->pointer_shape == g_intern_string (name))
    return;
  self->pointer_shape = g_intern_string (name);
  sol_map_view_show_pointer_shape (self);
}

/* ---- The widget ---- */

static void
draw_cursor (SolMapView *self, cairo_t *cr)
{
  SolCellSet cell = { 0 };

  sol_cell_set_add (&cell, self->cursor);
  sol_overlay_outline (cr, &self->viewport, &cell, SOL_RGB (0x101010), false);
}

static void
snapshot_overlay (SolMapView *self, GtkSnapshot *snapshot)
{
  const SolViewport *view = &self->viewport;
  cairo_surface_t *recording = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA,
      &(cairo_rectangle_t){ 0, 0, view->width * view->scale, view->height * view->scale });
  cairo_t *cr;

  cairo_surface_set_device_scale (recording, view->scale, view->scale);
  cr = cairo_create (recording);
  if (self->overlay != NULL)
    self->overlay (cr, view, self->overlay_data);
  if (self->keyboard_leads && gtk_widget_is_focus (GTK_WIDGET (self)))
    draw_cursor (self, cr);
  cairo_destroy (cr);
  sol_pixels_append_recording (GTK_WIDGET (self), snapshot, recording);
  cairo_surface_destroy (recording);
}

static void
snapshot_canvas (SolMapView *self, GtkSnapshot *snapshot)
{
  gtk_snapshot_push_clip (snapshot, &GRAPHENE_RECT_INIT (0, 0, (float) self->viewport.width,
                                                         (float) self->viewport.height));
  sol_map_picture_snapshot (self->picture, snapshot, &self->viewport);
  snapshot_overlay (self, snapshot);
  gtk_snapshot_pop (snapshot);
}

void
sol_map_view_snapshot_map (SolMapView *self, GtkSnapshot *snapshot)
{
  const float ruler = self->rulers ? SOL_RULER_SIZE : 0;

  self->viewport.scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (ruler, ruler));
  snapshot_canvas (self, snapshot);
  if (self->rulers)
    sol_map_view_snapshot_rulers (self, snapshot);
  gtk_snapshot_restore (snapshot);
}

static void
sol_map_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  sol_map_view_snapshot_map (SOL_MAP_VIEW (widget), snapshot);
  GTK_WIDGET_CLASS (sol_map_view_parent_class)->snapshot (widget, snapshot);
}

static int
measure_least (gpointer widget, GtkOrientation orientation)
{
  int least;

  gtk_widget_measure (widget, orientation, -1, &least, NULL, NULL, NULL);
  return least;
}

static void
allocate_cards (SolMapView *self, GtkAllocation area)
{
  for (GtkWidget *card = gtk_widget_get_next_sibling (GTK_WIDGET (self->down)); card != NULL;
       card = gtk_widget_get_next_sibling (card))
    if (gtk_widget_should_layout (card))
      gtk_widget_size_allocate (
          card,
          &(GtkAllocation){ area.x, area.y,
                            MAX (area.width, measure_least (card, GTK_ORIENTATION_HORIZONTAL)),
                            MAX (area.height, measure_least (card, GTK_ORIENTATION_VERTICAL)) },
          -1);
}

static void
sol_map_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SolMapView *self = SOL_MAP_VIEW (widget);
  SolViewport *viewport = &self->viewport;
  const int ruler = self->rulers ? SOL_RULER_SIZE : 0;
  const GtkAllocation canvas = { ruler, ruler, MAX (width - ruler, 1), MAX (height - ruler, 1) };
  const int bar = measure_least (self->down, GTK_ORIENTATION_HORIZONTAL);

  if (canvas.width != viewport->width || canvas.height != viewport->height)
    {
      viewport->x += (canvas.width - viewport->width) / 2.0;
      viewport->y += (canvas.height - viewport->height) / 2.0;
      viewport->width = canvas.width;
      viewport->height = canvas.height;
      settle_viewport (self);
    }
  measure_least (self->canvas, GTK_ORIENTATION_HORIZONTAL);
  gtk_widget_size_allocate (self->canvas, &canvas, -1);
  allocate_cards (self, canvas);
  gtk_widget_size_allocate (GTK_WIDGET (self->across),
                            &(GtkAllocation){ ruler, height - bar, canvas.width - bar, bar }, -1);
  gtk_widget_size_allocate (GTK_WIDGET (self->down),
                            &(GtkAllocation){ width - bar, ruler, bar, canvas.height - bar }, -1);
}

static void
sol_map_view_system_setting_changed (GtkWidget *widget, GtkSystemSetting setting)
{
  sol_map_view_forget_numbers (SOL_MAP_VIEW (widget));
  GTK_WIDGET_CLASS (sol_map_view_parent_class)->system_setting_changed (widget, setting);
}

static void
sol_map_view_unmap (GtkWidget *widget)
{
  sol_map_picture_forget (SOL_MAP_VIEW (widget)->picture);
  GTK_WIDGET_CLASS (sol_map_view_parent_class)->unmap (widget);
}

static void
sol_map_view_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);
  G_OBJECT_CLASS (sol_map_view_parent_class)->dispose (object);
}

static void
sol_map_view_finalize (GObject *object)
{
  SolMapView *self = SOL_MAP_VIEW (object);

  sol_map_view_forget_numbers (self);
  sol_map_picture_free (self->picture);
  G_OBJECT_CLASS (sol_map_view_parent_class)->finalize (object);
}

static void
add_signals (GType type)
{
  static const char *const with_pointer[] = { "pressed", "dragged", "released", "hovered" };
  static const char *const plain[] = { "cancelled", "cursor-moved", "viewport-changed" };

  for (gsize i = 0; i < G_N_ELEMENTS (with_pointer); i++)
    g_signal_new (with_pointer[i], type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                  G_TYPE_POINTER);
  for (gsize i = 0; i < G_N_ELEMENTS (plain); i++)
    g_signal_new (plain[i], type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("key", type, G_SIGNAL_RUN_LAST, 0, g_signal_accumulator_true_handled, NULL, NULL,
                G_TYPE_BOOLEAN, 2, G_TYPE_UINT, GDK_TYPE_MODIFIER_TYPE);
}

static void
sol_map_view_class_init (SolMapViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sol_map_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = sol_map_view_finalize;
  widget_class->snapshot = sol_map_view_snapshot;
  widget_class->unmap = sol_map_view_unmap;
  widget_class->size_allocate = sol_map_view_size_allocate;
  widget_class->system_setting_changed = sol_map_view_system_setting_changed;
  add_signals (G_TYPE_FROM_CLASS (klass));

  gtk_widget_class_set_css_name (widget_class, "mapview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/solstice/Solstice/map/map-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SolMapView, canvas);
  gtk_widget_class_bind_template_child (widget_class, SolMapView, across);
  gtk_widget_class_bind_template_child (widget_class, SolMapView, down);
}

static void
init_scrollbar (SolMapView *self, GtkScrollbar *bar)
{
  gtk_widget_set_child_visible (GTK_WIDGET (bar), FALSE);
  g_signal_connect_object (gtk_scrollbar_get_adjustment (bar), "value-changed",
                           G_CALLBACK (on_scrollbar_moved), self, G_CONNECT_SWAPPED);
}

static void
sol_map_view_init (SolMapView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->picture = sol_map_picture_new (GTK_WIDGET (self));
  self->viewport = (SolViewport){ .cell = SOL_MIN_CELL_SIZE, .width = 1, .height = 1, .scale = 1 };
  self->fitted = TRUE;
  self->rulers = TRUE;
  self->cursor = sol_cell (SOL_WIDTH / 2, SOL_HEIGHT / 2 + 1);

  init_scrollbar (self, self->across);
  init_scrollbar (self, self->down);
  sol_map_view_init_pointer (self);
  sol_map_view_init_keys (self);
  follow_dark_style (self);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (follow_dark_style), self, G_CONNECT_SWAPPED);
}

GtkWidget *
sol_map_view_new (void)
{
  return g_object_new (SOL_TYPE_MAP_VIEW, NULL);
}
