/* The game's packed list of words. */
#include "io/spectrum/dictionary.h"

enum
{
  CELL_BITS = 5,
  CELL_MASK = (1 << CELL_BITS) - 1,
  LETTER_BASE = 'a' - 1
};

/* Cells are packed lowest bit first, so each lies within one little-endian word. */
static guint
get_cell (const SolMemory *memory, guint cell)
{
  guint bit = cell * CELL_BITS;

  return (guint) sol_get_le16 (memory->at + SOL_AT_DICTIONARY + bit / 8) >> bit % 8 & CELL_MASK;
}

static void
set_cell (SolMemory *memory, guint cell, guint value)
{
  guint bit = cell * CELL_BITS;
  guint8 *word = memory->at + SOL_AT_DICTIONARY + bit / 8;

  sol_put_le16 (word, (sol_get_le16 (word) & ~((guint) CELL_MASK << bit % 8)) | value << bit % 8);
}

bool
sol_dictionary_read (SolDictionary *dictionary, const SolMemory *memory)
{
  guint cell = 0;

  memset (dictionary, 0, sizeof *dictionary);
  for (guint i = 0; i < SOL_DICTIONARY_WORDS; i++)
    {
      guint end = cell + get_cell (memory, cell);
      char *letter = dictionary->words[i];

      if (end == cell || end > SOL_DICTIONARY_CELLS)
        return false;
      for (cell++; cell < end; cell++, letter++)
        {
          *letter = (char) (LETTER_BASE + get_cell (memory, cell));
          if (!g_ascii_islower (*letter))
            return false;
        }
    }
  return true;
}

int
sol_dictionary_excess (const SolDictionary *dictionary)
{
  gsize cells = SOL_DICTIONARY_WORDS;

  for (guint i = 0; i < SOL_DICTIONARY_WORDS; i++)
    cells += strlen (dictionary->words[i]);
  return (int) cells - SOL_DICTIONARY_CELLS;
}

void
sol_dictionary_write (const SolDictionary *dictionary, SolMemory *memory)
{
  guint cell = 0;

  g_return_if_fail (sol_dictionary_excess (dictionary) <= 0);

  for (guint i = 0; i < SOL_DICTIONARY_WORDS; i++)
    {
      set_cell (memory, cell++, (guint) strlen (dictionary->words[i]) + 1);
      for (const char *letter = dictionary->words[i]; *letter != '\0'; letter++)
        set_cell (memory, cell++, (guint) (*letter - LETTER_BASE));
    }
  while (cell < SOL_DICTIONARY_CELLS)
    set_cell (memory, cell++, 0);
}
