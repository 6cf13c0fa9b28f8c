/* Keeps a widget in step with the scenario and the picked pieces. */
#pragma once

#include "editor/app/workbench.h"

/* Calls REFRESH before the next frame whenever the scenario or the picked pieces change, but only
 * while WIDGET is mapped, and whenever it is mapped anew. */
typedef void (*SolRefreshFunc) (gpointer widget);
void sol_follow (SolWorkbench *workbench, gpointer widget, SolRefreshFunc refresh);

/* Asks for such a refresh for another reason. */
void sol_follow_again (GtkWidget *widget);
