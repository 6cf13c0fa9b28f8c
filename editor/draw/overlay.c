/* Outlines, arrows and labels to draw over the map. */
#include "editor/draw/overlay.h"

#include "editor/draw/painter.h"

#include <math.h>

#define MOST_RINGED 8 /* cells */
#define CASING SOL_RGBA (0xffffff, 0.85)

/* A corner of the grid, on a whole pixel so that edges are sharp and quick to fill. */
static SolPoint
grid_point (const SolViewport *viewport, int x, int y)
{
  SolPoint corner = sol_viewport_corner (viewport, sol_cell (x, y));

  return (SolPoint){ round (corner.x), round (corner.y) };
}

/* Finds the next run of set bits at or after `*end`. */
static bool
next_run (guint64 bits, int *start, int *end)
{
  for (*start = *end; *start < SOL_WIDTH && !(bits >> *start & 1); ++*start)
    continue;
  for (*end = *start; *end < SOL_WIDTH && bits >> *end & 1; ++*end)
    continue;
  return *start < SOL_WIDTH;
}

static void
trace_cells (cairo_t *cr, const SolViewport *viewport, const SolCellSet *cells)
{
  cairo_new_path (cr);
  for (int y = 1; y <= SOL_HEIGHT; y++)
    for (int start, end = 0;
         cells->rows[y - 1] != 0 && next_run (cells->rows[y - 1], &start, &end);)
      {
        SolPoint from = grid_point (viewport, start, y), to = grid_point (viewport, end, y + 1);

        cairo_rectangle (cr, from.x, from.y, to.x - from.x, to.y - from.y);
      }
}

void
sol_overlay_shade (cairo_t *cr, const SolViewport *viewport, const SolCellSet *cells,
                   SolColour colour)
{
  trace_cells (cr, viewport, cells);
  sol_set_colour (cr, colour);
  cairo_fill (cr);
}

void
sol_overlay_hatch (cairo_t *cr, const SolViewport *viewport, const SolCellSet *cells,
                   SolColour colour)
{
  enum
  {
    SPACING = 8,
    TILE = 8 * SPACING,
  };
  int scale = MAX (viewport->scale, 1);
  cairo_surface_t *tile =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, TILE * scale, TILE * scale);

  cairo_surface_set_device_scale (tile, scale, scale);

  cairo_t *lines = cairo_create (tile);

  for (int x = 0; x <= 2 * TILE; x += SPACING)
    {
      cairo_move_to (lines, x + 1, -1);
      cairo_line_to (lines, x - TILE - 1, TILE + 1);
    }
  sol_set_colour (lines, colour);
  cairo_set_line_width (lines, 1.5);
  cairo_stroke (lines);
  cairo_destroy (lines);

  cairo_save (cr);
  cairo_set_source_surface (cr, tile, round (viewport->x), round (viewport->y));
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_REPEAT);
  trace_cells (cr, viewport, cells);
  cairo_fill (cr);
  cairo_restore (cr);
  cairo_surface_destroy (tile);
}

static void
trace_side (cairo_t *cr, const SolViewport *viewport, SolPoint from, SolPoint to)
{
  if (to.x < -2 || to.y < -2 || from.x > viewport->width + 2 || from.y > viewport->height + 2)
    return;
  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, to.x, to.y);
}

static void
trace_outline (cairo_t *cr, const SolViewport *viewport, const SolCellSet *cells)
{
  cairo_new_path (cr);
  for (int y = 1; y <= SOL_HEIGHT + 1; y++)
    {
      guint64 row = y <= SOL_HEIGHT ? cells->rows[y - 1] : 0;
      guint64 above = y > 1 ? cells->rows[y - 2] : 0;

      for (int start, end = 0; next_run (row ^ above, &start, &end);)
        trace_side (cr, viewport, grid_point (viewport, start, y), grid_point (viewport, end, y));
      for (int start, end = 0; next_run (row, &start, &end);)
        {
          trace_side (cr, viewport, grid_point (viewport, start, y),
                      grid_point (viewport, start, y + 1));
          trace_side (cr, viewport, grid_point (viewport, end, y),
                      grid_point (viewport, end, y + 1));
        }
    }
}

/* Strokes the path in a colour over a wider white line. */
static void
stroke_cased (cairo_t *cr, SolColour colour, double width, bool dashed)
{
  static const double dashes[] = { 3, 5 };

  sol_set_colour (cr, CASING);
  cairo_set_line_width (cr, width + 2);
  cairo_stroke_preserve (cr);
  sol_set_colour (cr, colour);
  cairo_set_line_width (cr, width);
  cairo_set_dash (cr, dashes, dashed ? 2 : 0, 0);
  cairo_stroke (cr);
}

void
sol_overlay_outline (cairo_t *cr, const SolViewport *viewport, const SolCellSet *cells,
                     SolColour colour, bool dashed)
{
  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_SQUARE);
  trace_outline (cr, viewport, cells);
  stroke_cased (cr, colour, 2, dashed);
  cairo_restore (cr);
}

void
sol_overlay_ring (cairo_t *cr, const SolViewport *viewport, SolCell cell, SolColour colour)
{
  SolPoint centre = sol_viewport_centre (viewport, cell);

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_arc (cr, centre.x, centre.y, viewport->cell * 0.7 + 3, 0, 2 * G_PI);
  stroke_cased (cr, colour, 2, false);
  cairo_restore (cr);
}

/* The point at a distance from one point towards another. */
static SolPoint
towards (SolPoint from, SolPoint to, double distance)
{
  double share = distance / MAX (hypot (to.x - from.x, to.y - from.y), 0.001);

  return (SolPoint){ from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share };
}

static double
head_length (double width)
{
  return 3 + width * 2.6;
}

static void
fill_head (const SolCanvas *canvas, SolPoint from, SolPoint tip, SolColour colour, double width)
{
  cairo_t *cr = canvas->cr;
  SolPoint base = towards (tip, from, head_length (width));
  double dx = (tip.x - base.x) * 0.42, dy = (tip.y - base.y) * 0.42;

  cairo_move_to (cr, tip.x, tip.y);
  cairo_line_to (cr, base.x + dy, base.y - dx);
  cairo_line_to (cr, base.x - dy, base.y + dx);
  sol_raster_paint (canvas, &(SolBrush){ .fill = colour });
}

/* From the midpoint of two points (0) out to the control point of the arrow between them (1). */
static SolPoint
bend (SolPoint from, SolPoint to, double cell, double share)
{
  double length = MAX (hypot (to.x - from.x, to.y - from.y), 1);
  double aside = MIN (0.12, cell * 0.8 / length) * share;

  return (SolPoint){ (from.x + to.x) / 2 + (to.y - from.y) * aside,
                     (from.y + to.y) / 2 - (to.x - from.x) * aside };
}

SolPoint
sol_overlay_arrow_middle (const SolViewport *viewport, SolCell from, SolCell to)
{
  return bend (sol_viewport_centre (viewport, from), sol_viewport_centre (viewport, to),
               viewport->cell, 0.55);
}

void
sol_draw_arrow (const SolCanvas *canvas, SolPoint from, SolPoint to, double cell, SolColour colour,
                double width, double short_by)
{
  cairo_t *cr = canvas->cr;
  double length = hypot (to.x - from.x, to.y - from.y);

  if (length < 1)
    return;

  SolPoint middle = bend (from, to, cell, 1);
  double gap = cell / 2;
  SolPoint start = towards (from, middle, MIN (gap, length / 5));
  SolPoint tip = towards (to, middle, MIN (gap, length / 5) + MIN (short_by, length / 5));
  SolPoint end = towards (tip, middle, head_length (width) * 0.9);

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_set_tolerance (cr, 0.25);
  cairo_move_to (cr, start.x, start.y);
  cairo_curve_to (cr, (start.x + 2 * middle.x) / 3, (start.y + 2 * middle.y) / 3,
                  (end.x + 2 * middle.x) / 3, (end.y + 2 * middle.y) / 3, end.x, end.y);
  sol_raster_paint (canvas, &(SolBrush){ .stroke = colour, .width = width, .slender = true });
  fill_head (canvas, middle, tip, colour, width);
  cairo_restore (cr);
}

static double
line_width (const SolViewport *viewport)
{
  return 1.5 + viewport->cell * 0.03;
}

void
sol_overlay_arrow (cairo_t *cr, const SolViewport *viewport, SolCell from, SolCell to,
                   SolColour colour, bool dashed)
{
  double width = line_width (viewport);

  cairo_save (cr);
  cairo_set_dash (cr, (double[]){ width * 2, width * 3.5 }, dashed ? 2 : 0, 0);
  sol_draw_arrow (&(SolCanvas){ .cr = cr }, sol_viewport_centre (viewport, from),
                  sol_viewport_centre (viewport, to), viewport->cell, colour, width, 0);
  cairo_restore (cr);
}

void
sol_overlay_path (cairo_t *cr, const SolViewport *viewport, const SolCell *cells, guint n_cells,
                  SolColour colour)
{
  double width = line_width (viewport);

  while (n_cells >= 2 && sol_cell_equal (cells[n_cells - 1], cells[n_cells - 2]))
    n_cells--;
  if (n_cells < 2)
    return;

  SolPoint before = sol_viewport_centre (viewport, cells[n_cells - 2]);
  SolPoint tip = sol_viewport_centre (viewport, cells[n_cells - 1]);

  cairo_save (cr);
  cairo_new_path (cr);
  for (guint i = 0; i < n_cells; i++)
    {
      SolPoint point = i + 1 < n_cells ? sol_viewport_centre (viewport, cells[i])
                                       : towards (tip, before, head_length (width) * 0.7);

      cairo_line_to (cr, point.x, point.y);
    }
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  stroke_cased (cr, colour, width, false);
  fill_head (&(SolCanvas){ .cr = cr }, before, tip, colour, width);
  cairo_restore (cr);
}

void
sol_overlay_label (cairo_t *cr, SolPoint centre, const char *text, SolColour colour)
{
  SolPen pen = { .face = SOL_FACE_FIGURES, .size = 11, .colour = SOL_RGB (0xffffff) };
  g_autoptr (PangoLayout) layout = sol_lettering_new (text, pen.face);
  SolPoint extent = sol_lettering_measure (layout, pen.size);
  double radius = extent.y / 2 + 2, reach = MAX (extent.x / 2 - 3, 0);

  cairo_new_path (cr);
  cairo_arc (cr, centre.x + reach, centre.y, radius, -G_PI_2, G_PI_2);
  cairo_arc (cr, centre.x - reach, centre.y, radius, G_PI_2, 3 * G_PI_2);
  sol_set_colour (cr, colour);
  cairo_fill (cr);
  sol_lettering_draw (cr, layout, &pen, centre.x - extent.x / 2, centre.y - extent.y / 2);
}

void
sol_overlay_point_out (cairo_t *cr, const SolViewport *viewport, const SolCellSet *cells,
                       SolColour colour)
{
  if (sol_cell_set_count (cells) <= MOST_RINGED)
    {
      SOL_FOR_CELLS (cell, cells)
        sol_overlay_ring (cr, viewport, cell, colour);
      return;
    }
  sol_overlay_shade (cr, viewport, cells,
                     (SolColour){ colour.red, colour.green, colour.blue, 0.15 });
  sol_overlay_outline (cr, viewport, cells, colour, false);
}
