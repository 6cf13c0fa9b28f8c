/* The control for one field of any number of pieces. */
#pragma once

#include "editor/app/armies/edits.h"

/* Signal: "edited" (int value), when the author gives the field a value. The control's widget name
 * is the field's id. */
#define SOL_TYPE_FIELD_EDITOR (sol_field_editor_get_type ())
G_DECLARE_FINAL_TYPE (SolFieldEditor, sol_field_editor, SOL, FIELD_EDITOR, AdwBin)

SolFieldEditor *sol_field_editor_new (const SolField *field);
const SolField *sol_field_editor_get_field (SolFieldEditor *self);

/* Shows the value that the pieces share, or that they differ. */
void sol_field_editor_show (SolFieldEditor *self, const SolScenario *scenario,
                            const SolPieceList *pieces);
