/* Our own work for one frame of the editor's map: the input, with all that the window does at once
 * about the edit; the map's picture; and the overlays, down to pixels. GTK's compositing is left
 * out. Every layer is shown, and there is a selection.
 *
 * The budget is for the time that the frame is held up. The second row is the processor time of
 * both threads until the map is sharp, which a busy machine does not disturb. */
#include <math.h>
#include <time.h>

#include "bench/bench.h"
#include "editor/app/land/editor-map.h"
#include "editor/app/land/studio.h"
#include "tests/window-support/window-support.h"

enum
{
  FRAMES = 400,
  P99 = FRAMES * 99 / 100,
  BUDGET_MS = 4,
};

typedef struct Scene Scene;

typedef struct
{
  const char *name;
  void (*step) (Scene *scene, guint frame);
  const char *tool;
  SolLayer layer;
  int zoom; /* steps in from the fitted map */
} Case;

struct Scene
{
  SolWorkbench *workbench;
  SolMapView *map;
  const Case *what;
};

/* A winding path near the middle of the map, at about a cell a frame. */
static SolPointer
wander (guint frame, guint button)
{
  const double x = 32 + 9 * sin (frame * 0.11), y = 30 + 8 * sin (frame * 0.07);

  return (SolPointer){ x, y, sol_cell ((int) x, (int) y + 1), TRUE, button, 1, 0 };
}

static void
stroke (Scene *scene, guint frame)
{
  const SolPointer pointer = wander (frame, GDK_BUTTON_PRIMARY);

  if (frame % 50 == 0)
    {
      sol_workbench_tool_release (scene->workbench, &pointer);
      sol_studio_set (sol_studio_for (scene->workbench), SOL_OPTION_VALUE, frame % 100 ? 2 : 6);
      sol_workbench_tool_press (scene->workbench, &pointer);
    }
  else
    sol_workbench_tool_drag (scene->workbench, &pointer);
}

static void
hover (Scene *scene, guint frame)
{
  const SolPointer pointer = wander (frame, 0);

  sol_workbench_tool_hover (scene->workbench, &pointer);
}

static void
pan (Scene *scene, guint frame)
{
  const SolPointer pointer = wander (frame, 0);

  sol_map_view_centre_on (scene->map, pointer.x, pointer.y);
}

static void
zoom (Scene *scene, guint frame)
{
  sol_map_view_zoom (scene->map, frame / 10 % 2 == 0 ? 1 : -1);
}

static void
draw_frame (Scene *scene, guint frame)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  scene->what->step (scene, frame);
  sol_map_view_snapshot_map (scene->map, snapshot);
  gsk_render_node_unref (gtk_snapshot_free_to_node (snapshot));
}

static double
read_clock (clockid_t clock)
{
  struct timespec time;

  clock_gettime (clock, &time);
  return (double) time.tv_sec * 1e3 + (double) time.tv_nsec / 1e6;
}

static int
compare_times (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
time_frames (Scene *scene, const char *world_name)
{
  double held[FRAMES], own[FRAMES], spent[FRAMES];

  for (guint frame = 0; frame < FRAMES; frame++)
    {
      const double began = read_clock (CLOCK_MONOTONIC);
      const double spent_before = read_clock (CLOCK_PROCESS_CPUTIME_ID);
      const double own_before = read_clock (CLOCK_THREAD_CPUTIME_ID);

      draw_frame (scene, frame);
      own[frame] = read_clock (CLOCK_THREAD_CPUTIME_ID) - own_before;
      held[frame] = read_clock (CLOCK_MONOTONIC) - began;
      sol_map_view_finish_drawing (scene->map);
      spent[frame] = read_clock (CLOCK_PROCESS_CPUTIME_ID) - spent_before;
    }
  qsort (held, FRAMES, sizeof *held, compare_times);
  qsort (own, FRAMES, sizeof *own, compare_times);
  qsort (spent, FRAMES, sizeof *spent, compare_times);
  sol_bench_row (held[P99], "ms", BUDGET_MS, "Frame p99, %s, %s world", scene->what->name,
                 world_name);
  sol_bench_row (spent[P99], "ms", 0, "  processor time until sharp (window's thread %.1f)",
                 own[P99]);
}

static void
run_case (Scene *scene, const SolScenario *world, const char *world_name)
{
  const Case *what = scene->what;
  SolCellSet selection = { 0 };

  sol_workbench_tool_cancel (scene->workbench);
  sol_document_replace (sol_workbench_get_document (scene->workbench), world);
  sol_shape_add (&selection, SOL_SHAPE_ELLIPSE, sol_cell (16, 14), sol_cell (48, 46));
  sol_workbench_set_selection (scene->workbench, &selection);
  sol_workbench_set_tool (scene->workbench, what->tool);
  sol_studio_set (sol_studio_for (scene->workbench), SOL_OPTION_LAYER, what->layer);
  if (what->zoom != 0)
    sol_map_view_zoom (scene->map, what->zoom);
  for (const gint64 until = g_get_monotonic_time () + G_USEC_PER_SEC / 3;
       g_get_monotonic_time () < until;)
    sol_test_wait_frame (scene->map);

  time_frames (scene, world_name);
}

int
main (int argc, char **argv)
{
  static const Case cases[] = {
    { "painting terrain", stroke, "brush", SOL_LAYER_TERRAIN, 0 },
    { "painting terrain close up", stroke, "brush", SOL_LAYER_TERRAIN, 5 },
    { "painting domains", stroke, "brush", SOL_LAYER_DOMAIN, 0 },
    { "dragging a shape", stroke, "shapes", SOL_LAYER_TERRAIN, 0 },
    { "previewing a fill", hover, "fill", SOL_LAYER_TERRAIN, 0 },
    { "panning", pan, "brush", SOL_LAYER_TERRAIN, 5 },
    { "zooming", zoom, "brush", SOL_LAYER_TERRAIN, 0 },
  };
  Scene scene = { 0 };

  sol_test_window_init (&argc, &argv);
  scene.workbench = sol_test_window_open (NULL);
  scene.map = sol_editor_map (scene.workbench);
  sol_studio_set (sol_studio_for (scene.workbench), SOL_OPTION_SIZE, 3);
  for (SolViewLayer layer = 0; layer < SOL_N_VIEW_LAYERS; layer++)
    sol_workbench_set_layer_shown (scene.workbench, layer, TRUE);

  for (SolBenchWorld which = 0; which < SOL_BENCH_N_WORLDS; which++)
    {
      g_autoptr (SolScenario) world = sol_bench_world (which);

      for (scene.what = cases; world != NULL && scene.what < cases + G_N_ELEMENTS (cases);
           scene.what++)
        run_case (&scene, world, sol_bench_world_name (which));
    }
  sol_test_window_close (scene.workbench);
  return 0;
}
