/* A stand-in for the game: the same shape and checksums, but none of its bytes. */
#include "tests/spectrum/stand-in.h"

#include "engine/study/naming/spelling.h"
#include "engine/world/classic.h"
#include "io/file.h"
#include "io/spectrum/build.h"
#include "io/spectrum/dictionary.h"
#include "io/spectrum/loader.h"
#include "io/spectrum/sites.h"
#include "io/spectrum/snapshot.h"
#include "io/spectrum/world.h"

#define CRC_POLYNOMIAL 0xEDB88320U

enum
{
  WORD_LETTERS = 4,
};

static bool
is_spare (guint word)
{
  for (guint i = 0; i < SOL_N_COMMON_WORDS; i++)
    if (word == sol_common_words[i].moved)
      return true;
  return word == SOL_WORD_VILLAIN;
}

static bool
is_name (guint word)
{
  return (word > 0 && word < SOL_N_DOMAINS)
         || (word >= SOL_FIRST_PERSONAL_WORD
             && word < SOL_FIRST_PERSONAL_WORD + SOL_N_PERSONAL_WORDS);
}

/* All words differ, and those that must stay leave exactly the real game's room for names. */
static void
write_dictionary (SolMemory *memory)
{
  SolDictionary dictionary = { 0 };
  guint padding = SOL_DICTIONARY_CELLS - SOL_DICTIONARY_WORDS - SOL_DICTIONARY_LETTERS
                  - SOL_N_COMMON_WORDS * WORD_LETTERS;

  for (guint i = 0; i < SOL_DICTIONARY_WORDS; i++)
    {
      g_snprintf (dictionary.words[i], sizeof dictionary.words[i], "z%co%c", 'a' + i / 26,
                  'a' + i % 26);
      if (!is_name (i) && !is_spare (i))
        padding -= WORD_LETTERS;
    }
  for (guint i = 0; i < SOL_DICTIONARY_WORDS && padding > 0; i++)
    if (!is_name (i) && !is_spare (i))
      {
        dictionary.words[i][WORD_LETTERS] = 's';
        padding--;
      }
  g_assert_cmpuint (padding, ==, 0);
  sol_dictionary_write (&dictionary, memory);
}

/* Four free bytes can give a CRC any value: run it backwards from the one that is wanted. */
static void
forge (SolMemory *memory, const SolLandmark *landmark)
{
  const guint last = landmark->end - (guint) sizeof (guint32);
  guint32 state = ~landmark->checksum;

  for (guint bit = 0; bit < 32; bit++)
    state = state >> 31 ? (state ^ CRC_POLYNOMIAL) << 1 | 1 : state << 1;
  sol_put_le32 (memory->at + last, state ^ ~sol_build_checksum (memory, landmark->start, last));
}

void
sol_stand_in_init (SolMemory *memory)
{
  g_autoptr (GRand) noise = g_rand_new_with_seed (1984);
  g_autoptr (SolScenario) world = sol_scenario_new ();
  gsize count;
  const SolLandmark *landmarks = sol_build_landmarks (&count);

  memset (memory, 0, sizeof *memory);
  for (guint address = SOL_AT_RAM; address < SOL_AT_MAIN + SOL_MAIN_SIZE; address++)
    memory->at[address] = (guint8) g_rand_int_range (noise, 0, SOL_WORD_VILLAIN);
  write_dictionary (memory);
  sol_world_insert_state (memory, world);
  for (guint i = 0; i < SOL_MAX_THE_DOMAINS; i++)
    memory->at[SOL_AT_THE_DOMAINS + i * SOL_THE_DOMAIN_STEP] = (guint8) (10 * (i + 1));
  for (guint i = 0; i < SOL_N_COMMON_WORDS; i++)
    for (const guint16 *site = sol_common_words[i].sites; *site != 0; site++)
      memory->at[*site] = sol_common_words[i].published;
  for (gsize i = 0; i < count; i++)
    forge (memory, &landmarks[i]);
}

static GBytes *
encode (const SolMemory *memory, SolCarrier carrier)
{
  if (carrier == SOL_CARRIER_NONE)
    return g_bytes_new (memory->at + SOL_AT_RAM, SOL_RAM_SIZE);
  if (!sol_carrier_is_tape (carrier))
    return sol_snapshot_write (memory, carrier);

  g_autoptr (SolTape) tape = sol_loader_make_tape (NULL, memory);

  return sol_tape_write (tape, carrier);
}

const char *
sol_stand_in_save_memory (const SolMemory *memory, const char *path)
{
  g_autoptr (GBytes) bytes = encode (memory, sol_carrier_for_path (path));

  g_assert_true (sol_file_save (path, bytes, NULL));
  return path;
}

const char *
sol_stand_in_save (const char *path)
{
  g_autofree SolMemory *memory = g_new (SolMemory, 1);

  sol_stand_in_init (memory);
  return sol_stand_in_save_memory (memory, path);
}
