/* Timing, and the table format. */
#include "bench/bench.h"

#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

static char *scratch;

static void
remove_scratch (void)
{
  g_spawn_sync (NULL, (char *[]){ "rm", "-rf", scratch, NULL }, NULL, G_SPAWN_SEARCH_PATH, NULL,
                NULL, NULL, NULL, NULL, NULL);
}

static const char *
path_in (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  return g_intern_string (path);
}

const char *
sol_bench_scratch (const char *name)
{
  if (scratch == NULL)
    {
      scratch = g_dir_make_tmp ("solstice-bench-XXXXXX", NULL);
      g_assert (scratch != NULL);
      atexit (remove_scratch);
    }
  return path_in (scratch, name);
}

const char *
sol_bench_program (const char *name)
{
  g_autofree char *self = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *benches = g_path_get_dirname (self);
  g_autofree char *build = g_path_get_dirname (benches);

  return path_in (build, name);
}

bool
sol_bench_is_installed (const char *program)
{
  g_autofree char *path = g_find_program_in_path (program);

  return path != NULL;
}

static double
read_clock (clockid_t clock)
{
  struct timespec time;

  clock_gettime (clock, &time);
  return (double) time.tv_sec * 1e3 + (double) time.tv_nsec / 1e6;
}

static double
work_so_far (void)
{
  struct rusage children;

  getrusage (RUSAGE_CHILDREN, &children);
  return read_clock (CLOCK_PROCESS_CPUTIME_ID)
         + (double) (children.ru_utime.tv_sec + children.ru_stime.tv_sec) * 1e3
         + (double) (children.ru_utime.tv_usec + children.ru_stime.tv_usec) / 1e3;
}

static int
compare_times (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

SolBenchTime
sol_bench_time_ahead (SolBenchWork work, SolBenchWork finish, gpointer data, guint runs)
{
  g_autofree double *walls = g_new (double, runs);
  g_autofree double *works = g_new (double, runs);
  const guint median = runs / 2, p99 = runs * 99 / 100;

  for (guint run = 0; run < runs; run++)
    {
      const double work_before = work_so_far (), start = read_clock (CLOCK_MONOTONIC);

      work (run, data);
      walls[run] = read_clock (CLOCK_MONOTONIC) - start;
      if (finish != NULL)
        finish (run, data);
      works[run] = work_so_far () - work_before;
    }
  qsort (walls, runs, sizeof *walls, compare_times);
  qsort (works, runs, sizeof *works, compare_times);
  return (SolBenchTime){ walls[median], walls[p99], works[median], works[p99] };
}

SolBenchTime
sol_bench_time (SolBenchWork work, gpointer data, guint runs)
{
  return sol_bench_time_ahead (work, NULL, data, runs);
}

static void
spawn (guint run, gpointer argv)
{
  const GSpawnFlags flags =
      G_SPAWN_SEARCH_PATH | G_SPAWN_LEAVE_DESCRIPTORS_OPEN | G_SPAWN_STDOUT_TO_DEV_NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *messages = NULL;
  int status;

  if (!g_spawn_sync (NULL, argv, NULL, flags, NULL, NULL, NULL, &messages, &status, &error)
      || !g_spawn_check_wait_status (status, &error))
    g_error ("%s: %s\n%s", g_strjoinv (" ", argv), error->message,
             messages != NULL ? messages : "");
}

SolBenchTime
sol_bench_command (const char *const *argv, guint runs)
{
  return sol_bench_time (spawn, (gpointer) argv, runs);
}

static int
decimals (double value)
{
  return value < 10 ? 2 : value < 100 ? 1 : 0;
}

static void G_GNUC_PRINTF (4, 0)
    print_row (double value, const char *unit, double work, const char *format, va_list arguments)
{
  g_autofree char *name = g_strdup_vprintf (format, arguments);

  printf ("  %-58s %8.*f %s", name, decimals (value), value, unit);
  if (work > 0)
    printf ("   processor %6.*f", decimals (work), work);
  putchar ('\n');
  fflush (stdout);
}

void
sol_bench_row (double value, const char *unit, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  print_row (value, unit, 0, format, arguments);
  va_end (arguments);
}

double
sol_bench_median (SolBenchTime time, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  print_row (time.median, "ms", time.work_median, format, arguments);
  va_end (arguments);
  return time.median;
}

double
sol_bench_p99 (SolBenchTime time, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  print_row (time.p99, "ms", time.work_p99, format, arguments);
  va_end (arguments);
  return time.p99;
}

double
sol_bench_spread (SolBenchTime time, const char *what, const char *which)
{
  sol_bench_median (time, "%s, %s, median", what, which);
  return sol_bench_p99 (time, "%s, %s, 99th percentile", what, which);
}

void
sol_bench_judge (const SolBenchBudget *budget)
{
  const bool ceiling = budget->most > 0;
  const bool met = ceiling ? budget->value <= budget->most : budget->value >= budget->least;
  const double limit = ceiling ? budget->most : budget->least;

  printf ("%-7s%-38s %7.*f %-4s %s %-7.*f", met ? "met" : "MISSED", budget->name,
          decimals (budget->value), budget->value, budget->unit, ceiling ? "≤" : "≥",
          decimals (limit), limit);
  if (budget->other > 0)
    printf (" %s: %.*f", budget->beside, decimals (budget->other), budget->other);
  putchar ('\n');
  fflush (stdout);
}
