/* The attributes of a Tiled file's elements. */
#pragma once

#include "io/xml/document.h"

/* An attribute's value, which lasts as long as the document, or "". */
const char *sol_tmx_text (const xmlNode *node, const char *name);

bool sol_tmx_number (const xmlNode *node, const char *name, gint64 least, gint64 most,
                     gint64 *value, GError **error);
