/* The manual's window, which shows the pages in docs/. */
#pragma once

#include <adwaita.h>

#define SOL_TYPE_MANUAL (sol_manual_get_type ())
G_DECLARE_FINAL_TYPE (SolManual, sol_manual, SOL, MANUAL, AdwWindow)

/* The manual that is open, or a new one at the contents. It belongs to no window, so that it can
 * go behind the one in which the author follows it. */
GtkWindow *sol_manual_get (void);

/* Follows a link such as "files.md#recovery" from the page that is showing. Returns FALSE if it
 * leads out of the manual. */
gboolean sol_manual_follow (SolManual *self, const char *link);
