/* Reads a Tiled map, and lists what does not fit. */
#include "io/tiled/data.h"
#include "io/tiled/repaint.h"
#include "io/tiled/tilesets.h"
#include "io/tiled/tmx.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  SolTilesets tilesets;
  gint64 border; /* 1, or 0 in a map of the game's own size */
  gsize room;
  SolPainting painting;
  SolReport *report;
} Reader;

/* Tiles of one layer that are left out. */
typedef struct
{
  guint outside;
  guint unknown;
} Misfits;

static SolLayer
layer_named (const char *name)
{
  g_autofree char *bare = g_strstrip (g_strdup (name));
  SolLayer layer = 0;

  while (layer < SOL_N_LAYERS && g_ascii_strcasecmp (bare, sol_tmx_layers[layer].name) != 0)
    layer++;
  return layer;
}

static void
place_tile (Reader *reader, SolLayer layer, const SolPlacedTile *placed, Misfits *misfits)
{
  const guint tile =
      sol_tilesets_find (&reader->tilesets, placed->gid, sol_tmx_layers[layer].tileset);
  const int x = (int) CLAMP (placed->column - reader->border, -1, SOL_WIDTH);
  const int y = (int) CLAMP (placed->row - reader->border + 1, 0, SOL_HEIGHT + 1);
  guint8 value = 0;
  const bool known = tile != 0 && sol_value_for_tile (layer, tile, &value);

  if (!sol_is_on_map (x, y))
    misfits->outside += !(known && layer == SOL_LAYER_TERRAIN && value == SOL_TERRAIN_WASTES);
  else if (!known)
    misfits->unknown++;
  else
    reader->painting.layers[layer][sol_cell_index (sol_cell (x, y))] = value;
}

static void
report_misfits (SolReport *report, const char *name, Misfits misfits)
{
  if (misfits.unknown > 0)
    sol_report_note (
        report,
        ngettext ("Layer “%s”: %u tile has no meaning in the game and was left out.",
                  "Layer “%s”: %u tiles have no meaning in the game and were left out.",
                  misfits.unknown),
        name, misfits.unknown);
  if (misfits.outside > 0)
    sol_report_note (report,
                     ngettext ("Layer “%s”: %u tile lies outside the game’s map and was left out.",
                               "Layer “%s”: %u tiles lie outside the game’s map and were left out.",
                               misfits.outside),
                     name, misfits.outside);
}

/* Of two layers with one name, the upper covers the lower, as it does in Tiled. */
static bool
read_layer (Reader *reader, xmlNode *node, GError **error)
{
  const char *name = sol_tmx_text (node, "name");
  const SolLayer layer = layer_named (name);
  g_autoptr (GArray) tiles = sol_tmx_decode_layer (node, &reader->room, error);
  Misfits misfits = { 0 };

  if (tiles == NULL)
    return false;
  if (layer == SOL_N_LAYERS)
    misfits.unknown = tiles->len;
  else
    {
      reader->painting.has[layer] = true;
      for (guint i = 0; i < tiles->len; i++)
        place_tile (reader, layer, &g_array_index (tiles, SolPlacedTile, i), &misfits);
    }
  report_misfits (reader->report, name, misfits);
  return true;
}

static void
report_objects (SolReport *report, xmlNode *layer)
{
  guint count = 0;

  for (xmlNode *node = layer->children; node != NULL; node = node->next)
    count += sol_xml_is (node, "object") || sol_xml_is (node, "image");
  if (count > 0)
    sol_report_note (report,
                     ngettext ("Layer “%s”: %u object or picture was left out.",
                               "Layer “%s”: %u objects or pictures were left out.", count),
                     sol_tmx_text (layer, "name"), count);
}

/* libxml2 limits how deep groups can nest. */
static bool
read_layers (Reader *reader, xmlNode *parent, GError **error)
{
  for (xmlNode *node = parent->children; node != NULL; node = node->next)
    {
      if (sol_xml_is (node, "layer") && !read_layer (reader, node, error))
        return false;
      if (sol_xml_is (node, "group") && !read_layers (reader, node, error))
        return false;
      if (sol_xml_is (node, "objectgroup") || sol_xml_is (node, "imagelayer"))
        report_objects (reader->report, node);
    }
  return true;
}

/* An infinite map's stated size means nothing. */
static bool
read_geometry (Reader *reader, const xmlNode *map, GError **error)
{
  gint64 width, height;

  if (!sol_xml_is (map, "map"))
    return sol_xml_fail (map, error, _ ("This is not a Tiled map: it starts with <%s>, not <map>."),
                         (const char *) map->name);
  if (!g_str_equal (sol_tmx_text (map, "orientation"), "orthogonal"))
    return sol_xml_fail (
        map, error,
        _ ("The game’s cells are squares. In Tiled, set the map’s orientation to Orthogonal."));
  if (!sol_tmx_number (map, "width", 0, G_MAXINT32, &width, error)
      || !sol_tmx_number (map, "height", 0, G_MAXINT32, &height, error))
    return false;
  reader->border = width == SOL_WIDTH && height == SOL_HEIGHT ? 0 : SOL_TMX_BORDER;
  return reader->border == 0 || (width == SOL_TMX_WIDTH && height == SOL_TMX_HEIGHT)
         || g_str_equal (sol_tmx_text (map, "infinite"), "1")
         || sol_xml_fail (
             map, error,
             _ ("The map is %d by %d tiles. In Tiled, resize it to 66 by 63: the game’s 64 by 61 cells and a border."),
             (int) width, (int) height);
}

static bool
read_land (Reader *reader, xmlNode *map, const char *path, GError **error)
{
  reader->room = SOL_MAX_INPUT / sizeof (guint32);
  memset (reader->painting.layers[SOL_LAYER_TERRAIN], SOL_TERRAIN_PLAINS, SOL_N_CELLS);
  if (!read_geometry (reader, map, error)
      || !sol_tilesets_read (&reader->tilesets, map, path, error)
      || !read_layers (reader, map, error))
    return false;
  if (!reader->painting.has[SOL_LAYER_TERRAIN])
    return sol_xml_fail (
        map, error,
        _ ("The map has no tile layer called “Terrain”. In Tiled, give that name to the layer of land."));
  for (SolLayer layer = 0; layer < SOL_LAYER_MIST; layer++)
    if (!reader->painting.has[layer])
      sol_report_note (reader->report, _ ("The map has no layer called “%s”."),
                       sol_tmx_layers[layer].name);
  return true;
}

/* Tiled keeps a text of several lines inside its element. */
static GBytes *
find_scenario_file (xmlNode *map)
{
  xmlNode *properties = sol_xml_child (map, "properties");

  for (xmlNode *node = properties ? properties->children : NULL; node != NULL; node = node->next)
    if (sol_xml_is (node, "property")
        && g_str_equal (sol_tmx_text (node, "name"), SOL_TMX_PROPERTY))
      {
        const char *value = sol_tmx_text (node, "value");
        char *text = *value != '\0' ? g_strdup (value) : sol_xml_content (node);

        return g_bytes_new_take (text, strlen (text));
      }
  return NULL;
}

static void
report_idle_mist (const SolScenario *scenario, SolReport *report)
{
  SolCellSet mist;

  sol_scenario_find (scenario, SOL_LAYER_MIST, 1, &mist);

  const guint count = sol_cell_set_count (&mist);

  if (count > 0 && !scenario->rules.revenge)
    sol_report_note (
        report,
        ngettext ("Layer “Mist”: %u tile was kept, but only Revenge nights have mist.",
                  "Layer “Mist”: %u tiles were kept, but only Revenge nights have mist.", count),
        count);
}

static bool
read_map (GBytes *bytes, const char *path, const SolReadOptions *options, SolScenario *scenario,
          SolReport *report, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autofree Reader *reader = g_new0 (Reader, 1);
  g_autoptr (xmlDoc) doc = sol_xml_parse (bytes, error);

  reader->report = report;
  if (doc == NULL || !read_land (reader, xmlDocGetRootElement (doc), path, error))
    {
      g_prefix_error (error, "%s:", name);
      return false;
    }

  g_autoptr (GBytes) scenario_file = find_scenario_file (xmlDocGetRootElement (doc));

  if (scenario_file == NULL)
    sol_repaint_new (scenario, &reader->painting, report);
  else if (sol_format_xml.read (scenario_file, path, options, scenario, report, error))
    sol_repaint (scenario, &reader->painting, report);
  else
    {
      g_prefix_error (
          error, "%s\n",
          _ ("The map’s property “Solstice scenario” is damaged; the line below counts from its start. Mend it in Tiled, or delete it to read the land alone."));
      return false;
    }
  if (scenario_file != NULL && options->open != NULL
      && sol_tmx_restore_private (scenario, options->open))
    sol_report_note (
        report, _ ("Your notes, comments and tracing picture were taken from the open scenario."));
  report_idle_mist (scenario, report);
  return true;
}

const SolFormat sol_format_tmx = { "tmx", N_ ("Tiled map"), "tmx", false, read_map, sol_tmx_write };
