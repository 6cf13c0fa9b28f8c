/* Tells which kind of Spectrum file some bytes are. */
#include "io/spectrum/carrier.h"

#include "engine/world/image.h"
#include "io/file.h"
#include "io/spectrum/snapshot-guard.h"
#include "io/spectrum/tape.h"

static const char *const extensions[SOL_N_CARRIERS] = {
  [SOL_CARRIER_TAP] = "tap", [SOL_CARRIER_TZX] = "tzx", [SOL_CARRIER_Z80] = "z80",
  [SOL_CARRIER_SNA] = "sna", [SOL_CARRIER_SZX] = "szx",
};

SolCarrier
sol_carrier_for_path (const char *path)
{
  for (SolCarrier carrier = 0; carrier < SOL_N_CARRIERS; carrier++)
    if (extensions[carrier] != NULL && sol_has_extension (path, extensions[carrier]))
      return carrier;
  return SOL_CARRIER_NONE;
}

static bool
starts_with (GBytes *bytes, const char *signature)
{
  const gsize length = strlen (signature);

  return g_bytes_get_size (bytes) >= length
         && memcmp (g_bytes_get_data (bytes, NULL), signature, length) == 0;
}

/* A .tap has no signature, but one of ours starts with the length of a header or of a save. */
static bool
looks_like_tap (GBytes *bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  return size > SOL_SAVE_SIZE && size != SOL_IMAGE_SIZE
         && ((sol_get_le16 (data) == SOL_HEADER_SIZE + 2 && data[2] == SOL_FLAG_HEADER)
             || (sol_get_le16 (data) == SOL_SAVE_SIZE + 2 && data[2] == SOL_FLAG_DATA));
}

/* The game ends one byte short of the top of memory, and so do some dumps of it. */
static bool
is_dump_size (gsize size)
{
  return size == SOL_RAM_SIZE || size == SOL_RAM_SIZE - 1 || size == sizeof (SolMemory)
         || size == sizeof (SolMemory) - 1;
}

SolCarrier
sol_carrier_identify (GBytes *bytes, const char *path)
{
  const SolCarrier named = sol_carrier_for_path (path);
  const gsize size = g_bytes_get_size (bytes);

  if (starts_with (bytes, "ZXTape!"))
    return SOL_CARRIER_TZX;
  if (starts_with (bytes, "ZXST"))
    return SOL_CARRIER_SZX;
  if (named != SOL_CARRIER_NONE)
    return named == SOL_CARRIER_TZX && looks_like_tap (bytes) ? SOL_CARRIER_TAP : named;
  if (sol_has_extension (path, "xml") || sol_has_extension (path, "tmx"))
    return SOL_CARRIER_NONE;
  if (size == SOL_SAVE_SIZE)
    return SOL_CARRIER_RAW_SAVE;
  if (is_dump_size (size))
    return SOL_CARRIER_DUMP;
  if (sol_is_sna_size (size))
    return SOL_CARRIER_SNA;
  return looks_like_tap (bytes) ? SOL_CARRIER_TAP : SOL_CARRIER_NONE;
}
