/* The little that Tiled's files need of libxml2. */
#include "io/tiled/node.h"

#include <glib/gi18n-lib.h>
#include <libxml/parser.h>

static void
keep_first_error (void *parser, xmlError *problem)
{
  GError **first = ((xmlParserCtxt *) parser)->_private;

  if (*first == NULL && problem->level >= XML_ERR_ERROR)
    {
      g_autofree char *reason = g_strchomp (g_utf8_make_valid (problem->message, -1));

      g_set_error (
          first, SOL_IO_ERROR, SOL_IO_ERROR_DAMAGED,
          _("The map is cut off or is not well-formed XML (%s). Save it again from Tiled."),
             reason);
      g_prefix_error (first, "%d: ", problem->line);
    }
}

xmlDoc *
sol_tmx_parse (GBytes *bytes, GError **error)
{
  xmlParserCtxt *parser = xmlNewParserCtxt ();
  GError *first = NULL;

  parser->_private = &first;
  parser->sax->serror = keep_first_error;

  g_autoptr (xmlDoc) doc =
      xmlCtxtReadMemory (parser, g_bytes_get_data (bytes, NULL), (int) g_bytes_get_size (bytes),
                         NULL, NULL, XML_PARSE_NONET | XML_PARSE_BIG_LINES);

  xmlFreeParserCtxt (parser);
  if (first != NULL)
    g_propagate_error (error, first);
  else if (doc == NULL)
    sol_tmx_fail (NULL, error, _("The file is empty. Save the map again from Tiled."));
  else if (doc->intSubset != NULL && doc->intSubset->children != NULL) /* old Tiled named a DTD */
    sol_tmx_fail (
        NULL, error,
        _("The map declares entities of its own, as Tiled never does. Remove its DOCTYPE."));
  else
    return g_steal_pointer (&doc);
  return NULL;
}

bool
sol_tmx_fail (const xmlNode *node, GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_prefixed_error (
      error, g_error_new_valist (SOL_IO_ERROR, SOL_IO_ERROR_DAMAGED, format, arguments),
      "%ld: ", node != NULL ? xmlGetLineNo (node) : 1);
  va_end (arguments);
  return false;
}

bool
sol_tmx_is (const xmlNode *node, const char *name)
{
  return node->type == XML_ELEMENT_NODE && xmlStrEqual (node->name, BAD_CAST name);
}

xmlNode *
sol_tmx_child (xmlNode *parent, const char *name)
{
  xmlNode *child = parent->children;

  while (child != NULL && !sol_tmx_is (child, name))
    child = child->next;
  return child;
}

const char *
sol_tmx_text (const xmlNode *node, const char *name)
{
  const xmlAttr *attribute = xmlHasProp (node, BAD_CAST name);

  if (attribute == NULL || attribute->children == NULL || attribute->children->content == NULL)
    return "";
  return (const char *) attribute->children->content;
}

bool
sol_tmx_number (const xmlNode *node, const char *name, gint64 least, gint64 most, gint64 *value,
                GError **error)
{
  return g_ascii_string_to_signed (sol_tmx_text (node, name), 10, least, most, value, NULL)
         || sol_tmx_fail (
             node, error,
             _("The “%s” of <%s> is missing or out of range. Save the map again from Tiled."),
                name, (const char *) node->name);
}

char *
sol_tmx_content (const xmlNode *node)
{
  xmlChar *content = xmlNodeGetContent (node);
  char *text = g_strdup (content != NULL ? (const char *) content : "");

  xmlFree (content);
  return text;
}
