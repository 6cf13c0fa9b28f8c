/* Times posters, with tmxrasterizer beside them, and the drawing of the map and the landscape. */
#include "bench/bench.h"
#include "editor/draw/landscape.h"
#include "editor/draw/map.h"

#include <math.h>

enum
{
  WIDTH = 900,
  HEIGHT = 620,
  FRAMES = 300,
};

typedef struct
{
  SolScenario *scenario;
  SolMap *map;
  SolLandscape *landscape;
  SolViewport viewport;
} Rig;

static void
render (Rig *rig)
{
  const SolMapStyle style = { .flags = SOL_MAP_USUAL | SOL_MAP_ROUTES };

  cairo_surface_destroy (sol_map_render (rig->map, rig->scenario, &style, &rig->viewport));
}

static void
first_frame (guint run, gpointer data)
{
  Rig *rig = data;

  sol_map_free (rig->map);
  rig->map = sol_map_new ();
  sol_viewport_fit (&rig->viewport);
  render (rig);
}

static void
paint (guint run, gpointer data)
{
  Rig *rig = data;

  sol_scenario_set (rig->scenario, SOL_LAYER_TERRAIN,
                    sol_cell ((int) run % SOL_WIDTH, 20 + (int) run / SOL_WIDTH),
                    SOL_TERRAIN_FOREST);
  render (rig);
}

static void
pan (guint run, gpointer data)
{
  Rig *rig = data;

  rig->viewport.cell = 24;
  rig->viewport.x = -320 + 300 * sin (run / 30.0);
  rig->viewport.y = -420 + 400 * cos (run / 30.0);
  render (rig);
}

static void
zoom (guint run, gpointer data)
{
  Rig *rig = data;

  sol_viewport_zoom_about (&rig->viewport, 25 * exp (sin (run / 20.0)), WIDTH / 2.0, HEIGHT / 2.0);
  render (rig);
}

static void
walk (guint run, gpointer data)
{
  Rig *rig = data;
  SolView view = { .from = sol_cell (5 + (int) run / 6, 41),
                   .facing = run % SOL_N_DIRECTIONS,
                   .time = 8,
                   .name = "Luxor the Moonprince",
                   .sentence = "He stands at the Tower of the Moon, looking east to the Downs.",
                   .has_shield = true,
                   .width = 760,
                   .height = 420 };

  cairo_surface_destroy (sol_landscape_render (rig->landscape, rig->scenario, &view));
}

static void
first_look (guint run, gpointer data)
{
  Rig *rig = data;

  sol_landscape_free (rig->landscape);
  rig->landscape = sol_landscape_new ();
  walk (run, rig);
}

static void
time_drawing (SolBenchWorld world)
{
  g_autoptr (SolScenario) scenario = sol_bench_world (world);
  const char *name = sol_bench_world_name (world);
  Rig rig = { scenario, .viewport = { .width = WIDTH, .height = HEIGHT } };

  sol_bench_median (sol_bench_time (first_look, &rig, 9), "first landscape, %s", name);
  sol_bench_spread (sol_bench_time (walk, &rig, FRAMES), "landscape", name);
  sol_bench_median (sol_bench_time (first_frame, &rig, 5), "first map, %s", name);
  sol_bench_spread (sol_bench_time (paint, &rig, FRAMES), "map while painting", name);
  sol_bench_spread (sol_bench_time (pan, &rig, FRAMES), "map while panning", name);
  sol_bench_spread (sol_bench_time (zoom, &rig, FRAMES), "map while zooming", name);
  sol_map_free (rig.map);
  sol_landscape_free (rig.landscape);
}

static double
time_render (SolBenchWorld world, const char *out, const char *option, guint runs)
{
  return sol_bench_median (SOL_BENCH_CLI (runs, "render", sol_bench_world_file (world, "xml"),
                                          sol_bench_scratch (out), option),
                           "render %s %s, %s", out, option, sol_bench_world_name (world));
}

static double
time_tiled (SolBenchWorld world)
{
  return sol_bench_median (SOL_BENCH_COMMAND (3, "tmxrasterizer", "--tilesize", "64",
                                              sol_bench_world_file (world, "tmx"),
                                              sol_bench_scratch ("tiled.png")),
                           "tmxrasterizer --tilesize 64, %s", sol_bench_world_name (world));
}

int
main (void)
{
  SolBenchBudget budget = { "PNG at 64 pixels a cell, worst world", "ms", .most = 400,
                            .beside = "tmxrasterizer" };

  for (SolBenchWorld world = 0; world < SOL_BENCH_N_WORLDS; world++)
    {
      budget.value = fmax (budget.value, time_render (world, "map.png", "--cell=64", 5));
      if (sol_bench_is_installed ("tmxrasterizer"))
        budget.other = fmax (budget.other, time_tiled (world));
      time_render (world, "map.svg", "--cell=32", 1);
      time_render (world, "map.pdf", "--cell=32", 1);
      time_render (world, "view.png", "--view=12,41,east", 3);
      time_drawing (world);
    }
  sol_bench_judge (&budget);
  return 0;
}
