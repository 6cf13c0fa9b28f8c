/* Vets a tape for libspectrum, which fails on some kinds of TZX block and crashes on a damaged
 * generalised one. */
#include "io/spectrum/tape-guard.h"

#include "io/fail.h"

#include <string.h>

#define TZX_SIGNATURE "ZXTape!\x1A"

enum
{
  TZX_HEADER_SIZE = 10,
  MAX_BLOCKS = 10000,
};

/* A block is `head` bytes, of which some hold a count, and then that many items. */
typedef struct
{
  guint8 head;
  guint8 count_at;
  guint8 count_size;
  guint8 item_size;
  bool is_data;
} Shape;

static const Shape tap_shape = { 2, 0, 2, 1, true };

/* By a block's first byte. */
static const Shape tzx_shapes[G_MAXUINT8 + 1] = {
  [0x10] = { 5, 3, 2, 1, true },    /* standard speed */
  [0x11] = { 19, 16, 3, 1, true },  /* turbo */
  [0x12] = { 5, 0, 0, 0, false },   /* tone */
  [0x13] = { 2, 1, 1, 2, false },   /* pulses */
  [0x14] = { 11, 8, 3, 1, true },   /* pure data */
  [0x15] = { 9, 6, 3, 1, false },   /* recording */
  [0x20] = { 3, 0, 0, 0, false },   /* pause */
  [0x21] = { 2, 1, 1, 1, false },   /* start of a group */
  [0x22] = { 1, 0, 0, 0, false },   /* its end */
  [0x23] = { 3, 0, 0, 0, false },   /* jump */
  [0x24] = { 3, 0, 0, 0, false },   /* start of a loop */
  [0x25] = { 1, 0, 0, 0, false },   /* its end */
  [0x26] = { 3, 1, 2, 2, false },   /* calls */
  [0x27] = { 1, 0, 0, 0, false },   /* return */
  [0x28] = { 3, 1, 2, 1, false },   /* menu */
  [0x30] = { 2, 1, 1, 1, false },   /* comment */
  [0x31] = { 3, 2, 1, 1, false },   /* message */
  [0x32] = { 3, 1, 2, 1, false },   /* title and publisher */
  [0x33] = { 2, 1, 1, 3, false },   /* hardware */
  [0x34] = { 9, 0, 0, 0, false },   /* emulation */
  [0x35] = { 21, 17, 4, 1, false }, /* custom */
  [0x40] = { 5, 2, 3, 1, false },   /* snapshot */
  [0x5A] = { 10, 0, 0, 0, false },  /* the header of a second tape, joined on */
};

/* Every other kind, and any future one, starts with its length. */
static const Shape tzx_other_shape = { 5, 1, 4, 1, false };

static const Shape *
shape_of (const guint8 *block, SolCarrier kind)
{
  if (kind == SOL_CARRIER_TAP)
    return &tap_shape;
  return tzx_shapes[*block].head != 0 ? &tzx_shapes[*block] : &tzx_other_shape;
}

static guint64
count_items (const guint8 *block, const Shape *shape)
{
  guint64 count = 0;

  for (guint i = shape->count_size; i-- > 0;)
    count = count << 8 | block[shape->count_at + i];
  return count;
}

static bool
fail_cut_off (GError **error)
{
  return sol_fail_damaged (
      error, _ ("The tape is cut off in the middle of a block. Download or copy it again."));
}

static bool
keep_data (GByteArray *kept, const guint8 *block, gsize left, SolCarrier kind, GError **error)
{
  for (guint blocks = 0; left > 0; blocks++)
    {
      const Shape *shape = shape_of (block, kind);

      if (left < shape->head)
        return fail_cut_off (error);

      const guint64 items = count_items (block, shape);
      const guint64 size = shape->head + items * shape->item_size;

      if (size > left)
        return fail_cut_off (error);
      if (blocks == MAX_BLOCKS)
        return sol_fail_damaged (
            error, _ ("The tape has more than %d blocks, which no real one has. Use another copy."),
            MAX_BLOCKS);
      if (shape->is_data && items >= 2) /* a flag and a parity byte */
        g_byte_array_append (kept, block, (guint) size);
      block += size;
      left -= size;
    }
  return true;
}

static bool
keep_tzx (GByteArray *kept, const guint8 *data, gsize size, GError **error)
{
  if (size < TZX_HEADER_SIZE)
    return fail_cut_off (error);
  if (memcmp (data, TZX_SIGNATURE, strlen (TZX_SIGNATURE)) != 0)
    return sol_fail_damaged (
        error, _ ("This is not a TZX tape, whatever its name says. Use another copy."));
  g_byte_array_append (kept, data, TZX_HEADER_SIZE);
  return keep_data (kept, data + TZX_HEADER_SIZE, size - TZX_HEADER_SIZE, SOL_CARRIER_TZX, error);
}

GBytes *
sol_tape_guard (GBytes *bytes, SolCarrier kind, GError **error)
{
  g_autoptr (GByteArray) kept = g_byte_array_new ();
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  const bool ok = kind == SOL_CARRIER_TZX ? keep_tzx (kept, data, size, error)
                                          : keep_data (kept, data, size, kind, error);

  return ok ? g_byte_array_free_to_bytes (g_steal_pointer (&kept)) : NULL;
}
