/* The little that Tiled's files need of libxml2. */
#pragma once

#include "io/file.h"

#include <libxml/tree.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlDoc, xmlFreeDoc)

/* Errors here and below start with the line, for the caller to put the file's name before. */
xmlDoc *sol_tmx_parse (GBytes *bytes, GError **error);

/* Returns false. */
bool sol_tmx_fail (const xmlNode *node, GError **error, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

bool sol_tmx_is (const xmlNode *node, const char *name);

/* The first child element of that name, or NULL. */
xmlNode *sol_tmx_child (xmlNode *parent, const char *name);

/* An attribute's value, which lasts as long as the document, or "". */
const char *sol_tmx_text (const xmlNode *node, const char *name);

bool sol_tmx_number (const xmlNode *node, const char *name, gint64 least, gint64 most,
                     gint64 *value, GError **error);

/* The text inside an element. */
char *sol_tmx_content (const xmlNode *node);
