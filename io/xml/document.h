/* Parsing XML safely, and errors that name the line. */
#pragma once

#include "io/file.h"

#include <libxml/tree.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlDoc, xmlFreeDoc)

/* The name of the root element, reading no further; NULL if this does not begin as XML. */
char *sol_xml_root_name (GBytes *bytes);

/* Errors here and below start with the line, for the caller to put the file's name before. */
xmlDoc *sol_xml_parse (GBytes *bytes, GError **error);

/* Returns false. */
bool sol_xml_fail (const xmlNode *node, GError **error, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

bool sol_xml_is (const xmlNode *node, const char *name);

/* The first child element of that name, or NULL. `parent` may be NULL. */
xmlNode *sol_xml_child (const xmlNode *parent, const char *name);

/* An attribute's value, which lasts as long as the document, or NULL. */
const char *sol_xml_attribute (const xmlNode *node, const char *name);

/* The text inside an element. */
char *sol_xml_content (const xmlNode *node);
