/* The cells that a tool covers. */
#include "engine/edit/land/shapes.h"

static int
sign (int value)
{
  return (value > 0) - (value < 0);
}

/* The nearest whole number to part / whole of `length`. */
static int
share (int length, int part, int whole)
{
  return whole == 0 ? 0 : (2 * length * part + sign (length) * whole) / (2 * whole);
}

static void
add_line (SolCellSet *cells, SolCell from, SolCell to)
{
  const int dx = to.x - from.x, dy = to.y - from.y;
  const int steps = MAX (abs (dx), abs (dy));

  for (int i = 0; i <= steps; i++)
    sol_cell_set_add (cells,
                      sol_cell (from.x + share (dx, i, steps), from.y + share (dy, i, steps)));
}

/* Whether a cell of a box is in the box's ellipse. The middle rows and columns always are, so that
 * a thin ellipse reaches its ends. */
static bool
is_in_ellipse (int x, int y, int width, int height)
{
  const int u = 2 * x + 1 - width, v = 2 * y + 1 - height;
  const double across = u / (width - 0.25), down = v / (height - 0.25);

  return across * across + down * down <= 1 || abs (u) <= 1 || abs (v) <= 1;
}

void
sol_shape_add (SolCellSet *cells, SolShape shape, SolCell from, SolCell to)
{
  const int width = abs (to.x - from.x) + 1, height = abs (to.y - from.y) + 1;

  if (shape == SOL_SHAPE_LINE)
    {
      add_line (cells, from, to);
      return;
    }
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      if (shape == SOL_SHAPE_RECTANGLE || is_in_ellipse (x, y, width, height))
        sol_cell_set_add (cells, sol_cell (MIN (from.x, to.x) + x, MIN (from.y, to.y) + y));
}

SolCell
sol_shape_constrain (SolShape shape, SolCell from, SolCell to)
{
  const int dx = to.x - from.x, dy = to.y - from.y;
  const int side = MIN (abs (dx), abs (dy));

  if (shape == SOL_SHAPE_LINE && abs (dx) > 2 * side)
    return sol_cell (to.x, from.y);
  if (shape == SOL_SHAPE_LINE && abs (dy) > 2 * side)
    return sol_cell (from.x, to.y);
  return sol_cell (from.x + sign (dx) * side, from.y + sign (dy) * side);
}

/* Takes away each cell that has a side on the outside. */
static void
erode (SolCellSet *cells)
{
  guint64 above = 0;

  for (guint y = 0; y < SOL_HEIGHT; y++)
    {
      const guint64 row = cells->rows[y];

      cells->rows[y] &= row << 1 & row >> 1 & above & (y + 1 < SOL_HEIGHT ? cells->rows[y + 1] : 0);
      above = row;
    }
}

void
sol_shape_hollow (SolCellSet *cells, guint thickness)
{
  SolCellSet inside = *cells;

  for (guint i = 0; i < thickness; i++)
    erode (&inside);
  sol_cell_set_subtract (cells, &inside);
}

static void
add_shifted (SolCellSet *cells, const SolCellSet *source, int dx, int dy)
{
  for (int y = MAX (0, -dy); y < MIN (SOL_HEIGHT, SOL_HEIGHT - dy); y++)
    cells->rows[y + dy] |= dx < 0 ? source->rows[y] >> -dx : source->rows[y] << dx;
}

void
sol_shape_thicken (SolCellSet *cells, guint size, bool round)
{
  const SolCellSet path = *cells;
  const int side = (int) MIN (size, SOL_MAX_BRUSH);

  for (int y = 0; y < side; y++)
    for (int x = 0; x < side; x++)
      if (!round || is_in_ellipse (x, y, side, side))
        add_shifted (cells, &path, x - (side - 1) / 2, y - (side - 1) / 2);
}

/* Writes a cell's reflections, itself first, and returns how many there are. */
static guint
reflect (SolCell cell, SolMirror mirror, SolCell images[4])
{
  const int x = SOL_WIDTH - 1 - cell.x, y = SOL_HEIGHT + 1 - cell.y;
  guint count = 0;

  images[count++] = cell;
  if (mirror == SOL_MIRROR_WEST_EAST || mirror == SOL_MIRROR_FOUR_WAYS)
    images[count++] = sol_cell (x, cell.y);
  if (mirror == SOL_MIRROR_NORTH_SOUTH || mirror == SOL_MIRROR_FOUR_WAYS)
    images[count++] = sol_cell (cell.x, y);
  if (mirror == SOL_MIRROR_HALF_TURN || mirror == SOL_MIRROR_FOUR_WAYS)
    images[count++] = sol_cell (x, y);
  return count;
}

void
sol_shape_mirror (SolCellSet *cells, SolMirror mirror)
{
  const SolCellSet drawn = *cells;
  SolCell images[4];

  for (SolCell cell = SOL_NOWHERE; mirror != SOL_MIRROR_NONE && sol_cell_set_next (&drawn, &cell);)
    for (guint i = reflect (cell, mirror, images); i > 0; i--)
      sol_cell_set_add (cells, images[i - 1]);
}

SolCell
sol_mirror_fold (SolCell cell, SolMirror mirror)
{
  SolCell images[4];

  for (guint i = reflect (cell, mirror, images); i > 0; i--)
    if (sol_cell_index (images[i - 1]) < sol_cell_index (cell))
      cell = images[i - 1];
  return cell;
}

void
sol_shape_flood (SolCellSet *cells, const SolScenario *scenario, SolLayer layer, SolCell start,
                 const SolCellSet *within)
{
  SolCell waiting[SOL_N_CELLS];
  guint n_waiting = 0;
  SolCellSet dry;

  sol_scenario_find (scenario, layer, sol_scenario_get (scenario, layer, start), &dry);
  if (within != NULL && !sol_cell_set_is_empty (within))
    sol_cell_set_intersect (&dry, within);
  if (sol_cell_set_has (&dry, start))
    waiting[n_waiting++] = start;
  sol_cell_set_remove (&dry, start);

  while (n_waiting > 0)
    {
      const SolCell cell = waiting[--n_waiting];

      sol_cell_set_add (cells, cell);
      for (SolDirection side = SOL_NORTH; side < SOL_N_DIRECTIONS; side += 2)
        {
          const SolCell next = sol_cell_step (cell, side);

          if (sol_cell_set_has (&dry, next))
            waiting[n_waiting++] = next;
          sol_cell_set_remove (&dry, next);
        }
    }
}

void
sol_shape_combine (SolCellSet *selection, const SolCellSet *cells, SolCombine how)
{
  if (how == SOL_COMBINE_ADD)
    sol_cell_set_unite (selection, cells);
  else if (how == SOL_COMBINE_SUBTRACT)
    sol_cell_set_subtract (selection, cells);
  else if (how == SOL_COMBINE_INTERSECT)
    sol_cell_set_intersect (selection, cells);
  else
    *selection = *cells;
}
