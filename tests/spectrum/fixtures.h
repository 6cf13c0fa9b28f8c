/* Worlds and files for the tests of the Spectrum's formats. */
#pragma once

#include "io/format.h"
#include "io/spectrum/tape.h"
#include "tests/spectrum/stand-in.h"
#include "tests/support/support.h"

/* Gives every domain, every lord with a name of his own and the villain new names, of which the
 * domains' have five letters, and moves "the". */
void fixture_rename (SolScenario *scenario);

/* A new scenario, renamed, with its tower and lake moved. */
SolScenario *fixture_world (void);

/* Lengthens domains' names until the dictionary holds `letters`. */
void fixture_fill_dictionary (SolScenario *scenario, guint letters);

/* These write a scratch file and return its path. */
const char *fixture_file (const char *name, GBytes *bytes);
const char *fixture_tape (const char *name, const SolTape *tape);
const char *fixture_export (const char *name, const SolScenario *scenario, const char *game);

/* The stand-in for the game, as a scratch file of that name. */
const char *fixture_copy (const char *name);

GBytes *fixture_bytes (const char *path);
GBytes *fixture_gzip (GBytes *bytes);

/* Of the members' names and bytes in turn, ending with NULL. */
GBytes *fixture_zip (const char *first, ...) G_GNUC_NULL_TERMINATED;

/* A sound tape of some other program, called "Wombats". */
GBytes *fixture_other_game (void);

/* Whether one of a report's sentences has `words` in it. */
bool fixture_says (const GPtrArray *sentences, const char *words);

/* Asserts an error's code, and that its message has `words` in it. */
void assert_failure (const GError *error, SolIoError code, const char *words);
void assert_unreadable (const char *name, GBytes *bytes, SolIoError code, const char *words);

/* Asserts that all that a tape holds is the same. */
void assert_same_world (const SolScenario *a, const SolScenario *b);
void assert_reads_as (const char *path, const SolScenario *expected);

#define assert_has(text, words)                                                                    \
  G_STMT_START                                                                                     \
  {                                                                                                \
    const char *whole = (text), *part = (words);                                                   \
    if (strstr (whole, part) == NULL)                                                              \
      g_error ("%s: no “%s” in “%s”", G_STRLOC, part, whole);                                      \
  }                                                                                                \
  G_STMT_END
