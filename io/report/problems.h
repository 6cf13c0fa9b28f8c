/* The checker's problems as text and as JSON. Dismissed warnings are left out unless asked for. */
#pragma once

#include "engine/study/check/check.h"

/* One line for each, as a compiler writes them, and then the counts. */
char *sol_problems_to_text (const GPtrArray *problems, const char *path, bool with_dismissed);

char *sol_problems_to_json (const GPtrArray *problems, const SolScenario *scenario,
                            bool with_dismissed);

/* "2 errors, 1 warning", or that there are no problems. Translated. */
char *sol_problems_summarise (const GPtrArray *problems);
