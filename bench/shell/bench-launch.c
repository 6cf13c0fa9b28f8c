/* Time from launch to a painted map, and memory once at rest, beside an empty window and Tiled.
 *
 * Every program is judged from outside, by a row of pixels across the middle of a black screen. */
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <gio/gio.h>

#include "bench/bench.h"
#include "io/format.h"

#define RUNS 5
#define ROW_PIXELS 200
#define MAP_COLOURS 6 /* a row with this many is a map, and not a plain background */
#define PATIENCE (20 * G_TIME_SPAN_SECOND)
#define REST (600 * G_TIME_SPAN_MILLISECOND)

#define EXTRA_MILLISECONDS 25
#define EXTRA_MEBIBYTES 20

typedef struct
{
  double milliseconds, mebibytes;
} Cost;

/* The number of colours other than black in the row. */
static guint
count_colours (Display *display)
{
  const Screen *screen = DefaultScreenOfDisplay (display);
  XImage *row = XGetImage (display, screen->root, screen->width * 2 / 5, screen->height * 2 / 5,
                           ROW_PIXELS, 1, AllPlanes, ZPixmap);
  g_autoptr (GHashTable) colours = g_hash_table_new (NULL, NULL);

  for (int x = 0; x < ROW_PIXELS; x++)
    g_hash_table_add (colours, GSIZE_TO_POINTER (XGetPixel (row, x, 0) & 0xFFFFFF));
  XDestroyImage (row);
  g_hash_table_remove (colours, NULL);
  return g_hash_table_size (colours);
}

static void
wait_for_colours (Display *display, guint least, guint most)
{
  const gint64 start = g_get_monotonic_time ();

  for (guint n; (n = count_colours (display)) < least || n > most; g_usleep (1000))
    if (g_get_monotonic_time () - start > PATIENCE)
      g_error ("The screen did not change. Run this on a display of its own.");
}

static double
resident_mebibytes (GSubprocess *process)
{
  g_autofree char *path =
      g_strdup_printf ("/proc/%s/status", g_subprocess_get_identifier (process));
  g_autofree char *status = NULL;

  if (!g_file_get_contents (path, &status, NULL, NULL))
    return 0;
  return g_ascii_strtod (strstr (status, "VmRSS:") + strlen ("VmRSS:"), NULL) / 1024;
}

static Cost
launch (Display *display, const char *const *argv, guint colours)
{
  const gint64 start = g_get_monotonic_time ();
  g_autoptr (GSubprocess) process =
      g_subprocess_newv (argv, G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL);
  Cost cost;

  wait_for_colours (display, colours, ROW_PIXELS);
  cost.milliseconds = (double) (g_get_monotonic_time () - start) / 1000;
  g_usleep (REST);
  cost.mebibytes = resident_mebibytes (process);
  g_subprocess_force_exit (process);
  g_subprocess_wait (process, NULL, NULL);
  wait_for_colours (display, 0, 0);
  return cost;
}

/* Reports the best run, since other work on the machine can only add time. */
static Cost
report (Display *display, const char *name, const char *const *argv, guint colours, Cost budget)
{
  Cost best = launch (display, argv, colours);

  for (guint run = 1; run < RUNS; run++)
    {
      const Cost cost = launch (display, argv, colours);

      best = cost.milliseconds < best.milliseconds ? cost : best;
    }
  sol_bench_row (best.milliseconds, "ms", budget.milliseconds, "Launch: %s", name);
  sol_bench_row (best.mebibytes, "MiB", budget.mebibytes, "Memory: %s", name);
  return best;
}

static void
report_tiled (Display *display)
{
  g_autofree char *tiled = g_find_program_in_path ("tiled");
  g_autoptr (SolScenario) world = sol_bench_world (SOL_BENCH_FULL);
  const SolWriteOptions options = { .allow_loss = true };
  const char *map = sol_bench_scratch ("world.tmx");

  if (tiled != NULL && sol_write_file (map, world, &options, NULL, NULL))
    report (display, "Tiled, full world", (const char *[]){ tiled, "--new-instance", map, NULL },
            MAP_COLOURS, (Cost){ 0 });
}

int
main (void)
{
  Display *display = XOpenDisplay (NULL);
  const char *const empty[] = { sol_bench_program ("bench/shell/empty-window"), NULL };
  Cost budget;

  if (display == NULL)
    g_error ("There is no display.");
  g_setenv ("GSK_RENDERER", "cairo", TRUE);
  g_setenv ("GTK_A11Y", "none", TRUE);
  g_setenv ("DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
  g_setenv ("XDG_CONFIG_HOME", sol_bench_scratch ("config"), TRUE);
  g_setenv ("XDG_STATE_HOME", sol_bench_scratch ("state"), TRUE);

  budget = report (display, "empty libadwaita window",
                   empty, 1,
                   (Cost){ 0 });
  budget.milliseconds += EXTRA_MILLISECONDS;
  budget.mebibytes += EXTRA_MEBIBYTES;
  report (display, "Solstice, full world",
          (const char *[]){ sol_bench_program ("solstice"), sol_bench_world_file (SOL_BENCH_FULL),
                            NULL },
          MAP_COLOURS, budget);
  report_tiled (display);

  /* Solstice leaves OpenGL out when it draws with cairo. Its own cost is measured from here. */
  g_setenv ("GDK_DEBUG", "gl-disable", TRUE);
  report (display, "empty window, OpenGL left out as in Solstice", empty, 1, (Cost){ 0 });
  XCloseDisplay (display);
  return 0;
}
