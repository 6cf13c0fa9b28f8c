/* Operations on whole sets of cells. */
#include "engine/world/cell.h"

#include <string.h>

guint
sol_cell_set_count (const SolCellSet *set)
{
  guint count = 0;
  for (guint row = 0; row < SOL_HEIGHT; row++)
    count += (guint) __builtin_popcountll (set->rows[row]);
  return count;
}

bool
sol_cell_set_is_empty (const SolCellSet *set)
{
  return !sol_cell_is_on_map (sol_cell_set_first (set));
}

bool
sol_cell_set_overlaps (const SolCellSet *a, const SolCellSet *b)
{
  guint64 shared = 0;

  for (guint row = 0; row < SOL_HEIGHT; row++)
    shared |= a->rows[row] & b->rows[row];
  return shared != 0;
}

void
sol_cell_set_fill (SolCellSet *set)
{
  memset (set, 0xFF, sizeof *set);
}

void
sol_cell_set_invert (SolCellSet *set)
{
  for (guint row = 0; row < SOL_HEIGHT; row++)
    set->rows[row] = ~set->rows[row];
}

void
sol_cell_set_unite (SolCellSet *set, const SolCellSet *other)
{
  for (guint row = 0; row < SOL_HEIGHT; row++)
    set->rows[row] |= other->rows[row];
}

void
sol_cell_set_intersect (SolCellSet *set, const SolCellSet *other)
{
  for (guint row = 0; row < SOL_HEIGHT; row++)
    set->rows[row] &= other->rows[row];
}

void
sol_cell_set_subtract (SolCellSet *set, const SolCellSet *other)
{
  for (guint row = 0; row < SOL_HEIGHT; row++)
    set->rows[row] &= ~other->rows[row];
}

static guint64
widen (guint64 row)
{
  return row | row << 1 | row >> 1;
}

void
sol_cell_set_grow (SolCellSet *set)
{
  guint64 above = 0;
  for (guint row = 0; row < SOL_HEIGHT; row++)
    {
      const guint64 column =
          above | set->rows[row] | (row + 1 < SOL_HEIGHT ? set->rows[row + 1] : 0);
      above = set->rows[row];
      set->rows[row] = widen (column);
    }
}

static bool
flood_row (SolCellSet *cells, const SolCellSet *open, guint y)
{
  const guint64 above = y > 0 ? cells->rows[y - 1] : 0;
  const guint64 below = y + 1 < SOL_HEIGHT ? cells->rows[y + 1] : 0;
  guint64 fresh = widen (above | cells->rows[y] | below) & open->rows[y] & ~cells->rows[y];
  const bool grew = fresh != 0;

  while (fresh != 0)
    {
      cells->rows[y] |= fresh;
      fresh = widen (fresh) & open->rows[y] & ~cells->rows[y];
    }
  return grew;
}

void
sol_cell_set_flood (SolCellSet *cells, const SolCellSet *open)
{
  for (bool grew = true; grew;)
    {
      grew = false;
      for (guint y = 0; y < SOL_HEIGHT; y++)
        grew |= flood_row (cells, open, y);
      for (guint y = SOL_HEIGHT; y-- > 0;)
        grew |= flood_row (cells, open, y);
    }
}

bool
sol_cell_set_bounds (const SolCellSet *set, SolCell *northwest, SolCell *southeast)
{
  guint64 columns = 0;
  int top = 0;
  int bottom = 0;

  for (int y = 1; y <= SOL_HEIGHT; y++)
    if (set->rows[y - 1] != 0)
      {
        top = top != 0 ? top : y;
        bottom = y;
        columns |= set->rows[y - 1];
      }
  if (columns == 0)
    return false;
  *northwest = sol_cell (__builtin_ctzll (columns), top);
  *southeast = sol_cell (63 - __builtin_clzll (columns), bottom);
  return true;
}

SolCell
sol_cell_set_first (const SolCellSet *set)
{
  SolCell cell = SOL_NOWHERE;

  sol_cell_set_next (set, &cell);
  return cell;
}

bool
sol_cell_set_next (const SolCellSet *set, SolCell *cell)
{
  int y = cell->y;
  guint64 rest = y == 0 ? 0 : set->rows[y - 1] & ~G_GUINT64_CONSTANT (1) << cell->x;

  while (rest == 0 && y < SOL_HEIGHT)
    rest = set->rows[y++];
  if (rest == 0)
    return false;
  *cell = sol_cell (__builtin_ctzll (rest), y);
  return true;
}

bool
sol_cell_parse (const char *text, SolCell *cell)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", 3);
  guint64 x;
  guint64 y;

  if (g_strv_length (parts) != 2
      || !g_ascii_string_to_unsigned (g_strstrip (parts[0]), 10, 0, G_MAXUINT8, &x, NULL)
      || !g_ascii_string_to_unsigned (g_strstrip (parts[1]), 10, 0, G_MAXUINT8, &y, NULL))
    return false;
  *cell = sol_cell ((int) x, (int) y);
  return true;
}
