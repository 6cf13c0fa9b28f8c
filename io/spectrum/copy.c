/* An author's copy of the game, from whatever file carries it. */
#include "io/spectrum/copy.h"

#include "io/fail.h"
#include "io/packed/unpack.h"
#include "io/spectrum/build.h"
#include "io/spectrum/dictionary.h"
#include "io/spectrum/loader.h"
#include "io/spectrum/sentences.h"
#include "io/spectrum/snapshot.h"

void
sol_copy_free (SolCopy *copy)
{
  g_clear_pointer (&copy->loader, g_array_unref);
  g_free (copy);
}

static bool
check_dictionary (const SolMemory *memory, GError **error)
{
  SolDictionary dictionary;

  return sol_dictionary_read (&dictionary, memory)
         || sol_fail_damaged (
             error,
             _ ("This copy of the game is damaged: its dictionary cannot be read. Use another copy."));
}

/* The index of the game's main block, which is then in `memory`, or -1. */
static int
find_main_block (const SolTape *tape, SolMemory *memory)
{
  for (guint i = 0; i < tape->len; i++)
    {
      GBytes *data = sol_tape_block (tape, i)->data;

      if (g_bytes_get_size (data) != SOL_MAIN_SIZE)
        continue;
      memcpy (memory->at + SOL_AT_MAIN, g_bytes_get_data (data, NULL), SOL_MAIN_SIZE);
      if (sol_build_recognise (memory, NULL) != SOL_BUILD_ABSENT)
        return (int) i;
    }
  return -1;
}

static void
explain_no_game (const SolTape *tape, GError **error)
{
  SolTapeHeader header;
  const bool named = sol_tape_header (tape, 0, &header) && header.name[0] != '\0';
  const bool ours = named && g_ascii_strcasecmp (header.name, SOL_LOADER_NAME) == 0;
  const gsize last =
      tape->len > 0 ? g_bytes_get_size (sol_tape_block (tape, tape->len - 1)->data) : 0;

  if (tape->len == 0)
    sol_fail_damaged (
        error,
        _ ("The tape holds no blocks of data: it is empty or cut off. Download or copy it again."));
  else if (ours && tape->len <= SOL_LOADER_BLOCKS + 1 && last < SOL_MAIN_SIZE)
    sol_fail_damaged (
        error,
        _ ("The tape is cut off: it starts as The Lords of Midnight does, but ends before the game is whole. Download or copy it again."));
  else if (ours)
    sol_fail_damaged (
        error,
        _ ("The tape holds a build of the game that Solstice does not recognise. Use a copy of the 1984 release."));
  else if (named)
    sol_fail (
        error, SOL_IO_ERROR_UNKNOWN,
        _ ("The tape holds “%s”, another game or program, not The Lords of Midnight. Try the tape’s other side."),
        header.name);
  else
    sol_fail (
        error, SOL_IO_ERROR_UNKNOWN,
        _ ("The tape holds another game’s data, or a saved game, not The Lords of Midnight itself."));
}

SolCopy *
sol_copy_from_tape (const SolTape *tape, GError **error)
{
  g_autoptr (SolCopy) copy = g_new0 (SolCopy, 1);
  const int found = find_main_block (tape, &copy->memory);

  if (found < 0)
    {
      explain_no_game (tape, error);
      return NULL;
    }

  const guint block = (guint) found;

  copy->loader = sol_loader_find (tape, block, &copy->memory);
  for (guint i = block - MIN (block, SOL_LOADER_BLOCKS); i <= block; i++)
    if (!sol_tape_check_parity (tape, i, error))
      return NULL;
  return check_dictionary (&copy->memory, error) ? g_steal_pointer (&copy) : NULL;
}

static SolCopy *
from_memory (GBytes *bytes, SolCarrier carrier, GError **error)
{
  g_autoptr (SolCopy) copy = g_new0 (SolCopy, 1);
  const gsize size = g_bytes_get_size (bytes);

  if (carrier == SOL_CARRIER_DUMP)
    memcpy (copy->memory.at + (size > SOL_RAM_SIZE ? 0 : SOL_AT_RAM),
            g_bytes_get_data (bytes, NULL), size);
  else if (!sol_snapshot_read (bytes, carrier, &copy->memory, error))
    return NULL;
  if (sol_build_recognise (&copy->memory, NULL) == SOL_BUILD_ABSENT)
    {
      sol_fail (
          error, SOL_IO_ERROR_UNKNOWN,
          _ ("This Spectrum’s memory holds another game, or a build that Solstice does not recognise, not the 1984 Lords of Midnight. Take a snapshot once that game has loaded."));
      return NULL;
    }
  return check_dictionary (&copy->memory, error) ? g_steal_pointer (&copy) : NULL;
}

SolCopy *
sol_copy_from_bytes (GBytes *bytes, SolCarrier carrier, GError **error)
{
  if (carrier == SOL_CARRIER_NONE || carrier == SOL_CARRIER_RAW_SAVE)
    {
      sol_fail (
          error, SOL_IO_ERROR_UNKNOWN,
          _ ("This is not a copy of the game. Give its tape (.tap, .tzx) or a snapshot of it (.z80, .sna, .szx)."));
      return NULL;
    }
  if (!sol_carrier_is_tape (carrier))
    return from_memory (bytes, carrier, error);

  g_autoptr (SolTape) tape = sol_tape_read (bytes, carrier, error);

  return tape != NULL ? sol_copy_from_tape (tape, error) : NULL;
}

static SolCopy *
from_file (GBytes *bytes, const char *path, GError **error)
{
  SolCopy *copy = sol_copy_from_bytes (bytes, sol_carrier_identify (bytes, path), error);

  sol_name_the_file (copy != NULL, path, error);
  return copy;
}

static SolCopy *
from_packed (GBytes *bytes, const char *path, GError **error)
{
  g_autoptr (GPtrArray) members = sol_unpack (bytes, path, error);
  g_autoptr (GError) all = NULL;

  if (members == NULL)
    return NULL;
  for (guint i = 0; i < members->len; i++)
    {
      const SolMember *member = members->pdata[i];
      GError *failure = NULL;
      SolCopy *copy = from_file (member->bytes, member->path, &failure);

      if (copy != NULL)
        return copy;
      sol_member_failed (&all, failure);
    }
  g_propagate_error (error, g_steal_pointer (&all));
  return NULL;
}

SolCopy *
sol_copy_load (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = sol_file_load (path, error);

  if (bytes == NULL)
    return NULL;
  return sol_is_packed (bytes) ? from_packed (bytes, path, error) : from_file (bytes, path, error);
}

bool
sol_copy_is_published (const char *path)
{
  g_autoptr (SolCopy) copy =
      g_file_test (path, G_FILE_TEST_IS_REGULAR) ? sol_copy_load (path, NULL) : NULL;

  return copy != NULL && !sol_sentences_are_freed (&copy->memory);
}
