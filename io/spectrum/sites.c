/* The bytes of the game's sentences that an export changes. */
#include "io/spectrum/sites.h"

const guint16 sol_hint_pointers[SOL_N_LORD_HINTS] = { 0xEE4A, 0xEE50, 0xEE4C };

const guint16 sol_villain_sites[SOL_N_VILLAIN_SITES] = { 0x8F92, 0xEF49 };

const SolCommonWord sol_common_words[SOL_N_COMMON_WORDS] = {
  [SOL_COMMON_DOOM] = { 12, 131, { 0xEF97 } }, /* and in the villain's name */
  { 3, 137, { 0xE530 } },                      /* moon */
  { 7, 145, { 0xDFED } },                      /* lost */
  { 8, 161, { 0x8F79, 0x8F8C } },              /* dead */
  { 11, 163, { 0xE500, 0xE510, 0xEE24 } },     /* death */
  { 26, 165, { 0xE4FD } },                     /* shadows */
  { 27, 166, { 0xEE1D } },                     /* blood */
  { 50, 177, { 0xE51A } },                     /* dreams */
  { 57, 178, { 0xEFAE } },                     /* targ */
  { 61, 208, { 0x6261, 0xF9D0 } },             /* dawn */
};

static const struct
{
  guint16 start;
  guint8 size;
} stretches[] = {
  { SOL_AT_LAKE, 2 },
  { SOL_AT_THE_DOMAINS, 1 },
  { SOL_AT_THE_DOMAINS + SOL_THE_DOMAIN_STEP, 1 },
  { SOL_AT_THE_DOMAINS + 2 * SOL_THE_DOMAIN_STEP, 1 },
  { SOL_AT_MOONPRINCE_NAME, 1 },
  { SOL_AT_HOME_NAME, 1 },
  { SOL_AT_HEIR_NAME, 1 },
  { SOL_AT_CITADEL_NAME, 1 },
  { SOL_AT_LAKE_NAME, 1 },
  { SOL_AT_SHORT_HINTS, SOL_SHORT_HINTS_SIZE },
  { SOL_AT_LONG_HINTS, SOL_LONG_HINTS_SIZE },
};

static bool
within (guint address, guint start, guint size)
{
  return address >= start && address < start + size;
}

bool
sol_sites_cover (guint address)
{
  bool covered = false;

  for (guint i = 0; i < G_N_ELEMENTS (stretches); i++)
    covered |= within (address, stretches[i].start, stretches[i].size);
  for (guint i = 0; i < SOL_N_LORD_HINTS; i++)
    covered |= within (address, sol_hint_pointers[i], sizeof (guint16));
  for (guint i = 0; i < SOL_N_VILLAIN_SITES; i++)
    covered |= within (address, sol_villain_sites[i], SOL_VILLAIN_SIZE);
  for (guint i = 0; i < SOL_N_COMMON_WORDS; i++)
    for (const guint16 *site = sol_common_words[i].sites; *site != 0; site++)
      covered |= address == *site;
  return covered;
}

guint16
sol_sites_find_stranger (const SolMemory *memory)
{
  for (guint i = 0; i < SOL_N_COMMON_WORDS; i++)
    {
      const SolCommonWord *word = &sol_common_words[i];

      for (const guint16 *site = word->sites; *site != 0; site++)
        if (memory->at[*site] != word->published && memory->at[*site] != word->moved)
          return *site;
    }
  return 0;
}
