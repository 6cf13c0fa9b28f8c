/* A sortable table of one subject's pieces, whose selected rows are the picked pieces. */
#pragma once

#include "editor/app/armies/edits.h"

#define SOL_TYPE_TABLE (sol_table_get_type ())
G_DECLARE_FINAL_TYPE (SolTable, sol_table, SOL, TABLE, GtkBox)

/* DATA is a SolSubject, as GUINT_TO_POINTER makes it. */
GtkWidget *sol_table_build (SolWorkbench *workbench, gpointer data);
