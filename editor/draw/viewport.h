/* Conversion between cells and a widget's pixels. */
#pragma once

#include "engine/world/cell.h"

#define SOL_MIN_CELL_SIZE 4.0
#define SOL_MAX_CELL_SIZE 160.0

/* The sheet is the map and a rim of frozen waste this many cells wide. */
#define SOL_SHEET_RIM 1

typedef struct
{
  double x, y;
} SolPoint;

/* All lengths are in logical pixels, as GTK counts them. */
typedef struct SolViewport
{
  double x, y; /* where the northwest corner of the first cell, (0,1), is in the widget */
  double cell; /* the side of a cell */
  int width, height;
  int scale; /* device pixels to a logical one; 0 counts as 1 */
} SolViewport;

/* Sets `x`, `y` and `cell` so that the whole sheet shows, centred. */
void sol_viewport_fit (SolViewport *viewport);

/* Changes the size of a cell, within the limits, and keeps what is under the point there. */
void sol_viewport_zoom_about (SolViewport *viewport, double cell, double x, double y);

/* The cell under a point. Off the map this returns false and gives the nearest cell. */
bool sol_viewport_cell_at (const SolViewport *viewport, double x, double y, SolCell *cell);

SolPoint sol_viewport_corner (const SolViewport *viewport, SolCell cell); /* the northwest one */
SolPoint sol_viewport_centre (const SolViewport *viewport, SolCell cell);

/* Whether a point is in the widget, or less than `margin` pixels outside it. */
bool sol_viewport_shows (const SolViewport *viewport, SolPoint point, double margin);
