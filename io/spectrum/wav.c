/* A tape as sound, to play into a real Spectrum. */
#include "io/spectrum/wav.h"

#include "io/spectrum/memory.h"

enum
{
  SAMPLE_RATE = 44100,
  CLOCK_RATE = 3500000,
  HEADER_SIZE = 44,
  LOW = 0x10,
  HIGH = 0xF0,
  SILENT = 0x80
};

/* Holds `level` until the Spectrum's clock reads `tstates`. Counting from the start of the tape
 * keeps rounding from adding up. */
static void
hold (GByteArray *wav, guint8 level, guint64 tstates)
{
  guint from = wav->len;

  g_byte_array_set_size (wav, HEADER_SIZE + (guint) (tstates * SAMPLE_RATE / CLOCK_RATE));
  memset (wav->data + from, level, wav->len - from);
}

static void
write_header (GByteArray *wav)
{
  static const char tags[HEADER_SIZE] = "RIFF....WAVEfmt ....................data....";
  guint8 *header = memcpy (wav->data, tags, sizeof tags);

  sol_put_le32 (header + 4, wav->len - 8);
  sol_put_le32 (header + 16, 16);          /* size of the format */
  sol_put_le16 (header + 20, 1);           /* PCM */
  sol_put_le16 (header + 22, 1);           /* channels */
  sol_put_le32 (header + 24, SAMPLE_RATE); /* samples a second */
  sol_put_le32 (header + 28, SAMPLE_RATE); /* bytes a second */
  sol_put_le16 (header + 32, 1);           /* bytes a sample */
  sol_put_le16 (header + 34, 8);           /* bits a sample */
  sol_put_le32 (header + 40, wav->len - HEADER_SIZE);
}

GBytes *
sol_wav_from_tape (const SolTape *tape)
{
  g_autoptr (GMutexLocker) locker = sol_libspectrum_lock ();
  g_autoptr (libspectrum_tape) player = sol_tape_to_libspectrum (tape);
  GByteArray *wav = g_byte_array_set_size (g_byte_array_new (), HEADER_SIZE);
  guint64 clock = CLOCK_RATE / 2; /* some players lose the first moment */
  bool high = false;
  libspectrum_dword pulse;
  int flags = 0;

  hold (wav, SILENT, clock);
  while (!(flags & LIBSPECTRUM_TAPE_FLAGS_TAPE)
         && libspectrum_tape_get_next_edge (&pulse, &flags, player) == LIBSPECTRUM_ERROR_NONE)
    {
      high = !high;
      clock += pulse;
      hold (wav, high ? HIGH : LOW, clock);
    }
  if (wav->len % 2 != 0) /* RIFF chunks have even sizes */
    g_byte_array_append (wav, &(guint8){ SILENT }, 1);
  write_header (wav);
  return g_byte_array_free_to_bytes (wav);
}
