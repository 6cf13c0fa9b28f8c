/* The form for the picked lords. */
#pragma once

#include "editor/app/workbench.h"

#define SOL_TYPE_LORD_FORM (sol_lord_form_get_type ())
G_DECLARE_FINAL_TYPE (SolLordForm, sol_lord_form, SOL, LORD_FORM, GtkBox)

GtkWidget *sol_lord_form_new (SolWorkbench *workbench);
