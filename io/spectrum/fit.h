/* Whether a scenario's names can go into the game's dictionary. */
#pragma once

#include "io/format.h"

/* Refuses names that the game cannot hold at all, giving every reason, and reports as losses those
 * that it would show wrongly. */
bool sol_fit_names (const SolScenario *scenario, SolReport *report, GError **error);

/* One bit for each domain whose name the game may print. */
guint64 sol_fit_named_domains (const SolScenario *scenario);
