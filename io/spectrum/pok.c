/* The differences between two memories as a .pok file, which emulators apply as a cheat. */
#include "io/spectrum/pok.h"

enum
{
  BANK_MAPPED = 8,
  LONGEST_NAME = 30,
};

GBytes *
sol_pok_write (const SolMemory *before, const SolMemory *after, const char *name)
{
  g_autofree char *ascii = g_str_to_ascii (name, "C");
  GString *text = g_string_new (NULL);
  guint last = SOL_AT_MAIN + SOL_MAIN_SIZE - 1;

  /* A trainer needs a last poke, so with no difference it gets one that changes nothing. */
  while (last > SOL_AT_MAIN && before->at[last] == after->at[last])
    last--;
  g_string_printf (text, "N%.*s\n", LONGEST_NAME, g_strdelimit (ascii, "\t\r\n", ' '));
  for (guint address = SOL_AT_MAIN; address <= last; address++)
    if (before->at[address] != after->at[address] || address == last)
      g_string_append_printf (text, "%c %d %u %u %u\n", address == last ? 'Z' : 'M', BANK_MAPPED,
                              address, after->at[address], before->at[address]);
  g_string_append (text, "Y\n");
  return g_string_free_to_bytes (text);
}
