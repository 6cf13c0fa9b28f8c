/* The attributes of a Tiled file's elements. */
#include "io/tiled/node.h"

#include <glib/gi18n-lib.h>

const char *
sol_tmx_text (const xmlNode *node, const char *name)
{
  const char *text = sol_xml_attribute (node, name);

  return text != NULL ? text : "";
}

bool
sol_tmx_number (const xmlNode *node, const char *name, gint64 least, gint64 most, gint64 *value,
                GError **error)
{
  return g_ascii_string_to_signed (sol_tmx_text (node, name), 10, least, most, value, NULL)
         || sol_xml_fail (
             node, error,
             _ ("The “%s” of <%s> is missing or out of range. Save the map again from Tiled."),
             name, (const char *) node->name);
}
