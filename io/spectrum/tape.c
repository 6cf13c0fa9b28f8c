/* A tape as a list of data blocks, read from and written to .tap and .tzx. */
#include "io/spectrum/tape.h"

#include "io/fail.h"
#include "io/spectrum/memory.h"
#include "io/spectrum/tape-guard.h"

enum
{
  HEADER_NAME = 1,
  HEADER_LENGTH = 11,
  HEADER_START = 13,
  HEADER_EXTRA = 15,
  NAME_SIZE = HEADER_LENGTH - HEADER_NAME,
  UNUSED_EXTRA = 0x8000,
  HEADER_PAUSE_MS = 1000,
  DATA_PAUSE_MS = 2000, /* time for a real Spectrum to start what it has loaded */
  TSTATES_PER_MS = 3500
};

static libspectrum_id_t
id_of (SolCarrier kind)
{
  return kind == SOL_CARRIER_TZX ? LIBSPECTRUM_ID_TAPE_TZX : LIBSPECTRUM_ID_TAPE_TAP;
}

static guint8
parity_of (const guint8 *bytes, gsize size)
{
  guint8 parity = 0;

  for (gsize i = 0; i < size; i++)
    parity ^= bytes[i];
  return parity;
}

static void
clear_block (gpointer block)
{
  g_bytes_unref (((SolTapeBlock *) block)->data);
}

SolTape *
sol_tape_new (void)
{
  SolTape *tape = g_array_new (FALSE, FALSE, sizeof (SolTapeBlock));

  g_array_set_clear_func (tape, clear_block);
  return tape;
}

void
sol_tape_add (SolTape *tape, guint8 flag, const void *data, gsize size)
{
  SolTapeBlock block = { .flag = flag, .data = g_bytes_new (data, size), .sound = true };

  g_array_append_val (tape, block);
}

void
sol_tape_add_file (SolTape *tape, const SolTapeHeader *header, const void *data)
{
  guint8 bytes[SOL_HEADER_SIZE] = { (guint8) header->type };

  memset (bytes + HEADER_NAME, ' ', NAME_SIZE);
  memcpy (bytes + HEADER_NAME, header->name, strlen (header->name));
  sol_put_le16 (bytes + HEADER_LENGTH, header->length);
  sol_put_le16 (bytes + HEADER_START, header->start);
  sol_put_le16 (bytes + HEADER_EXTRA,
                header->type == SOL_HEADER_PROGRAM ? header->length : UNUSED_EXTRA);
  sol_tape_add (tape, SOL_FLAG_HEADER, bytes, sizeof bytes);
  sol_tape_add (tape, SOL_FLAG_DATA, data, header->length);
}

bool
sol_tape_header (const SolTape *tape, guint index, SolTapeHeader *header)
{
  if (index >= tape->len)
    return false;

  gsize size;
  const SolTapeBlock *block = sol_tape_block (tape, index);
  const guint8 *bytes = g_bytes_get_data (block->data, &size);

  if (block->flag != SOL_FLAG_HEADER || size != SOL_HEADER_SIZE || bytes[0] > SOL_HEADER_CODE)
    return false;
  *header = (SolTapeHeader){ .type = bytes[0],
                             .length = sol_get_le16 (bytes + HEADER_LENGTH),
                             .start = sol_get_le16 (bytes + HEADER_START) };
  for (guint i = 0; i < NAME_SIZE; i++)
    header->name[i] =
        g_ascii_isprint (bytes[HEADER_NAME + i]) ? (char) bytes[HEADER_NAME + i] : ' ';
  g_strstrip (header->name);
  return true;
}

static void
add_block (SolTape *tape, libspectrum_tape_block *block)
{
  const guint8 *bytes = libspectrum_tape_block_data (block);
  gsize size = libspectrum_tape_block_data_length (block);

  sol_tape_add (tape, bytes[0], bytes + 1, size - 2);
  sol_tape_block (tape, tape->len - 1)->sound = parity_of (bytes, size) == 0;
}

SolTape *
sol_tape_read (GBytes *bytes, SolCarrier kind, GError **error)
{
  g_autoptr (GBytes) safe = sol_tape_guard (bytes, kind, error);

  if (safe == NULL)
    return NULL;

  g_autoptr (GMutexLocker) locker = sol_libspectrum_lock ();
  g_autoptr (libspectrum_tape) source = libspectrum_tape_alloc ();
  gsize size;
  const guint8 *data = g_bytes_get_data (safe, &size);

  if (size > 0
      && (sol_libspectrum_would_unpack (safe)
          || libspectrum_tape_read (source, data, size, id_of (kind), NULL)
                 != LIBSPECTRUM_ERROR_NONE))
    {
      sol_fail_damaged (error, _ ("The tape is damaged. Download or copy it again."));
      return NULL;
    }

  SolTape *tape = sol_tape_new ();
  libspectrum_tape_iterator at;

  for (libspectrum_tape_block *block = libspectrum_tape_iterator_init (&at, source); block != NULL;
       block = libspectrum_tape_iterator_next (&at))
    add_block (tape, block);
  return tape;
}

static libspectrum_tape_block *
standard_block (const SolTapeBlock *block)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (block->data, &size);
  guint8 *bytes = libspectrum_new (guint8, size + 2);
  guint pause = block->flag == SOL_FLAG_HEADER ? HEADER_PAUSE_MS : DATA_PAUSE_MS;
  libspectrum_tape_block *result = libspectrum_tape_block_alloc (LIBSPECTRUM_TAPE_BLOCK_ROM);

  bytes[0] = block->flag;
  if (size > 0)
    memcpy (bytes + 1, data, size);
  bytes[size + 1] = parity_of (bytes, size + 1);
  libspectrum_tape_block_set_data (result, bytes);
  libspectrum_tape_block_set_data_length (result, size + 2);
  libspectrum_tape_block_set_pause (result, pause);
  libspectrum_tape_block_set_pause_tstates (result, pause * TSTATES_PER_MS);
  return result;
}

libspectrum_tape *
sol_tape_to_libspectrum (const SolTape *tape)
{
  libspectrum_tape *result = libspectrum_tape_alloc ();

  for (guint i = 0; i < tape->len; i++)
    libspectrum_tape_append_block (result, standard_block (sol_tape_block (tape, i)));
  return result;
}

GBytes *
sol_tape_write (const SolTape *tape, SolCarrier kind)
{
  g_autoptr (GMutexLocker) locker = sol_libspectrum_lock ();
  g_autoptr (libspectrum_tape) blocks = sol_tape_to_libspectrum (tape);
  libspectrum_byte *buffer = NULL;
  size_t length = 0;
  libspectrum_error code = libspectrum_tape_write (&buffer, &length, blocks, id_of (kind));

  g_assert (code == LIBSPECTRUM_ERROR_NONE); /* both formats hold any standard block */
  return sol_libspectrum_take (buffer, length);
}

bool
sol_tape_check_parity (const SolTape *tape, guint index, GError **error)
{
  return sol_tape_block (tape, index)->sound
         || sol_fail_damaged (
             error,
             _ ("Block %u of the tape has a bad parity byte, so a Spectrum would not load it either. Download or copy the tape again."),
             index + 1);
}
