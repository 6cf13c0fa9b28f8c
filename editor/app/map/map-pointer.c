/* The map view under a mouse, a touchpad or a finger: strokes, panning and zooming. */
#include <math.h>

#include "editor/app/map/map-view-private.h"

#define WHEEL_PIXELS 48.0
#define EDGE_SCROLL_RATE 0.25 /* of the distance beyond the edge, each frame */

static GdkModifierType
modifiers_of (gpointer controller)
{
  return gtk_event_controller_get_current_event_state (controller)
         & gtk_accelerator_get_default_mod_mask ();
}

static void
locate_mouse (SolMapView *self)
{
  const SolViewport *viewport = &self->viewport;

  self->pointer.x = (self->mouse.x - viewport->x) / viewport->cell;
  self->pointer.y = (self->mouse.y - viewport->y) / viewport->cell;
  self->pointer.on_map =
      sol_viewport_cell_at (viewport, self->mouse.x, self->mouse.y, &self->pointer.cell);
}

void
sol_map_view_follow_mouse (SolMapView *self)
{
  if (self->stroke == SOL_STROKE_BUTTON)
    {
      locate_mouse (self);
      sol_map_view_emit_pointer (self, "dragged");
    }
  else if (self->stroke == SOL_STROKE_NONE && self->mouse_inside && !self->keyboard_leads)
    {
      locate_mouse (self);
      self->pointer.button = 0;
      sol_map_view_emit_pointer (self, "hovered");
    }
}

static void
on_motion (GtkEventControllerMotion *motion, double x, double y, SolMapView *self)
{
  /* GTK repeats the last motion after a new layout, which must not take over from the keys. */
  if (self->stroke != SOL_STROKE_NONE
      || (self->mouse_inside && x == self->mouse.x && y == self->mouse.y))
    return;
  self->mouse = (SolPoint){ x, y };
  self->mouse_inside = TRUE;
  self->keyboard_leads = FALSE;
  self->pointer.modifiers = modifiers_of (motion);
  sol_map_view_follow_mouse (self);
}

static void
on_leave (SolMapView *self)
{
  self->mouse_inside = FALSE;
  if (self->stroke != SOL_STROKE_NONE || self->keyboard_leads)
    return;
  g_signal_emit_by_name (self, "hovered", NULL);
  sol_map_view_redraw (self);
}

static void
on_drag_begin (GtkGestureDrag *drag, double x, double y, SolMapView *self)
{
  const guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (drag));

  sol_map_view_cancel_stroke (self);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->mouse = (SolPoint){ x, y };
  self->keyboard_leads = FALSE;
  if (button == GDK_BUTTON_MIDDLE || self->space_held)
    {
      self->stroke = SOL_STROKE_PAN;
      sol_map_view_show_pointer_shape (self);
    }
  else if (button == GDK_BUTTON_PRIMARY || button == GDK_BUTTON_SECONDARY)
    {
      self->stroke = SOL_STROKE_BUTTON;
      self->pointer.button = button;
      self->pointer.modifiers = modifiers_of (drag);
      locate_mouse (self);
      if (self->pointer.on_map)
        sol_map_view_move_cursor (self, self->pointer.cell);
      sol_map_view_emit_pointer (self, "pressed");
    }
}

/* How far to pan, to follow a stroke that has left the view while there is more map to show. */
static double
edge_step (double mouse, int view_size, double origin, double map_size)
{
  if (mouse < 0 && origin < 0)
    return ceil (MIN (-mouse * EDGE_SCROLL_RATE, -origin));
  if (mouse > view_size && origin + map_size > view_size)
    return floor (MAX ((view_size - mouse) * EDGE_SCROLL_RATE, view_size - origin - map_size));
  return 0;
}

static gboolean
scroll_at_edge (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  SolMapView *self = SOL_MAP_VIEW (widget);
  const SolViewport *view = &self->viewport;
  const double dx = edge_step (self->mouse.x, view->width, view->x, view->cell * SOL_WIDTH);
  const double dy = edge_step (self->mouse.y, view->height, view->y, view->cell * SOL_HEIGHT);

  if (self->stroke != SOL_STROKE_BUTTON || (dx == 0 && dy == 0))
    {
      self->edge_scroll = 0;
      return G_SOURCE_REMOVE;
    }
  sol_map_view_pan (self, dx, dy);
  return G_SOURCE_CONTINUE;
}

static void
on_drag_update (GtkGestureDrag *drag, double dx, double dy, SolMapView *self)
{
  const SolPoint before = self->mouse;
  SolPoint start;

  gtk_gesture_drag_get_start_point (drag, &start.x, &start.y);
  self->mouse = (SolPoint){ start.x + dx, start.y + dy };
  if (self->stroke == SOL_STROKE_PAN)
    sol_map_view_pan (self, round (self->mouse.x) - round (before.x),
                      round (self->mouse.y) - round (before.y));
  if (self->stroke != SOL_STROKE_BUTTON)
    return;
  self->pointer.modifiers = modifiers_of (drag);
  sol_map_view_follow_mouse (self);
  if (self->edge_scroll == 0 && !sol_viewport_shows (&self->viewport, self->mouse, 0))
    self->edge_scroll =
        gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_at_edge, NULL, NULL);
}

static void
on_drag_end (GtkGestureDrag *drag, double dx, double dy, SolMapView *self)
{
  const SolStrokeKind stroke = self->stroke;

  if (stroke != SOL_STROKE_BUTTON && stroke != SOL_STROKE_PAN)
    return;
  self->stroke = SOL_STROKE_NONE;
  sol_map_view_show_pointer_shape (self);
  if (stroke == SOL_STROKE_BUTTON)
    sol_map_view_emit_pointer (self, "released");
  if (self->mouse_inside)
    sol_map_view_follow_mouse (self);
  else
    on_leave (self);
}

/* A wheel zooms, as on any map, and pans with Shift. A touchpad pans, and zooms with Ctrl. */
static gboolean
on_scroll (GtkEventControllerScroll *scroll, double dx, double dy, SolMapView *self)
{
  GdkDevice *device = gtk_event_controller_get_current_event_device (GTK_EVENT_CONTROLLER (scroll));
  const GdkModifierType modifiers = modifiers_of (scroll);
  const gboolean in_pixels =
      gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_SURFACE;
  const gboolean touchpad =
      in_pixels || (device != NULL && gdk_device_get_source (device) == GDK_SOURCE_TOUCHPAD);
  const double unit = in_pixels ? 1 : WHEEL_PIXELS;

  self->keyboard_leads = FALSE;
  if (modifiers & GDK_SHIFT_MASK)
    sol_map_view_pan (self, -dy * unit, -dx * unit);
  else if (dy == 0 || (touchpad && !(modifiers & GDK_CONTROL_MASK)))
    sol_map_view_pan (self, -dx * unit, -dy * unit);
  else
    {
      self->scrolled += dy * unit / WHEEL_PIXELS;
      if (fabs (self->scrolled) >= 1)
        sol_map_view_zoom (self, (int) -self->scrolled);
      self->scrolled = fmod (self->scrolled, 1);
    }
  return TRUE;
}

static void
on_pinch_begin (SolMapView *self)
{
  sol_map_view_cancel_stroke (self);
  self->pinch_cell = self->viewport.cell;
}

static void
on_pinch (SolMapView *self, double scale)
{
  sol_map_view_zoom_to (self, round (self->pinch_cell * scale));
}

void
sol_map_view_init_pointer (SolMapView *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *pinch = gtk_gesture_zoom_new ();

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect (motion, "enter", G_CALLBACK (on_motion), self);
  g_signal_connect (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (on_pinch), self);

  gtk_widget_add_controller (self->canvas, motion);
  gtk_widget_add_controller (self->canvas, scroll);
  gtk_widget_add_controller (self->canvas, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (self->canvas, GTK_EVENT_CONTROLLER (pinch));
}
