/* The list of domains, with the dictionary's meters and the editor of the selected one. */
#pragma once

#include "editor/app/workbench.h"

#define SOL_TYPE_DOMAINS_PAGE (sol_domains_page_get_type ())
G_DECLARE_FINAL_TYPE (SolDomainsPage, sol_domains_page, SOL, DOMAINS_PAGE, AdwBin)

void sol_domains_page_attach (SolDomainsPage *self, SolWorkbench *workbench);

/* The cells of the selected domain. */
void sol_domains_page_get_cells (SolDomainsPage *self, SolCellSet *cells);
