/* A tape as a list of data blocks, read from and written to .tap and .tzx. */
#pragma once

#include "io/spectrum/carrier.h"
#include "io/spectrum/library.h"

/* A block's first byte. */
enum
{
  SOL_FLAG_HEADER = 0x00,
  SOL_FLAG_DATA = 0xFF
};

enum
{
  SOL_HEADER_SIZE = 17
};

typedef enum
{
  SOL_HEADER_PROGRAM = 0,
  SOL_HEADER_CODE = 3
} SolHeaderType;

/* What SAVE writes before a program or a block of code. */
typedef struct
{
  SolHeaderType type;
  char name[11]; /* printable ASCII, without padding */
  guint16 length;
  guint16 start; /* a program's first line, or the address of code */
} SolTapeHeader;

typedef struct
{
  guint8 flag;
  GBytes *data; /* between the flag and the parity byte */
  bool sound;   /* the parity byte was right */
} SolTapeBlock;

/* An array of SolTapeBlock. Blocks without data (text, tones, pauses) are left out. */
typedef GArray SolTape;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolTape, g_array_unref)

SolTape *sol_tape_new (void);
SolTape *sol_tape_read (GBytes *bytes, SolCarrier kind, GError **error);
GBytes *sol_tape_write (const SolTape *tape, SolCarrier kind);

/* The same blocks at standard speed, for libspectrum to play. Hold its lock. */
libspectrum_tape *sol_tape_to_libspectrum (const SolTape *tape);

static inline SolTapeBlock *
sol_tape_block (const SolTape *tape, guint index)
{
  return &g_array_index (tape, SolTapeBlock, index);
}

void sol_tape_add (SolTape *tape, guint8 flag, const void *data, gsize size);

/* Adds a header and its block of `header->length` bytes. */
void sol_tape_add_file (SolTape *tape, const SolTapeHeader *header, const void *data);

/* Whether block `index` is a header, which then goes to `header`. */
bool sol_tape_header (const SolTape *tape, guint index, SolTapeHeader *header);

/* Fails, naming the block, if its parity byte was wrong. */
bool sol_tape_check_parity (const SolTape *tape, guint index, GError **error);
