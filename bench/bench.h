/* What the benchmarks share: worlds, timing and one table format. */
#pragma once

#include "engine/world/scenario.h"

typedef enum
{
  SOL_BENCH_EMPTY,    /* what New gives */
  SOL_BENCH_FULL,     /* every table full and every cell busy */
  SOL_BENCH_ORIGINAL, /* from SOLSTICE_GAME */
  SOL_BENCH_N_WORLDS,
} SolBenchWorld;

/* NULL if the world is not to be had. */
SolScenario *sol_bench_world (SolBenchWorld world);
const char *sol_bench_world_name (SolBenchWorld world);

/* The world as an XML file for commands to read, or NULL. */
const char *sol_bench_world_file (SolBenchWorld world);

/* A path in a scratch folder that is removed at exit, and the path of one of our programs. */
const char *sol_bench_scratch (const char *name);
const char *sol_bench_program (const char *name);

typedef struct
{
  double median, p99; /* milliseconds */
} SolBenchTime;

SolBenchTime sol_bench_time (void (*work) (guint run, gpointer data), gpointer data, guint runs);

/* Times a whole process, with its output thrown away. */
SolBenchTime sol_bench_command (const char *const *argv, guint runs);

/* Prints a row. A budget of 0 is none; a negative one is a least value, for rates. */
void sol_bench_row (double value, const char *unit, double budget, const char *format, ...)
    G_GNUC_PRINTF (4, 5);
