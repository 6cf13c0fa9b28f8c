/* What the parts of the map view share. */
#pragma once

#include "editor/app/map/map-picture.h"
#include "editor/app/map/map-view.h"

enum
{
  SOL_RULER_SIZE = 20,
};

typedef enum
{
  SOL_STROKE_NONE,
  SOL_STROKE_BUTTON,
  SOL_STROKE_PAN,
  SOL_STROKE_ENTER, /* lasts while Enter is down */
  SOL_STROKE_SHIFT, /* began with Shift and an arrow, and lasts while Shift is down */
} SolStrokeKind;

struct _SolMapView
{
  GtkWidget parent_instance;

  GtkWidget *canvas;
  GtkScrollbar *across, *down;

  SolMapPicture *picture;
  SolMapOverlayFunc overlay;
  gpointer overlay_data;

  SolViewport viewport;
  gboolean fitted;
  gboolean setting_scrollbars;

  gboolean rulers;
  PangoLayout *numbers[SOL_WIDTH]; /* made when first drawn */

  SolStrokeKind stroke;
  SolPointer pointer; /* as last emitted */
  SolPoint mouse;     /* on the canvas */
  gboolean mouse_inside;
  guint edge_scroll; /* a tick callback, while a stroke is beyond the edge */
  double pinch_cell;
  double scrolled; /* part of a zoom step */
  gboolean space_held;
  const char *pointer_shape; /* interned */

  SolCell cursor;
  gboolean keyboard_leads; /* the cursor was used more lately than the mouse */
};

void sol_map_view_pan (SolMapView *self, double dx, double dy);
void sol_map_view_zoom_to (SolMapView *self, double cell);
void sol_map_view_show_pointer_shape (SolMapView *self);

/* Emits one of the pointer's signals with self->pointer. */
void sol_map_view_emit_pointer (SolMapView *self, const char *signal);
void sol_map_view_move_cursor (SolMapView *self, SolCell cell);
void sol_map_view_cancel_stroke (SolMapView *self);

void sol_map_view_init_pointer (SolMapView *self);
void sol_map_view_init_keys (SolMapView *self);

/* Tells of the mouse again, when the map has moved under it. */
void sol_map_view_follow_mouse (SolMapView *self);

void sol_map_view_snapshot_rulers (SolMapView *self, GtkSnapshot *snapshot);
void sol_map_view_forget_numbers (SolMapView *self);
