/* The author's format. docs/xml.md describes it. */
#pragma once

#include "io/format.h"

bool sol_xml_read (GBytes *bytes, const char *path, const SolReadOptions *options,
                   SolScenario *scenario, SolReport *report, GError **error);
