/* The gazetteer, with its search and its export. */
#pragma once

#include "editor/app/workbench.h"

#define SOL_TYPE_GAZETTEER_PAGE (sol_gazetteer_page_get_type ())
G_DECLARE_FINAL_TYPE (SolGazetteerPage, sol_gazetteer_page, SOL, GAZETTEER_PAGE, AdwBin)

void sol_gazetteer_page_attach (SolGazetteerPage *self, SolWorkbench *workbench);

/* The cells of the selected name; none if there is none. */
void sol_gazetteer_page_get_cells (SolGazetteerPage *self, SolCellSet *cells);
