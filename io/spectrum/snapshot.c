/* The memory in a .z80, .sna or .szx snapshot. */
#include "io/spectrum/snapshot.h"

#include "io/fail.h"
#include "io/spectrum/build.h"
#include "io/spectrum/library.h"
#include "io/spectrum/snapshot-guard.h"

enum
{
  PAGE_SIZE = 0x4000,
  N_PAGES = 3,
  TOP_BANK_MASK = 7,
  AT_SYSTEM_VARIABLES = 0x5C3A, /* where the ROM expects IY to point */
  ROM_INTERRUPT_PAGE = 0x3F,
  BLUE = 1
};

static const int banks_48k[N_PAGES] = { 5, 2, 0 };

static const libspectrum_id_t ids[] = {
  [SOL_CARRIER_Z80] = LIBSPECTRUM_ID_SNAPSHOT_Z80,
  [SOL_CARRIER_SNA] = LIBSPECTRUM_ID_SNAPSHOT_SNA,
  [SOL_CARRIER_SZX] = LIBSPECTRUM_ID_SNAPSHOT_SZX,
};

/* The game leaves the keyboard to the ROM's interrupt, which needs these as after a reset. */
static const struct
{
  guint16 address;
  guint8 value;
} system_variables[] = {
  { 0x5C00, 0xFF }, /* KSTATE: neither key is held */
  { 0x5C04, 0xFF },
  { 0x5C09, 35 },            /* REPDEL */
  { 0x5C0A, 5 },             /* REPPER */
  { 0x5C37, 0x3C },          /* CHARS */
  { 0x5C3A, 0xFF },          /* ERR_NR: no error */
  { 0x5C3B, 0xCC },          /* FLAGS: a program runs, and keys give letters */
  { 0x5C48, BLUE << 3 | 7 }, /* BORDCR */
};

static bool
copy_bank (libspectrum_snap *snap, int bank, SolMemory *memory, guint page)
{
  const guint8 *bytes = libspectrum_snap_pages (snap, bank);

  if (bytes != NULL)
    memcpy (memory->at + SOL_AT_RAM + page * PAGE_SIZE, bytes, PAGE_SIZE);
  return bytes != NULL;
}

static bool
copy_memory (libspectrum_snap *snap, SolMemory *memory)
{
  memset (memory, 0, sizeof *memory);
  for (guint page = 0; page < N_PAGES; page++)
    if (!copy_bank (snap, banks_48k[page], memory, page))
      return false;
  if (sol_build_recognise (memory, NULL) != SOL_BUILD_KNOWN)
    {
      SolMemory paged = *memory;
      int bank = libspectrum_snap_out_128_memoryport (snap) & TOP_BANK_MASK;

      if (copy_bank (snap, bank, &paged, N_PAGES - 1)
          && sol_build_recognise (&paged, NULL) == SOL_BUILD_KNOWN)
        *memory = paged;
    }
  return true;
}

bool
sol_snapshot_read (GBytes *bytes, SolCarrier kind, SolMemory *memory, GError **error)
{
  g_autoptr (GMutexLocker) locker = sol_libspectrum_lock ();
  g_autoptr (libspectrum_snap) snap = libspectrum_snap_alloc ();
  g_autoptr (GBytes) safe = sol_snapshot_guard (bytes, kind);

  if (safe != NULL && !sol_libspectrum_would_unpack (safe)
      && libspectrum_snap_read (snap, g_bytes_get_data (safe, NULL), g_bytes_get_size (safe),
                                ids[kind], NULL)
             == LIBSPECTRUM_ERROR_NONE
      && copy_memory (snap, memory))
    return true;
  return sol_fail_damaged (
      error,
      _ ("The snapshot is cut off or damaged: it does not hold all of a Spectrum’s memory. Download or save it again."));
}

/* Nothing of the moment at which the author's snapshot was taken is carried over. */
static void
set_memory (libspectrum_snap *snap, const SolMemory *memory)
{
  SolMemory fresh = *memory;

  memset (fresh.at + SOL_AT_SCREEN + SOL_SCREEN_SIZE, 0,
          SOL_AT_MAIN - SOL_AT_SCREEN - SOL_SCREEN_SIZE);
  for (guint i = 0; i < G_N_ELEMENTS (system_variables); i++)
    fresh.at[system_variables[i].address] = system_variables[i].value;
  for (guint page = 0; page < N_PAGES; page++)
    libspectrum_snap_set_pages (snap, banks_48k[page],
                                memcpy (libspectrum_new (guint8, PAGE_SIZE),
                                        fresh.at + SOL_AT_RAM + page * PAGE_SIZE, PAGE_SIZE));
}

static void
set_machine (libspectrum_snap *snap)
{
  libspectrum_snap_set_machine (snap, LIBSPECTRUM_MACHINE_48);
  libspectrum_snap_set_pc (snap, SOL_AT_ENTRY);
  libspectrum_snap_set_sp (snap, SOL_AT_STACK);
  libspectrum_snap_set_iy (snap, AT_SYSTEM_VARIABLES);
  libspectrum_snap_set_i (snap, ROM_INTERRUPT_PAGE);
  libspectrum_snap_set_im (snap, 1);
  libspectrum_snap_set_iff1 (snap, 1);
  libspectrum_snap_set_iff2 (snap, 1);
  libspectrum_snap_set_out_ula (snap, BLUE);
}

GBytes *
sol_snapshot_write (const SolMemory *memory, SolCarrier kind)
{
  g_autoptr (GMutexLocker) locker = sol_libspectrum_lock ();
  g_autoptr (libspectrum_snap) snap = libspectrum_snap_alloc ();
  libspectrum_byte *buffer = NULL;
  size_t length = 0;
  int lost;

  set_machine (snap);
  set_memory (snap, memory);

  libspectrum_error code =
      libspectrum_snap_write (&buffer, &length, &lost, snap, ids[kind], NULL, 0);

  /* Every format holds a plain 48K machine. */
  g_assert (code == LIBSPECTRUM_ERROR_NONE && !(lost & LIBSPECTRUM_FLAG_SNAPSHOT_MAJOR_INFO_LOSS));
  return sol_libspectrum_take (buffer, length);
}
