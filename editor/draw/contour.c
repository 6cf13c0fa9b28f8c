/* Walks round regions of cells, and rounds the walks into B-splines. */
#include "editor/draw/contour.h"

#include "editor/draw/icon.h"

#define WOBBLE 0.11f   /* cells: how far a corner strays, as if drawn by hand */
#define RELAXING 0.16f /* how far a corner is drawn towards each neighbour, to flatten stairs */
#define SMALL_LOOP 6   /* corners: relaxing would shrink such a loop into its cell */

typedef struct
{
  float x, y;
  guint8 outside; /* of the side that starts here */
} Corner;

/* Side 0 is the north one, walked eastwards; the rest follow clockwise. */
static const int along_x[4] = { 1, 0, -1, 0 }, along_y[4] = { 0, 1, 0, -1 };
static const int start_x[4] = { 0, 1, 1, 0 }, start_y[4] = { 0, 0, 1, 1 };

static inline guint8
region_at (const guint8 *regions, int x, int row)
{
  return sol_is_on_map (x, row + 1) ? regions[row * SOL_WIDTH + x] : 0;
}

static inline guint8
region_across (const guint8 *regions, int x, int row, int side)
{
  return region_at (regions, x + along_y[side], row - along_x[side]);
}

static void
walk_loop (const guint8 *regions, guint8 *walked, int x, int row, int side, GArray *corners)
{
  guint8 region = region_at (regions, x, row);

  g_array_set_size (corners, 0);
  while (!(walked[row * SOL_WIDTH + x] >> side & 1))
    {
      int cx = x + start_x[side], cy = row + start_y[side];
      int next_x = x + along_x[side], next_row = row + along_y[side];
      Corner corner = { (float) cx + WOBBLE * (float) sol_jitter (cx, cy, 1),
                        (float) cy + WOBBLE * (float) sol_jitter (cx, cy, 2),
                        region_across (regions, x, row, side) };

      g_array_append_val (corners, corner);
      walked[row * SOL_WIDTH + x] |= (guint8) (1 << side);
      if (region_at (regions, next_x, next_row) != region)
        {
          side = (side + 1) % 4;
          continue;
        }
      x = next_x;
      row = next_row;
      if (region_across (regions, x, row, side) == region)
        {
          x += along_y[side];
          row -= along_x[side];
          side = (side + 3) % 4;
        }
    }
}

static void
relax (Corner *corners, guint n)
{
  Corner first = corners[0], before = corners[n - 1];

  for (guint i = 0; i < n; i++)
    {
      Corner here = corners[i], after = i + 1 < n ? corners[i + 1] : first;

      corners[i].x += RELAXING * (before.x + after.x - 2 * here.x);
      corners[i].y += RELAXING * (before.y + after.y - 2 * here.y);
      before = here;
    }
}

static void
spline_to_bezier (float a, float b, float c, float d, float bezier[4])
{
  bezier[0] = (a + 4 * b + c) / 6;
  bezier[1] = (2 * b + c) / 3;
  bezier[2] = (b + 2 * c) / 3;
  bezier[3] = (b + 4 * c + d) / 6;
}

static void
add_loop (GArray *curves, Corner *corners, guint n, guint8 region)
{
  if (n > SMALL_LOOP)
    relax (corners, n);
  for (guint i = 0; i < n; i++)
    {
      Corner a = corners[(i + n - 1) % n], b = corners[i];
      Corner c = corners[(i + 1) % n], d = corners[(i + 2) % n];
      SolCurve curve = { .inside = region, .outside = b.outside, .starts_loop = i == 0 };

      spline_to_bezier (a.x, b.x, c.x, d.x, curve.x);
      spline_to_bezier (a.y, b.y, c.y, d.y, curve.y);
      g_array_append_val (curves, curve);
    }
}

void
sol_contour_trace (const guint8 regions[SOL_N_CELLS], GArray *curves)
{
  g_autoptr (GArray) corners = g_array_new (FALSE, FALSE, sizeof (Corner));
  guint8 walked[SOL_N_CELLS] = { 0 }; /* a bit for each side */

  g_array_set_size (curves, 0);
  for (int i = 0; i < SOL_N_CELLS; i++)
    {
      int x = i % SOL_WIDTH, row = i / SOL_WIDTH;

      /* Every loop has a north side somewhere. */
      if (regions[i] == 0 || walked[i] & 1 || region_across (regions, x, row, 0) == regions[i])
        continue;
      walk_loop (regions, walked, x, row, 0, corners);
      add_loop (curves, (Corner *) corners->data, corners->len, regions[i]);
    }
}
