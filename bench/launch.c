/* Time from launch to a painted map, and memory once at rest, beside an empty window and Tiled.
 *
 * Every program is judged from outside, by a row of pixels across the middle of a black screen. */
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <gio/gio.h>

#include "bench/bench.h"

#define RUNS 15
#define ROW_PIXELS 200
#define MAP_COLOURS 6 /* a row with this many is a map, and not a plain background */
#define PATIENCE (20 * G_TIME_SPAN_SECOND)
#define REST (1500 * G_TIME_SPAN_MILLISECOND)

#define EXTRA_MILLISECONDS 25
#define EXTRA_MEBIBYTES 20

typedef struct
{
  double milliseconds, mebibytes;
  double work; /* processor time of the main thread */
} Cost;

typedef struct
{
  const char *name;
  const char *argv[4];
  guint colours; /* in the row, once it is painted */
  const char *gdk_debug;
  Cost best;
} Contender;

enum
{
  EMPTY,
  EMPTY_WITHOUT_GL, /* Solstice leaves OpenGL out under cairo, so this is the fair floor */
  SOLSTICE,
  TILED,
  N_CONTENDERS
};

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

static double
main_thread_work (GSubprocess *process)
{
  g_autofree char *path =
      g_strdup_printf ("/proc/%s/schedstat", g_subprocess_get_identifier (process));
  g_autofree char *counts = NULL;

  return g_file_get_contents (path, &counts, NULL, NULL) ? g_ascii_strtod (counts, NULL) / 1e6 : 0;
}

static Cost
launch (Display *display, const Contender *contender, gulong rest)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_autoptr (GSubprocess) process = NULL;
  const gint64 start = g_get_monotonic_time ();
  Cost cost;

  if (contender->gdk_debug != NULL)
    g_subprocess_launcher_setenv (launcher, "GDK_DEBUG", contender->gdk_debug, TRUE);
  process = g_subprocess_launcher_spawnv (launcher, contender->argv, NULL);
  wait_for_colours (display, contender->colours, ROW_PIXELS);
  cost.milliseconds = (double) (g_get_monotonic_time () - start) / 1000;
  cost.work = main_thread_work (process);
  g_usleep (rest);
  cost.mebibytes = resident_mebibytes (process);
  g_subprocess_force_exit (process);
  g_subprocess_wait (process, NULL, NULL);
  wait_for_colours (display, 0, 0);
  return cost;
}

/* They take turns, and the best run of each counts: other work on the machine only adds time.
 * Memory is that of the last run, which is left to come to rest. */
static void
race (Display *display, Contender *contenders, guint n_contenders)
{
  for (guint run = 1; run <= RUNS; run++)
    for (guint i = 0; i < n_contenders; i++)
      {
        Cost cost = launch (display, &contenders[i], run == RUNS ? REST : 0);

        if (run > 1)
          {
            cost.milliseconds = MIN (cost.milliseconds, contenders[i].best.milliseconds);
            cost.work = MIN (cost.work, contenders[i].best.work);
          }
        contenders[i].best = cost;
      }
}

static void
report (const Contender *contenders, guint n_contenders)
{
  const Cost floor = contenders[EMPTY_WITHOUT_GL].best, ours = contenders[SOLSTICE].best;
  const Cost tiled = contenders[TILED].best;

  for (guint i = 0; i < n_contenders; i++)
    sol_bench_median ((SolBenchTime){ .median = contenders[i].best.milliseconds,
                                      .work_median = contenders[i].best.work },
                      "%s", contenders[i].name);
  for (guint i = 0; i < n_contenders; i++)
    sol_bench_row (contenders[i].best.mebibytes, "MiB", "%s", contenders[i].name);
  sol_bench_judge (&(SolBenchBudget){ "Launch to a painted map", "ms",
                                      .most = floor.milliseconds + EXTRA_MILLISECONDS,
                                      .beside = "Tiled", ours.milliseconds, tiled.milliseconds });
  sol_bench_judge (&(SolBenchBudget){ "Memory after launch", "MiB",
                                      .most = floor.mebibytes + EXTRA_MEBIBYTES, .beside = "Tiled",
                                      ours.mebibytes, tiled.mebibytes });
}

int
main (void)
{
  Display *display = XOpenDisplay (NULL);
  const char *empty = sol_bench_program ("bench/empty-window");
  const char *map = sol_bench_world_file (SOL_BENCH_FULL, "tmx");
  Contender contenders[N_CONTENDERS] = {
    [EMPTY] = { "empty libadwaita window", { empty }, .colours = 1 },
    [EMPTY_WITHOUT_GL] = { "the same without OpenGL", { empty }, 1, .gdk_debug = "gl-disable" },
    [SOLSTICE] = { "Solstice, full world",
                   { sol_bench_program ("solstice"), sol_bench_world_file (SOL_BENCH_FULL, "xml") },
                   .colours = MAP_COLOURS },
    [TILED] = { "Tiled, full world", { "tiled", "--new-instance", map }, .colours = MAP_COLOURS },
  };
  const guint n_contenders = sol_bench_is_installed ("tiled") ? N_CONTENDERS : TILED;

  if (display == NULL)
    g_error ("There is no display.");
  g_setenv ("GSK_RENDERER", "cairo", TRUE);
  g_setenv ("GTK_A11Y", "none", TRUE);
  g_setenv ("DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
  g_setenv ("XDG_CONFIG_HOME", sol_bench_scratch ("config"), TRUE);
  g_setenv ("XDG_STATE_HOME", sol_bench_scratch ("state"), TRUE);
  race (display, contenders, n_contenders);
  report (contenders, n_contenders);
  XCloseDisplay (display);
  return 0;
}
