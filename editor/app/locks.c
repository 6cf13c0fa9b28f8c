/* What the hidden and the locked layers keep an edit from touching. */
#include "editor/app/locks.h"

#include "engine/edit/armies/fields.h"

#include <glib/gi18n-lib.h>

SolParts
sol_view_layer_part (SolViewLayer layer)
{
  static const SolParts parts[SOL_N_VIEW_LAYERS] = {
    [SOL_VIEW_LAYER_TERRAIN] = SOL_PART_TERRAIN,
    [SOL_VIEW_LAYER_OBJECTS] = SOL_PART_OBJECTS,
    [SOL_VIEW_LAYER_DOMAINS] = SOL_PART_DOMAINS,
    [SOL_VIEW_LAYER_SEPARATORS] = SOL_PART_SEPARATORS,
    [SOL_VIEW_LAYER_LORDS] = SOL_PART_LORDS,
    [SOL_VIEW_LAYER_STRONGHOLDS] = SOL_PART_STRONGHOLDS,
    [SOL_VIEW_LAYER_REGIMENTS] = SOL_PART_REGIMENTS,
    [SOL_VIEW_LAYER_ROUTES] = SOL_PART_ROUTES,
  };

  return parts[layer];
}

SolParts
sol_locks_get_parts (SolWorkbench *workbench)
{
  SolParts parts = 0;

  for (SolViewLayer layer = 0; layer < SOL_N_VIEW_LAYERS; layer++)
    if (sol_workbench_get_layer_locked (workbench, layer))
      parts |= sol_view_layer_part (layer);
  return parts;
}

gboolean
sol_locks_allow (SolWorkbench *workbench, const SolScenario *draft)
{
  const SolScenario *scenario = sol_workbench_get_scenario (workbench);
  g_autoptr (SolScenario) settled = sol_scenario_copy (draft);

  sol_scenario_settle (scenario, settled);
  if ((sol_parts_changed (scenario, settled) & sol_locks_get_parts (workbench)) == 0)
    return TRUE;
  sol_workbench_toast (
      workbench, "%s",
      _ ("This would change a locked layer. Unlock it in the Layers panel first."));
  return FALSE;
}

gboolean
sol_layer_open (SolWorkbench *workbench, SolViewLayer layer)
{
  if (sol_workbench_get_layer_locked (workbench, layer))
    {
      sol_workbench_toast (workbench, "%s", _ ("That layer is locked. Unlock it under Layers."));
      return FALSE;
    }
  sol_workbench_set_layer_shown (workbench, layer, TRUE);
  return TRUE;
}

gboolean
sol_piece_is_touchable (SolWorkbench *workbench, SolPiece piece)
{
  static const SolViewLayer layers[SOL_N_SUBJECTS] = {
    [SOL_SUBJECT_LORD] = SOL_VIEW_LAYER_LORDS,
    [SOL_SUBJECT_STRONGHOLD] = SOL_VIEW_LAYER_STRONGHOLDS,
    [SOL_SUBJECT_WAYPOINT] = SOL_VIEW_LAYER_ROUTES,
    [SOL_SUBJECT_REGIMENT] = SOL_VIEW_LAYER_REGIMENTS,
    [SOL_SUBJECT_LANDMARK] = SOL_VIEW_LAYER_STRONGHOLDS,
  };
  SolViewLayer layer =
      piece.kind == SOL_PIECE_RELIC ? SOL_VIEW_LAYER_OBJECTS : layers[sol_piece_subject (piece)];

  return piece.kind != SOL_PIECE_NONE && sol_workbench_get_layer_shown (workbench, layer)
         && !sol_workbench_get_layer_locked (workbench, layer);
}
