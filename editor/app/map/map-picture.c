/* The map as a texture, kept for as long as nothing that it shows changes. */
#include "editor/app/map/map-picture.h"

struct SolMapPicture
{
  GtkWidget *widget;
  SolMap *map;

  SolScenario scenario;
  SolMapStyle style; /* points at the two sets below, or at nothing */
  SolCellSet seen;
  SolPieceSet selected;
  cairo_surface_t *tracing; /* on paper, so opaque */

  GdkTexture *texture;
  SolViewport drawn; /* what the texture shows */
  gboolean stale;
};

SolMapPicture *
sol_map_picture_new (GtkWidget *widget)
{
  SolMapPicture *self = g_new0 (SolMapPicture, 1);

  self->widget = widget;
  self->map = sol_map_new ();
  self->style.flags = SOL_MAP_USUAL;
  self->stale = TRUE;
  sol_scenario_clear (&self->scenario);
  return self;
}

void
sol_map_picture_free (SolMapPicture *self)
{
  g_clear_pointer (&self->tracing, cairo_surface_destroy);
  g_clear_object (&self->texture);
  sol_map_free (self->map);
  g_free (self);
}

static void
invalidate (SolMapPicture *self)
{
  self->stale = TRUE;
  gtk_widget_queue_draw (self->widget);
}

void
sol_map_picture_set_scenario (SolMapPicture *self, const SolScenario *scenario)
{
  self->scenario = *scenario;
  invalidate (self);
}

void
sol_map_picture_set_style (SolMapPicture *self, const SolMapStyle *style)
{
  self->style = *style;
  if (style->seen != NULL)
    self->style.seen = memmove (&self->seen, style->seen, sizeof self->seen);
  if (style->selected != NULL)
    self->style.selected = memmove (&self->selected, style->selected, sizeof self->selected);
  invalidate (self);
}

const SolMapStyle *
sol_map_picture_get_style (SolMapPicture *self)
{
  return &self->style;
}

static cairo_surface_t *
lay_on_paper (cairo_surface_t *picture, double opacity)
{
  cairo_surface_t *sheet =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, cairo_image_surface_get_width (picture),
                                  cairo_image_surface_get_height (picture));
  cairo_t *cr = cairo_create (sheet);

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_set_source_surface (cr, picture, 0, 0);
  cairo_paint_with_alpha (cr, opacity);
  cairo_destroy (cr);
  return sheet;
}

void
sol_map_picture_set_tracing (SolMapPicture *self, cairo_surface_t *tracing, double opacity)
{
  g_clear_pointer (&self->tracing, cairo_surface_destroy);
  if (tracing != NULL)
    self->tracing = lay_on_paper (tracing, opacity);
  invalidate (self);
}

GdkTexture *
sol_texture_for_surface (cairo_surface_t *surface)
{
  const int height = cairo_image_surface_get_height (surface);
  const gsize stride = (gsize) cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) pixels = NULL;

  cairo_surface_flush (surface);
  pixels = g_bytes_new_with_free_func (
      cairo_image_surface_get_data (surface), stride * (gsize) height,
      (GDestroyNotify) cairo_surface_destroy, cairo_surface_reference (surface));
  return gdk_memory_texture_new (cairo_image_surface_get_width (surface), height,
                                 GDK_MEMORY_DEFAULT, pixels, stride);
}

static void
paint_tracing (cairo_t *cr, cairo_surface_t *tracing, const SolViewport *viewport)
{
  const int width = cairo_image_surface_get_width (tracing);
  const int height = cairo_image_surface_get_height (tracing);

  cairo_save (cr);
  cairo_translate (cr, viewport->x, viewport->y);
  cairo_scale (cr, viewport->cell * SOL_WIDTH / width, viewport->cell * SOL_HEIGHT / height);
  cairo_set_source_surface (cr, tracing, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_rectangle (cr, 0, 0, width, height);
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
render (SolMapPicture *self, const SolViewport *viewport)
{
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, viewport->width * viewport->scale, viewport->height * viewport->scale);
  SolMapStyle style = self->style;
  cairo_t *cr;

  cairo_surface_set_device_scale (surface, viewport->scale, viewport->scale);
  cr = cairo_create (surface);
  if (self->tracing != NULL)
    {
      paint_tracing (cr, self->tracing, viewport);
      style.flags |= SOL_MAP_CLEAR_GROUND;
    }
  sol_map_draw (self->map, cr, &self->scenario, &style, viewport);
  cairo_destroy (cr);

  g_clear_object (&self->texture);
  self->texture = sol_texture_for_surface (surface);
  self->drawn = *viewport;
  self->stale = FALSE;
  cairo_surface_destroy (surface);
}

static gboolean
same_viewport (const SolViewport *a, const SolViewport *b)
{
  return a->x == b->x && a->y == b->y && a->cell == b->cell && a->width == b->width
         && a->height == b->height && a->scale == b->scale;
}

void
sol_map_picture_snapshot (SolMapPicture *self, GtkSnapshot *snapshot, const SolViewport *viewport)
{
  if (self->stale || !same_viewport (&self->drawn, viewport))
    render (self, viewport);
  gtk_snapshot_append_texture (
      snapshot, self->texture,
      &GRAPHENE_RECT_INIT (0, 0, (float) viewport->width, (float) viewport->height));
}
