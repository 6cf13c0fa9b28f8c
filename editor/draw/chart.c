/* Keeps a chart up to date with a scenario, redoing only what an edit touched. */
#include "editor/draw/chart.h"

#include <string.h>

#define SANDSTONE(line_, halo_)                                                                    \
  {                                                                                                \
    .light = SOL_PAINT (0xffedc4, 1), .ink = SOL_PAINT (0x241c22, 1), .line = (line_),             \
    .halo = SOL_PAINT (halo_, 1)                                                                   \
  }

static const SolTheme light_theme = {
  .paper = SOL_PAINT (SOL_PAPER, 1),
  .waste = SOL_PAINT (0xd3e5ee, 1),
  .coast = SOL_PAINT (0x45566e, 1),
  .fog = SOL_PAINT (0xd9cfb8, 1),
  .grid = SOL_PAINT (0x33303b, 0.16),
  .route = SOL_PAINT (0xa3222f, 0.8),
  .text = SOL_PAINT (0x4a2018, 1),
  .faint_text = SOL_PAINT (0x2c2a38, 1),
  .lord_text = SOL_PAINT (0x1d4596, 1),
  .forest = SOL_PAINT (0x7fa676, 0.55),
  .mountains = SOL_PAINT (0xb3b4bd, 0.5),
  .downs = SOL_PAINT (0xd3d6a4, 0.4),
  .tint = 0.085,
  .edge_tint = 0.5,
  .land = { { .light = { 1, 1, 1, 1 }, .ink = SOL_PAINT (0x3d3846, 1), .line = 1 },
            { { 1, 1, 1, 1 }, SOL_PAINT (0xe9e9cf, 0.14), SOL_PAINT (0x4a4858, 1), .line = 1 },
            { { 1, 1, 1, 1 }, SOL_PAINT (0xe3e6cc, 0.3), SOL_PAINT (0x565a6c, 1), .line = 1 } },
  .stronghold = { SANDSTONE (1, 0xfffcf0), SANDSTONE (1.3, 0xfffcf0), SANDSTONE (1.7, 0xfffcf0) },
  .piece = { .light = { 1, 1, 1, 1 },
             .ink = SOL_PAINT (0x1c1418, 1),
             .line = 1,
             .halo = { 1, 1, 1, 1 } },
  .border = { .light = { 1, 1, 1, 1 }, .ink = SOL_PAINT (0x7b5446, 1), .line = 1 },
  .ripple = { .light = { 1, 1, 1, 1 }, .ink = SOL_PAINT (0x6d93b3, 1), .line = 1 },
  .small_object = { { .light = { 1, 1, 1, 1 }, .ink = SOL_PAINT (SOL_INK, 1), .line = 1 },
                    { .light = { 1, 1, 1, 0.6 }, .ink = SOL_PAINT (0x6b6470, 1), .line = 1 } },
};

static const SolTheme dark_theme = {
  .paper = SOL_PAINT (0x323950, 1),
  .waste = SOL_PAINT (0x161e31, 1),
  .coast = SOL_PAINT (0x8aa9cc, 1),
  .fog = SOL_PAINT (0x1c1e28, 1),
  .grid = SOL_PAINT (0xffffff, 0.13),
  .route = SOL_PAINT (0xff7b72, 0.85),
  .text = SOL_PAINT (0xf6e3b4, 1),
  .faint_text = SOL_PAINT (0xe4e9f5, 1),
  .lord_text = SOL_PAINT (0x9cc7ff, 1),
  .forest = SOL_PAINT (0x14362f, 0.65),
  .mountains = SOL_PAINT (0x39415c, 0.5),
  .downs = SOL_PAINT (0x414d4c, 0.4),
  .tint = 0.09,
  .edge_tint = 0.32,
  .land = { { SOL_PAINT (0xaebada, 1), SOL_PAINT (0x8fb0c0, 0.12), SOL_PAINT (0x12141f, 1),
              .line = 1 },
            { SOL_PAINT (0xa0add0, 1), SOL_PAINT (0x5a7088, 0.2), SOL_PAINT (0x12141f, 1),
              .line = 1 },
            { SOL_PAINT (0x98a6ca, 1), SOL_PAINT (0x4a5c74, 0.34), SOL_PAINT (0x12141f, 1),
              .line = 1 } },
  .stronghold = { SANDSTONE (1, 0x12141f), SANDSTONE (1, 0x12141f), SANDSTONE (1, 0x12141f) },
  .piece = { .light = { 1, 1, 1, 1 },
             .ink = SOL_PAINT (0x1c1418, 1),
             .line = 1,
             .halo = SOL_PAINT (0xf1e9d4, 1) },
  .border = { .light = { 1, 1, 1, 1 }, .ink = SOL_PAINT (0xb9ae98, 1), .line = 1 },
  .ripple = { .light = { 1, 1, 1, 1 }, .ink = SOL_PAINT (0x52749c, 1), .line = 1 },
  .small_object = { { { 1, 1, 1, 1 },
                      SOL_PAINT (0xffe9b8, 0.25),
                      SOL_PAINT (0x8a7a62, 1),
                      .line = 1 },
                    { { 1, 1, 1, 0.8 },
                      SOL_PAINT (0xffe9b8, 0.3),
                      SOL_PAINT (0xa8946c, 1),
                      .line = 1 } },
};

/* In the tone of the dark theme's hills, these would be lost against the ground. */
static const SolTone moonlit_stones = {
  .light = SOL_PAINT (0xe6ecff, 1),
  .ink = SOL_PAINT (0x12141f, 1),
  .line = 0.8,
};
static const SolTone moonlit_trees[SOL_N_RANGES] = {
  { SOL_PAINT (0xdcebff, 1), SOL_PAINT (0x6fb3a4, 0.2), SOL_PAINT (0x04080f, 1), .line = 1 },
  { SOL_PAINT (0xdcebff, 1), SOL_PAINT (0x6fbf9f, 0.28), SOL_PAINT (0x04080f, 1), .line = 1 },
  { SOL_PAINT (0xdcebff, 1), SOL_PAINT (0x6fcf9f, 0.42), SOL_PAINT (0x04180f, 1), .line = 1 },
};

const SolTheme *
sol_theme (bool dark)
{
  return dark ? &dark_theme : &light_theme;
}

/* What stands alone pales later than the woods and hills round it. */
const SolTone *
sol_theme_tone (const SolTheme *theme, SolTerrain terrain, SolRange range)
{
  if (sol_terrain_is_stronghold (terrain))
    return &theme->stronghold[range];
  if (terrain == SOL_TERRAIN_FOREST && theme == &dark_theme)
    return &moonlit_trees[range];
  if (sol_terrain_is_feature (terrain) && theme == &dark_theme)
    return &moonlit_stones;
  return &theme->land[range - (range > SOL_RANGE_NEAR && sol_terrain_is_feature (terrain))];
}

SolChart *
sol_chart_new (void)
{
  SolChart *chart = g_new0 (SolChart, 1);

  chart->coast = g_array_new (FALSE, FALSE, sizeof (SolCurve));
  chart->borders = g_array_new (FALSE, FALSE, sizeof (SolCurve));
  chart->seen = g_array_new (FALSE, FALSE, sizeof (SolCurve));
  chart->wash = cairo_image_surface_create (CAIRO_FORMAT_ARGB32,
                                            (SOL_WIDTH + 2 * SOL_SHEET_RIM) * SOL_WASH_DENSITY,
                                            (SOL_HEIGHT + 2 * SOL_SHEET_RIM) * SOL_WASH_DENSITY);
  return chart;
}

void
sol_chart_free (SolChart *chart)
{
  g_array_unref (chart->coast);
  g_array_unref (chart->borders);
  g_array_unref (chart->seen);
  cairo_surface_destroy (chart->wash);
  g_free (chart);
}

static void
add_differences (const guint8 *a, const guint8 *b, SolCellSet *cells)
{
  if (memcmp (a, b, SOL_N_CELLS) == 0)
    return;
  for (guint i = 0; i < SOL_N_CELLS; i++)
    if (a[i] != b[i])
      sol_cell_set_add (cells, sol_cell_from_index (i));
}

static void
take_values (guint8 *layer, const guint8 *values, SolCellSet *changed)
{
  add_differences (layer, values, changed);
  memcpy (layer, values, SOL_N_CELLS);
}

static void
take_layers (SolChart *chart, const SolScenario *scenario, const SolMapStyle *style,
             SolCellSet *changed)
{
  static const SolMapFlags shown_by[SOL_N_LAYERS] = {
    [SOL_LAYER_TERRAIN] = SOL_MAP_TERRAIN,
    [SOL_LAYER_OBJECT] = SOL_MAP_OBJECTS,
    [SOL_LAYER_DOMAIN] = SOL_MAP_DOMAINS | SOL_MAP_LABELS,
    [SOL_LAYER_SEPARATOR] = SOL_MAP_SEPARATORS,
    [SOL_LAYER_MIST] = SOL_MAP_MIST,
  };
  guint8 values[SOL_N_CELLS] = { 0 };

  for (guint i = 0; i < SOL_N_CELLS && style->seen != NULL; i++)
    values[i] = !sol_cell_set_has (style->seen, sol_cell_from_index (i));
  take_values (chart->unseen, values, changed);

  for (int layer = 0; layer < SOL_N_LAYERS; layer++)
    {
      guint8 blank = layer == SOL_LAYER_TERRAIN ? SOL_TERRAIN_PLAINS : 0;
      bool shown = (style->flags & shown_by[layer]) != 0;

      for (guint i = 0; i < SOL_N_CELLS; i++)
        values[i] = shown && !chart->unseen[i] ? scenario->layers[layer][i] : blank;
      take_values (chart->layers[layer], values, changed);
    }
}

static void
trace_lines (SolChart *chart)
{
  guint8 regions[SOL_N_CELLS];

  for (guint i = 0; i < SOL_N_CELLS; i++)
    regions[i] = chart->layers[SOL_LAYER_TERRAIN][i] != SOL_TERRAIN_WASTES;
  sol_contour_trace (regions, chart->coast);

  for (guint i = 0; i < SOL_N_CELLS; i++)
    regions[i] = chart->unseen[i]
                     ? 0
                     : (guint8) (regions[i] * SOL_REGION_LAND | chart->layers[SOL_LAYER_DOMAIN][i]);
  sol_contour_trace (regions, chart->borders);

  for (guint i = 0; i < SOL_N_CELLS; i++)
    regions[i] = !chart->unseen[i];
  sol_contour_trace (regions, chart->seen);
}

void
sol_chart_update (SolChart *chart, const SolScenario *scenario, const SolMapStyle *style,
                  SolCellSet *changed)
{
  *changed = (SolCellSet){ 0 };
  if (chart->theme != sol_theme (style->dark) || chart->flags != style->flags
      || chart->foggy != (style->seen != NULL))
    sol_cell_set_fill (changed);
  chart->theme = sol_theme (style->dark);
  chart->flags = style->flags;
  chart->foggy = style->seen != NULL;
  take_layers (chart, scenario, style, changed);
  if (sol_cell_set_is_empty (changed))
    return;

  SolCellSet washed = *changed;

  sol_cell_set_grow (&washed);
  sol_wash_paint (chart, &washed);
  trace_lines (chart);
  sol_labels_survey (chart);
}
