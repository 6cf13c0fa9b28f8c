/* Damaged files of every format must be read or refused, and nothing worse. */
#include "io/script.h"
#include "io/spectrum/formats.h"
#include "tests/spectrum/fixtures.h"
#include "tests/tiled/samples.h"

#include <sys/resource.h>
#include <sys/time.h>

enum
{
  QUICK_ROUNDS = 40,
  THOROUGH_ROUNDS = 10000,
  TZX_HEADER = 10,
  HEAD = 160,      /* where most formats keep their lengths and kinds */
  MAX_SECONDS = 5, /* of the processor's time for one file, so that load does not count */
};

/* AddressSanitizer reserves terabytes, so it has to keep the cap on memory itself. */
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
const char *
__asan_default_options (void)
{
  return "quarantine_size_mb=64:max_allocation_size_mb=64:hard_rss_limit_mb=512";
}
#define CAP_MEMORY()
#else
#define CAP_MEMORY() setrlimit (RLIMIT_DATA, &(struct rlimit){ 256 << 20, 256 << 20 })
#endif

/* SIGPROF ends the test unless this is called again in time. */
static void
cap_time (void)
{
  setitimer (ITIMER_PROF, &(struct itimerval){ .it_value.tv_sec = MAX_SECONDS }, NULL);
}

static guint
below (GRand *rand, guint limit)
{
  return (guint) g_rand_int_range (rand, 0, (gint32) limit);
}

static void
damage_once (GByteArray *file, GRand *rand)
{
  static const guint8 edges[] = { 0, 1, 0x7F, 0x80, 0xED, 0xFF, '9', '-', '<' };
  const guint near = MIN (file->len, HEAD);
  const guint places[] = { below (rand, near), file->len - 1 - below (rand, near),
                           below (rand, file->len), below (rand, file->len) };
  const guint at = places[below (rand, G_N_ELEMENTS (places))];
  const guint span = 1 + below (rand, MIN (file->len - at, 40));

  switch (below (rand, 6))
    {
    case 0:
      g_byte_array_set_size (file, at);
      break;
    case 1:
      g_byte_array_remove_range (file, at, span);
      break;
    case 2:
      memmove (file->data + at, file->data + below (rand, file->len - span + 1), span);
      break;
    case 3:
      file->data[at] = edges[below (rand, sizeof edges)];
      break;
    default: /* the same bits in two bytes get past a parity check */
      {
        const guint8 bits = (guint8) (1 + below (rand, 255));

        file->data[at] ^= bits;
        file->data[at + span - 1] ^= span > 1 ? bits : 0;
      }
    }
}

/* The copy is exactly as long as it says, with only the NUL that a loaded file has after it. */
static GBytes *
damage (GBytes *sample, GRand *rand)
{
  g_autoptr (GByteArray) file = g_bytes_unref_to_array (g_bytes_ref (sample));

  for (guint times = 1 + below (rand, 3); times > 0 && file->len > 0; times--)
    damage_once (file, rand);
  g_byte_array_append (file, (const guint8 *) "", 1);
  return g_bytes_new_take (g_memdup2 (file->data, file->len), file->len - 1);
}

/* A tape that starts with one of each kind of block that has lengths or counts inside it. */
static GBytes *
add_odd_blocks (GBytes *tape)
{
  static const char blocks[] = "\x32\x05\0\1\0\2ab"             /* archive info */
                               "\x28\x05\0\1\1\0\1a"            /* select */
                               "\x13\2\1\1\1\1"                 /* pulses */
                               "\x33\1\0\0\0"                   /* hardware */
                               "\x31\1\1a\x21\1a\x22"           /* message, group */
                               "\x14\1\1\2\2\x08\0\0\2\0\0\1\1" /* pure data */
                               "\x15\1\1\0\0\x08\1\0\0\1"       /* recording */
                               "\x35"
                               "0123456789abcdef\1\0\0\0x"                    /* custom */
                               "\x19\x1B\0\0\0\0\0\1\0\0\0\1\1\x08\0\0\0\1\2" /* generalised */
                               "\0\1\1\0\1\0\0\1\1\0\2\2\x55";
  GString *bytes =
      g_string_new_len (g_bytes_get_data (tape, NULL), (gssize) g_bytes_get_size (tape));

  return g_string_free_to_bytes (
      g_string_insert_len (bytes, TZX_HEADER, blocks, sizeof blocks - 1));
}

static GBytes *
make_sample (const char *name, const SolScenario *world)
{
  SolWriteOptions options = { .game = fixture_copy ("copy.tzx"), .allow_loss = true };
  g_auto (GStrv) parts = g_strsplit (name, ".", -1);

  if (g_str_has_suffix (name, ".gz") || g_str_has_suffix (name, ".zip"))
    {
      g_autoptr (GBytes) tape = make_sample ("game.tzx", world);

      return g_str_has_suffix (name, ".gz") ? fixture_gzip (tape)
                                            : fixture_zip ("a.jpg", tape, "b.tzx", tape, NULL);
    }
  if (g_str_equal (name, "odd.tzx"))
    {
      g_autoptr (GBytes) tape = make_sample ("code.tzx", world);

      return add_odd_blocks (tape);
    }
  if (g_str_equal (name, "ram.bin"))
    return fixture_bytes (fixture_copy (name));
  if (g_str_equal (name, "raw.sav"))
    {
      SolImage image;

      sol_scenario_compile (world, &image);
      return g_bytes_new (&image, SOL_SAVE_SIZE);
    }
  if (g_str_equal (parts[1], "tmx") && !g_str_equal (parts[0], "ours"))
    return sample_map (world, parts[0], g_str_equal (parts[0], "zlib"));
  options.format = sol_format_for_id (parts[0]);
  return sol_write_bytes (name, world, &options, NULL, NULL);
}

typedef bool (*Reader) (GBytes *file, const char *name, const SolScenario *world, GError **error);

/* Whatever opens must also save, and open again as the same world. */
static bool
read_world (GBytes *file, const char *name, const SolScenario *world, GError **error)
{
  g_autoptr (SolScenario) read = g_new (SolScenario, 1);
  SolImage before, after;

  if (!sol_read_bytes (file, name, &(SolReadOptions){ .open = world }, read, NULL, error))
    return false;

  g_autoptr (GBytes) saved = sol_write_bytes ("saved.xml", read, NULL, NULL, NULL);
  sol_scenario_compile (read, &before);
  g_assert_true (sol_read_bytes (saved, "saved.xml", NULL, read, NULL, NULL));
  sol_scenario_compile (read, &after);
  sol_assert_same_bytes (&before, &after, sizeof before);
  return true;
}

static bool
read_script (GBytes *file, const char *name, const SolScenario *world, GError **error)
{
  g_autoptr (SolScript) script =
      sol_script_parse (g_bytes_get_data (file, NULL), g_bytes_get_size (file), name, error);

  return script != NULL;
}

static void
fuzz (Reader reader, GBytes *sample, const char *name, const SolScenario *world)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_str_hash (name));
  const guint rounds = g_test_thorough () ? THOROUGH_ROUNDS : QUICK_ROUNDS;
  guint refused = 0;

  g_assert_true (reader (sample, name, world, NULL));
  for (guint round = 0; round < rounds; round++)
    {
      g_autoptr (GBytes) file = damage (sample, rand);
      g_autoptr (GError) error = NULL;

      cap_time ();
      if (reader (file, name, world, &error))
        {
          g_assert_no_error (error);
          continue;
        }
      refused++;
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      g_assert_true (g_str_has_suffix (name, ".gz") || strstr (error->message, name) != NULL);
    }
  g_test_message ("%s: %u damaged files, %u refused", name, rounds, refused);
}

static void
test_world (gconstpointer name)
{
  g_autoptr (SolScenario) world = fixture_world ();
  g_autoptr (GBytes) sample = make_sample (name, world);

  fuzz (read_world, sample, name, world);
}

static void
test_script (void)
{
  g_autoptr (GBytes) sample = fixture_bytes (sol_test_source ("scenarios/starter.script"));

  fuzz (read_script, sample, "game.script", NULL);
}

/* Files within the limit on size that would cost the XML parser minutes or gigabytes. */
static void
test_floods (void)
{
  static const char *const floods[][3] = {
    { "<scenario>", "<a", "/>" },
    { "<map>", "<!--", "-->" },
    { "<scenario ", "a", "='>' " },
    { "<map><layer ", "a", "=\"'\" " },
  };

  for (guint i = 0; i < G_N_ELEMENTS (floods); i++)
    {
      GString *text = g_string_new (floods[i][0]);

      cap_time ();
      for (guint n = 0; n < 300000; n++)
        g_string_append_printf (text, "%s%u%s", floods[i][1], n, floods[i][2]);

      g_autoptr (GBytes) file = g_string_free_to_bytes (text);
      assert_unreadable ("flood.xml", file, SOL_IO_ERROR_DAMAGED, "far more tags or attributes");
    }
}

int
main (int argc, char **argv)
{
  static const char *const names[] = {
    "odd.tzx",        "game.tap", "game.tzx",   "game.z80", "game.sna",    "game.szx",  "ram.bin",
    "saved-game.tap", "code.tzx", "raw.sav",    "game.zip", "game.tzx.gz", "world.xml", "world.bin",
    "ours.tmx",       "csv.tmx",  "base64.tmx", "zlib.tmx", "gzip.tmx",    "zstd.tmx",  "tiles.tmx",
  };

  sol_test_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = g_strconcat ("/fuzz/", names[i], NULL);

      g_test_add_data_func (path, names[i], test_world);
    }
  g_test_add_func ("/fuzz/script", test_script);
  g_test_add_func ("/fuzz/floods", test_floods);
  CAP_MEMORY ();
  return g_test_run ();
}
