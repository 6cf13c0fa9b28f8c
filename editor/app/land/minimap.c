/* The whole map in small, in a corner of a view that shows only part of it. */
#include <glib/gi18n-lib.h>

#include "editor/app/land/editor-map.h"
#include "editor/app/land/land.h"
#include "editor/app/land/swatch.h"
#include "editor/app/widgets/widgets.h"

enum
{
  ZOOM = 2, /* pixels to a cell */
};

#define SOL_TYPE_MINIMAP (sol_minimap_get_type ())
G_DECLARE_FINAL_TYPE (SolMinimap, sol_minimap, SOL, MINIMAP, GtkWidget)

struct _SolMinimap
{
  GtkWidget parent_instance;

  SolWorkbench *workbench;
  GdkTexture *texture; /* NULL when it is stale */
};

G_DEFINE_FINAL_TYPE (SolMinimap, sol_minimap, GTK_TYPE_WIDGET)

/* The part of the minimap that the view shows. */
static graphene_rect_t
find_frame (SolMinimap *self)
{
  const SolViewport *view = sol_map_view_get_viewport (sol_editor_map (self->workbench));
  const float shrink = (float) (ZOOM / view->cell);
  graphene_rect_t frame = GRAPHENE_RECT_INIT ((float) -view->x, (float) -view->y,
                                              (float) view->width, (float) view->height);

  graphene_rect_scale (&frame, shrink, shrink, &frame);
  graphene_rect_intersection (
      &frame, &GRAPHENE_RECT_INIT (0, 0, SOL_WIDTH * ZOOM, SOL_HEIGHT * ZOOM), &frame);
  graphene_rect_round_extents (&frame, &frame);
  return frame;
}

static void
sol_minimap_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const gboolean dark = sol_is_dark ();
  const GdkRGBA ink = dark ? (GdkRGBA){ 1, 1, 1, 1 } : (GdkRGBA){ 0.1F, 0.37F, 0.71F, 1 };
  const GdkRGBA dusk = { 0.07F, 0.1F, 0.2F, 0.5F };
  const graphene_rect_t whole = GRAPHENE_RECT_INIT (0, 0, SOL_WIDTH * ZOOM, SOL_HEIGHT * ZOOM);
  SolMinimap *self = SOL_MINIMAP (widget);
  GskRoundedRect frame = { .bounds = find_frame (self) };

  if (self->texture == NULL)
    self->texture = sol_thumbnail_new (
        sol_workbench_get_scenario (self->workbench)->layers[SOL_LAYER_TERRAIN], SOL_WIDTH,
        SOL_HEIGHT, SOL_WIDTH, ZOOM * gtk_widget_get_scale_factor (widget));
  gtk_snapshot_append_texture (snapshot, self->texture, &whole);
  if (dark)
    gtk_snapshot_append_color (snapshot, &dusk, &whole);
  gtk_snapshot_append_border (snapshot, &frame, (float[]){ 2, 2, 2, 2 },
                              (GdkRGBA[]){ ink, ink, ink, ink });
}

static void
follow_scenario (SolMinimap *self)
{
  g_clear_object (&self->texture);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
follow_view (SolMinimap *self)
{
  const graphene_rect_t frame = find_frame (self);

  gtk_widget_set_visible (
      GTK_WIDGET (self),
      sol_workbench_get_overlay_shown (self->workbench, "minimap")
          && !sol_map_view_is_fitted (sol_editor_map (self->workbench))
          && (frame.size.width < SOL_WIDTH * ZOOM || frame.size.height < SOL_HEIGHT * ZOOM));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_dragged (GtkGestureDrag *drag, double unused_x, double unused_y, SolMinimap *self)
{
  double x, y;

  if (gtk_gesture_get_point (GTK_GESTURE (drag), NULL, &x, &y))
    sol_map_view_centre_on (sol_editor_map (self->workbench), x / ZOOM, y / ZOOM);
}

static void
sol_minimap_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *least,
                     int *natural, int *least_baseline, int *natural_baseline)
{
  *least = *natural = ZOOM * (orientation == GTK_ORIENTATION_HORIZONTAL ? SOL_WIDTH : SOL_HEIGHT);
}

static void
sol_minimap_finalize (GObject *object)
{
  g_clear_object (&SOL_MINIMAP (object)->texture);
  G_OBJECT_CLASS (sol_minimap_parent_class)->finalize (object);
}

static void
sol_minimap_class_init (SolMinimapClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sol_minimap_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = sol_minimap_snapshot;
  GTK_WIDGET_CLASS (klass)->measure = sol_minimap_measure;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "minimap");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
sol_minimap_init (SolMinimap *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_dragged), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_dragged), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  sol_set_accessible_name (self, _ ("Minimap"));
}

void
sol_minimap_install (SolWorkbench *workbench)
{
  SolMinimap *self = g_object_new (SOL_TYPE_MINIMAP, "halign", GTK_ALIGN_END, "valign",
                                   GTK_ALIGN_END, "visible", FALSE, NULL);

  self->workbench = workbench;
  sol_map_view_add_card (sol_editor_map (workbench), GTK_WIDGET (self));
  sol_editor_map_add_toggle (workbench, "minimap", N_ ("Minimap"), NULL, TRUE);
  g_signal_connect_object (sol_workbench_get_document (workbench), "changed",
                           G_CALLBACK (follow_scenario), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (sol_editor_map (workbench), "viewport-changed", G_CALLBACK (follow_view),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workbench, "layers-changed", G_CALLBACK (follow_view), self,
                           G_CONNECT_SWAPPED);
}
