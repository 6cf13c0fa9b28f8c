/* What the parts of the scenario file's reader share. */
#pragma once

#include "io/xml/fields.h"

typedef struct
{
  SolScenario *scenario;
  SolXmlScope scope;
  GError **error;
} SolXmlReader;

#define SOL_XML_FOREACH(child, parent)                                                             \
  for (xmlNode *child = xmlFirstElementChild ((xmlNode *) (parent)); child != NULL;                \
       child = xmlNextElementSibling (child))

/* Reads an element that has attributes and no children. A NULL node is one left out. */
bool sol_xml_read_leaf (SolXmlReader *reader, const xmlNode *node, const SolXmlField *fields,
                        const char *others, void *object);

/* Checks an element that has children and no attributes. A NULL node is one left out. */
bool sol_xml_check_list (SolXmlReader *reader, const xmlNode *node, const char *children);

bool sol_xml_read_map (SolXmlReader *reader, const xmlNode *map);

/* Lords, places, regiments and relics. The domains' names must have been read. */
bool sol_xml_read_pieces (SolXmlReader *reader, const xmlNode *root);
