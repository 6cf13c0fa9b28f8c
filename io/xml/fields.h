/* One attribute's value, to text and back. */
#pragma once

#include "io/xml/document.h"
#include "io/xml/vocabulary.h"

/* What references are resolved against. */
typedef struct
{
  const SolScenario *scenario;
  SolXmlIds ids;
} SolXmlScope;

/* Appends ` name="value"`. */
void sol_xml_append_attribute (GString *text, const char *name, const char *value);

/* Appends the attributes of `object` that differ from those of `usual`, or are always written. */
void sol_xml_append_fields (GString *text, const SolXmlScope *scope, const SolXmlField *fields,
                            const void *object, const void *usual);

/* Reads an element's attributes over `object`, and refuses any that is neither a field nor in
 * `others`, a list of names with a space between them. */
bool sol_xml_read_fields (const xmlNode *node, const SolXmlScope *scope, const SolXmlField *fields,
                          const char *others, void *object, GError **error);

/* Reads one whole number. If the attribute is not there, `value` stands, and must be in range. */
bool sol_xml_read_number (const xmlNode *node, const char *name, guint least, guint most,
                          guint *value, GError **error);

/* Refuses stray text, any child element that is not in `names`, and a second of any whose name is
 * not followed by "*" there. With SOL_XML_TEXT the element holds text alone. */
#define SOL_XML_TEXT "(text)"
bool sol_xml_check_children (const xmlNode *node, const char *names, GError **error);
