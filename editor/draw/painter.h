/* The passes that draw a map, bottom to top, and what they share. */
#pragma once

#include "editor/draw/chart.h"

/* No picture of the land reaches further than this many cells from its own. */
#define SOL_ART_REACH 2

typedef struct
{
  SolCanvas *canvas;
  const SolChart *chart;
  const SolScenario *scenario;
  const SolMapStyle *style;
  const SolViewport *logical;
  SolViewport device; /* the same in device pixels, with its origin on a whole one */
  double pixel;       /* device pixels to a logical one */
} SolPainter;

static inline SolPoint
sol_painter_point (const SolPainter *painter, SolPoint logical)
{
  return (SolPoint){ painter->device.x + (logical.x - painter->logical->x) * painter->pixel,
                     painter->device.y + (logical.y - painter->logical->y) * painter->pixel };
}

/* A piece as it is drawn, in logical pixels. */
typedef struct
{
  SolPiece piece;
  SolCell cell;
  SolPoint centre;
  double size;
  guint8 rank, stack; /* it is number `rank`, from 0, of `stack` of its kind on the cell */
} SolToken;

typedef struct
{
  guint length;
  SolToken items[SOL_N_PLACES + 2 + SOL_N_RELICS + SOL_N_REGIMENTS + SOL_N_LORDS];
} SolTokens;

/* From the bottom to the top. */
void sol_tokens_lay_out (SolTokens *tokens, const SolScenario *scenario, const SolMapStyle *style,
                         const SolViewport *viewport);

void sol_paint_land (const SolPainter *painter);
void sol_paint_routes (const SolPainter *painter);
void sol_paint_pieces (const SolPainter *painter, const SolTokens *tokens);
void sol_paint_labels (const SolPainter *painter, const SolTokens *tokens);

/* overlay.c: the arrow of sol_overlay_arrow(), between points. It stops `short_by` pixels early,
 * so that what stands at its end does not hide its head. */
void sol_draw_arrow (const SolCanvas *canvas, SolPoint from, SolPoint to, double cell,
                     SolColour colour, double width, double short_by);
