/* The ground as a watercolour: mottled paper, domains that deepen towards their borders, and a
 * shade under woods and hills. It is painted small, and softened by being enlarged. */
#include "editor/draw/chart.h"

enum
{
  AROUND = 9,    /* a cell and its neighbours, in reading order */
  MOTTLING = 10, /* samples from one blot of the paper to the next */
};

typedef struct
{
  float red, green, blue;
} Paint;

typedef struct
{
  Paint grounds[SOL_N_TERRAINS];
  Paint domains[SOL_N_DOMAINS];
  float weights[SOL_WASH_DENSITY][SOL_WASH_DENSITY][AROUND];
  float tint, edge_tint;
} Palette;

/* What lies around a cell. */
typedef struct
{
  Paint grounds[AROUND];
  guint8 domains[AROUND];
} Surroundings;

static Paint
to_paint (SolColour colour)
{
  return (Paint){ (float) colour.red * 255, (float) colour.green * 255, (float) colour.blue * 255 };
}

/* A quadratic B-spline: the share of the cell before, this cell or the next in a sample. */
static float
weigh (int sample, int neighbour)
{
  float t = ((float) sample + 0.5f) / SOL_WASH_DENSITY;

  return neighbour == 0 ? (1 - t) * (1 - t) / 2 : neighbour == 2 ? t * t / 2 : 0.5f + t * (1 - t);
}

static void
mix_palette (Palette *palette, const SolChart *chart)
{
  const SolTheme *theme = chart->theme;
  const SolColour shades[SOL_N_TERRAINS] = { [SOL_TERRAIN_FOREST] = theme->forest,
                                             [SOL_TERRAIN_MOUNTAINS] = theme->mountains,
                                             [SOL_TERRAIN_DOWNS] = theme->downs };

  for (int i = 0; i < SOL_N_TERRAINS; i++)
    palette->grounds[i] = to_paint (sol_colour_mix (theme->paper, shades[i], shades[i].alpha));
  for (guint i = 0; i < SOL_N_DOMAINS; i++)
    palette->domains[i] = to_paint (sol_art_domain_colour (i));
  for (int y = 0; y < SOL_WASH_DENSITY; y++)
    for (int x = 0; x < SOL_WASH_DENSITY; x++)
      for (int i = 0; i < AROUND; i++)
        palette->weights[y][x][i] = weigh (x, i % 3) * weigh (y, i / 3);
  palette->tint = (float) theme->tint;
  palette->edge_tint = (float) theme->edge_tint;
}

/* Smooth noise from -1 to 1. */
static float
mottle (int x, int y)
{
  int u = x / MOTTLING, v = y / MOTTLING;
  double s = (double) (x % MOTTLING) / MOTTLING, t = (double) (y % MOTTLING) / MOTTLING;

  return (float) ((sol_jitter (u, v, 3) * (1 - s) + sol_jitter (u + 1, v, 3) * s) * (1 - t)
                  + (sol_jitter (u, v + 1, 3) * (1 - s) + sol_jitter (u + 1, v + 1, 3) * s) * t);
}

static guint32
channel (float ground, float tint, float strength, float light)
{
  float value = ground + (tint - ground) * strength + light;

  return (guint32) CLAMP (value, 0, 255);
}

static guint32
paint_sample (const Palette *palette, const Surroundings *around, const float *weights, float light)
{
  guint8 own = around->domains[AROUND / 2];
  float foreign = 0, heaviest = 0;
  guint8 rival = own;
  Paint ground = { 0 };

  for (int i = 0; i < AROUND; i++)
    {
      ground.red += around->grounds[i].red * weights[i];
      ground.green += around->grounds[i].green * weights[i];
      ground.blue += around->grounds[i].blue * weights[i];
      if (around->domains[i] == own)
        continue;
      foreign += weights[i];
      if (weights[i] > heaviest)
        {
          heaviest = weights[i];
          rival = around->domains[i];
        }
    }

  /* The corners of a cell go to the neighbour, as its rounded border does. */
  guint8 domain = foreign > 0.62f ? rival : own;
  float strength = domain == 0 ? 0 : palette->tint + palette->edge_tint * MIN (foreign, 0.4f);
  Paint tint = palette->domains[domain];

  return 0xFF000000 | channel (ground.red, tint.red, strength, light) << 16
         | channel (ground.green, tint.green, strength, light) << 8
         | channel (ground.blue, tint.blue, strength, light * 1.3f);
}

static void
paint_cell (SolChart *chart, const Palette *palette, int x, int y)
{
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (chart->wash);
  int width = cairo_image_surface_get_width (chart->wash);
  int left = (x + SOL_SHEET_RIM) * SOL_WASH_DENSITY;
  int top = (y - 1 + SOL_SHEET_RIM) * SOL_WASH_DENSITY;
  Surroundings around = { 0 };

  for (int i = 0; i < AROUND; i++)
    {
      int u = x + i % 3 - 1, v = y + i / 3 - 1;

      around.grounds[i] = palette->grounds[sol_chart_get (chart, SOL_LAYER_TERRAIN, u, v)];
      if (chart->flags & SOL_MAP_DOMAINS)
        around.domains[i] = sol_chart_get (chart, SOL_LAYER_DOMAIN, u, v);
    }
  for (int v = 0; v < SOL_WASH_DENSITY; v++)
    for (int u = 0; u < SOL_WASH_DENSITY; u++)
      pixels[(top + v) * width + left + u] = paint_sample (palette, &around, palette->weights[v][u],
                                                           3.5f * mottle (left + u, top + v));
}

void
sol_wash_paint (SolChart *chart, const SolCellSet *cells)
{
  Palette palette;

  mix_palette (&palette, chart);
  cairo_surface_flush (chart->wash);
  for (int y = 1 - SOL_SHEET_RIM; y <= SOL_HEIGHT + SOL_SHEET_RIM; y++)
    for (int x = -SOL_SHEET_RIM; x < SOL_WIDTH + SOL_SHEET_RIM; x++)
      if (sol_cell_set_has (cells,
                            sol_cell (CLAMP (x, 0, SOL_WIDTH - 1), CLAMP (y, 1, SOL_HEIGHT))))
        paint_cell (chart, &palette, x, y);
  cairo_surface_mark_dirty (chart->wash);
}
