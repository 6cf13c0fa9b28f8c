/* Worlds and files for the tests of the Spectrum's formats. */
#include "tests/spectrum/fixtures.h"

#include "engine/study/naming/spelling.h"
#include "engine/world/names.h"

#include <archive.h>
#include <archive_entry.h>

void
fixture_rename (SolScenario *scenario)
{
  for (guint i = 1; i < SOL_N_DOMAINS; i++)
    {
      const char name[] = { (char) ('B' + i / 8), 'u', (char) ('l' + i % 8), 'i', 'x', '\0' };

      SOL_TEXT_SET (scenario->domains[i].name, name);
      scenario->domains[i].takes_the = i == 2 || i == 41;
    }
  for (SolLord *lord = scenario->lords; lord < scenario->lords + SOL_N_LORDS; lord++)
    if (lord->name[0] != '\0')
      {
        const char name[] = { 'Y', 'a', (char) ('a' + lord->record.word % 26), 'o', 'n', '\0' };

        SOL_TEXT_SET (lord->name, name);
      }
  SOL_TEXT_SET (scenario->villain, "Grimwald");
}

SolScenario *
fixture_world (void)
{
  SolScenario *scenario = sol_scenario_new ();

  fixture_rename (scenario);
  scenario->tower = sol_cell (40, 9);
  scenario->lake = sol_cell (20, 30);
  sol_scenario_set (scenario, SOL_LAYER_TERRAIN, scenario->lake, SOL_TERRAIN_LAKE);
  sol_scenario_set (scenario, SOL_LAYER_DOMAIN, scenario->lake, 8);
  return scenario;
}

void
fixture_fill_dictionary (SolScenario *scenario, guint letters)
{
  for (guint i = 0; sol_dictionary_use (scenario).letters < letters; i++)
    {
      const guint domain = 1 + i % (SOL_N_DOMAINS - 1);

      g_strlcat (scenario->domains[domain].name, "e", SOL_NAME_SIZE);
    }
}

const char *
fixture_file (const char *name, GBytes *bytes)
{
  const char *path = sol_test_scratch (name);

  g_assert_true (sol_file_save (path, bytes, NULL));
  return path;
}

const char *
fixture_tape (const char *name, const SolTape *tape)
{
  g_autoptr (GBytes) bytes = sol_tape_write (tape, sol_carrier_for_path (name));

  return fixture_file (name, bytes);
}

const char *
fixture_export (const char *name, const SolScenario *scenario, const char *game)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = sol_write_bytes (sol_test_scratch (name), scenario,
                                              &(SolWriteOptions){ .game = game }, NULL, &error);

  g_assert_no_error (error);
  return fixture_file (name, bytes);
}

const char *
fixture_copy (const char *name)
{
  return sol_stand_in_save (sol_test_scratch (name));
}

GBytes *
fixture_bytes (const char *path)
{
  GBytes *bytes = sol_file_load (path, NULL);

  g_assert_nonnull (bytes);
  return bytes;
}

static la_ssize_t
append_bytes (struct archive *archive, void *out, const void *data, size_t size)
{
  g_byte_array_append (out, data, (guint) size);
  return (la_ssize_t) size;
}

static void
open_archive (struct archive *archive, GByteArray *out)
{
  archive_write_set_bytes_per_block (archive, 0);
  g_assert_cmpint (archive_write_open (archive, out, NULL, append_bytes, NULL), ==, ARCHIVE_OK);
}

static void
add_member (struct archive *archive, const char *name, GBytes *bytes)
{
  struct archive_entry *entry = archive_entry_new ();

  archive_entry_set_pathname (entry, name);
  archive_entry_set_mode (entry, AE_IFREG | 0644);
  g_assert_cmpint (archive_write_header (archive, entry), ==, ARCHIVE_OK);
  archive_write_data (archive, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  archive_entry_free (entry);
}

GBytes *
fixture_gzip (GBytes *bytes)
{
  struct archive *archive = archive_write_new ();
  GByteArray *out = g_byte_array_new ();

  archive_write_set_format_raw (archive);
  archive_write_add_filter_gzip (archive);
  archive_write_set_options (archive, "!timestamp");
  open_archive (archive, out);
  add_member (archive, "data", bytes);
  archive_write_free (archive);
  return g_byte_array_free_to_bytes (out);
}

GBytes *
fixture_zip (const char *first, ...)
{
  struct archive *archive = archive_write_new ();
  GByteArray *out = g_byte_array_new ();
  va_list members;

  archive_write_set_format_zip (archive);
  open_archive (archive, out);
  va_start (members, first);
  for (const char *name = first; name != NULL; name = va_arg (members, const char *))
    add_member (archive, name, va_arg (members, GBytes *));
  va_end (members);
  archive_write_free (archive);
  return g_byte_array_free_to_bytes (out);
}

GBytes *
fixture_other_game (void)
{
  static const guint8 code[SOL_MAIN_SIZE] = { 1, 2, 3 };
  g_autoptr (SolTape) tape = sol_tape_new ();

  sol_tape_add_file (tape, &(SolTapeHeader){ SOL_HEADER_CODE, "Wombats", sizeof code, SOL_AT_MAIN },
                     code);
  return sol_tape_write (tape, SOL_CARRIER_TZX);
}

bool
fixture_says (const GPtrArray *sentences, const char *words)
{
  for (guint i = 0; i < sentences->len; i++)
    if (strstr (sentences->pdata[i], words) != NULL)
      return true;
  return false;
}

void
assert_failure (const GError *error, SolIoError code, const char *words)
{
  g_assert_error (error, SOL_IO_ERROR, (int) code);
  assert_has (error->message, words);
}

void
assert_unreadable (const char *name, GBytes *bytes, SolIoError code, const char *words)
{
  g_autoptr (SolScenario) scenario = g_new0 (SolScenario, 1);
  g_autoptr (GError) error = NULL;

  g_assert_false (sol_read_bytes (bytes, name, NULL, scenario, NULL, &error));
  assert_failure (error, code, words);
  assert_has (error->message, name);
}

void
assert_same_world (const SolScenario *a, const SolScenario *b)
{
  SolImage image_a, image_b;

  sol_scenario_compile (a, &image_a);
  sol_scenario_compile (b, &image_b);
  sol_assert_same_bytes (&image_a, &image_b, sizeof image_a);
  sol_assert_same_bytes (a->domains, b->domains, sizeof a->domains);
  g_assert_cmpstr (sol_villain_name (a), ==, sol_villain_name (b));
  g_assert_true (sol_cell_equal (a->tower, b->tower) && sol_cell_equal (a->lake, b->lake));
  for (guint i = 0; i < SOL_N_PLACES; i++)
    g_assert_cmpint (a->places[i].used, ==, b->places[i].used);
  for (guint i = 0; i < SOL_N_LORDS; i++)
    {
      g_assert_cmpint (a->lords[i].unused, ==, b->lords[i].unused);
      if (!a->lords[i].unused)
        g_assert_cmpstr (a->lords[i].name, ==, b->lords[i].name);
    }
}

void
assert_reads_as (const char *path, const SolScenario *expected)
{
  g_autoptr (SolScenario) scenario = sol_test_load (path);

  assert_same_world (scenario, expected);
}
