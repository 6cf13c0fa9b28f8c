/* What has changed since the last forecast. */
#pragma once

#include "editor/app/forecast/forecaster.h"

#define SOL_TYPE_CHANGES_PAGE (sol_changes_page_get_type ())
G_DECLARE_FINAL_TYPE (SolChangesPage, sol_changes_page, SOL, CHANGES_PAGE, GtkBox)

GtkWidget *sol_changes_page_new (SolForecaster *forecaster);
