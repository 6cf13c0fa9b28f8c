/* Draws the land: ground, coast and borders, then what stands on each cell from north to south. */
#include "editor/draw/painter.h"

#include <math.h>

#define TOKENS_FROM 13.0 /* pixels: an object of this size lies on a disc */

/* Pixels to a cell. */
#define MIDDLE_RANGE_FROM 16.0
#define NEAR_RANGE_FROM 30.0

enum
{
  N_VARIANTS = 4,
  SIZE_STEPS = 5,
};

/* How a terrain is set down, in cells. */
typedef struct
{
  float size, rise, jitter;
  guint8 sparseness; /* only one cell in this many has a picture; 0 for all */
} Habit;

static const Habit habits[SOL_N_TERRAINS] = {
  [SOL_TERRAIN_MOUNTAINS] = { 1.85f, 0.2f, 0.17f, 0 },
  [SOL_TERRAIN_CITADEL] = { 1.7f, 0.26f, 0, 0 },
  [SOL_TERRAIN_FOREST] = { 1.3f, 0.12f, 0.15f, 0 },
  [SOL_TERRAIN_HENGE] = { 1.1f, 0.12f, 0, 0 },
  [SOL_TERRAIN_TOWER] = { 1.55f, 0.22f, 0, 0 },
  [SOL_TERRAIN_VILLAGE] = { 1.2f, 0.16f, 0, 0 },
  [SOL_TERRAIN_DOWNS] = { 1.35f, 0.05f, 0.12f, 0 },
  [SOL_TERRAIN_KEEP] = { 1.35f, 0.14f, 0, 0 },
  [SOL_TERRAIN_SNOWHALL] = { 1.1f, 0.14f, 0, 0 },
  [SOL_TERRAIN_LAKE] = { 1.15f, 0.05f, 0, 0 },
  [SOL_TERRAIN_WASTES] = { 1.0f, 0.08f, 0.2f, 7 },
  [SOL_TERRAIN_RUIN] = { 1.15f, 0.12f, 0, 0 },
  [SOL_TERRAIN_LITH] = { 1.1f, 0.1f, 0, 0 },
  [SOL_TERRAIN_CAVERN] = { 1.1f, 0.12f, 0, 0 },
  [SOL_TERRAIN_ARMY] = { 1.0f, 0, 0, 0 },
  [SOL_TERRAIN_PLAINS] = { 0.9f, 0, 0.3f, 6 },
};

/* The icons and sizes of one pass, looked up once. */
typedef struct
{
  const SolIcon *terrains[SOL_N_TERRAINS][N_VARIANTS];
  const SolIcon *objects[SOL_N_OBJECTS];
  const SolIcon *token, *separator, *mist;
  const SolTone *tones[SOL_N_TERRAINS];
  double unit; /* a cell, stepped */
  double terrain_units[SOL_N_TERRAINS], object_units[SOL_N_OBJECTS];
} Kit;

/* Each kind of picture changes size at zooms of its own, so that no one frame redraws them all. */
static double
staggered_unit (const SolPainter *painter, guint kind)
{
  double shift = exp2 (kind * 7 % 16 / (16.0 * SIZE_STEPS));

  return sol_size_step (painter->device.cell * shift, SIZE_STEPS) / shift;
}

static SolRange
range_of (double cell)
{
  return cell >= NEAR_RANGE_FROM     ? SOL_RANGE_NEAR
         : cell >= MIDDLE_RANGE_FROM ? SOL_RANGE_MIDDLE
                                     : SOL_RANGE_FAR;
}

static void
fill_kit (Kit *kit, const SolPainter *painter)
{
  /* From afar, strongholds are larger than life. */
  static const double emphasis[SOL_N_RANGES] = { 1, 1.12, 1.3 };
  SolRange range = range_of (painter->logical->cell);

  for (SolTerrain terrain = 0; terrain < SOL_N_TERRAINS; terrain++)
    {
      const SolIcon **variants = kit->terrains[terrain];

      kit->terrain_units[terrain] = staggered_unit (painter, terrain);
      if (sol_terrain_is_stronghold (terrain))
        kit->terrain_units[terrain] *= emphasis[range];
      kit->tones[terrain] = sol_theme_tone (painter->chart->theme, terrain, range);
      variants[0] = sol_icon_terrain (terrain);
      for (int i = 1; i < N_VARIANTS; i++)
        {
          variants[i] = sol_icon_find ("map/%s-%d", sol_terrains[terrain].id, i);
          if (variants[i] == NULL)
            variants[i] = variants[i > 1 && i % 2 == 1 ? i - 2 : i - 1];
        }
      /* The palette's picture is too heavy to be strewn about. */
      if (habits[terrain].sparseness != 0)
        variants[0] = variants[1];
    }
  for (SolObject object = 0; object < SOL_N_OBJECTS; object++)
    {
      kit->objects[object] = sol_icon_object (object);
      kit->object_units[object] = staggered_unit (painter, object);
    }
  kit->token = sol_icon_find ("map/token");
  kit->separator = sol_icon_mark (SOL_MARK_SEPARATOR);
  kit->mist = sol_icon_mark (SOL_MARK_MIST);
  kit->unit = sol_size_step (painter->device.cell, SIZE_STEPS);
}

/* From cells, counted from the map's northwest corner, to pixels. */
static inline SolPoint
locate (const SolPainter *painter, double x, double y)
{
  return (SolPoint){ painter->device.x + x * painter->device.cell,
                     painter->device.y + y * painter->device.cell };
}

/* Anticlockwise, against the chart's loops. */
static void
trace_sheet (const SolPainter *painter)
{
  SolPoint from = locate (painter, SOL_WIDTH + SOL_SHEET_RIM, -SOL_SHEET_RIM);
  SolPoint to = locate (painter, -SOL_SHEET_RIM, SOL_HEIGHT + SOL_SHEET_RIM);

  cairo_rectangle (painter->canvas->cr, round (from.x), round (from.y),
                   round (to.x) - round (from.x), round (to.y) - round (from.y));
}

static bool
shows_curve (const SolPainter *painter, const SolCurve *curve)
{
  return sol_canvas_shows (painter->canvas, locate (painter, curve->x[0], curve->y[0]),
                           painter->device.cell * 1.8 + 2);
}

/* Loops to fill stay closed, so what is out of sight becomes straight; to stroke, it is left out.
 */
static void
trace_curves (const SolPainter *painter, const GArray *curves, bool to_fill)
{
  cairo_t *cr = painter->canvas->cr;
  bool joined = false;

  for (guint i = 0; i < curves->len; i++)
    {
      const SolCurve *curve = &g_array_index (curves, SolCurve, i);
      bool shown = shows_curve (painter, curve);
      SolPoint p[4];

      for (int k = 0; k < 4; k++)
        p[k] = locate (painter, curve->x[k], curve->y[k]);
      if ((shown || to_fill) && (curve->starts_loop || !joined))
        cairo_move_to (cr, p[0].x, p[0].y);
      if (shown)
        cairo_curve_to (cr, p[1].x, p[1].y, p[2].x, p[2].y, p[3].x, p[3].y);
      else if (to_fill)
        cairo_line_to (cr, p[3].x, p[3].y);
      joined = shown || to_fill;
    }
}

/* Fills the sheet but for what the loops enclose. */
static void
fill_outside (const SolPainter *painter, const GArray *curves, SolColour colour)
{
  trace_sheet (painter);
  trace_curves (painter, curves, true);
  sol_raster_paint (painter->canvas, &(SolBrush){ .fill = colour });
}

static void
paint_wash (const SolPainter *painter, double opacity)
{
  cairo_t *cr = painter->canvas->cr;
  SolPoint corner = locate (painter, -SOL_SHEET_RIM, -SOL_SHEET_RIM);
  double scale = painter->device.cell / SOL_WASH_DENSITY;

  cairo_save (cr);
  cairo_translate (cr, corner.x, corner.y);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, painter->chart->wash, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  if (painter->canvas->pixels != NULL)
    {
      cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
      cairo_set_operator (cr, opacity < 1 ? CAIRO_OPERATOR_OVER : CAIRO_OPERATOR_SOURCE);
    }
  cairo_paint_with_alpha (cr, opacity);
  cairo_restore (cr);
}

static void
paint_coast (const SolPainter *painter, double opacity)
{
  const SolTheme *theme = painter->chart->theme;
  SolColour waste = theme->waste;

  waste.alpha = opacity;
  fill_outside (painter, painter->chart->coast, waste);
  trace_curves (painter, painter->chart->coast, false);
  sol_raster_paint (painter->canvas,
                    &(SolBrush){ .stroke = theme->coast,
                                 .width = 0.7 * painter->pixel + painter->device.cell * 0.025 });
}

static SolPoint
along (const SolPainter *painter, const SolCurve *curve, double t)
{
  double s = 1 - t, a = s * s * s, b = 3 * s * s * t, c = 3 * s * t * t, d = t * t * t;

  return locate (painter, a * curve->x[0] + b * curve->x[1] + c * curve->x[2] + d * curve->x[3],
                 a * curve->y[0] + b * curve->y[1] + c * curve->y[2] + d * curve->y[3]);
}

/* Dots a line along a curve, moved to its left by `offset` cells. */
static void
dot_curve (const SolPainter *painter, const SolCurve *curve, const SolIcon *dot,
           const SolTone *tone, double size, double offset)
{
  double dx = curve->x[3] - curve->x[0], dy = curve->y[3] - curve->y[0];
  double length = sqrt (dx * dx + dy * dy);
  double shift = offset * painter->device.cell / MAX (length, 0.1);
  int n = (int) (length * painter->device.cell / (size * 2.3) + 0.7);

  for (int i = 0; i < n; i++)
    {
      SolPoint at = along (painter, curve, (i + 0.5) / n);

      sol_canvas_icon (painter->canvas, dot, tone,
                       (SolPoint){ at.x + dy * shift, at.y - dx * shift }, size);
    }
}

/* Of the two curves along a border, one is drawn. The coast is border enough to nameless waste. */
static bool
is_border (const SolCurve *curve)
{
  return curve->inside > curve->outside && curve->outside != 0
             ? (curve->inside ^ curve->outside) != SOL_REGION_LAND
             : curve->outside == 0 && curve->inside < SOL_REGION_LAND;
}

static void
paint_dotted_lines (const SolPainter *painter, const Kit *kit)
{
  const SolChart *chart = painter->chart;
  const SolIcon *dot = sol_icon_find ("map/dot");
  double size = painter->pixel + kit->unit * 0.035;

  for (guint i = 0; i < chart->coast->len; i++)
    {
      const SolCurve *curve = &g_array_index (chart->coast, SolCurve, i);

      if (shows_curve (painter, curve))
        dot_curve (painter, curve, dot, &chart->theme->ripple, size * 0.8, 0.24);
    }
  for (guint i = 0; i < chart->borders->len && chart->flags & SOL_MAP_DOMAINS; i++)
    {
      const SolCurve *curve = &g_array_index (chart->borders, SolCurve, i);

      if (is_border (curve) && shows_curve (painter, curve))
        dot_curve (painter, curve, dot, &chart->theme->border, size, 0);
    }
}

static void
paint_grid (const SolPainter *painter)
{
  cairo_t *cr = painter->canvas->cr;
  SolPoint from = locate (painter, 0, 0), to = locate (painter, SOL_WIDTH, SOL_HEIGHT);

  sol_set_colour (cr, painter->chart->theme->grid);
  for (int x = 0; x <= SOL_WIDTH; x++)
    cairo_rectangle (cr, round (locate (painter, x, 0).x), from.y, 1, round (to.y) - from.y);
  cairo_fill (cr);
  for (int y = 0; y <= SOL_HEIGHT; y++)
    cairo_rectangle (cr, from.x, round (locate (painter, 0, y).y), round (to.x) - from.x, 1);
  cairo_fill (cr);
}

static bool
is_amid_mountains (const SolChart *chart, int x, int y)
{
  for (int i = 0; i < 6; i++)
    if (sol_chart_get (chart, SOL_LAYER_TERRAIN, x + i % 3 - 1, y - i / 3) != SOL_TERRAIN_MOUNTAINS)
      return false;
  return true;
}

static void
paint_terrain (const SolPainter *painter, const Kit *kit, int x, int y)
{
  SolTerrain terrain = sol_chart_get (painter->chart, SOL_LAYER_TERRAIN, x, y);
  const Habit *habit = &habits[terrain];
  guint32 luck = sol_scatter (x, y, 4);
  double size = habit->size * kit->terrain_units[terrain], rise = habit->rise;

  if (habit->sparseness != 0 && (luck >> 8) % habit->sparseness != 0)
    return;
  /* A peak keeps low where it would hide what stands behind it. */
  if (terrain == SOL_TERRAIN_MOUNTAINS
      && sol_terrain_is_feature (sol_chart_get (painter->chart, SOL_LAYER_TERRAIN, x, y - 1)))
    {
      size *= 0.75;
      rise = 0;
    }
  else if (terrain == SOL_TERRAIN_MOUNTAINS && (luck >> 16) % 3 == 0
           && is_amid_mountains (painter->chart, x, y))
    {
      size *= 1.35;
      rise = 0.42;
    }
  sol_canvas_icon (painter->canvas, kit->terrains[terrain][luck % N_VARIANTS], kit->tones[terrain],
                   locate (painter, x + 0.5 + habit->jitter * sol_jitter (x, y, 5),
                           y - 0.5 - rise + habit->jitter * 0.7 * sol_jitter (x, y, 6)),
                   size);
}

static void
paint_expanse (const SolPainter *painter, const Kit *kit, int x, int y)
{
  if (!sol_terrain_is_feature (sol_chart_get (painter->chart, SOL_LAYER_TERRAIN, x, y)))
    paint_terrain (painter, kit, x, y);
}

static void
paint_feature (const SolPainter *painter, const Kit *kit, int x, int y)
{
  SolTerrain terrain = sol_chart_get (painter->chart, SOL_LAYER_TERRAIN, x, y);

  if (sol_terrain_is_feature (terrain) && !sol_terrain_is_stronghold (terrain))
    paint_terrain (painter, kit, x, y);
}

static void
paint_stronghold (const SolPainter *painter, const Kit *kit, int x, int y)
{
  if (sol_terrain_is_stronghold (sol_chart_get (painter->chart, SOL_LAYER_TERRAIN, x, y)))
    paint_terrain (painter, kit, x, y);
}

/* The Crown and the Ring stand out at any zoom. Other objects keep to a corner of their cell, and
 * from afar are faint, lest they bury the land. */
static void
paint_object (const SolPainter *painter, const Kit *kit, SolObject object, int x, int y)
{
  double size = kit->unit * 0.48;
  SolPoint centre = locate (painter, x + 0.76, y - 0.24);

  if (object >= SOL_OBJECT_ICE_CROWN)
    size = MAX (kit->unit * 0.62, MIN (kit->unit * 1.5, 15 * painter->pixel));
  else if (size < TOKENS_FROM * painter->pixel)
    {
      const SolTone *tones = painter->chart->theme->small_object;

      sol_canvas_icon (painter->canvas, kit->objects[object], &tones[size < 7 * painter->pixel],
                       centre, kit->object_units[object] * 0.53);
      return;
    }
  sol_canvas_icon (painter->canvas, kit->token, &sol_plain_tone, centre, size * 1.05);
  sol_canvas_icon (painter->canvas, kit->objects[object], &sol_plain_tone, centre,
                   object >= SOL_OBJECT_ICE_CROWN ? size * 0.8 : kit->object_units[object] * 0.38);
}

static void
paint_marks (const SolPainter *painter, const Kit *kit, int x, int y)
{
  SolObject object = sol_chart_get (painter->chart, SOL_LAYER_OBJECT, x, y);

  if (sol_chart_get (painter->chart, SOL_LAYER_MIST, x, y))
    sol_canvas_icon (painter->canvas, kit->mist, &painter->chart->theme->land[SOL_RANGE_NEAR],
                     locate (painter, x + 0.5 + 0.12 * sol_jitter (x, y, 7),
                             y - 0.6 + 0.16 * sol_jitter (x, y, 8)),
                     kit->unit * 1.45);
  if (object != SOL_OBJECT_NOTHING)
    paint_object (painter, kit, object, x, y);
  if (sol_chart_get (painter->chart, SOL_LAYER_SEPARATOR, x, y))
    sol_canvas_icon (painter->canvas, kit->separator, &sol_plain_tone,
                     locate (painter, x + 0.26, y - 0.74), kit->unit * 0.5 + 3 * painter->pixel);
}

/* Visits the seen cells whose art may reach the canvas's area. */
static void
paint_cells (const SolPainter *painter, const Kit *kit,
             void (*paint) (const SolPainter *painter, const Kit *kit, int x, int y))
{
  const cairo_rectangle_int_t *area = &painter->canvas->area;
  double reach = SOL_ART_REACH * painter->device.cell;
  SolCell from, to;

  sol_viewport_cell_at (&painter->device, area->x - reach, area->y - reach, &from);
  sol_viewport_cell_at (&painter->device, area->x + area->width + reach,
                        area->y + area->height + reach, &to);
  for (int y = from.y; y <= to.y; y++)
    for (int x = from.x; x <= to.x; x++)
      if (!painter->chart->unseen[sol_cell_index (sol_cell (x, y))])
        paint (painter, kit, x, y);
}

void
sol_paint_land (const SolPainter *painter)
{
  cairo_t *cr = painter->canvas->cr;
  const SolChart *chart = painter->chart;
  double opacity = chart->flags & SOL_MAP_CLEAR_GROUND ? 0.25 : 1;
  Kit kit;

  fill_kit (&kit, painter);
  cairo_save (cr);
  cairo_set_tolerance (cr, 0.25);
  trace_sheet (painter);
  cairo_clip (cr);
  paint_wash (painter, opacity);
  paint_coast (painter, opacity);
  paint_dotted_lines (painter, &kit);
  if (chart->foggy)
    fill_outside (painter, chart->seen, chart->theme->fog);
  cairo_restore (cr);

  if (chart->flags & SOL_MAP_GRID)
    paint_grid (painter);
  if (chart->flags & SOL_MAP_TERRAIN)
    {
      paint_cells (painter, &kit, paint_expanse);
      paint_cells (painter, &kit, paint_feature);
      paint_cells (painter, &kit, paint_stronghold);
    }
  paint_cells (painter, &kit, paint_marks);
}
