/* Damaged files of every format must be read or refused, and nothing worse. */
#include "io/spectrum/formats.h"
#include "tests/spectrum/fixtures.h"
#include "tests/tiled/samples.h"

enum
{
  QUICK_ROUNDS = 40,
  THOROUGH_ROUNDS = 10000,
  TZX_HEADER = 10,
  HEAD = 160, /* where most formats keep their lengths and kinds */
};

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

static void
test_fuzz (gconstpointer name)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_str_hash (name));
  g_autoptr (SolScenario) world = fixture_world ();
  g_autoptr (SolScenario) read = sol_scenario_new ();
  g_autoptr (GBytes) sample = make_sample (name, world);
  const SolReadOptions options = { .open = world };

  g_assert_true (sol_read_bytes (sample, name, &options, read, NULL, NULL));
  for (guint round = g_test_thorough () ? THOROUGH_ROUNDS : QUICK_ROUNDS; round > 0; round--)
    {
      g_autoptr (GBytes) file = damage (sample, rand);
      g_autoptr (GError) error = NULL;
      SolImage image;

      if (sol_read_bytes (file, name, &options, read, NULL, &error))
        {
          g_assert_no_error (error);
          sol_scenario_compile (read, &image);
        }
      else
        {
          g_assert_true (g_utf8_validate (error->message, -1, NULL));
          g_assert_true (g_str_has_suffix (name, ".gz") || strstr (error->message, name) != NULL);
        }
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

      g_test_add_data_func (path, names[i], test_fuzz);
    }
  return g_test_run ();
}
