/* Opening copies of the game and saved games, as people really have them. */
#include "engine/world/names.h"
#include "io/spectrum/library.h"
#include "io/spectrum/world.h"
#include "tests/spectrum/fixtures.h"

static void
test_every_carrier (void)
{
  static const char *const names[] = { "a.tap", "b.TZX",   "c.z80",   "d.SNA",
                                       "e.szx", "ram.bin", "Tape.Tap" };
  g_autoptr (SolScenario) first = sol_test_load (fixture_copy ("first.tzx"));

  g_assert_cmpstr (sol_domain_name (first, 1).text, ==, "Zaob");
  g_assert_cmpstr (sol_domain_name (first, 10).text, ==, "the Zaok");
  g_assert_cmpstr (sol_lord_name (first, 0).text, ==, "Zeok the Moonprince");
  g_assert_cmpstr (first->villain, ==, "");
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    assert_reads_as (fixture_copy (names[i]), first);
}

static void
test_misnamed (void)
{
  static const char *const names[][2] = {
    { "a.tzx", "b.tap" },    { "c.tap", "d.tzx" },    { "e.tap", "download" },
    { "f.szx", "snapshot" }, { "g.sna", "game.dat" },
  };
  g_autoptr (SolScenario) world = sol_test_load (fixture_copy ("first.tzx"));

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GBytes) bytes = fixture_bytes (fixture_copy (names[i][0]));

      assert_reads_as (fixture_file (names[i][1], bytes), world);
    }
}

/* The game is in bank 0 and bank 3 is paged in, or the other way round. */
static GBytes *
make_128k (const SolMemory *memory, libspectrum_id_t id, int bank)
{
  g_autoptr (GMutexLocker) locker = sol_libspectrum_lock ();
  g_autoptr (libspectrum_snap) snap = libspectrum_snap_alloc ();
  const int banks[] = { 5, 2, bank };
  libspectrum_byte *buffer = NULL;
  size_t length = 0;
  int lost;

  libspectrum_snap_set_machine (snap, LIBSPECTRUM_MACHINE_128);
  libspectrum_snap_set_out_128_memoryport (snap, 0x13);
  for (int i = 0; i < 8; i++)
    libspectrum_snap_set_pages (snap, i, libspectrum_new0 (guint8, 0x4000));
  for (int i = 0; i < 3; i++)
    memcpy (libspectrum_snap_pages (snap, banks[i]), memory->at + 0x4000 * (i + 1), 0x4000);
  g_assert_cmpint (libspectrum_snap_write (&buffer, &length, &lost, snap, id, NULL, 0), ==, 0);
  return sol_libspectrum_take (buffer, length);
}

static void
test_128k (void)
{
  static const struct
  {
    const char *name;
    libspectrum_id_t id;
  } kinds[] = { { "128.z80", LIBSPECTRUM_ID_SNAPSHOT_Z80 },
                { "128.sna", LIBSPECTRUM_ID_SNAPSHOT_SNA },
                { "128.szx", LIBSPECTRUM_ID_SNAPSHOT_SZX } };
  g_autoptr (SolScenario) world = sol_test_load (fixture_copy ("48.tzx"));
  SolMemory memory;

  sol_stand_in_init (&memory);
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    for (int bank = 0; bank <= 3; bank += 3)
      {
        g_autoptr (GBytes) bytes = make_128k (&memory, kinds[i].id, bank);

        assert_reads_as (fixture_file (kinds[i].name, bytes), world);
      }
}

static void
test_mid_night (void)
{
  g_autoptr (SolScenario) world = sol_test_load (fixture_copy ("dawn.tzx"));
  g_autoptr (SolScenario) read = sol_scenario_new ();
  g_autoptr (SolReport) report = sol_report_new ();
  SolMemory memory;

  sol_stand_in_init (&memory);
  memory.at[SOL_ADDRESS_OF (domains) + 700] |= SOL_DOMAIN_MARK;
  g_assert_true (sol_read_file (sol_stand_in_save_memory (&memory, sol_test_scratch ("night.z80")),
                                NULL, read, report, NULL));
  assert_same_world (read, world);
  g_assert_true (fixture_says (report->notes, "middle of a night"));
}

static void
test_another_game (void)
{
  static const SolMemory empty;
  g_autoptr (GBytes) tape = fixture_other_game ();
  g_autoptr (GBytes) snapshot =
      fixture_bytes (sol_stand_in_save_memory (&empty, sol_test_scratch ("basic.sna")));
  g_autoptr (GBytes) zeros = g_bytes_new_static (&empty, SOL_SAVE_SIZE);

  assert_unreadable ("side2.tzx", tape, SOL_IO_ERROR_UNKNOWN, "“Wombats”, another game");
  assert_unreadable ("basic.sna", snapshot, SOL_IO_ERROR_UNKNOWN, "another game");
  assert_unreadable ("zeros.sav", zeros, SOL_IO_ERROR_UNKNOWN, "no lords");
}

static void
test_wrong_files (void)
{
  static const char *const files[][3] = {
    { "game.tzx", "", "is empty" },
    { "world.xml", "", "is empty" },
    { "game.zip", "\n<!doctype HTML><p>Your download will begin shortly", "web page" },
    { "game.tap", "<html><body>404</body></html>", "web page" },
    { "game.wav", "RIFF", "audio2tape" },
    { "game.pok", "NWorld\nZ 8 26478 0 0\nY\n", "emulator" },
    { "inlay.txt", "LOAD", "not a file that Solstice reads" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new_static (files[i][1], strlen (files[i][1]));

      assert_unreadable (files[i][0], bytes, SOL_IO_ERROR_UNKNOWN, files[i][2]);
    }
}

static void
test_cut_off (void)
{
  static const char *const names[] = { "a.tap", "b.tzx", "c.z80", "d.sna", "e.szx" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GBytes) whole = fixture_bytes (fixture_copy (names[i]));
      const gsize size = g_bytes_get_size (whole);
      /* The last leaves a .tap's loader whole. */
      const gsize cuts[] = { 20, 31, 87, size / 2, size - 1, size - MIN (size, SOL_MAIN_SIZE + 4) };

      for (guint j = 0; j < G_N_ELEMENTS (cuts); j++)
        {
          g_autoptr (GBytes) cut = g_bytes_new (g_bytes_get_data (whole, NULL), cuts[j]);

          if (cuts[j] > 0)
            assert_unreadable (names[i], cut, SOL_IO_ERROR_DAMAGED, "cut off");
        }
    }
}

/* libspectrum gives up at the first of these blocks, and crashes on the count in the second. */
static void
test_odd_blocks (void)
{
  static const char blocks[32] = "\x27\x19\x1A\0\0\0\0\0\x56\x55\x55\x55\1\1";
  g_autoptr (SolScenario) world = sol_test_load (fixture_copy ("game.tzx"));
  g_autoptr (GByteArray) tape =
      g_bytes_unref_to_array (fixture_bytes (sol_test_scratch ("game.tzx")));

  g_byte_array_append (tape, (const guint8 *) blocks, sizeof blocks);

  g_autoptr (GBytes) odd = g_bytes_new (tape->data, tape->len);
  g_autoptr (GBytes) endless = g_bytes_new_take (g_malloc0 (30000), 30000);

  assert_reads_as (fixture_file ("odd.tzx", odd), world);
  assert_unreadable ("zeros.tap", endless, SOL_IO_ERROR_DAMAGED, "more than 10000 blocks");
}

static void
test_bad_parity (void)
{
  g_autoptr (GByteArray) tape = g_bytes_unref_to_array (fixture_bytes (fixture_copy ("game.tap")));

  tape->data[tape->len - 30000] ^= 1;

  g_autoptr (GBytes) bytes = g_bytes_new (tape->data, tape->len);

  assert_unreadable ("game.tap", bytes, SOL_IO_ERROR_DAMAGED,
                     "Block 5 of the tape has a bad parity");
}

static void
test_packed (void)
{
  g_autoptr (SolScenario) world = sol_test_load (fixture_copy ("game.tzx"));
  g_autoptr (GBytes) tape = fixture_bytes (sol_test_scratch ("game.tzx"));
  g_autoptr (GBytes) tap = fixture_bytes (fixture_copy ("game.tap"));
  g_autoptr (GBytes) snapshot = fixture_bytes (fixture_copy ("game.z80"));
  g_autoptr (GBytes) other = fixture_other_game ();
  g_autoptr (GBytes) gzip = fixture_gzip (snapshot);
  g_autoptr (GBytes) zip =
      fixture_zip ("inlay.jpg", snapshot, "__MACOSX/._B.TZX", gzip, "Side A.TZX", other,
                   "tapes/Side B.TZX", tape, "Side B.tap", tap, NULL);

  assert_reads_as (fixture_file ("GAME.Z80.GZ", gzip), world);
  assert_reads_as (fixture_file ("game.zip", zip), world);
  assert_reads_as (fixture_export ("out.tap", world, sol_test_scratch ("game.zip")), world);
}

static void
test_packed_scenario (void)
{
  g_autoptr (SolScenario) world = fixture_world ();
  g_autoptr (SolScenario) read = sol_scenario_new ();
  g_autoptr (SolReport) report = sol_report_new ();
  g_autoptr (GBytes) xml = sol_write_bytes ("world.xml", world, NULL, NULL, NULL);
  g_autoptr (GBytes) zip = fixture_zip ("world.xml", xml, NULL);

  g_assert_true (sol_read_bytes (zip, "world.zip", NULL, read, report, NULL));
  assert_same_world (read, world);
  g_assert_true (report->format == &sol_format_xml);
}

static void
test_packed_badly (void)
{
  g_autoptr (GBytes) other = fixture_other_game ();
  g_autoptr (GBytes) huge = g_bytes_new_take (g_malloc0 (SOL_MAX_INPUT + 1), SOL_MAX_INPUT + 1);
  g_autoptr (GBytes) gzip_bomb = fixture_gzip (huge);
  g_autoptr (GBytes) zip_bomb = fixture_zip ("game.tzx", huge, NULL);
  g_autoptr (GBytes) foreign = fixture_zip ("a.tzx", other, "b.tzx", other, NULL);
  g_autoptr (GBytes) scans = fixture_zip ("inlay.jpg", other, NULL);
  g_autoptr (GBytes) nested = fixture_gzip (foreign);
  g_autoptr (GBytes) cut = g_bytes_new_from_bytes (nested, 0, g_bytes_get_size (nested) - 2);

  assert_unreadable ("a.gz", gzip_bomb, SOL_IO_ERROR_TOO_BIG, "16 MiB");
  assert_unreadable ("a.zip", zip_bomb, SOL_IO_ERROR_TOO_BIG, "16 MiB");
  assert_unreadable ("a.zip", foreign, SOL_IO_ERROR_UNKNOWN, "b.tzx: The tape holds “Wombats”");
  assert_unreadable ("a.zip", scans, SOL_IO_ERROR_UNKNOWN, "no tape");
  assert_unreadable ("a.gz", nested, SOL_IO_ERROR_UNKNOWN, "another archive");
  assert_unreadable ("a.gz", cut, SOL_IO_ERROR_DAMAGED, "cut off");
}

static void
test_zip_of_two_worlds (void)
{
  g_autoptr (SolScenario) world = fixture_world ();
  g_autoptr (SolScenario) read = sol_scenario_new ();
  g_autoptr (SolReport) report = sol_report_new ();
  g_autoptr (GBytes) old = fixture_bytes (fixture_copy ("old.tzx"));
  g_autoptr (GBytes) new =
      fixture_bytes (fixture_export ("new.tzx", world, sol_test_scratch ("old.tzx")));
  g_autoptr (GBytes) zip = fixture_zip ("old.tzx", old, "new.tzx", new, NULL);

  g_assert_false (sol_read_bytes (zip, "two.zip", NULL, read, report, NULL));
  g_assert_cmpuint (report->choices->len, ==, 2);
  g_assert_true (sol_read_bytes (zip, "two.zip", &(SolReadOptions){ .save = 2 }, read, NULL, NULL));
  assert_same_world (read, world);
}

/* A tape with a save of `world` on each of the days from 1 to `count`. */
static const char *
make_saves (const SolScenario *world, guint count)
{
  g_autoptr (SolTape) tape = sol_tape_new ();
  SolImage image;

  sol_scenario_compile (world, &image);
  for (guint days = 0; days < count; days++)
    {
      sol_image_set_days (&image, days);
      sol_tape_add (tape, SOL_FLAG_DATA, &image, SOL_SAVE_SIZE);
    }
  return fixture_tape ("saves.tap", tape);
}

static void
assert_save_reads (const char *path, SolReadOptions options, const SolScenario *world,
                   const char *note)
{
  g_autoptr (SolScenario) read = sol_scenario_new ();
  g_autoptr (SolReport) report = sol_report_new ();

  g_assert_true (sol_read_file (path, &options, read, report, NULL));
  assert_same_world (read, world);
  g_assert_true (fixture_says (report->notes, note));
  g_assert_false (report->format->needs_game); /* so it is not taken for a copy of the game */
}

static void
test_saved_game (void)
{
  g_autoptr (SolScenario) world = fixture_world ();

  sol_scenario_set (world, SOL_LAYER_DOMAIN, sol_cell (30, 2), 63);

  const char *copy = fixture_copy ("copy.tzx");
  const char *game = fixture_export ("game.tzx", world, copy);
  const char *save = make_saves (world, 1);
  g_autoptr (GBytes) tape = fixture_bytes (save);
  g_autoptr (GBytes) raw = g_bytes_new_from_bytes (tape, 3, SOL_SAVE_SIZE);

  assert_unreadable ("save.tap", tape, SOL_IO_ERROR_NEEDS_GAME, "58 rows");
  assert_save_reads (save, (SolReadOptions){ .game = game }, world, "your copy");
  assert_save_reads (save, (SolReadOptions){ .open = world }, world, "open scenario");
  assert_save_reads (save, (SolReadOptions){ .game = copy, .open = world }, world, "open scenario");
  assert_save_reads (fixture_file ("raw.bin", raw), (SolReadOptions){ .game = game }, world,
                     "your copy");

  /* Where both have the save's rows of domains, the land decides. */
  g_autoptr (SolScenario) other = sol_scenario_copy (world);

  SOL_TEXT_SET (other->domains[5].name, "Renamed");
  assert_save_reads (save, (SolReadOptions){ .game = game, .open = other }, other, "open scenario");
  sol_scenario_set (other, SOL_LAYER_TERRAIN, sol_cell (40, 40), SOL_TERRAIN_HENGE);
  assert_save_reads (save, (SolReadOptions){ .game = game, .open = other }, world, "your copy");
}

static void
test_several_saves (void)
{
  g_autoptr (SolScenario) world = fixture_world ();
  g_autoptr (SolScenario) read = sol_scenario_new ();
  g_autoptr (SolReport) report = sol_report_new ();
  g_autoptr (GError) error = NULL;
  const char *path = make_saves (world, 3);

  g_assert_false (sol_read_file (path, &(SolReadOptions){ .open = world }, read, report, &error));
  assert_failure (error, SOL_IO_ERROR_CHOOSE, "3 games");
  g_assert_cmpuint (report->choices->len, ==, 3);
  assert_has (report->choices->pdata[2], "day 3");
  g_assert_false (sol_read_file (path, &(SolReadOptions){ NULL, world, 4 }, read, NULL, NULL));
  g_assert_true (sol_read_file (path, &(SolReadOptions){ NULL, world, 2 }, read, NULL, NULL));
  g_assert_cmpuint (read->days, ==, 1);
}

int
main (int argc, char **argv)
{
  sol_test_init (&argc, &argv);
  g_test_add_func ("/import/every-carrier", test_every_carrier);
  g_test_add_func ("/import/misnamed", test_misnamed);
  g_test_add_func ("/import/128k", test_128k);
  g_test_add_func ("/import/mid-night", test_mid_night);
  g_test_add_func ("/import/another-game", test_another_game);
  g_test_add_func ("/import/cut-off", test_cut_off);
  g_test_add_func ("/import/odd-blocks", test_odd_blocks);
  g_test_add_func ("/import/bad-parity", test_bad_parity);
  g_test_add_func ("/import/packed", test_packed);
  g_test_add_func ("/import/packed-scenario", test_packed_scenario);
  g_test_add_func ("/import/packed-badly", test_packed_badly);
  g_test_add_func ("/import/zip-of-two-worlds", test_zip_of_two_worlds);
  g_test_add_func ("/import/saved-game", test_saved_game);
  g_test_add_func ("/import/several-saves", test_several_saves);
  g_test_add_func ("/import/wrong-files", test_wrong_files);
  return g_test_run ();
}
