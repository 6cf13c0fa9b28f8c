/* Tiled maps as the community writes them, made without the writer under test. */
#include "tests/tiled/samples.h"

#include "tests/spectrum/fixtures.h"

#include <zlib.h>
#include <zstd.h>

enum
{
  CHUNK = 16,
};

typedef struct
{
  const SolScenario *scenario;
  const char *encoding;
  SolLayer layer;
  GString *text;
} Sample;

static guint32
gid_at (const Sample *sample, int column, int row)
{
  static const guint first_gids[] = { 1, 145, 177, 137 };
  guint tile = sol_scenario_get (sample->scenario, sample->layer, sol_cell (column - 1, row));

  if (column < 0 || column > 65 || row < 0 || row > 62)
    return 0;
  if (sample->layer == SOL_LAYER_TERRAIN)
    tile = tile == SOL_TERRAIN_PLAINS ? 0 : tile == SOL_TERRAIN_MOUNTAINS ? 14 : tile;
  return tile == 0 ? 0 : (first_gids[sample->layer] + tile - 1) | (row == 7 ? 0xF0000000 : 0);
}

static GBytes *
pack (const char *encoding, GBytes *bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  uLongf made = ZSTD_compressBound (size) + compressBound (size);
  g_autofree guint8 *out = g_malloc (made);

  if (g_str_equal (encoding, "base64"))
    return g_bytes_ref (bytes);
  if (g_str_equal (encoding, "gzip"))
    return fixture_gzip (bytes);
  if (g_str_equal (encoding, "zstd"))
    made = ZSTD_compress (out, made, data, size, 1);
  else
    g_assert_cmpint (compress (out, &made, data, size), ==, Z_OK);
  return g_bytes_new (out, made);
}

static void
append_block (const Sample *sample, int x, int y, int width, int height)
{
  const bool csv = g_str_equal (sample->encoding, "csv");
  const bool tiles = g_str_equal (sample->encoding, "tiles");
  g_autoptr (GByteArray) raw = g_byte_array_new ();

  for (int i = 0; i < width * height; i++)
    {
      const guint32 gid = gid_at (sample, x + i % width, y + i / width);

      if (csv)
        g_string_append_printf (sample->text, "%s%s%u", i ? "," : "", i % width ? "" : "\r\n", gid);
      else if (tiles && gid != 0)
        g_string_append_printf (sample->text, "<tile gid=\"%u\"/>", gid);
      else if (tiles)
        g_string_append (sample->text, "<tile/>");
      else
        g_byte_array_append (raw, (guint8 *) &(guint32){ GUINT32_TO_LE (gid) }, sizeof gid);
    }
  if (raw->len > 0)
    {
      g_autoptr (GBytes) plain = g_bytes_new (raw->data, raw->len);
      g_autoptr (GBytes) packed = pack (sample->encoding, plain);
      g_autofree char *text =
          g_base64_encode (g_bytes_get_data (packed, NULL), g_bytes_get_size (packed));

      g_string_append_printf (sample->text, "\n   %s\n", text);
    }
}

static void
append_layer (const Sample *sample, const char *name, bool infinite)
{
  const char *encoding = sample->encoding;

  g_string_append_printf (sample->text, "<layer name=\"%s\" width=\"66\" height=\"63\">\n<data",
                          name);
  if (g_str_equal (encoding, "csv") || g_str_equal (encoding, "base64"))
    g_string_append_printf (sample->text, " encoding=\"%s\"", encoding);
  else if (!g_str_equal (encoding, "tiles"))
    g_string_append_printf (sample->text, " encoding=\"base64\" compression=\"%s\"", encoding);
  g_string_append_c (sample->text, '>');
  if (!infinite)
    append_block (sample, 0, 0, 66, 63);
  for (int y = -CHUNK; infinite && y < 63; y += CHUNK)
    for (int x = -CHUNK; x < 66; x += CHUNK)
      {
        g_string_append_printf (sample->text,
                                "<chunk x=\"%d\" y=\"%d\" width=\"16\" height=\"16\">", x, y);
        append_block (sample, x, y, CHUNK, CHUNK);
        g_string_append (sample->text, "</chunk>\n");
      }
  g_string_append (sample->text, "</data>\n</layer>\n");
}

GBytes *
sample_map (const SolScenario *scenario, const char *encoding, bool infinite)
{
  static const char *const names[] = { "Terrain", "Things", "Area", "Domain" };
  GString *text = g_string_new (NULL);

  g_string_printf (text,
                   "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                   "<map orientation=\"orthogonal\" width=\"66\" height=\"63\" infinite=\"%d\">\n"
                   "<tileset firstgid=\"1\" name=\"terrain\"/>\n"
                   "<tileset firstgid=\"137\" name=\"flags\"/>\n"
                   "<tileset firstgid=\"145\" name=\"things\"/>\n"
                   "<tileset firstgid=\"177\" name=\"areas\"/>\n",
                   infinite);
  for (guint layer = G_N_ELEMENTS (names); layer-- > 0;)
    append_layer (&(Sample){ scenario, encoding, layer, text }, names[layer], infinite);
  g_string_append (text, "</map>\n");
  return g_string_free_to_bytes (text);
}
