/* Writes a scenario as one self-contained Tiled map. */
#include "io/tiled/tiles.h"
#include "io/tiled/tmx.h"

#include <glib/gi18n-lib.h>

#define PAPER "#f4f1e8"

/* From the bottom up. Those that would hide the land start hidden. */
static const struct
{
  SolLayer layer;
  bool visible;
} stack[SOL_N_LAYERS] = {
  { SOL_LAYER_TERRAIN, true }, { SOL_LAYER_OBJECT, true },     { SOL_LAYER_MIST, true },
  { SOL_LAYER_DOMAIN, false }, { SOL_LAYER_SEPARATOR, false },
};

static void
append_tile (GString *text, const SolTilePicture *picture, const SolScenario *scenario)
{
  g_autofree char *name = g_markup_escape_text (
      picture->tileset == SOL_TILESET_AREAS ? scenario->domains[picture->tile].name : picture->name,
      -1);

  g_string_append_printf (text,
                          "  <tile id=\"%u\" type=\"%s\">\n"
                          "   <image width=\"%d\" height=\"%d\" format=\"png\">\n"
                          "    <data encoding=\"base64\">%s</data>\n"
                          "   </image>\n"
                          "  </tile>\n",
                          picture->tile - 1, name, SOL_TMX_TILE_PIXELS, SOL_TMX_TILE_PIXELS,
                          picture->png);
}

/* A collection of embedded pictures is the one kind of tileset that needs no file beside the map
 * and that Tiled saves again as it found it. */
static void
append_tileset (GString *text, SolTileset tileset, const SolScenario *scenario)
{
  g_autoptr (GString) tiles = g_string_new (NULL);
  guint count = 0;

  for (const SolTilePicture *picture = sol_tile_pictures; picture->name != NULL; picture++)
    if (picture->tileset == tileset)
      {
        append_tile (tiles, picture, scenario);
        count++;
      }
  g_string_append_printf (text,
                          " <tileset firstgid=\"%u\" name=\"%s\" tilewidth=\"%d\" tileheight=\"%d\""
                          " tilecount=\"%u\" columns=\"0\">\n%s </tileset>\n",
                          sol_tilesets[tileset].first_gid, sol_tilesets[tileset].name,
                          SOL_TMX_TILE_PIXELS, SOL_TMX_TILE_PIXELS, count, tiles->str);
}

/* A map has twenty thousand of these, and printf would take a third of a conversion. */
static void
append_number (GString *text, guint number)
{
  const gssize start = (gssize) text->len;

  do
    g_string_insert_c (text, start, (char) ('0' + number % 10));
  while ((number /= 10) != 0);
}

static void
append_layer (GString *text, guint index, const SolScenario *scenario)
{
  const SolLayer layer = stack[index].layer;
  const guint first_gid = sol_tilesets[sol_tmx_layers[layer].tileset].first_gid;

  g_string_append_printf (text,
                          " <layer id=\"%u\" name=\"%s\" width=\"%d\" height=\"%d\"%s>\n"
                          "  <data encoding=\"csv\">",
                          index + 1, sol_tmx_layers[layer].name, SOL_TMX_WIDTH, SOL_TMX_HEIGHT,
                          stack[index].visible ? "" : " visible=\"0\"");
  for (int row = 0; row < SOL_TMX_HEIGHT; row++)
    for (int column = 0; column < SOL_TMX_WIDTH; column++)
      {
        const SolCell cell = sol_cell (column - SOL_TMX_BORDER, row);
        const guint tile = sol_tile_for_value (layer, sol_scenario_get (scenario, layer, cell));

        if (column == 0)
          g_string_append_c (text, '\n');
        append_number (text, tile == 0 ? 0 : first_gid + tile - 1);
        g_string_append_c (text, ',');
      }
  g_string_truncate (text, text->len - 1);
  g_string_append (text, "\n</data>\n </layer>\n");
}

static void
append_head (GString *text, GBytes *scenario_file)
{
  g_autofree char *escaped = g_markup_escape_text (g_bytes_get_data (scenario_file, NULL),
                                                   (gssize) g_bytes_get_size (scenario_file));

  g_string_append_printf (
      text,
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" width=\"%d\""
      " height=\"%d\" tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\""
      " backgroundcolor=\"" PAPER "\" nextlayerid=\"%d\" nextobjectid=\"1\">\n"
      " <properties>\n"
      "  <property name=\"" SOL_TMX_PROPERTY "\">%s</property>\n"
      " </properties>\n",
      SOL_TMX_WIDTH, SOL_TMX_HEIGHT, SOL_TMX_TILE_PIXELS, SOL_TMX_TILE_PIXELS, SOL_N_LAYERS + 1,
      escaped);
}

GBytes *
sol_tmx_write (const SolScenario *scenario, const char *path, const SolWriteOptions *options,
               SolReport *report, GError **error)
{
  g_autoptr (SolScenario) shared = sol_scenario_copy (scenario);

  if (sol_tmx_remove_private (shared))
    sol_report_note (
        report,
        _ ("Your notes, comments and tracing picture stay in the scenario, and are not in the map."));

  g_autoptr (GBytes) scenario_file = sol_format_xml.write (shared, path, options, report, error);

  if (scenario_file == NULL)
    return NULL;

  GString *text = g_string_new (NULL);

  append_head (text, scenario_file);
  for (SolTileset tileset = 0; tileset < SOL_N_TILESETS; tileset++)
    append_tileset (text, tileset, scenario);
  for (guint i = 0; i < SOL_N_LAYERS; i++)
    append_layer (text, i, scenario);
  g_string_append (text, "</map>\n");
  return g_string_free_to_bytes (text);
}
