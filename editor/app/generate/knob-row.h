/* One of the generator's settings: a slider for its value and, if it has one, its spread. */
#pragma once

#include <adwaita.h>

#include "engine/generate/recipe.h"

/* Emits "changed" when either moves. */
#define SOL_TYPE_KNOB_ROW (sol_knob_row_get_type ())
G_DECLARE_FINAL_TYPE (SolKnobRow, sol_knob_row, SOL, KNOB_ROW, AdwPreferencesRow)

SolKnobRow *sol_knob_row_new (SolKnob knob);
SolSpan sol_knob_row_get_span (SolKnobRow *self);
void sol_knob_row_set_span (SolKnobRow *self, SolSpan span);
