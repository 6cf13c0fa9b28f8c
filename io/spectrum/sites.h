/* The bytes of the game's sentences that an export changes. */
#pragma once

#include "io/spectrum/memory.h"

/* A sentence is a list of word numbers and of these marks. */
enum
{
  SOL_MARK_CAPITAL = 0xFC,
  SOL_MARK_JOIN = 0xFD,
  SOL_MARK_END = 0xFF
};

/* Words that an ending or a hint uses as a name. */
enum
{
  SOL_AT_MOONPRINCE_NAME = 0x8F77,
  SOL_AT_HOME_NAME = 0x8F81,
  SOL_AT_HEIR_NAME = 0x8F8A,
  SOL_AT_CITADEL_NAME = 0x8FA0,
  SOL_AT_LAKE_NAME = 0xE48C
};

/* The three hints that name a lord lie in two stretches, and a table holds their addresses. The
 * first two bytes of the short stretch are a leftover that nothing reads. */
enum
{
  SOL_AT_SHORT_HINTS = 0xE48E,
  SOL_SHORT_HINTS_SIZE = 8,
  SOL_AT_LONG_HINTS = 0xE53A,
  SOL_LONG_HINTS_SIZE = 14,
  SOL_N_LORD_HINTS = 3
};

/* Where the address of the hint about lord 29, 30 and 31 is kept. */
extern const guint16 sol_hint_pointers[SOL_N_LORD_HINTS];

/* The villain's name takes four bytes in each of two sentences. */
enum
{
  SOL_VILLAIN_SIZE = 4,
  SOL_N_VILLAIN_SITES = 2,
  SOL_WORD_VILLAIN = 236 /* a word that the game never prints */
};

extern const guint16 sol_villain_sites[SOL_N_VILLAIN_SITES];

/* A domain's name that doubles as a word in sentences, as in "Luxor is dead". An export moves it to
 * a word that the game never prints, which frees the domain's for the author. */
typedef struct
{
  guint8 published;
  guint8 moved;
  guint16 sites[4]; /* ends with 0 */
} SolCommonWord;

enum
{
  SOL_COMMON_DOOM = 0,
  SOL_N_COMMON_WORDS = 10
};

extern const SolCommonWord sol_common_words[SOL_N_COMMON_WORDS];

/* Whether an export may change the byte of code at `address`. */
bool sol_sites_cover (guint address);

/* The address of a common word's site that holds neither of its two numbers, or 0. */
guint16 sol_sites_find_stranger (const SolMemory *memory);
