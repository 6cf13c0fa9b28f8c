/* Questions and messages. All text is plain. */
#pragma once

#include "editor/app/workbench.h"

typedef struct
{
  const char *id;
  const char *label; /* marked with N_() */
  AdwResponseAppearance appearance;
} SolAnswer;

/* Shows a question over the window's topmost dialog. ANSWERS end with an empty one; the first is
 * what Esc gives, and a suggested one is what Enter gives. Connect to "response". */
AdwMessageDialog *sol_ask (SolWorkbench *workbench, const char *heading, const char *body,
                           const SolAnswer *answers);

/* Shows something that needs no answer. */
AdwMessageDialog *sol_tell (SolWorkbench *workbench, const char *heading, const char *body);

/* Lists SENTENCES below the dialog's body. */
void sol_dialog_list (AdwMessageDialog *dialog, const GPtrArray *sentences);

/* SENTENCES as one text, each on a line with a bullet if there are several. */
char *sol_join_sentences (const GPtrArray *sentences);

/* The window, or the modal dialog that is showing over it. */
GtkWindow *sol_topmost_window (SolWorkbench *workbench);
