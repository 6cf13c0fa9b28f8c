/* Conversion between cells and a widget's pixels. */
#include "editor/draw/viewport.h"

#include <math.h>

void
sol_viewport_fit (SolViewport *viewport)
{
  double cell = MIN (viewport->width / (SOL_WIDTH + 2.0 * SOL_SHEET_RIM),
                     viewport->height / (SOL_HEIGHT + 2.0 * SOL_SHEET_RIM));

  viewport->cell = CLAMP (cell, SOL_MIN_CELL_SIZE, SOL_MAX_CELL_SIZE);
  viewport->x = round ((viewport->width - SOL_WIDTH * viewport->cell) / 2);
  viewport->y = round ((viewport->height - SOL_HEIGHT * viewport->cell) / 2);
}

void
sol_viewport_zoom_about (SolViewport *viewport, double cell, double x, double y)
{
  cell = CLAMP (cell, SOL_MIN_CELL_SIZE, SOL_MAX_CELL_SIZE);
  viewport->x = x - (x - viewport->x) * cell / viewport->cell;
  viewport->y = y - (y - viewport->y) * cell / viewport->cell;
  viewport->cell = cell;
}

bool
sol_viewport_cell_at (const SolViewport *viewport, double x, double y, SolCell *cell)
{
  double column = floor ((x - viewport->x) / viewport->cell);
  double row = floor ((y - viewport->y) / viewport->cell) + 1;

  *cell = sol_cell ((int) fmin (fmax (column, 0), SOL_WIDTH - 1),
                    (int) fmin (fmax (row, 1), SOL_HEIGHT));
  return cell->x == column && cell->y == row;
}

SolPoint
sol_viewport_corner (const SolViewport *viewport, SolCell cell)
{
  return (SolPoint){ viewport->x + cell.x * viewport->cell,
                     viewport->y + (cell.y - 1) * viewport->cell };
}

SolPoint
sol_viewport_centre (const SolViewport *viewport, SolCell cell)
{
  SolPoint corner = sol_viewport_corner (viewport, cell);

  return (SolPoint){ corner.x + viewport->cell / 2, corner.y + viewport->cell / 2 };
}

bool
sol_viewport_shows (const SolViewport *viewport, SolPoint point, double margin)
{
  return point.x > -margin && point.x < viewport->width + margin && point.y > -margin
         && point.y < viewport->height + margin;
}
