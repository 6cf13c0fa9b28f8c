/* How games end, and the men left on each side. */
#pragma once

#include "editor/app/forecast/forecaster.h"

#define SOL_TYPE_ENDINGS_PAGE (sol_endings_page_get_type ())
G_DECLARE_FINAL_TYPE (SolEndingsPage, sol_endings_page, SOL, ENDINGS_PAGE, GtkBox)

GtkWidget *sol_endings_page_new (SolForecaster *forecaster);
