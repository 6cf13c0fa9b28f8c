/* The chance that each lord, or each stronghold, is attacked and is lost. */
#pragma once

#include "editor/app/forecast/forecaster.h"

#define SOL_TYPE_FATES_PAGE (sol_fates_page_get_type ())
G_DECLARE_FINAL_TYPE (SolFatesPage, sol_fates_page, SOL, FATES_PAGE, GtkBox)

GtkWidget *sol_fates_page_new (SolWorkbench *workbench, SolChanceKind kind);
