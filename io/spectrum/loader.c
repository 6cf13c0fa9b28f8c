/* The four blocks that come before the game on a tape: a BASIC program, and the loading screen with
 * the few instructions that load the main block. */
#include "io/spectrum/loader.h"

#define LE16(value) (guint8) (0xFF & (value)), (guint8) ((value) >> 8)

enum
{
  BLOCK_PROGRAM_HEADER,
  BLOCK_PROGRAM,
  BLOCK_SCREEN_HEADER,
  BLOCK_SCREEN,
};

enum
{
  FIRST_LINE = 10,
  ROM_LOAD_BYTES = 0x0556,
  LONGEST_SCREEN_BLOCK =
      SOL_SCREEN_SIZE + 0x100, /* what follows the screen lies in the printer's buffer */
};

/* 10 LOAD "" CODE VAL "16384": RANDOMIZE USR VAL "23300" */
static const char basic_line[] = "\xEF\"\"\xAF\xB0\"16384\":\xF9\xC0\xB0\"23300\"\r";
G_STATIC_ASSERT (SOL_AT_SCREEN == 16384 && SOL_AT_LOADER == 23300);

/* clang-format off */
static const guint8 instructions[] = {
  0x31, LE16 (SOL_AT_STACK),      /* LD SP: the main block covers BASIC's stack */
  0xDD, 0x21, LE16 (SOL_AT_MAIN), /* LD IX */
  0x11, LE16 (SOL_MAIN_SIZE),     /* LD DE */
  0x37,                           /* SCF: load, not verify */
  0x9F,                           /* SBC A,A: the flag of a block of data */
  0xCD, LE16 (ROM_LOAD_BYTES),    /* CALL */
  0xDA, LE16 (SOL_AT_ENTRY),      /* JP C: it loaded well */
  0xC7,                           /* RST 0: reset */
};
/* clang-format on */

static void
add_copy (SolTape *tape, const SolTapeBlock *block)
{
  sol_tape_add (tape, block->flag, g_bytes_get_data (block->data, NULL),
                g_bytes_get_size (block->data));
}

static bool
is_loader (const SolTape *tape, guint first)
{
  const gsize size = g_bytes_get_size (sol_tape_block (tape, first + BLOCK_SCREEN)->data);
  SolTapeHeader program, screen;

  return sol_tape_header (tape, first + BLOCK_PROGRAM_HEADER, &program)
         && program.type == SOL_HEADER_PROGRAM
         && sol_tape_header (tape, first + BLOCK_SCREEN_HEADER, &screen)
         && screen.type == SOL_HEADER_CODE && screen.length == size && size > SOL_SCREEN_SIZE
         && size <= LONGEST_SCREEN_BLOCK;
}

SolTape *
sol_loader_find (const SolTape *tape, guint index, SolMemory *memory)
{
  if (index < SOL_LOADER_BLOCKS || !is_loader (tape, index - SOL_LOADER_BLOCKS))
    return NULL;

  SolTape *loader = sol_tape_new ();

  for (guint i = index - SOL_LOADER_BLOCKS; i < index; i++)
    add_copy (loader, sol_tape_block (tape, i));
  memcpy (memory->at + SOL_AT_SCREEN,
          g_bytes_get_data (sol_tape_block (loader, BLOCK_SCREEN)->data, NULL), SOL_SCREEN_SIZE);
  return loader;
}

static SolTape *
own_loader (void)
{
  const guint length = sizeof basic_line - 1;
  guint8 program[4 + sizeof basic_line - 1] = { 0, FIRST_LINE, LE16 (length) };
  guint8 code[SOL_AT_LOADER - SOL_AT_SCREEN + sizeof instructions] = { 0 };
  SolTape *loader = sol_tape_new ();

  memcpy (program + 4, basic_line, length);
  memcpy (code + SOL_AT_LOADER - SOL_AT_SCREEN, instructions, sizeof instructions);
  sol_tape_add_file (
      loader, &(SolTapeHeader){ SOL_HEADER_PROGRAM, SOL_LOADER_NAME, sizeof program, FIRST_LINE },
      program);
  sol_tape_add_file (
      loader, &(SolTapeHeader){ SOL_HEADER_CODE, SOL_LOADER_NAME, sizeof code, SOL_AT_SCREEN },
      code);
  return loader;
}

SolTape *
sol_loader_make_tape (const SolTape *loader, const SolMemory *memory)
{
  g_autoptr (SolTape) own = loader == NULL ? own_loader () : NULL;
  const SolTape *blocks = loader != NULL ? loader : own;
  SolTape *tape = sol_tape_new ();
  gsize size;
  const guint8 *old = g_bytes_get_data (sol_tape_block (blocks, BLOCK_SCREEN)->data, &size);
  g_autofree guint8 *screen = g_memdup2 (old, size);

  memcpy (screen, memory->at + SOL_AT_SCREEN, SOL_SCREEN_SIZE);
  for (guint i = 0; i < BLOCK_SCREEN; i++)
    add_copy (tape, sol_tape_block (blocks, i));
  sol_tape_add (tape, SOL_FLAG_DATA, screen, size);
  sol_tape_add (tape, SOL_FLAG_DATA, memory->at + SOL_AT_MAIN, SOL_MAIN_SIZE);
  return tape;
}
