/* The bar that tells of recovered work, and of what other programs do to the file. */
#pragma once

#include "editor/app/workbench.h"

/* Keeps the session's notice, while there is one, in HOLDER. */
void sol_notice_attach (AdwBin *holder, SolWorkbench *workbench);
