/* What the map shows of a scenario's cells, and all that follows from it at any zoom. */
#pragma once

#include "editor/draw/canvas.h"
#include "editor/draw/contour.h"
#include "editor/draw/map.h"

enum
{
  SOL_WASH_DENSITY = 4, /* samples along a cell */
  SOL_N_ANCHORS = 10,

  /* In `borders`, a domain's region is its number, with this bit on land. */
  SOL_REGION_LAND = 0x40,
};

typedef enum
{
  SOL_RANGE_NEAR,
  SOL_RANGE_MIDDLE,
  SOL_RANGE_FAR,
  SOL_N_RANGES,
} SolRange;

typedef struct
{
  SolColour paper, waste, coast, fog, grid, route, text, faint_text, lord_text;
  SolColour forest, mountains, downs; /* washed over the paper by their alpha */
  double tint, edge_tint;             /* of a domain, inside and at its border */
  SolTone land[SOL_N_RANGES];         /* paler from afar, so that what matters stands out */
  SolTone stronghold[SOL_N_RANGES], piece, border, ripple;
  SolTone small_object[2]; /* with no disc under it, and as a mere speck */
} SolTheme;

const SolTheme *sol_theme (bool dark);
const SolTone *sol_theme_tone (const SolTheme *theme, SolTerrain terrain, SolRange range);

/* Where a domain's name may go, best first. */
typedef struct
{
  guint n_cells;
  guint n_anchors;
  SolCell anchors[SOL_N_ANCHORS];
} SolDomainSite;

typedef struct
{
  const SolTheme *theme;
  SolMapFlags flags;
  bool foggy;                               /* only seen cells show */
  guint8 layers[SOL_N_LAYERS][SOL_N_CELLS]; /* blank where a layer is off or a cell unseen */
  guint8 unseen[SOL_N_CELLS];

  GArray *coast, *borders, *seen; /* of SolCurve */
  cairo_surface_t *wash;          /* the colours of the sheet's ground, to be enlarged */
  SolDomainSite sites[SOL_N_DOMAINS];
} SolChart;

SolChart *sol_chart_new (void);
void sol_chart_free (SolChart *chart);

/* Brings the chart up to date, and gives the cells that changed: all, for another style. */
void sol_chart_update (SolChart *chart, const SolScenario *scenario, const SolMapStyle *style,
                       SolCellSet *changed);

/* Off the map is frozen waste, as in a scenario. */
static inline guint8
sol_chart_get (const SolChart *chart, SolLayer layer, int x, int y)
{
  if (!sol_is_on_map (x, y))
    return layer == SOL_LAYER_TERRAIN ? SOL_TERRAIN_WASTES : 0;
  return chart->layers[layer][(y - 1) * SOL_WIDTH + x];
}

/* A building, stone or lake: something that stands alone, and that a label should not cover. */
static inline bool
sol_terrain_is_feature (SolTerrain terrain)
{
  return !sol_terrains[terrain].plural && terrain != SOL_TERRAIN_FOREST;
}

static inline bool
sol_style_sees (const SolMapStyle *style, SolCell cell)
{
  return style->seen == NULL ? sol_cell_is_on_map (cell) : sol_cell_set_has (style->seen, cell);
}

/* wash.c: repaints the wash on the cells, and on the rim beside them. */
void sol_wash_paint (SolChart *chart, const SolCellSet *cells);

/* labels.c: finds the domains' sites. */
void sol_labels_survey (SolChart *chart);
