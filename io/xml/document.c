/* Parsing XML safely, and errors that name the line. */
#include "io/xml/document.h"

#include "io/fail.h"

#include <glib/gi18n-lib.h>
#include <libxml/parser.h>
#include <libxml/xmlreader.h>

enum
{
  PARSE_OPTIONS =
      XML_PARSE_NONET | XML_PARSE_BIG_LINES | XML_PARSE_COMPACT, /* trees are only read */
  MAX_TAGS = 250000, /* sixty of Tiled's layers, with an element for each tile */
  MAX_ATTRIBUTES = 100,
};

/* Counts the quoted values from the start of a tag to its end. */
static guint
count_attributes (const char *next, const char *end)
{
  guint count = 0;
  char quote = '\0';

  for (; next < end && *next != '<' && (*next != '>' || quote != '\0'); next++)
    if (quote == '\0' && (*next == '"' || *next == '\''))
      {
        quote = *next;
        count++;
      }
    else if (*next == quote)
      quote = '\0';
  return count;
}

/* libxml2 limits neither: it takes 130 bytes for the smallest tag, and compares each attribute with
 * all those before it. */
static bool
is_too_dense (GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  guint tags = 0;

  if (size == 0)
    return false;
  for (const char *next = data, *end = data + size;
       next + 1 < end && (next = memchr (next, '<', (gsize) (end - next - 1))) != NULL;)
    if (++tags > MAX_TAGS || (*++next != '!' && count_attributes (next, end) > MAX_ATTRIBUTES))
      return true;
  return false;
}

static void
ignore_error (void *data, xmlError *problem)
{
}

char *
sol_xml_root_name (GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  char *name = NULL;

  if (is_too_dense (bytes))
    return NULL;
  xmlSetStructuredErrorFunc (NULL, ignore_error);

  xmlTextReader *reader = xmlReaderForMemory (data, (int) size, NULL, NULL, PARSE_OPTIONS);
  while (name == NULL && xmlTextReaderRead (reader) == 1)
    if (xmlTextReaderNodeType (reader) == XML_READER_TYPE_ELEMENT)
      name = g_strdup ((const char *) xmlTextReaderConstName (reader));
  xmlSetStructuredErrorFunc (NULL, NULL);
  xmlFreeTextReader (reader);
  return name;
}

/* The parser's own words tell an author little about the slips that people make most. */
static const char *
advise (xmlParserErrors code)
{
  switch (code)
    {
    case XML_ERR_NAME_REQUIRED:
    case XML_ERR_ENTITYREF_SEMICOL_MISSING:
    case XML_ERR_UNDECLARED_ENTITY:
      return _ (
          "In a name or text, write & as &amp; and < as &lt;. If this is the mark of a merge conflict, settle it.");
    case XML_ERR_LT_IN_ATTRIBUTE:
      return _ ("Close the quotes on this line or the one before, or write < as &lt;.");
    case XML_ERR_ATTRIBUTE_NOT_STARTED:
    case XML_ERR_ATTRIBUTE_WITHOUT_VALUE:
      return _ ("Put each value in straight quotes, as in x=\"12\".");
    case XML_ERR_ATTRIBUTE_REDEFINED:
      return _ ("Give each attribute once.");
    case XML_ERR_INVALID_CHAR:
      return _ ("Save the file as UTF-8 text, with no control characters.");
    case XML_ERR_UNSUPPORTED_ENCODING:
      return _ ("Save the file as UTF-8, and write encoding=\"UTF-8\".");
    case XML_ERR_DOCUMENT_END:
      return _ ("Remove what follows the last closing tag, or move it inside.");
    case XML_ERR_RESERVED_XML_NAME:
      return _ ("Remove everything before <?xml, blank lines too.");
    case XML_ERR_HYPHEN_IN_COMMENT:
      return _ ("A comment cannot hold two hyphens in a row, or another comment. Remove them.");
    case XML_ERR_TAG_NAME_MISMATCH:
      return _ ("Close the element that it names, with the same spelling or with />.");
    case XML_ERR_DOCUMENT_EMPTY:
    case XML_ERR_TAG_NOT_FINISHED:
      return _ ("If it is empty or cut off, go back to an earlier copy.");
    default:
      return _ ("Mend this line or the one before, unless the file is cut off here.");
    }
}

static void
keep_first_error (void *parser, xmlError *problem)
{
  GError **first = ((xmlParserCtxt *) parser)->_private;

  if (*first == NULL && problem->level >= XML_ERR_ERROR)
    {
      g_autofree char *reason =
          g_utf8_make_valid (problem->message, (gssize) strcspn (problem->message, "\n"));

      sol_fail_damaged (first, _ ("The file is not well-formed XML (%s). %s"), reason,
                        advise ((xmlParserErrors) problem->code));
      g_prefix_error (first, "%d: ", problem->line);
    }
}

xmlDoc *
sol_xml_parse (GBytes *bytes, GError **error)
{
  if (is_too_dense (bytes))
    {
      sol_xml_fail (
          NULL, error,
          _ ("The file has far more tags or attributes than any world needs. Check that it is the right one."));
      return NULL;
    }

  xmlParserCtxt *parser = xmlNewParserCtxt ();
  GError *first = NULL;

  parser->_private = &first;
  parser->sax->serror = keep_first_error;

  g_autoptr (xmlDoc) doc =
      xmlCtxtReadMemory (parser, g_bytes_get_data (bytes, NULL), (int) g_bytes_get_size (bytes),
                         NULL, NULL, PARSE_OPTIONS);

  xmlFreeParserCtxt (parser);
  if (first != NULL)
    g_propagate_error (error, first);
  else if (doc == NULL)
    sol_xml_fail (NULL, error, _ ("The file is empty."));
  else if (doc->intSubset != NULL && doc->intSubset->children != NULL) /* old Tiled named a DTD */
    sol_xml_fail (NULL, error, _ ("The file declares entities of its own. Remove its DOCTYPE."));
  else
    return g_steal_pointer (&doc);
  return NULL;
}

bool
sol_xml_fail (const xmlNode *node, GError **error, const char *format, ...)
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
sol_xml_is (const xmlNode *node, const char *name)
{
  return node->type == XML_ELEMENT_NODE && node->ns == NULL
         && xmlStrEqual (node->name, BAD_CAST name);
}

xmlNode *
sol_xml_child (const xmlNode *parent, const char *name)
{
  xmlNode *child = parent != NULL ? parent->children : NULL;

  while (child != NULL && !sol_xml_is (child, name))
    child = child->next;
  return child;
}

const char *
sol_xml_attribute (const xmlNode *node, const char *name)
{
  const xmlAttr *attribute = xmlHasNsProp (node, BAD_CAST name, NULL);

  if (attribute == NULL)
    return NULL;
  return attribute->children != NULL && attribute->children->content != NULL
             ? (const char *) attribute->children->content
             : "";
}

char *
sol_xml_content (const xmlNode *node)
{
  xmlChar *content = xmlNodeGetContent (node);
  char *copy = g_strdup (content != NULL ? (const char *) content : "");

  xmlFree (content);
  return copy;
}
