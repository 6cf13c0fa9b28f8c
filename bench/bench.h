/* What the benchmarks share: worlds, timing and one table format. */
#pragma once

#include "engine/world/scenario.h"

/* ---- worlds.c ---- */

typedef enum
{
  SOL_BENCH_EMPTY, /* what New gives */
  SOL_BENCH_USUAL, /* the original if SOLSTICE_GAME names a copy of the game, or a generated one */
  SOL_BENCH_FULL,  /* every table full and nearly every cell busy */
  SOL_BENCH_N_WORLDS,
} SolBenchWorld;

SolScenario *sol_bench_world (SolBenchWorld world);
const char *sol_bench_world_name (SolBenchWorld world);

/* The world as a file for commands to read, in the format of an extension such as "xml". */
const char *sol_bench_world_file (SolBenchWorld world, const char *extension);

/* ---- bench.c ---- */

/* A path in a scratch folder that is removed at exit, and the path of one of our programs. */
const char *sol_bench_scratch (const char *name);
const char *sol_bench_program (const char *name);

bool sol_bench_is_installed (const char *program);

/* In milliseconds. */
typedef struct
{
  double median, p99;           /* by the clock on the wall */
  double work_median, work_p99; /* processor time, of all threads and children */
} SolBenchTime;

typedef void (*SolBenchWork) (guint run, gpointer data);

SolBenchTime sol_bench_time (SolBenchWork work, gpointer data, guint runs);

/* The same, and after each run waits for `finish`, of which only the processor time counts. */
SolBenchTime sol_bench_time_ahead (SolBenchWork work, SolBenchWork finish, gpointer data,
                                   guint runs);

/* Times a whole process, with its output thrown away. It is fatal if the process fails. */
SolBenchTime sol_bench_command (const char *const *argv, guint runs);
#define SOL_BENCH_COMMAND(runs, ...)                                                               \
  sol_bench_command ((const char *const[]){ __VA_ARGS__, NULL }, runs)
#define SOL_BENCH_CLI(runs, ...)                                                                   \
  SOL_BENCH_COMMAND (runs, sol_bench_program ("solstice-cli"), __VA_ARGS__)

/* Each prints a row. The last two show the processor time too, and return the wall time. */
void sol_bench_row (double value, const char *unit, const char *format, ...) G_GNUC_PRINTF (3, 4);
double sol_bench_median (SolBenchTime time, const char *format, ...) G_GNUC_PRINTF (2, 3);
double sol_bench_p99 (SolBenchTime time, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Prints both, and returns the 99th percentile. */
double sol_bench_spread (SolBenchTime time, const char *what, const char *which);

typedef struct
{
  const char *name, *unit;
  double most, least;  /* one of them */
  const char *beside;  /* a peer or floor, shown if `other` is not 0 */
  double value, other; /* ours and the peer's */
} SolBenchBudget;

/* Prints a row with a verdict. `./dev bench` gathers these into its last table. */
void sol_bench_judge (const SolBenchBudget *budget);
