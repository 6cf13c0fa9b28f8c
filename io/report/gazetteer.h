/* The gazetteer for spreadsheets. */
#pragma once

#include "engine/study/naming/gazetteer.h"

/* The entries that match `search`; all of them if it is NULL or empty. */
char *sol_gazetteer_to_csv (const SolScenario *scenario, const char *search);
