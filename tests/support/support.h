/* What the test programs share. */
#pragma once

#include "engine/study/check/check.h"
#include "engine/world/classic.h"

#include <string.h>

/* g_test_init() with private XDG folders and messages in English. */
void sol_test_init (int *argc, char ***argv);

/* g_assert_cmpmem() does not compile under -Wconversion. */
#define sol_assert_same_bytes(a, b, size) g_assert_cmpint (memcmp ((a), (b), (size)), ==, 0)

#define sol_assert_cell(cell, x, y) g_assert_true (sol_cell_equal ((cell), sol_cell ((x), (y))))

/* Fails if the checker finds a problem of this severity or worse. */
void sol_assert_no_problem (const SolScenario *world, SolSeverity from);

/* A path in the source tree, such as "scenarios/starter.xml". Lasts until the test ends. */
const char *sol_test_source (const char *path);

/* A path in a scratch folder that is removed after the test. Lasts until the test ends. */
const char *sol_test_scratch (const char *name);

/* Reads any format, or fails the test. */
SolScenario *sol_test_load (const char *path);

/* A scenario from 10,002 random bytes. */
SolScenario *sol_test_noise (GRand *rand);

/* The names of the recorded games in tests/traces, sorted, without extension. */
GStrv sol_test_traces (void);
SolScenario *sol_test_trace_world (const char *name);

/* The copy of the game that SOLSTICE_GAME names. Without one, skips the test and returns NULL. */
const char *sol_test_game (void);

typedef struct
{
  int status;
  char *out, *err;
} SolTestRun;

/* Runs solstice-cli with arguments that end with NULL. The result lasts until the test ends. */
const SolTestRun *sol_test_cli (const char *first, ...) G_GNUC_NULL_TERMINATED;
const SolTestRun *sol_test_run (const char *const *argv, const char *input);
