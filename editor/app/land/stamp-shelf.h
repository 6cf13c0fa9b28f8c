/* The list of the author's stamps, and keeping the selection as a new one. */
#pragma once

#include "editor/app/workbench.h"

#define SOL_TYPE_STAMP_SHELF (sol_stamp_shelf_get_type ())
G_DECLARE_FINAL_TYPE (SolStampShelf, sol_stamp_shelf, SOL, STAMP_SHELF, AdwBin)

GtkWidget *sol_stamp_shelf_new (SolWorkbench *workbench);

/* Asks for a name, and saves the selection under it. Lords are left out: there is one of each. */
void sol_stamp_shelf_ask_to_keep (SolWorkbench *workbench, gpointer unused);
