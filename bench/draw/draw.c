/* Times frames of the map and the landscape, and posters. */
#include "bench/bench.h"
#include "editor/draw/landscape.h"
#include "editor/draw/map.h"

#include <math.h>

#define FRAME_BUDGET 4.0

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
  cairo_t *cr;
} Rig;

static void
render (Rig *rig)
{
  sol_map_render (rig->map, rig->scenario,
                  &(SolMapStyle){ .flags = SOL_MAP_USUAL | SOL_MAP_ROUTES }, &rig->viewport);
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

  sol_landscape_draw (rig->landscape, rig->cr, rig->scenario, &view);
}

static void
time_frames (const char *what, const char *world, void (*work) (guint, gpointer), Rig *rig)
{
  SolBenchTime time = sol_bench_time (work, rig, FRAMES);

  sol_bench_row (time.median, "ms", FRAME_BUDGET, "%s, %s, median", what, world);
  sol_bench_row (time.p99, "ms", FRAME_BUDGET, "%s, %s, 99th percentile", what, world);
}

static void
time_poster (SolBenchWorld world, const char *out, double budget)
{
  const char *argv[] = { sol_bench_program ("solstice-cli"),
                         "render",
                         sol_bench_world_file (world),
                         sol_bench_scratch (out),
                         "--cell=64",
                         NULL };

  sol_bench_row (sol_bench_command (argv, 3).median, "ms", budget, "render %s at 64 px, %s", out,
                 sol_bench_world_name (world));
}

static void
time_world (SolBenchWorld world, SolScenario *scenario, cairo_t *cr)
{
  const char *name = sol_bench_world_name (world);
  Rig rig = { scenario, NULL, sol_landscape_new (), { .width = WIDTH, .height = HEIGHT }, cr };

  time_poster (world, "poster.png", 400);
  time_poster (world, "poster.pdf", 0);
  time_frames ("landscape", name, walk, &rig);
  sol_bench_row (sol_bench_time (first_frame, &rig, 5).median, "ms", 25, "first map, %s", name);
  time_frames ("map while painting", name, paint, &rig);
  time_frames ("map while panning", name, pan, &rig);
  time_frames ("map while zooming", name, zoom, &rig);
  sol_map_free (rig.map);
  sol_landscape_free (rig.landscape);
}

int
main (void)
{
  cairo_surface_t *screen = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (screen);

  for (SolBenchWorld world = 0; world < SOL_BENCH_N_WORLDS; world++)
    {
      g_autoptr (SolScenario) scenario = sol_bench_world (world);

      if (scenario != NULL)
        time_world (world, scenario, cr);
    }
  cairo_destroy (cr);
  cairo_surface_destroy (screen);
  return 0;
}
