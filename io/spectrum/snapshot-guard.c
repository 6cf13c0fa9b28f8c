/* Vets a snapshot for libspectrum, which reads past the end of some damaged ones. */
#include "io/spectrum/snapshot-guard.h"

#include <zlib.h>

enum
{
  PAGE_SIZE = 0x4000,
  Z80_PC = 6, /* zero in versions 2 and 3, which have a longer header and paged memory */
  Z80_HEADER_SIZE = 30,
  Z80_LONGEST_HEADER = 87,
  Z80_BLOCK_HEADER = 3,
  Z80_RAW_PAGE = 0xFFFF,
  Z80_RUN = 0xED,
  SNA_48K_SIZE = 49179,
  SNA_128K_SIZE = 131103,
  SZX_HEADER_SIZE = 8,
  SZX_CHUNK_HEADER = 8,
  SZX_PAGE_HEADER = 3,
  SZX_COMPRESSED = 1
};

/* Whether `data`, in which "ED ED count value" is a run, makes exactly one page. */
static bool
z80_page_is_whole (const guint8 *data, gsize size)
{
  gsize made = 0;
  gsize at = 0;

  while (at < size)
    {
      bool run = at + 1 < size && data[at] == Z80_RUN && data[at + 1] == Z80_RUN;

      if (run && at + 4 > size)
        return false;
      made += run ? data[at + 2] : 1;
      at += run ? 4 : 1;
    }
  return made == PAGE_SIZE;
}

static bool
z80_pages_are_whole (const guint8 *data, gsize size)
{
  while (size >= Z80_BLOCK_HEADER)
    {
      bool raw = sol_get_le16 (data) == Z80_RAW_PAGE;
      gsize length = raw ? PAGE_SIZE : sol_get_le16 (data);

      data += Z80_BLOCK_HEADER;
      size -= Z80_BLOCK_HEADER;
      if (length > size || (!raw && !z80_page_is_whole (data, length)))
        return false;
      data += length;
      size -= length;
    }
  return size == 0;
}

static bool
z80_is_whole (const guint8 *data, gsize size)
{
  if (size < Z80_LONGEST_HEADER)
    return false;
  if (sol_get_le16 (data + Z80_PC) != 0)
    return true;

  gsize extra = sol_get_le16 (data + Z80_HEADER_SIZE);
  gsize header = Z80_HEADER_SIZE + 2 + extra;

  return (extra == 23 || extra == 54 || extra == 55)
         && z80_pages_are_whole (data + header, size - header);
}

bool
sol_is_sna_size (gsize size)
{
  return size == SNA_48K_SIZE || size == SNA_128K_SIZE || size == SNA_128K_SIZE + PAGE_SIZE;
}

/* `seen` has a bit for each page so far: libspectrum leaks one that comes twice. */
static bool
szx_page_is_whole (const guint8 *data, gsize size, guint64 *seen)
{
  guint8 page[PAGE_SIZE];
  uLongf made = sizeof page;

  if (size < SZX_PAGE_HEADER || data[2] >= 64 || *seen >> data[2] & 1)
    return false;
  *seen |= G_GUINT64_CONSTANT (1) << data[2];
  if (!(data[0] & SZX_COMPRESSED))
    return size - SZX_PAGE_HEADER == PAGE_SIZE;
  return uncompress (page, &made, data + SZX_PAGE_HEADER, size - SZX_PAGE_HEADER) == Z_OK
         && made == PAGE_SIZE;
}

/* Keeps the memory and its paging. Chunks for disks and ROMs could inflate without limit. */
static GBytes *
szx_memory_only (const guint8 *data, gsize size)
{
  g_autoptr (GByteArray) kept = g_byte_array_new ();
  guint64 seen = 0;

  if (size < SZX_HEADER_SIZE)
    return NULL;
  g_byte_array_append (kept, data, SZX_HEADER_SIZE);
  for (gsize at = SZX_HEADER_SIZE; at < size;)
    {
      const guint8 *chunk = data + at;

      if (size - at < SZX_CHUNK_HEADER || sol_get_le32 (chunk + 4) > size - at - SZX_CHUNK_HEADER)
        return NULL;

      guint length = sol_get_le32 (chunk + 4);
      bool is_page = memcmp (chunk, "RAMP", 4) == 0;

      if (is_page && !szx_page_is_whole (chunk + SZX_CHUNK_HEADER, length, &seen))
        return NULL;
      if (is_page || memcmp (chunk, "SPCR", 4) == 0)
        g_byte_array_append (kept, chunk, SZX_CHUNK_HEADER + length);
      at += SZX_CHUNK_HEADER + length;
    }
  return g_byte_array_free_to_bytes (g_steal_pointer (&kept));
}

GBytes *
sol_snapshot_guard (GBytes *bytes, SolCarrier kind)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  if (kind == SOL_CARRIER_SZX)
    return szx_memory_only (data, size);
  if (kind == SOL_CARRIER_Z80 ? z80_is_whole (data, size) : sol_is_sna_size (size))
    return g_bytes_ref (bytes);
  return NULL;
}
