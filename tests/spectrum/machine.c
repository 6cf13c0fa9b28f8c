/* A 48K Spectrum without ROM, screen or interrupts: just enough to run the game. */
#include "tests/spectrum/machine.h"

#include "io/spectrum/carrier.h"
#include "io/spectrum/library.h"

/* Routines of the ROM, which are stood in for, and of the game, which are watched. */
enum
{
  ROM_SAVE = 0x04C2,
  ROM_LOAD = 0x0556,
  ROM_PRINTER = 0x0ECD,
  ENDING_BOTH_DEAD = 0x8F73,
  ENDING_HOME_FALLEN = 0x8F7D,
  ENDING_CITADEL_TAKEN = 0x8F9C,
  ENDING_CROWN_DESTROYED = 0x8FA6,
  PRINT_WORD = 0xF6C0,
  PRINT_LETTER = 0xF6F8,
  POLL_KEY = 0xFD6A,
  RANDOM_BYTE = 0xFD99,
};

enum
{
  CARRY = 1,
  PAGE_SIZE = 0x4000,
  MOST_STEPS = 150 * 1000 * 1000, /* the longest night takes a fraction of this */
  MOST_LOADER_STEPS = 100,
  IDLE_POLLS = 6, /* so many, each within QUIET_STEPS of the last, mean that the game waits */
  QUIET_STEPS = 300,
  SCREEN_BLOCK = 3,
  MAIN_BLOCK = 4,
};

static Z80EX_BYTE
read_memory (Z80EX_CONTEXT *cpu, Z80EX_WORD address, int m1, void *memory)
{
  return ((SolMemory *) memory)->at[address];
}

static void
write_memory (Z80EX_CONTEXT *cpu, Z80EX_WORD address, Z80EX_BYTE value, void *memory)
{
  if (address >= SOL_AT_RAM)
    ((SolMemory *) memory)->at[address] = value;
}

static Z80EX_BYTE
read_port (Z80EX_CONTEXT *cpu, Z80EX_WORD port, void *data)
{
  return 0xFF;
}

static void
write_port (Z80EX_CONTEXT *cpu, Z80EX_WORD port, Z80EX_BYTE value, void *data)
{
}

void
sol_machine_init (SolMachine *machine, guint64 seed)
{
  memset (machine, 0, sizeof *machine);
  machine->cpu = z80ex_create (read_memory, &machine->memory, write_memory, &machine->memory,
                               read_port, NULL, write_port, NULL, NULL, NULL);
  machine->text = g_string_new (NULL);
  machine->block = g_byte_array_new ();
  sol_random_seed (&machine->random, seed);
}

void
sol_machine_clear (SolMachine *machine)
{
  z80ex_destroy (machine->cpu);
  g_string_free (machine->text, true);
  g_byte_array_unref (machine->block);
}

static guint16
get (const SolMachine *machine, Z80_REG_T reg)
{
  return z80ex_get_reg (machine->cpu, reg);
}

static void
set (SolMachine *machine, Z80_REG_T reg, guint value)
{
  z80ex_set_reg (machine->cpu, reg, (Z80EX_WORD) value);
}

static void
leave_routine (SolMachine *machine)
{
  const guint16 sp = get (machine, regSP);

  set (machine, regPC,
       machine->memory.at[sp] | (guint) machine->memory.at[(guint16) (sp + 1)] << 8);
  set (machine, regSP, sp + 2U);
}

static guint8
block_parity (const SolMachine *machine)
{
  guint8 parity = 0;

  for (guint i = 0; i < machine->block->len; i++)
    parity ^= machine->block->data[i];
  return parity;
}

static void
load_block (SolMachine *machine)
{
  const guint af = get (machine, regAF);
  const guint start = get (machine, regIX);
  const guint length = get (machine, regDE);
  const bool good = machine->block->len == length + 2 && machine->block->data[0] == af >> 8
                    && block_parity (machine) == 0 && start + length <= sizeof (SolMemory);

  if (good && af & CARRY)
    memcpy (machine->memory.at + start, machine->block->data + 1, length);
  set (machine, regAF, (af & ~(guint) CARRY) | good);
}

static void
save_block (SolMachine *machine)
{
  const guint start = get (machine, regIX);

  g_byte_array_set_size (machine->block, 0);
  g_byte_array_append (machine->block, &(guint8){ (guint8) (get (machine, regAF) >> 8) }, 1);
  g_byte_array_append (machine->block, machine->memory.at + start,
                       MIN (get (machine, regDE), (guint) sizeof (SolMemory) - start));
  g_byte_array_append (machine->block, &(guint8){ block_parity (machine) }, 1);
}

/* Returns whether the routine at `pc` was stood in for. */
static bool
stand_in (SolMachine *machine, guint16 pc)
{
  if (pc == RANDOM_BYTE)
    set (machine, regAF, (guint) sol_random_byte (&machine->random) << 8);
  else if (pc == ROM_LOAD)
    load_block (machine);
  else if (pc == ROM_SAVE)
    save_block (machine);
  else if (pc != ROM_PRINTER)
    return false;
  leave_routine (machine);
  return true;
}

static void
watch (SolMachine *machine, guint16 pc)
{
  switch (pc)
    {
    case PRINT_WORD:
      if (machine->text->len > 0)
        g_string_append_c (machine->text, ' ');
      break;
    case PRINT_LETTER:
      g_string_append_c (machine->text, (char) (get (machine, regAF) >> 8));
      break;
    case ENDING_BOTH_DEAD:
      machine->ending = SOL_ENDING_BOTH_DEAD;
      break;
    case ENDING_HOME_FALLEN:
      machine->ending = SOL_ENDING_HOME_FALLEN;
      break;
    case ENDING_CITADEL_TAKEN:
      machine->ending = SOL_ENDING_CITADEL_TAKEN;
      break;
    case ENDING_CROWN_DESTROYED:
      machine->ending = SOL_ENDING_CROWN_DESTROYED;
      break;
    default:
      break;
    }
}

SolDriverState
sol_machine_run (SolMachine *machine)
{
  guint last_poll = 0;
  guint quiet_polls = 0;

  g_string_truncate (machine->text, 0);
  for (guint step = 0; step < MOST_STEPS; step++)
    {
      const guint16 pc = get (machine, regPC);

      if (pc == POLL_KEY)
        {
          quiet_polls = step - last_poll < QUIET_STEPS ? quiet_polls + 1 : 0;
          last_poll = step;
          if (quiet_polls == IDLE_POLLS)
            return SOL_DRIVER_WAITING;
        }
      if (stand_in (machine, pc))
        continue;
      if (pc < SOL_AT_ENTRY)
        return SOL_DRIVER_CRASHED;
      watch (machine, pc);
      z80ex_step (machine->cpu);
    }
  return SOL_DRIVER_HUNG;
}

/* Makes data block `index` of a tape the next to load. */
static void
wind_to (SolMachine *machine, const char *path, guint index)
{
  g_autoptr (GMutexLocker) locker = sol_libspectrum_lock ();
  g_autoptr (libspectrum_tape) tape = libspectrum_tape_alloc ();
  g_autofree char *bytes = NULL;
  gsize size;
  libspectrum_tape_iterator at;

  g_assert_true (g_file_get_contents (path, &bytes, &size, NULL));
  g_assert_cmpint (
      libspectrum_tape_read (tape, (guint8 *) bytes, size, LIBSPECTRUM_ID_UNKNOWN, path), ==, 0);
  g_byte_array_set_size (machine->block, 0);
  for (libspectrum_tape_block *block = libspectrum_tape_iterator_init (&at, tape); block != NULL;
       block = libspectrum_tape_iterator_next (&at))
    if (libspectrum_tape_block_type (block) == LIBSPECTRUM_TAPE_BLOCK_ROM && index-- == 0)
      g_byte_array_append (machine->block, libspectrum_tape_block_data (block),
                           (guint) libspectrum_tape_block_data_length (block));
  g_assert_cmpuint (machine->block->len, >, 2);
  g_assert_cmpuint (block_parity (machine), ==, 0);
}

void
sol_machine_insert_tape (SolMachine *machine, const char *path)
{
  wind_to (machine, path, 0);
}

/* Does what the tape's line of BASIC does, and leaves the rest to the tape's own instructions. */
static void
load_tape (SolMachine *machine, const char *path)
{
  wind_to (machine, path, SCREEN_BLOCK);
  g_assert_cmpuint (machine->block->len, <, SOL_RAM_SIZE);
  memcpy (machine->memory.at + SOL_AT_SCREEN, machine->block->data + 1, machine->block->len - 2);
  wind_to (machine, path, MAIN_BLOCK);
  set (machine, regPC, SOL_AT_LOADER);
  for (guint step = 0; get (machine, regPC) != SOL_AT_ENTRY; step++)
    {
      g_assert_cmpuint (step, <, MOST_LOADER_STEPS);
      if (!stand_in (machine, get (machine, regPC)))
        z80ex_step (machine->cpu);
    }
}

static void
load_snapshot (SolMachine *machine, const char *path)
{
  static const int banks[] = { 5, 2, 0 };
  g_autoptr (GMutexLocker) locker = sol_libspectrum_lock ();
  g_autoptr (libspectrum_snap) snap = libspectrum_snap_alloc ();
  g_autofree char *bytes = NULL;
  gsize size;

  g_assert_true (g_file_get_contents (path, &bytes, &size, NULL));
  g_assert_cmpint (
      libspectrum_snap_read (snap, (guint8 *) bytes, size, LIBSPECTRUM_ID_UNKNOWN, path), ==, 0);
  for (guint page = 0; page < G_N_ELEMENTS (banks); page++)
    memcpy (machine->memory.at + SOL_AT_RAM + page * PAGE_SIZE,
            libspectrum_snap_pages (snap, banks[page]), PAGE_SIZE);
  set (machine, regPC, libspectrum_snap_pc (snap));
  set (machine, regSP, libspectrum_snap_sp (snap));
}

void
sol_machine_load (SolMachine *machine, const char *path)
{
  if (sol_carrier_is_tape (sol_carrier_for_path (path)))
    load_tape (machine, path);
  else
    load_snapshot (machine, path);
}
