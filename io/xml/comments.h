/* An author's comments in a scenario file, which stay before the elements that they stood before.
 */
#pragma once

#include "io/xml/document.h"

#include "engine/world/scenario.h"

/* Collects every comment in a document into scenario->comments. */
bool sol_xml_read_comments (const xmlDoc *doc, SolScenario *scenario, GError **error);

/* Puts them back into a file as the writer makes it. */
void sol_xml_insert_comments (const SolScenario *scenario, GString *file);
