/* Smooth lines round regions of cells: coasts and borders. */
#pragma once

#include "engine/world/cell.h"

/* A change to a cell moves no line further from it than this many cells. */
#define SOL_CONTOUR_REACH 4

/* The Bézier curve that stands for one side of one cell, in cells from the map's northwest corner.
 * The region is on its right. */
typedef struct
{
  float x[4], y[4];
  guint8 inside, outside; /* the regions on either hand */
  bool starts_loop;
} SolCurve;

/* Replaces `curves` with closed loops round every region but 0, which also lies beyond the map. */
void sol_contour_trace (const guint8 regions[SOL_N_CELLS], GArray *curves);
