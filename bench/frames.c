/* Our own work for one frame of the editor's map: the input, with all that the window does at once
 * about the edit; the map's picture; and the overlays, down to pixels. GTK's compositing is left
 * out. Every layer is shown, and there is a selection.
 *
 * The picture is drawn on a second thread. If that is late, a frame shows the last picture, moved
 * or stretched. So there are two figures: how long the frame is held up, which the budget is for,
 * and the processor time of both threads until the map is sharp. */
#include <math.h>

#include "bench/bench.h"
#include "editor/app/land/editor-map.h"
#include "editor/app/land/studio.h"
#include "tests/window-support/window-support.h"

enum
{
  FRAMES = 400,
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

  return (SolPointer){ x, y, sol_cell ((int) x, (int) y + 1), TRUE, button, 0 };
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
draw_frame (guint frame, gpointer data)
{
  Scene *scene = data;
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  scene->what->step (scene, frame);
  sol_map_view_snapshot_map (scene->map, snapshot);
  gsk_render_node_unref (gtk_snapshot_free_to_node (snapshot));
}

static void
finish_frame (guint frame, gpointer scene)
{
  sol_map_view_finish_drawing (((Scene *) scene)->map);
}

static SolBenchTime
run_case (Scene *scene, const SolScenario *world)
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

  return sol_bench_time_ahead (draw_frame, finish_frame, scene, FRAMES);
}

static void
time_cases (void)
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
  SolBenchBudget budget = { "A frame, worst case, 99th percentile", "ms", .most = 4,
                            .beside = "both threads, until sharp" };
  Scene scene = { 0 };

  scene.workbench = sol_test_window_open (NULL);
  scene.map = sol_editor_map (scene.workbench);
  sol_studio_set (sol_studio_for (scene.workbench), SOL_OPTION_SIZE, 3);
  for (SolViewLayer layer = 0; layer < SOL_N_VIEW_LAYERS; layer++)
    sol_workbench_set_layer_shown (scene.workbench, layer, TRUE);

  for (SolBenchWorld which = 0; which < SOL_BENCH_N_WORLDS; which++)
    {
      g_autoptr (SolScenario) world = sol_bench_world (which);

      for (scene.what = cases; scene.what < cases + G_N_ELEMENTS (cases); scene.what++)
        {
          const SolBenchTime time = run_case (&scene, world);

          sol_bench_p99 (time, "%s, %s, 99th percentile", scene.what->name,
                         sol_bench_world_name (which));
          budget.value = fmax (budget.value, time.p99);
          budget.other = fmax (budget.other, time.work_p99);
        }
    }
  sol_bench_judge (&budget);
  sol_test_window_close (scene.workbench);
}

/* Run as a test, it has folders of its own for settings and recovery. */
int
main (int argc, char **argv)
{
  sol_test_window_init (&argc, &argv);
  g_test_add_func ("/frames", time_cases);
  return g_test_run ();
}
