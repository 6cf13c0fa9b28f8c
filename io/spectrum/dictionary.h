/* The game's packed list of words. */
#pragma once

#include "io/spectrum/memory.h"

enum
{
  SOL_DICTIONARY_WORDS = 251,
  SOL_DICTIONARY_CELLS = 1544, /* of five bits: one for each word's length, one for each letter */
  SOL_DICTIONARY_LONGEST = 30
};

/* Words in lower case; the game adds the capitals. */
typedef struct
{
  char words[SOL_DICTIONARY_WORDS][SOL_DICTIONARY_LONGEST + 1];
} SolDictionary;

/* false if what `memory` holds is no dictionary. */
bool sol_dictionary_read (SolDictionary *dictionary, const SolMemory *memory);

/* How many letters too many `dictionary` has; zero or less if it fits. */
int sol_dictionary_excess (const SolDictionary *dictionary);

/* `dictionary` must fit, and hold only the letters a to z. */
void sol_dictionary_write (const SolDictionary *dictionary, SolMemory *memory);
