/* The 64 domains: counting, comparing, renaming, merging, splitting and renumbering them. */
#pragma once

#include "engine/world/scenario.h"

/* How many cells each domain has. */
void sol_domains_count_cells (const SolScenario *scenario, guint counts[SOL_N_DOMAINS]);

/* One bit for each domain whose name the game can say: in a place's name or in a lord's. */
guint64 sol_domains_in_use (const SolScenario *scenario);

/* One bit for each lord in use who is named after the domain. */
guint32 sol_domain_lords (const SolScenario *scenario, guint domain);

/* "the Lord of Gard, Lord Gard": those named after a domain. Empty if there are none. */
char *sol_domain_list_lords (const SolScenario *scenario, guint domain);

/* Whether two domains have one name but for "the" and letter case. An empty name is like none. */
bool sol_domains_spelt_alike (const SolScenario *scenario, guint a, guint b);

/* The same, and both or neither take "the". */
bool sol_domains_named_alike (const SolScenario *scenario, guint a, guint b);

/* The first domain but 0 with this name, with or without its "the", or 0. */
guint sol_domain_find (const SolScenario *scenario, const char *name);

/* The domain whose name a lord bears, or 0. */
guint sol_domain_of_lord (const SolScenario *scenario, guint lord);

/* The first other domain that is named alike, of those with a bit in `among`, or 0. */
guint sol_domain_find_twin (const SolScenario *scenario, guint domain, guint64 among);

/* Takes a name as typed: outer spaces go, and a leading "the" has the domain take it. */
void sol_domain_rename (SolScenario *scenario, guint domain, const char *typed);

/* Gives the domain a name of 1984 that nobody has. False if none is left. */
bool sol_domain_borrow_name (SolScenario *scenario, guint domain);

/* The domain but 0 that has most cells beside this one, or 0. */
guint sol_domain_chief_neighbour (const SolScenario *scenario, guint domain);

/* `into` takes the cells of `domain` and the lords named after it. `domain` loses its name. */
void sol_domain_merge (SolScenario *scenario, guint domain, guint into);

/* The first domain but 0 with no cell and no lord named after it, or 0. */
guint sol_domain_find_free (const SolScenario *scenario);

/* The domain's cells beyond the middle of its longer side. */
void sol_domain_half (const SolScenario *scenario, guint domain, SolCellSet *half);

/* Moves those of the domain's cells that are in `part` to a free domain, and returns it. Returns 0,
 * and changes nothing, if none is free or either side would be empty. */
guint sol_domain_split (SolScenario *scenario, guint domain, const SolCellSet *part);

/* Two domains, neither of them 0, exchange numbers. No name on the map changes. */
void sol_domain_renumber (SolScenario *scenario, guint a, guint b);
