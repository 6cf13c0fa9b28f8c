/* What the hidden and the locked layers keep an edit from touching. */
#pragma once

#include "editor/app/workbench.h"
#include "engine/edit/land/paint.h"

SolParts sol_view_layer_part (SolViewLayer layer);
SolParts sol_locks_get_parts (SolWorkbench *workbench);

/* Whether the locks let DRAFT replace the scenario. If not, it says so. */
gboolean sol_locks_allow (SolWorkbench *workbench, const SolScenario *draft);

/* Shows a layer that is about to be edited. If it is locked, says so and returns FALSE. */
gboolean sol_layer_open (SolWorkbench *workbench, SolViewLayer layer);

/* Whether a piece's layer is shown and not locked. */
gboolean sol_piece_is_touchable (SolWorkbench *workbench, SolPiece piece);
