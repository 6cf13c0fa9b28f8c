/* The main window: a header bar above the start page, the editor or a playtest. */
#pragma once

#include "editor/app/shell/editor-page.h"

#define SOL_TYPE_WINDOW (sol_window_get_type ())
G_DECLARE_FINAL_TYPE (SolWindow, sol_window, SOL, WINDOW, AdwApplicationWindow)

/* On the editor page with an untitled copy of SCENARIO or, if that is NULL, on the start page. */
SolWindow *sol_window_new (GtkApplication *application, const SolScenario *scenario);

SolWorkbench *sol_window_get_workbench (SolWindow *self);
SolEditorPage *sol_window_get_editor_page (SolWindow *self);
void sol_window_add_page (SolWindow *self, SolPage page, SolBuildFunc build, gpointer data);
