/* A form with a row for each of a subject's fields. */
#pragma once

#include "editor/app/armies/edits.h"

#define SOL_TYPE_FORM (sol_form_get_type ())
G_DECLARE_FINAL_TYPE (SolForm, sol_form, SOL, FORM, GtkBox)

/* Shows and edits the picked pieces of a subject. */
SolForm *sol_form_new (SolWorkbench *workbench, SolSubject subject);

/* Shows and edits the SOL_FIELD_MODEL fields of a piece in a scratch scenario, which a tool copies
 * from. MODEL must outlive the form. */
SolForm *sol_form_new_for_model (SolScenario *model, SolPiece piece);

/* Only a model's form needs this, when something else has changed the model. */
void sol_form_refresh (SolForm *self);

/* Adds a row of the caller's own below a field's row, or with a NULL ID above them all. Without a
 * LABEL, which is translated, the widget takes the whole width. */
void sol_form_insert (SolForm *self, const char *id, const char *label, GtkWidget *widget);
