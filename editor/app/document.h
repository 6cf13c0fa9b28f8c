/* The scenario being edited, and its undo history. */
#pragma once

#include <glib-object.h>

#include "engine/world/scenario.h"

/* An edit changes a draft and hands it back:
 *
 *   g_autoptr (SolScenario) draft = sol_document_draft (document);
 *   draft->... = ...;
 *   sol_document_edit (document, _("Move Lord"), draft);
 *
 * A window keeps one document for life. Signals, none with an argument:
 *
 *   "changed"          the scenario is different, for any reason
 *   "replaced"         another scenario was opened, so drop what was derived from the last one;
 *                      "changed" follows
 *   "history-changed"  the steps, the position among them or the modified mark are different */
#define SOL_TYPE_DOCUMENT (sol_document_get_type ())
G_DECLARE_FINAL_TYPE (SolDocument, sol_document, SOL, DOCUMENT, GObject)

SolDocument *sol_document_new (const SolScenario *scenario);

/* The address stays the same for the document's life; the contents follow every edit. */
const SolScenario *sol_document_get_scenario (SolDocument *self);

/* A copy to change.  */
SolScenario *sol_document_draft (SolDocument *self);

/* Goes up with every change, so that a view can tell whether its cache is stale. */
guint64 sol_document_get_revision (SolDocument *self);

/* Settles a copy of AFTER and makes it the scenario, as one undo step called LABEL (translated).
 * Returns FALSE, and records nothing, if that changes nothing. */
gboolean sol_document_edit (SolDocument *self, const char *label, const SolScenario *after);

/* The same, but edits in a row with an equal KEY grow one open step: a stroke, or a run of typing
 * in one field. Any other edit, an undo or a save closes the step. */
gboolean sol_document_edit_merging (SolDocument *self, const char *label, const char *key,
                                    const SolScenario *after);

/* As sol_document_edit, but without settling: for a whole scenario, such as one read from a file.
 */
gboolean sol_document_edit_exactly (SolDocument *self, const char *label, const SolScenario *after);

/* The scenario before the open step, or the present one if no step is open. A drag that redraws
 * its whole effect at each motion starts its draft from here. */
const SolScenario *sol_document_get_step_start (SolDocument *self);

void sol_document_close_step (SolDocument *self);

/* Takes back the open step and leaves no trace of it. Returns FALSE if none was open. */
gboolean sol_document_cancel_step (SolDocument *self);

/* The history is a list of steps, of which the first `position` are applied. */
guint sol_document_get_n_steps (SolDocument *self);
guint sol_document_get_position (SolDocument *self);
const char *sol_document_get_step_label (SolDocument *self, guint step);
void sol_document_go_to (SolDocument *self, guint position);

gboolean sol_document_can_undo (SolDocument *self);
gboolean sol_document_can_redo (SolDocument *self);
void sol_document_undo (SolDocument *self);
void sol_document_redo (SolDocument *self);

/* Whether the position differs from the saved one, so undoing back to a save clears it. */
gboolean sol_document_is_modified (SolDocument *self);
void sol_document_mark_saved (SolDocument *self);

/* No position counts as saved any more: the work is recovered, or its file has gone. */
void sol_document_mark_unsaved (SolDocument *self);

/* Starts afresh on SCENARIO, exactly as given: no history, and not modified. */
void sol_document_replace (SolDocument *self, const SolScenario *scenario);
