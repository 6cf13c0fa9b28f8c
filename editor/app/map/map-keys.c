/* The map view from the keyboard: a cursor that makes strokes, and keys to pan and zoom. */
#include "editor/app/map/map-view-private.h"

enum
{
  LEAP = 8, /* cells */
};

typedef struct
{
  guint key, keypad;
  int dx, dy;
} Step;

static const Step steps[] = {
  { GDK_KEY_Left, GDK_KEY_KP_Left, -1, 0 },
  { GDK_KEY_Right, GDK_KEY_KP_Right, 1, 0 },
  { GDK_KEY_Up, GDK_KEY_KP_Up, 0, -1 },
  { GDK_KEY_Down, GDK_KEY_KP_Down, 0, 1 },
  { GDK_KEY_Home, GDK_KEY_KP_Home, -LEAP, 0 },
  { GDK_KEY_End, GDK_KEY_KP_End, LEAP, 0 },
  { GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, 0, -LEAP },
  { GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down, 0, LEAP },
};

static gboolean
is_enter (guint keyval)
{
  return keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_ISO_Enter;
}

static void
emit_at_cursor (SolMapView *self, const char *signal)
{
  self->keyboard_leads = TRUE;
  self->pointer.x = self->cursor.x + 0.5;
  self->pointer.y = self->cursor.y - 0.5;
  self->pointer.cell = self->cursor;
  self->pointer.on_map = TRUE;
  sol_map_view_emit_pointer (self, signal);
}

static void
press (SolMapView *self, SolStrokeKind stroke, guint button, GdkModifierType modifiers)
{
  self->stroke = stroke;
  self->pointer = (SolPointer){ .button = button, .modifiers = modifiers };
  emit_at_cursor (self, "pressed");
}

static void
release (SolMapView *self)
{
  self->stroke = SOL_STROKE_NONE;
  emit_at_cursor (self, "released");
  self->pointer.button = 0;
  emit_at_cursor (self, "hovered");
}

void
sol_map_view_point_at_cursor (SolMapView *self)
{
  if (self->stroke != SOL_STROKE_NONE)
    return;
  self->pointer = (SolPointer){ 0 };
  emit_at_cursor (self, "hovered");
}

void
sol_map_view_hover_again (SolMapView *self)
{
  if (self->keyboard_leads)
    sol_map_view_point_at_cursor (self);
  else if (self->stroke == SOL_STROKE_NONE && self->mouse_inside)
    sol_map_view_follow_mouse (self);
  else if (self->stroke == SOL_STROKE_NONE)
    g_signal_emit_by_name (self, "hovered", NULL);
}

static gboolean
keys_are_dragging (SolMapView *self)
{
  return self->stroke == SOL_STROKE_ENTER || self->stroke == SOL_STROKE_SHIFT;
}

static void
keep_cursor_in_view (SolMapView *self)
{
  const SolViewport *viewport = &self->viewport;
  const SolPoint at = sol_viewport_centre (viewport, self->cursor);
  const double margin = MIN (1.5 * viewport->cell, MIN (viewport->width, viewport->height) / 2.0);

  if (!self->fitted && !sol_viewport_shows (viewport, at, -margin))
    sol_map_view_pan (self, CLAMP (at.x, margin, viewport->width - margin) - at.x,
                      CLAMP (at.y, margin, viewport->height - margin) - at.y);
}

static void
take_step (SolMapView *self, const Step *step, GdkModifierType modifiers)
{
  const int x = self->cursor.x + step->dx, y = self->cursor.y + step->dy;

  if (self->stroke == SOL_STROKE_NONE && modifiers == GDK_SHIFT_MASK)
    press (self, SOL_STROKE_SHIFT, GDK_BUTTON_PRIMARY, 0);
  self->keyboard_leads = TRUE;
  sol_map_view_move_cursor (self, sol_cell (CLAMP (x, 0, SOL_WIDTH - 1), CLAMP (y, 1, SOL_HEIGHT)));
  keep_cursor_in_view (self);
  if (!keys_are_dragging (self))
    self->pointer.button = 0;
  emit_at_cursor (self, keys_are_dragging (self) ? "dragged" : "hovered");
}

static gboolean
try_step (SolMapView *self, guint keyval, GdkModifierType modifiers)
{
  for (const Step *step = steps; step < steps + G_N_ELEMENTS (steps); step++)
    {
      if (keyval != step->key && keyval != step->keypad)
        continue;
      if (modifiers == GDK_CONTROL_MASK && !keys_are_dragging (self))
        sol_map_view_pan (self, -step->dx * self->viewport.width / (double) LEAP,
                          -step->dy * self->viewport.height / (double) LEAP);
      else if (self->stroke == SOL_STROKE_NONE || keys_are_dragging (self))
        take_step (self, step, modifiers);
      return TRUE;
    }
  return FALSE;
}

static gboolean
try_zoom (SolMapView *self, guint keyval)
{
  if (keyval == GDK_KEY_plus || keyval == GDK_KEY_equal || keyval == GDK_KEY_KP_Add)
    sol_map_view_zoom (self, 1);
  else if (keyval == GDK_KEY_minus || keyval == GDK_KEY_KP_Subtract)
    sol_map_view_zoom (self, -1);
  else if (keyval == GDK_KEY_0 || keyval == GDK_KEY_KP_0)
    sol_map_view_fit (self);
  else
    return FALSE;
  return TRUE;
}

static void
hold_space (SolMapView *self, gboolean held)
{
  self->space_held = held;
  sol_map_view_show_pointer_shape (self);
}

static gboolean
try_button (SolMapView *self, guint keyval, GdkModifierType modifiers)
{
  if (!is_enter (keyval) && keyval != GDK_KEY_Menu)
    return FALSE;
  if (self->stroke != SOL_STROKE_NONE)
    return TRUE;
  press (self, SOL_STROKE_ENTER, is_enter (keyval) ? GDK_BUTTON_PRIMARY : GDK_BUTTON_SECONDARY,
         modifiers);
  if (keyval == GDK_KEY_Menu && self->stroke == SOL_STROKE_ENTER)
    release (self);
  return TRUE;
}

static gboolean
on_key_pressed (SolMapView *self, guint keyval, guint keycode, GdkModifierType state)
{
  const GdkModifierType modifiers = state & gtk_accelerator_get_default_mod_mask ();
  gboolean used = FALSE;

  if (!gtk_widget_is_focus (GTK_WIDGET (self)))
    return FALSE;
  g_signal_emit_by_name (self, "key", keyval, modifiers, &used);
  if (used || modifiers & GDK_ALT_MASK)
    return used;
  if (keyval == GDK_KEY_space)
    {
      hold_space (self, TRUE);
      return TRUE;
    }
  return try_step (self, keyval, modifiers) || try_button (self, keyval, modifiers)
         || try_zoom (self, keyval);
}

static void
on_key_released (SolMapView *self, guint keyval)
{
  const gboolean is_shift = keyval == GDK_KEY_Shift_L || keyval == GDK_KEY_Shift_R;

  if (keyval == GDK_KEY_space)
    hold_space (self, FALSE);
  else if ((self->stroke == SOL_STROKE_ENTER && is_enter (keyval))
           || (self->stroke == SOL_STROKE_SHIFT && is_shift))
    release (self);
}

/* The release of a held key goes to whatever has the focus now. */
static void
on_focus_changed (SolMapView *self)
{
  if (gtk_widget_has_focus (GTK_WIDGET (self)))
    return;
  hold_space (self, FALSE);
  if (keys_are_dragging (self))
    release (self);
}

void
sol_map_view_init_keys (SolMapView *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), self);
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (on_focus_changed), NULL);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
