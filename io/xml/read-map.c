/* Reading the rows of a scenario file's map. */
#include "io/xml/reader.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define BLANKS " \t\r\n"
#define NO_VALUE G_MAXUINT8

typedef struct
{
  guint8 values[G_MAXUINT8 + 1]; /* of each letter */
} Alphabet;

static Alphabet
make_alphabet (SolLayer layer)
{
  Alphabet alphabet;

  /* The last value with a letter keeps it, so that "." is plains and not an army marker. */
  memset (&alphabet, NO_VALUE, sizeof alphabet);
  for (guint i = 0; layer != SOL_LAYER_DOMAIN && i < sol_layer_n_values (layer); i++)
    {
      alphabet.values[(guchar) g_ascii_tolower (sol_xml_letter (layer, i))] = (guint8) i;
      alphabet.values[(guchar) g_ascii_toupper (sol_xml_letter (layer, i))] = (guint8) i;
    }
  return alphabet;
}

/* Reads one cell and returns its length, or 0 if it is wrong. */
static gsize
read_cell (SolLayer layer, const Alphabet *alphabet, const char *text, guint8 *value)
{
  if (layer == SOL_LAYER_DOMAIN)
    {
      const gsize length = strspn (text, G_CSET_DIGITS);
      const guint64 number = g_ascii_strtoull (text, NULL, 10);

      *value = (guint8) number;
      return number < SOL_N_DOMAINS ? length : 0;
    }

  *value = alphabet->values[(guchar) *text];
  return *value != NO_VALUE;
}

/* What was pasted from a web page may hold spaces that look like any other. */
static char *
show_cell (SolLayer layer, const char *text)
{
  const gunichar first = g_utf8_get_char (text);

  if (!g_unichar_isgraph (first))
    return g_strdup_printf ("U+%04X", first);
  return g_utf8_substring (
      text, 0, layer == SOL_LAYER_DOMAIN ? (glong) CLAMP (strspn (text, G_CSET_DIGITS), 1, 9) : 1);
}

static bool
refuse_cell (SolXmlReader *reader, const xmlNode *row, SolLayer layer, SolCell cell,
             const char *text)
{
  g_autoptr (GString) letters = g_string_new (NULL);
  g_autofree char *shown = show_cell (layer, text);

  if (layer == SOL_LAYER_DOMAIN)
    return sol_xml_fail (row, reader->error,
                         _ ("Cell %u,%u has “%s”. Use a domain’s number, from 0 to 63."), cell.x,
                         cell.y, shown);
  for (guint i = 0; i < sol_layer_n_values (layer); i++)
    if (sol_layer_allows (layer, i))
      g_string_append_printf (letters, "%s%c %s", letters->len != 0 ? ", " : "",
                              sol_xml_letter (layer, i),
                              layer == SOL_LAYER_TERRAIN  ? sol_terrains[i].id
                              : layer == SOL_LAYER_OBJECT ? sol_objects[i].id
                              : i != 0                    ? "yes"
                                                          : "no");
  return sol_xml_fail (row, reader->error, _ ("Cell %u,%u has “%s”. Use one of: %s."), cell.x,
                       cell.y, shown, letters->str);
}

static bool
read_row (SolXmlReader *reader, const xmlNode *row, SolLayer layer, guint y)
{
  g_autofree char *content = sol_xml_content (row);
  const Alphabet alphabet = make_alphabet (layer);
  guint x = 0;

  for (const char *next = content + strspn (content, BLANKS); *next != '\0';
       next += strspn (next, BLANKS), x++)
    {
      const SolCell cell = sol_cell ((int) MIN (x, SOL_WIDTH), (int) y);
      guint8 value;
      const gsize length = read_cell (layer, &alphabet, next, &value);

      if (length == 0)
        return refuse_cell (reader, row, layer, cell, next);
      sol_scenario_set (reader->scenario, layer, cell, value);
      next += length;
    }
  return x == SOL_WIDTH
         || sol_xml_fail (row, reader->error, _ ("Row %u has %u cells. Make it 64."), y, x);
}

static bool
read_layer (SolXmlReader *reader, const xmlNode *node, SolLayer layer)
{
  guint64 seen = 1;
  guint y = 0;

  if (!sol_xml_check_list (reader, node, "row*"))
    return false;
  SOL_XML_FOREACH (row, node)
    {
      y++;
      if (!sol_xml_read_fields (row, NULL, NULL, "y", NULL, reader->error)
          || !sol_xml_check_children (row, SOL_XML_TEXT, reader->error)
          || !sol_xml_read_number (row, "y", 1, SOL_HEIGHT, &y, reader->error))
        return false;
      if (seen >> y & 1)
        return sol_xml_fail (row, reader->error, _ ("This is a second row %u. Keep one."), y);
      seen |= G_GUINT64_CONSTANT (1) << y;
      if (!read_row (reader, row, layer, y))
        return false;
    }

  const int missing = __builtin_ctzll (~seen);
  return missing > SOL_HEIGHT
         || sol_xml_fail (node, reader->error, _ ("<%s> lacks row %d. Give rows 1 to 61."),
                          node->name, missing);
}

bool
sol_xml_read_map (SolXmlReader *reader, const xmlNode *map)
{
  if (!sol_xml_check_list (reader, map, "terrain objects domains separators mist"))
    return false;
  if (sol_xml_child (map, "terrain") == NULL)
    return sol_xml_fail (map, reader->error, _ ("<%s> is missing. Add it."), "terrain");
  for (SolLayer layer = 0; layer < SOL_N_LAYERS; layer++)
    {
      const xmlNode *node = sol_xml_child (map, sol_xml_layers[layer]);

      if (node != NULL && !read_layer (reader, node, layer))
        return false;
    }
  return true;
}
