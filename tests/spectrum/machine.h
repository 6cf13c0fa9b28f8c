/* A 48K Spectrum without ROM, screen or interrupts: just enough to run the game. */
#pragma once

#include "io/spectrum/memory.h"
#include "tests/spectrum/driver.h"

#include <z80ex/z80ex.h>

typedef struct
{
  SolMemory memory;
  Z80EX_CONTEXT *cpu;
  SolRandom random;  /* stands in for the game's own source of luck */
  GString *text;     /* what the game printed in the last run */
  GByteArray *block; /* the next on tape, or the last saved: flag, data and parity */
  SolEnding ending;
} SolMachine;

void sol_machine_init (SolMachine *machine, guint64 seed);
void sol_machine_clear (SolMachine *machine);

/* Loads a snapshot, or runs a tape's loader. It reads the files by itself, through libspectrum, so
 * that it shares no mistake with the readers under test. */
void sol_machine_load (SolMachine *machine, const char *path);

/* Makes a tape's first block the next that the machine loads. */
void sol_machine_insert_tape (SolMachine *machine, const char *path);

/* Runs until the game waits for a key, hangs or crashes. */
SolDriverState sol_machine_run (SolMachine *machine);
