/* Draws a map in two layers. The land is kept from frame to frame, moved by a pan and mended where
 * an edit touched it; the pieces and labels are stamped over a copy of it. */
#include "editor/draw/map.h"

#include "editor/draw/painter.h"

#include <math.h>
#include <string.h>

#define SPRITE_BYTES ((gsize) 16 << 20)

struct SolMap
{
  SolChart *chart;
  SolSprites *sprites;
  cairo_surface_t *land;
  SolViewport drawn;                   /* what `land` shows, in device pixels */
  SolPlaceRecord routes[SOL_N_PLACES]; /* likewise */
};

SolMap *
sol_map_new (void)
{
  SolMap *map = g_new0 (SolMap, 1);

  map->chart = sol_chart_new ();
  map->sprites = sol_sprites_new (SPRITE_BYTES);
  return map;
}

void
sol_map_free (SolMap *map)
{
  if (map == NULL)
    return;
  sol_chart_free (map->chart);
  sol_sprites_free (map->sprites);
  cairo_surface_destroy (map->land);
  g_free (map);
}

static SolPainter
make_painter (SolMap *map, const SolScenario *scenario, const SolMapStyle *style,
              const SolViewport *viewport, int scale)
{
  SolViewport device = { .x = round (viewport->x * scale),
                         .y = round (viewport->y * scale),
                         .cell = MAX (viewport->cell, 1) * scale,
                         .width = MAX (viewport->width * scale, 1),
                         .height = MAX (viewport->height * scale, 1),
                         .scale = scale };

  return (SolPainter){ NULL, map->chart, scenario, style, viewport, device, scale };
}

static cairo_rectangle_int_t
whole_area (const SolViewport *device)
{
  return (cairo_rectangle_int_t){ 0, 0, device->width, device->height };
}

static void
paint_lower (SolPainter painter, SolCanvas *canvas)
{
  painter.canvas = canvas;
  sol_paint_land (&painter);
  if (painter.style->flags & SOL_MAP_ROUTES)
    sol_paint_routes (&painter);
}

static void
paint_upper (SolPainter painter, SolCanvas *canvas)
{
  SolTokens tokens;

  painter.canvas = canvas;
  sol_tokens_lay_out (&tokens, painter.scenario, painter.style, painter.logical);
  sol_paint_pieces (&painter, &tokens);
  if (painter.style->flags & SOL_MAP_LABELS)
    sol_paint_labels (&painter, &tokens);
}

/* Adds the pixels round some cells; `reach` is in cells. */
static void
spoil_cells (cairo_region_t *stale, const SolViewport *device, SolCell a, SolCell b, double reach)
{
  SolPoint from = sol_viewport_corner (device, sol_cell (MIN (a.x, b.x), MIN (a.y, b.y)));
  double rim = reach * device->cell + 8 * device->scale;

  cairo_region_union_rectangle (
      stale, &(cairo_rectangle_int_t){ (int) (from.x - rim), (int) (from.y - rim),
                                       (int) ((abs (a.x - b.x) + 1) * device->cell + 2 * rim),
                                       (int) ((abs (a.y - b.y) + 1) * device->cell + 2 * rim) });
}

static void
spoil_links (cairo_region_t *stale, const SolViewport *device, const SolPlaceRecord *routes,
             const bool *changed)
{
  for (guint i = 0; i < SOL_N_PLACES; i++)
    for (int side = 0; side < 2; side++)
      {
        guint next = side == 0 ? routes[i].left : routes[i].right;

        if (next < SOL_N_PLACES && (changed[i] || changed[next])
            && sol_cell_is_on_map (routes[i].at) && sol_cell_is_on_map (routes[next].at))
          spoil_cells (stale, device, routes[i].at, routes[next].at, 1);
      }
}

/* Adds the old and new arrows of every place that moved, was rewired or came into sight. */
static void
spoil_routes (SolMap *map, const SolPainter *painter, cairo_region_t *stale)
{
  SolPlaceRecord before[SOL_N_PLACES];
  bool changed[SOL_N_PLACES];

  memcpy (before, map->routes, sizeof before);
  for (guint i = 0; i < SOL_N_PLACES; i++)
    {
      const SolPlace *place = &painter->scenario->places[i];
      SolPlaceRecord now = { 0 };

      if (place->used && painter->style->flags & SOL_MAP_ROUTES
          && sol_style_sees (painter->style, place->at))
        now = (SolPlaceRecord){ place->at, place->left, place->right };
      changed[i] = memcmp (&now, &map->routes[i], sizeof now) != 0;
      map->routes[i] = now;
    }
  spoil_links (stale, &painter->device, before, changed);
  spoil_links (stale, &painter->device, map->routes, changed);
}

/* What is uncovered keeps its old pixels. */
static void
scroll_image (cairo_surface_t *image, int dx, int dy)
{
  const int width = cairo_image_surface_get_width (image);
  const int columns = width - abs (dx), rows = cairo_image_surface_get_height (image) - abs (dy);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (image);

  if ((dx == 0 && dy == 0) || columns <= 0)
    return;
  cairo_surface_flush (image);
  for (int i = 0; i < rows; i++)
    {
      const gssize from = dy > 0 ? rows - 1 - i : i - dy;

      memmove (pixels + (from + dy) * width + MAX (dx, 0), pixels + from * width + MAX (-dx, 0),
               (gsize) columns * sizeof *pixels);
    }
  cairo_surface_mark_dirty (image);
}

/* Moves the land with a pan, and returns the part of it that is left to draw. */
static cairo_region_t *
follow_viewport (SolMap *map, const SolViewport *device)
{
  cairo_rectangle_int_t kept = whole_area (device);
  cairo_region_t *stale = cairo_region_create_rectangle (&kept);

  if (map->land == NULL || device->width != map->drawn.width || device->height != map->drawn.height)
    {
      cairo_surface_destroy (map->land);
      map->land = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, device->width, device->height);
    }
  else if (device->cell == map->drawn.cell && device->scale == map->drawn.scale)
    {
      kept.x = (int) (device->x - map->drawn.x);
      kept.y = (int) (device->y - map->drawn.y);
      scroll_image (map->land, kept.x, kept.y);
      cairo_region_subtract_rectangle (stale, &kept);
    }
  map->drawn = *device;
  return stale;
}

static void
redraw_land (SolMap *map, const SolPainter *painter, cairo_rectangle_int_t area)
{
  g_auto (SolCanvas) canvas = sol_canvas_for_image (map->land, area, map->sprites);

  cairo_set_operator (canvas.cr, CAIRO_OPERATOR_CLEAR);
  cairo_paint (canvas.cr);
  cairo_set_operator (canvas.cr, CAIRO_OPERATOR_OVER);
  cairo_surface_mark_dirty (map->land);
  paint_lower (*painter, &canvas);
}

static void
mend_land (SolMap *map, const SolPainter *painter)
{
  cairo_region_t *stale = follow_viewport (map, &painter->device);
  cairo_rectangle_int_t area = whole_area (&painter->device);
  SolCellSet changed;
  SolCell from, to;

  sol_chart_update (map->chart, painter->scenario, painter->style, &changed);
  if (sol_cell_set_bounds (&changed, &from, &to))
    spoil_cells (stale, &painter->device, from, to, SOL_CONTOUR_REACH);
  spoil_routes (map, painter, stale);
  cairo_region_intersect_rectangle (stale, &area);
  if (cairo_region_num_rectangles (stale) > 4)
    {
      cairo_region_get_extents (stale, &area);
      cairo_region_union_rectangle (stale, &area);
    }
  for (int i = 0; i < cairo_region_num_rectangles (stale); i++)
    {
      cairo_region_get_rectangle (stale, i, &area);
      redraw_land (map, painter, area);
    }
  cairo_region_destroy (stale);
}

cairo_surface_t *
sol_map_render (SolMap *map, const SolScenario *scenario, const SolMapStyle *style,
                const SolViewport *viewport)
{
  SolPainter painter = make_painter (map, scenario, style, viewport, MAX (viewport->scale, 1));
  cairo_rectangle_int_t area = whole_area (&painter.device);
  cairo_surface_t *frame =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area.width, area.height);
  g_auto (SolCanvas) canvas = sol_canvas_for_image (frame, area, map->sprites);

  mend_land (map, &painter);
  memcpy (canvas.pixels, cairo_image_surface_get_data (map->land),
          (gsize) area.width * (gsize) area.height * sizeof *canvas.pixels);
  paint_upper (painter, &canvas);
  return frame;
}

void
sol_map_draw (SolMap *map, cairo_t *cr, const SolScenario *scenario, const SolMapStyle *style,
              const SolViewport *viewport)
{
  cairo_surface_t *frame = sol_map_render (map, scenario, style, viewport);
  int scale = MAX (viewport->scale, 1);

  cairo_surface_set_device_scale (frame, scale, scale);
  cairo_save (cr);
  cairo_set_source_surface (cr, frame, 0, 0);
  cairo_paint (cr);
  cairo_restore (cr);
  cairo_surface_destroy (frame);
}

void
sol_map_print (SolMap *map, cairo_t *cr, const SolScenario *scenario, const SolMapStyle *style,
               const SolViewport *viewport)
{
  SolPainter painter = make_painter (map, scenario, style, viewport, 1);
  cairo_rectangle_int_t area = whole_area (&painter.device);
  cairo_surface_t *target = cairo_get_target (cr);
  g_auto (SolCanvas) canvas = cairo_surface_get_type (target) == CAIRO_SURFACE_TYPE_IMAGE
                                  ? sol_canvas_for_image (target, area, map->sprites)
                                  : sol_canvas_for_paths (cr, area, map->sprites);
  SolCellSet changed;

  sol_chart_update (map->chart, scenario, style, &changed);
  map->drawn.cell = 0; /* the kept land has missed these changes */
  paint_lower (painter, &canvas);
  paint_upper (painter, &canvas);
}
