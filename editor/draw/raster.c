/* Turns outlines into pixels by exact area. Each edge notes, in the pixels that it crosses, how the
 * cover changes from there eastwards. A sweep then visits only those, and fills the runs between.
 */
#include "editor/draw/raster.h"

#include <math.h>

#define ROUNDNESS 0.12f /* pixels by which a rounded corner may fall short */
#define MOST_WORDS 2048 /* of marks in a plate, which keeps its changes to half a megabyte */

typedef struct
{
  float x, y;
} Point;

/* A thread's working space, which is all zero between shapes. */
typedef struct
{
  GArray *changes, *marks, *points;
} Scratch;

/* The part of the canvas that one shape may touch. */
typedef struct
{
  int left, top, width, height;
  int words;      /* of marks in a row; a row of changes is 64 times as long */
  float *changes; /* of cover */
  guint64 *marks; /* a bit for each change */
  Point pen;
} Plate;

static void
free_scratch (gpointer data)
{
  Scratch *scratch = data;

  g_array_unref (scratch->changes);
  g_array_unref (scratch->marks);
  g_array_unref (scratch->points);
  g_free (scratch);
}

static Scratch *
get_scratch (void)
{
  static GPrivate key = G_PRIVATE_INIT (free_scratch);
  Scratch *scratch = g_private_get (&key);

  if (scratch == NULL)
    {
      scratch = g_new (Scratch, 1);
      *scratch = (Scratch){ g_array_new (FALSE, TRUE, 64 * sizeof (float)),
                            g_array_new (FALSE, TRUE, sizeof (guint64)),
                            g_array_new (FALSE, FALSE, sizeof (Point)) };
      g_private_set (&key, scratch);
    }
  return scratch;
}

/* ---- Edges ---- */

/* An edge falls by `drop` within one pixel, and on average is `across` of the way over it. */
static inline void
note (const Plate *plate, gsize pixel, float drop, float across)
{
  plate->changes[pixel] += drop - drop * across;
  plate->changes[pixel + 1] += drop * across;
  plate->marks[pixel / 64] |= (guint64) 1 << pixel % 64;
}

/* The part of an edge that lies in one row. All that is west of the plate counts at its rim. */
static inline void
cross_row (const Plate *plate, gsize row, float west, float east, float drop)
{
  if (east <= 0)
    {
      note (plate, row, drop, 0);
      return;
    }
  if (west >= (float) plate->width)
    return;

  int x = (int) west;

  if (west >= 0 && east <= (float) (x + 1))
    {
      note (plate, row + (gsize) x, drop, (west + east) / 2 - (float) x);
      return;
    }

  float slope = drop / (east - west);

  if (west < 0)
    {
      note (plate, row, -west * slope, 0);
      west = 0;
      x = 0;
    }
  for (; west < east && x < plate->width; x++)
    {
      float next = MIN ((float) (x + 1), east);

      note (plate, row + (gsize) x, (next - west) * slope, (west + next) / 2 - (float) x);
      west = next;
    }
}

static void
edge_to (Plate *plate, Point to)
{
  bool falls = to.y > plate->pen.y;
  Point upper = falls ? plate->pen : to, lower = falls ? to : plate->pen;
  float y = MAX (upper.y, 0), end = MIN (lower.y, (float) plate->height), sign = falls ? 1 : -1;

  plate->pen = to;
  if (y >= end)
    return;

  float lean = (lower.x - upper.x) / (lower.y - upper.y), x = upper.x + (y - upper.y) * lean;

  for (int row = (int) y; y < end; row++)
    {
      float next_y = MIN ((float) (row + 1), end), next_x = upper.x + (next_y - upper.y) * lean;

      cross_row (plate, (gsize) row * (gsize) plate->words * 64, MIN (x, next_x), MAX (x, next_x),
                 (next_y - y) * sign);
      x = next_x;
      y = next_y;
    }
}

static void
outline_polygon (Plate *plate, const Point *points, int n)
{
  plate->pen = points[n - 1];
  for (int i = 0; i < n; i++)
    edge_to (plate, points[i]);
}

/* ---- Lines ---- */

static inline Point
offset (Point point, Point normal, float radius)
{
  return (Point){ point.x + normal.x * radius, point.y + normal.y * radius };
}

/* The unit vector to the left of the way between two points that differ. */
static inline Point
left_of (Point from, Point to)
{
  float dx = to.x - from.x, dy = to.y - from.y, scale = 1 / sqrtf (dx * dx + dy * dy);

  return (Point){ dy * scale, -dx * scale };
}

/* Goes clockwise round a corner, by up to half a turn. */
static void
round_corner (Plate *plate, Point corner, Point from, Point to, float radius)
{
  float cosine = from.x * to.x + from.y * to.y;

  if (radius * (1 - cosine) < 4 * ROUNDNESS)
    {
      edge_to (plate, offset (corner, to, radius));
      return;
    }

  Point middle = left_of (from, to);

  round_corner (plate, corner, from, middle, radius);
  round_corner (plate, corner, middle, to, radius);
}

/* Goes out along the left of a line and back along its right. */
static void
outline_line (Plate *plate, const Point *points, int n, float radius)
{
  Point before = left_of (points[1], points[0]);

  plate->pen = offset (points[0], before, radius);
  for (int i = 0; i < 2 * (n - 1); i++)
    {
      Point from = points[n - 1 - abs (n - 1 - i)], to = points[n - 1 - abs (n - 2 - i)];
      Point normal = left_of (from, to);

      if (before.x * normal.y - before.y * normal.x > -0.001f)
        round_corner (plate, from, before, normal, radius);
      else
        {
          /* Inside a sharp bend, a short cut would bite into the line. */
          if (radius * (1 - before.x * normal.x - before.y * normal.y) > 4 * ROUNDNESS)
            edge_to (plate, from);
          edge_to (plate, offset (from, normal, radius));
        }
      edge_to (plate, offset (to, normal, radius));
      before = normal;
    }
}

/* ---- Pixels ---- */

static inline guint32
thin (guint32 colour, float cover)
{
  return sol_pixel_scale (colour, (guint32) (MIN (fabsf (cover), 1) * 255 + 0.5f));
}

static inline void
fill_run (guint32 *pixels, int from, int to, guint32 colour, float cover)
{
  if (from >= to || fabsf (cover) < 0.002f)
    return;
  colour = thin (colour, cover);
  if (colour >> 24 == 0xFF)
    {
#pragma omp simd
      for (int x = from; x < to; x++)
        pixels[x] = colour;
      return;
    }
#pragma omp simd
  for (int x = from; x < to; x++)
    pixels[x] = sol_pixel_over (colour, pixels[x]);
}

/* A mark stands for its own change and the next. */
static inline void
sweep_row (const Plate *plate, float *changes, guint64 *marks, guint32 *pixels, guint32 colour)
{
  float cover = 0;
  int done = 0;

  for (int word = 0; word < plate->words; word++)
    for (; marks[word] != 0; marks[word] &= marks[word] - 1)
      {
        int x = word * 64 + __builtin_ctzll (marks[word]);

        if (x > done)
          {
            cover += changes[done];
            changes[done] = 0;
            fill_run (pixels, done, x, colour, cover);
          }
        cover += changes[x];
        changes[x] = 0;
        pixels[x] = sol_pixel_over (thin (colour, cover), pixels[x]);
        done = x + 1;
      }
  fill_run (pixels, done, plate->width, colour, cover + changes[done]);
  changes[done] = 0;
}

static void
sweep (const SolCanvas *canvas, const Plate *plate, guint32 colour)
{
  for (gssize y = 0; y < plate->height; y++)
    sweep_row (plate, plate->changes + y * plate->words * 64, plate->marks + y * plate->words,
               canvas->pixels + (plate->top + y) * canvas->stride + plate->left, colour);
}

/* ---- Slender lines, which need no plate ---- */

/* The canvas, perhaps turned so that a line runs more along it than across. */
typedef struct
{
  int from, to; /* its area */
  gssize step;  /* in pixels */
} Axis;

/* Each step along takes one short run across. */
static void
rule (guint32 *pixels, Axis along, Axis across, SolPoint a, SolPoint b, double radius,
      guint32 colour)
{
  int from = (int) CLAMP (ceil (MIN (a.x, b.x) - 0.5), along.from, along.to);
  int to = (int) CLAMP (ceil (MAX (a.x, b.x) - 0.5), along.from, along.to);

  if (from == to || MAX (a.y, b.y) + 2 * radius < across.from
      || MIN (a.y, b.y) - 2 * radius > across.to)
    return;

  double slope = (b.y - a.y) / (b.x - a.x), half = radius * sqrt (1 + slope * slope);

  for (int x = from; x < to; x++)
    {
      double middle = a.y + (x + 0.5 - a.x) * slope;
      int low = (int) (CLAMP (middle - half, across.from, across.to) * 256);
      int high = (int) (CLAMP (middle + half, across.from, across.to) * 256);
      guint32 *pixel = pixels + x * along.step + low / 256 * across.step;

      for (int next; low < high; low = next, pixel += across.step)
        {
          next = MIN ((low | 255) + 1, high);
          *pixel =
              sol_pixel_over (sol_pixel_scale (colour, (guint32) MIN (next - low, 255)), *pixel);
        }
    }
}

static inline SolPoint
point_of (const cairo_path_data_t *data, bool turned)
{
  return turned ? (SolPoint){ data->point.y, data->point.x }
                : (SolPoint){ data->point.x, data->point.y };
}

static void
rule_path (const SolCanvas *canvas, const cairo_path_t *path, double radius, guint32 colour)
{
  const cairo_rectangle_int_t *area = &canvas->area;
  const Axis axes[] = { { area->x, area->x + area->width, 1 },
                        { area->y, area->y + area->height, canvas->stride } };
  const cairo_path_data_t *first = path->data + 1, *last = path->data + path->num_data - 1;
  bool steep = fabs (last->point.y - first->point.y) > fabs (last->point.x - first->point.x);

  for (const cairo_path_data_t *data = first; data < last; data += 2)
    rule (canvas->pixels, axes[steep], axes[!steep], point_of (data, steep),
          point_of (data + 2, steep), radius, colour);
}

/* ---- Paths ---- */

/* False if the path is out of sight. */
static bool
lay_plate (Plate *plate, const SolCanvas *canvas, const cairo_path_t *path, double rim)
{
  const cairo_rectangle_int_t *area = &canvas->area;
  SolPoint least = { G_MAXINT16, G_MAXINT16 }, most = { 0, 0 };

  for (const cairo_path_data_t *step = path->data; step < path->data + path->num_data;
       step += step->header.length)
    if (step->header.type != CAIRO_PATH_CLOSE_PATH)
      {
        least = (SolPoint){ MIN (least.x, step[1].point.x), MIN (least.y, step[1].point.y) };
        most = (SolPoint){ MAX (most.x, step[1].point.x), MAX (most.y, step[1].point.y) };
      }
  plate->left = (int) MAX (least.x - rim, area->x);
  plate->top = (int) MAX (least.y - rim, area->y);
  plate->width = (int) MIN (most.x + rim + 1, area->x + area->width) - plate->left;
  plate->height = (int) MIN (most.y + rim + 1, area->y + area->height) - plate->top;
  plate->words = plate->width / 64 + 1;
  return plate->width > 0 && plate->height > 0;
}

static void
lend_scratch (Plate *plate)
{
  Scratch *scratch = get_scratch ();
  guint size = (guint) (plate->words * plate->height);

  if (size > scratch->marks->len)
    {
      g_array_set_size (scratch->changes, size);
      g_array_set_size (scratch->marks, size);
    }
  plate->changes = (float *) scratch->changes->data;
  plate->marks = (guint64 *) scratch->marks->data;
}

/* Outlines each part of a flat path: its inside, or with a radius the line along it. */
static void
outline_path (Plate *plate, const cairo_path_t *path, float radius)
{
  const cairo_path_data_t *step = path->data, *end = step + path->num_data;
  Point *points = (Point *) g_array_set_size (get_scratch ()->points, (guint) path->num_data)->data;

  while (step < end)
    {
      int n = 0;

      do
        {
          Point point = step->header.type == CAIRO_PATH_CLOSE_PATH
                            ? points[0]
                            : (Point){ (float) (step[1].point.x - plate->left),
                                       (float) (step[1].point.y - plate->top) };

          if (n == 0 || point.x != points[n - 1].x || point.y != points[n - 1].y)
            points[n++] = point;
          step += step->header.length;
        }
      while (step < end && step->header.type != CAIRO_PATH_MOVE_TO);
      if (n > 1 && radius > 0)
        outline_line (plate, points, n, radius);
      else if (n > 1)
        outline_polygon (plate, points, n);
    }
}

static void
etch_band (const SolCanvas *canvas, Plate *plate, const cairo_path_t *path, const SolBrush *brush,
           double radius)
{
  lend_scratch (plate);
  if (brush->fill.alpha > 0)
    {
      outline_path (plate, path, 0);
      sweep (canvas, plate, sol_pixel_of (brush->fill));
    }
  if (radius > 0)
    {
      outline_path (plate, path, (float) radius);
      sweep (canvas, plate, sol_pixel_of (brush->stroke));
    }
}

/* A shape as large as a coast is done in several bands. */
static void
etch_path (const SolCanvas *canvas, const cairo_path_t *path, const SolBrush *brush, double radius)
{
  Plate plate;

  if (!lay_plate (&plate, canvas, path, radius))
    return;
  for (const int bottom = plate.top + plate.height; plate.top < bottom; plate.top += plate.height)
    {
      plate.height = MIN (bottom - plate.top, MAX (MOST_WORDS / plate.words, 1));
      etch_band (canvas, &plate, path, brush, radius);
    }
}

static void
paint_pixels (const SolCanvas *canvas, const SolBrush *brush)
{
  cairo_matrix_t matrix;

  cairo_get_matrix (canvas->cr, &matrix);
  cairo_identity_matrix (canvas->cr);

  cairo_path_t *path = cairo_copy_path_flat (canvas->cr);
  double radius = brush->stroke.alpha > 0 ? brush->width * matrix.xx / 2 : 0;

  if (path->num_data > 0 && brush->slender)
    rule_path (canvas, path, radius, sol_pixel_of (brush->stroke));
  else if (path->num_data > 0)
    etch_path (canvas, path, brush, radius);
  cairo_path_destroy (path);
  cairo_set_matrix (canvas->cr, &matrix);
}

static void
paint_paths (cairo_t *cr, const SolBrush *brush)
{
  if (brush->fill.alpha > 0)
    {
      sol_set_colour (cr, brush->fill);
      cairo_fill_preserve (cr);
    }
  if (brush->stroke.alpha > 0)
    {
      sol_set_colour (cr, brush->stroke);
      cairo_set_line_width (cr, brush->width);
      cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
      cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
      cairo_stroke (cr);
    }
}

void
sol_raster_paint (const SolCanvas *canvas, const SolBrush *brush)
{
  if (canvas->pixels != NULL)
    paint_pixels (canvas, brush);
  else
    paint_paths (canvas->cr, brush);
  cairo_new_path (canvas->cr);
}
