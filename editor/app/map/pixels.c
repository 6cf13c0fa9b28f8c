/* Getting cairo's pixels into a frame cheaply, whichever renderer the window has. */
#include "editor/app/map/pixels.h"

static GskRenderNode *
new_texture_node (cairo_surface_t *surface, const graphene_rect_t *bounds)
{
  const int height = cairo_image_surface_get_height (surface);
  const gsize stride = (gsize) cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) pixels = g_bytes_new_with_free_func (
      cairo_image_surface_get_data (surface), stride * (gsize) height,
      (GDestroyNotify) cairo_surface_destroy, cairo_surface_reference (surface));
  g_autoptr (GdkTexture) texture = gdk_memory_texture_new (
      cairo_image_surface_get_width (surface), height, GDK_MEMORY_DEFAULT, pixels, stride);

  return gsk_texture_node_new (texture, bounds);
}

static GskRenderNode *
new_cairo_node (cairo_surface_t *surface, const graphene_rect_t *bounds)
{
  GskRenderNode *node = gsk_cairo_node_new (bounds);
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint (cr);
  cairo_destroy (cr);
  return node;
}

/* GTK 4.8's cairo renderer converts a whole texture, through floats, each time that it draws it. */
GskRenderNode *
sol_pixels_node_new (GtkWidget *widget, cairo_surface_t *surface)
{
  GtkNative *native = gtk_widget_get_native (widget);
  const graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (0, 0, (float) cairo_image_surface_get_width (surface),
                          (float) cairo_image_surface_get_height (surface));

  cairo_surface_set_device_scale (surface, 1, 1);
  if (native != NULL && GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (native)))
    return new_cairo_node (surface, &bounds);
  return new_texture_node (surface, &bounds);
}

void
sol_pixels_place (GtkSnapshot *snapshot, GskRenderNode *node, double x, double y, double size)
{
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT ((float) x, (float) y));
  gtk_snapshot_scale (snapshot, (float) size, (float) size);
  gtk_snapshot_append_node (snapshot, node);
  gtk_snapshot_restore (snapshot);
}

void
sol_pixels_append_recording (GtkWidget *widget, GtkSnapshot *snapshot, cairo_surface_t *recording)
{
  const double pixel = 1.0 / gtk_widget_get_scale_factor (widget);
  double x, y, width, height;
  cairo_surface_t *surface;
  GskRenderNode *node;
  cairo_t *cr;

  cairo_surface_set_device_scale (recording, 1, 1);
  cairo_recording_surface_ink_extents (recording, &x, &y, &width, &height);
  if (width < 1 || height < 1)
    return;
  surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) width, (int) height);
  cr = cairo_create (surface);
  cairo_set_source_surface (cr, recording, -x, -y);
  cairo_paint (cr);
  cairo_destroy (cr);

  node = sol_pixels_node_new (widget, surface);
  sol_pixels_place (snapshot, node, x * pixel, y * pixel, pixel);
  gsk_render_node_unref (node);
  cairo_surface_destroy (surface);
}
