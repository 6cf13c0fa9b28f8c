/* Patching a stand-in for the game, and the rules on loss. */
#include "engine/play/game.h"
#include "engine/study/naming/spelling.h"
#include "io/spectrum/build.h"
#include "io/spectrum/copy.h"
#include "io/spectrum/dictionary.h"
#include "io/spectrum/formats.h"
#include "io/spectrum/sites.h"
#include "io/spectrum/world.h"
#include "tests/spectrum/fixtures.h"

static const char *const carriers[] = { "a.tap", "b.tzx", "c.z80", "d.sna", "e.szx" };

static SolCopy *
load (const char *path)
{
  SolCopy *copy = sol_copy_load (path, NULL);

  g_assert_nonnull (copy);
  return copy;
}

static void
assert_refused (const SolScenario *world, SolWriteOptions options, SolIoError code,
                const char *words)
{
  const char *path = sol_test_scratch ("refused.tzx");
  g_autoptr (SolReport) report = sol_report_new ();
  g_autoptr (GError) error = NULL;

  g_assert_false (sol_write_file (path, world, &options, report, &error));
  g_assert_error (error, SOL_IO_ERROR, (int) code);
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
  if (code == SOL_IO_ERROR_LOSS)
    g_assert_true (fixture_says (report->losses, words));
  else
    assert_has (error->message, words);
}

static const char *
write_with (const char *name, const SolScenario *world, SolWriteOptions options)
{
  const char *path = sol_test_scratch (name);
  g_autoptr (GError) error = NULL;

  sol_write_file (path, world, &options, NULL, &error);
  g_assert_no_error (error);
  return path;
}

static void
test_round_trip (void)
{
  g_autoptr (SolScenario) world = fixture_world ();

  world->lords[9].unused = world->lords[30].unused = true;
  for (guint from = 0; from < G_N_ELEMENTS (carriers); from++)
    {
      g_autofree char *name = g_strconcat ("copy-", carriers[from], NULL);
      const char *copy = fixture_copy (name);

      for (guint to = 0; to < G_N_ELEMENTS (carriers); to++)
        assert_reads_as (fixture_export (carriers[to], world, copy), world);
    }

  g_autoptr (SolScenario) read = sol_test_load (sol_test_scratch (carriers[0]));
  g_autoptr (SolScenario) blank = g_new (SolScenario, 1);

  sol_scenario_clear (blank);
  sol_assert_same_bytes (&read->lords[9], &blank->lords[9], sizeof (SolLord));
}

static void
test_changes_nothing_else (void)
{
  g_autoptr (SolScenario) world = fixture_world ();
  g_autoptr (SolCopy) before = load (fixture_copy ("copy.tzx"));
  g_autoptr (SolCopy) after =
      load (fixture_export ("out.tzx", world, sol_test_scratch ("copy.tzx")));

  for (guint at = SOL_AT_RAM; at < sizeof (SolMemory); at++)
    if (before->memory.at[at] != after->memory.at[at])
      g_assert_true (sol_sites_cover (at) || (at >= SOL_AT_DICTIONARY && at < SOL_AT_ENTRY)
                     || (at >= SOL_IMAGE_ADDRESS && at < SOL_IMAGE_ADDRESS + SOL_IMAGE_SIZE)
                     || (at >= SOL_AT_DREAD && at <= SOL_AT_TOWER + 1));
  g_assert_cmpuint (after->memory.at[SOL_AT_DREAD], ==,
                    sol_image_dread (sol_memory_image (&after->memory)));
}

static void
test_sentences (void)
{
  g_autoptr (SolScenario) world = fixture_world ();
  g_autoptr (SolCopy) before = load (fixture_copy ("copy.tzx"));
  g_autoptr (SolCopy) after =
      load (fixture_export ("out.tzx", world, sol_test_scratch ("copy.tzx")));
  const guint8 *at = after->memory.at;
  SolDictionary old, new;

  g_assert_true (sol_dictionary_read (&old, &before->memory));
  g_assert_true (sol_dictionary_read (&new, &after->memory));
  for (guint i = 0; i < SOL_N_COMMON_WORDS; i++)
    for (const guint16 *site = sol_common_words[i].sites; *site != 0; site++)
      g_assert_cmpstr (new.words[at[*site]], ==, old.words[before->memory.at[*site]]);
  g_assert_cmpstr (new.words[0], ==, old.words[0]);
  g_assert_cmpstr (new.words[at[SOL_AT_LAKE_NAME]], ==, "culix");
  g_assert_cmpstr (new.words[at[SOL_AT_MOONPRINCE_NAME]], ==, "yakon");
  g_assert_cmpstr (new.words[at[sol_villain_sites[1] + 3]], ==, "grimwald");
}

/* Whatever their titles, the three hints keep within their room and apart from each other. */
static void
test_hints_fit (void)
{
  g_autoptr (SolScenario) world = fixture_world ();
  static const guint8 titles[] = { SOL_TITLE_PLAIN, SOL_TITLE_WISE, SOL_TITLE_DRAGONLORD,
                                   SOL_TITLE_LORD_OF };
  SolMemory memory;

  sol_stand_in_init (&memory);
  for (guint mix = 0; mix < 4 * 4 * 4; mix++)
    {
      for (guint i = 0; i < SOL_N_LORD_HINTS; i++)
        world->lords[SOL_LORD_FIRST_DESTROYER + i].record.title = titles[mix >> 2 * i & 3];
      g_assert_true (sol_world_insert_names (&memory, world, NULL));
      g_assert_cmpint (sol_build_recognise (&memory, NULL), ==, SOL_BUILD_KNOWN);
      for (guint i = 0; i < SOL_N_LORD_HINTS; i++)
        {
          guint names = 0;

          for (guint at = sol_get_le16 (memory.at + sol_hint_pointers[i]);
               memory.at[at] != SOL_MARK_END; at++)
            {
              g_assert_true (sol_sites_cover (at + 1));
              names += memory.at[at] == world->lords[SOL_LORD_FIRST_DESTROYER + i].record.word;
            }
          g_assert_cmpuint (names, ==, 1);
        }
    }
}

static void
test_export_of_export (void)
{
  g_autoptr (SolScenario) first = fixture_world ();
  g_autoptr (SolScenario) second = sol_scenario_new ();
  const char *copy = fixture_copy ("copy.tzx");

  fixture_fill_dictionary (first, SOL_DICTIONARY_LETTERS);
  first->lords[29].record.title = first->lords[31].record.title = SOL_TITLE_LORD_OF;

  g_autoptr (GBytes) direct = fixture_bytes (fixture_export ("direct.tzx", second, copy));
  g_autoptr (GBytes) again = fixture_bytes (
      fixture_export ("again.tzx", second, fixture_export ("first.tzx", first, copy)));

  g_assert_true (g_bytes_equal (direct, again));
}

static void
test_names_that_do_not_fit (void)
{
  const SolWriteOptions options = { .game = fixture_copy ("copy.tzx"), .allow_loss = true };
  g_autoptr (SolScenario) full = fixture_world ();
  g_autoptr (SolScenario) accent = fixture_world ();
  g_autoptr (SolScenario) nameless = fixture_world ();
  g_autoptr (SolScenario) crowd = fixture_world ();

  fixture_fill_dictionary (full, SOL_DICTIONARY_LETTERS);
  assert_reads_as (fixture_export ("full.tzx", full, options.game), full);
  fixture_fill_dictionary (full, SOL_DICTIONARY_LETTERS + 3);
  assert_refused (full, options, SOL_IO_ERROR_REFUSED, "Save 3 letters");
  SOL_TEXT_SET (accent->domains[5].name, "Andrós");
  assert_refused (accent, options, SOL_IO_ERROR_REFUSED, "Try “Andros”");
  SOL_TEXT_SET (nameless->domains[8].name, "");
  assert_refused (nameless, options, SOL_IO_ERROR_REFUSED, "Domain 8 is in use");
  SOL_TEXT_SET (crowd->lords[9].name, "Eighth");
  assert_refused (crowd, options, SOL_IO_ERROR_REFUSED, "8 names of their own");
}

static void
test_losses (void)
{
  SolWriteOptions options = { .game = fixture_copy ("copy.tzx") };
  g_autoptr (SolScenario) world = fixture_world ();

  world->rules.extra_sight = 1;
  world->domains[50].takes_the = world->domains[60].takes_the = true;
  SOL_TEXT_SET (world->lords[0].name, "Alexandros");
  assert_refused (world, options, SOL_IO_ERROR_LOSS, "house rules");
  assert_refused (world, options, SOL_IO_ERROR_LOSS, "“the Iupix” would lose it");
  assert_refused (world, options, SOL_IO_ERROR_LOSS, "cannot show “Alexandros”");
  options.allow_loss = true;

  g_autoptr (SolScenario) back = sol_test_load (write_with ("out.tzx", world, options));

  g_assert_false (sol_house_rules_any (&back->rules));
  g_assert_true (back->domains[50].takes_the && !back->domains[60].takes_the);
}

static void
test_fatal_world (void)
{
  g_autoptr (SolScenario) world = fixture_world ();
  SolWriteOptions options = { .game = fixture_copy ("copy.tzx"), .allow_loss = true };

  for (SolDirection way = 0; way < SOL_N_DIRECTIONS; way++)
    sol_scenario_set (world, SOL_LAYER_TERRAIN, sol_cell_step (sol_cell (50, 5), way),
                      SOL_TERRAIN_WASTES);
  world->regiments[0] = (SolRegiment){ .at = { 50, 5 }, .order = SOL_ORDER_WANDER, .size = 20 };
  assert_refused (world, options, SOL_IO_ERROR_REFUSED, "hang or crash");
  options.format = &sol_format_pok;
  assert_refused (world, options, SOL_IO_ERROR_REFUSED, "hang or crash");
  assert_refused (world, (SolWriteOptions){ .format = &sol_format_code }, SOL_IO_ERROR_LOSS,
                  "hang or crash");
}

static void
test_unknown_build (void)
{
  static const guint16 altered[] = { SOL_AT_LAKE - 1, SOL_AT_THE_DOMAINS + 1, 0x8F79, 0xEF4D };
  g_autoptr (SolScenario) world = fixture_world ();

  assert_refused (world, (SolWriteOptions){ 0 }, SOL_IO_ERROR_NEEDS_GAME, "copy");
  for (guint i = 0; i < G_N_ELEMENTS (altered); i++)
    {
      SolMemory memory;

      sol_stand_in_init (&memory);
      memory.at[altered[i]] ^= 1;

      const char *copy = sol_stand_in_save_memory (&memory, sol_test_scratch ("altered.tzx"));

      assert_refused (world, (SolWriteOptions){ .game = copy }, SOL_IO_ERROR_REFUSED,
                      "does not recognise");
    }
}

static void
test_copy_is_spared (void)
{
  g_autoptr (SolScenario) world = fixture_world ();
  const char *copy = fixture_copy ("copy.tzx");
  const char *earlier = fixture_export ("earlier.tzx", world, copy);
  g_autoptr (GBytes) before = fixture_bytes (copy);

  g_assert_false (sol_write_file (copy, world, &(SolWriteOptions){ .game = copy }, NULL, NULL));
  g_assert_false (sol_write_file (copy, world, &(SolWriteOptions){ .game = earlier }, NULL, NULL));
  g_assert_false (sol_write_file (
      copy, world, &(SolWriteOptions){ .format = &sol_format_code, .allow_loss = true }, NULL,
      NULL));
  g_assert_false (
      sol_write_file (copy, world, &(SolWriteOptions){ .format = &sol_format_xml }, NULL, NULL));
  g_assert_true (sol_write_file (earlier, world, &(SolWriteOptions){ .game = copy }, NULL, NULL));

  g_autoptr (GBytes) after = fixture_bytes (copy);

  g_assert_true (g_bytes_equal (before, after));
}

/* A driver without interrupts cannot see a dead keyboard, so the registers are read from the file.
 */
static void
test_snapshot_registers (void)
{
  g_autoptr (SolScenario) world = fixture_world ();
  g_autoptr (GBytes) bytes =
      fixture_bytes (fixture_export ("out.sna", world, fixture_copy ("c.tap")));
  const guint8 *header = g_bytes_get_data (bytes, NULL);
  const guint8 *ram = header + 27;

  g_assert_cmphex (header[0], ==, 0x3F);                    /* I */
  g_assert_cmphex (sol_get_le16 (header + 15), ==, 0x5C3A); /* IY */
  g_assert_cmphex (header[19] & 4, ==, 4);                  /* interrupts on */
  g_assert_cmphex (sol_get_le16 (header + 23), ==, 0x5C33); /* SP, with PC pushed */
  g_assert_cmphex (header[25], ==, 1);                      /* interrupt mode */
  g_assert_cmphex (sol_get_le16 (ram + 0x5C33 - SOL_AT_RAM), ==, 0x6075);
  g_assert_cmphex (ram[0x5C08 - SOL_AT_RAM], ==, 0); /* no key waits */
}

static void
test_loading_screen (void)
{
  static const guint8 picture[SOL_SCREEN_SIZE] = { 1, 2, 3, [SOL_SCREEN_SIZE - 1] = 4 };
  g_autoptr (GBytes) scr = g_bytes_new_static (picture, sizeof picture);
  g_autoptr (SolScenario) world = fixture_world ();
  SolWriteOptions options = { .game = fixture_copy ("copy.tzx"), .map_screen = true };

  sol_scenario_set (world, SOL_LAYER_TERRAIN, sol_cell (10, 1), SOL_TERRAIN_FOREST);

  g_autoptr (SolCopy) map = load (write_with ("map.tzx", world, options));

  g_assert_cmphex (map->memory.at[0x4505], ==, 0xF0); /* the forest's middle line */
  g_assert_cmphex (map->memory.at[0x5805], ==, 0x7C); /* bright green on white */
  options.screen = fixture_file ("title.scr", scr);

  g_autoptr (SolCopy) own = load (write_with ("own.tap", world, options));

  sol_assert_same_bytes (own->memory.at + SOL_AT_SCREEN, picture, SOL_SCREEN_SIZE);
  options.screen = options.game;
  assert_refused (world, options, SOL_IO_ERROR_DAMAGED, "not a Spectrum screen");
}

static void
test_pok (void)
{
  g_autoptr (SolScenario) world = fixture_world ();
  const char *path = fixture_copy ("copy.tzx");
  g_autoptr (SolCopy) poked = load (path);
  g_autoptr (SolCopy) exported = load (fixture_export ("out.tzx", world, path));
  g_autoptr (GBytes) pok = fixture_bytes (fixture_export ("out.pok", world, path));
  g_auto (GStrv) lines = g_strsplit (g_bytes_get_data (pok, NULL), "\n", -1);
  const guint end = g_strv_length (lines) - 2;

  g_assert_cmpint (lines[0][0], ==, 'N');
  g_assert_cmpstr (lines[end], ==, "Y");
  for (guint i = 1; i < end; i++)
    {
      g_auto (GStrv) fields = g_strsplit (lines[i], " ", -1);
      guint8 *byte = &poked->memory.at[g_ascii_strtoull (fields[2], NULL, 10)];

      g_assert_cmpstr (fields[0], ==, i + 1 < end ? "M" : "Z");
      g_assert_cmpstr (fields[1], ==, "8");
      g_assert_cmpuint (*byte, ==, g_ascii_strtoull (fields[4], NULL, 10));
      *byte = (guint8) g_ascii_strtoull (fields[3], NULL, 10);
    }
  sol_assert_same_bytes (&poked->memory, &exported->memory, sizeof (SolMemory));
}

/* Listens as the ROM does: after a pilot tone and two pulses of sync, two pulses make a bit. */
static GByteArray *
listen (const guint8 *samples, gsize count)
{
  enum
  {
    ZERO_OR_ONE = 16, /* samples in a pulse: 11 for a 0, 22 for a 1, 27 in the pilot */
    ONE_OR_PILOT = 25,
  };
  GByteArray *heard = g_byte_array_new ();
  guint pulses = 0; /* since the pilot */
  guint8 byte = 0;

  for (gsize start = 0, end = 1; end < count; end++)
    if (samples[end] != samples[start])
      {
        pulses = end - start >= ONE_OR_PILOT ? 0 : pulses + 1;
        if (pulses > 2 && pulses % 2 == 0)
          byte = (guint8) (byte << 1 | (end - start > ZERO_OR_ONE));
        if (pulses > 2 && pulses % 16 == 2)
          g_byte_array_append (heard, &byte, 1);
        start = end;
      }
  return heard;
}

static void
test_wav (void)
{
  g_autoptr (SolScenario) world = fixture_world ();
  const SolWriteOptions options = { .game = fixture_copy ("copy.tzx") };
  g_autoptr (GBytes) wav = sol_write_bytes ("out.wav", world, &options, NULL, NULL);
  g_autoptr (GBytes) tap = sol_write_bytes ("out.tap", world, &options, NULL, NULL);
  g_autoptr (GByteArray) blocks = g_byte_array_new ();
  gsize size, tap_size;
  const guint8 *data = g_bytes_get_data (wav, &size);
  const guint8 *tape = g_bytes_get_data (tap, &tap_size);
  g_autoptr (GByteArray) heard = listen (data + 44, size - 44);

  g_assert_cmpuint (sol_get_le32 (data + 4), ==, size - 8);
  g_assert_cmpuint (sol_get_le32 (data + 24), ==, 44100);
  for (gsize at = 0; at < tap_size; at += 2U + sol_get_le16 (tape + at))
    g_byte_array_append (blocks, tape + at + 2, sol_get_le16 (tape + at));
  g_assert_cmpuint (heard->len, ==, blocks->len);
  sol_assert_same_bytes (heard->data, blocks->data, blocks->len);
}

static void
test_saved_game_and_code (void)
{
  g_autoptr (SolScenario) world = fixture_world ();
  g_autoptr (SolScenario) classic = sol_scenario_new ();
  const char *game = fixture_export ("game.tzx", world, fixture_copy ("copy.tzx"));
  const SolWriteOptions save = { .format = &sol_format_saved_game };
  const SolWriteOptions code = { .format = &sol_format_code };
  g_autoptr (GBytes) tape = fixture_bytes (
      write_with ("save.tap", world, (SolWriteOptions){ .format = save.format, .game = game }));

  g_assert_cmpuint (g_bytes_get_size (tape), ==, SOL_SAVE_SIZE + 4);
  assert_refused (classic, save, SOL_IO_ERROR_LOSS, "other 58");
  assert_refused (world, code, SOL_IO_ERROR_LOSS, "Yakon");
  assert_refused (world, code, SOL_IO_ERROR_LOSS, "tower of fear, which would stay at 26,5");
  assert_refused (world, code, SOL_IO_ERROR_LOSS, "would stay at 9,18");
  assert_reads_as (write_with ("code.tzx", classic, code), classic);
}

int
main (int argc, char **argv)
{
  sol_test_init (&argc, &argv);
  g_test_add_func ("/export/round-trip", test_round_trip);
  g_test_add_func ("/export/changes-nothing-else", test_changes_nothing_else);
  g_test_add_func ("/export/sentences", test_sentences);
  g_test_add_func ("/export/hints-fit", test_hints_fit);
  g_test_add_func ("/export/export-of-export", test_export_of_export);
  g_test_add_func ("/export/names-that-do-not-fit", test_names_that_do_not_fit);
  g_test_add_func ("/export/losses", test_losses);
  g_test_add_func ("/export/fatal-world", test_fatal_world);
  g_test_add_func ("/export/unknown-build", test_unknown_build);
  g_test_add_func ("/export/copy-is-spared", test_copy_is_spared);
  g_test_add_func ("/export/snapshot-registers", test_snapshot_registers);
  g_test_add_func ("/export/loading-screen", test_loading_screen);
  g_test_add_func ("/export/pok", test_pok);
  g_test_add_func ("/export/wav", test_wav);
  g_test_add_func ("/export/saved-game-and-code", test_saved_game_and_code);
  return g_test_run ();
}
