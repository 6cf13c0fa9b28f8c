/* Lights up where the picked regiments may go, and points from each to its target. */
#include "editor/app/armies/tools.h"

#include "engine/edit/armies/range.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  gboolean stale;
  SolRegimentRange range;
  SolCellSet unlikely;
} Overlay;

static void
mark_stale (Overlay *overlay)
{
  overlay->stale = TRUE;
}

static gboolean
repeats_an_arrow (const SolScenario *scenario, const SolPieceList *regiments, guint index)
{
  const SolRegiment *regiment = &scenario->regiments[regiments->of[index].index];

  for (guint i = 0; i < index; i++)
    {
      const SolRegiment *other = &scenario->regiments[regiments->of[i].index];

      if (sol_cell_equal (other->at, regiment->at) && other->order == regiment->order
          && other->target == regiment->target)
        return TRUE;
    }
  return FALSE;
}

static void
draw_targets (const SolScenario *scenario, const SolPieceList *regiments, cairo_t *cr,
              const SolViewport *viewport)
{
  for (guint i = 0; i < regiments->count; i++)
    {
      const SolRegiment *regiment = &scenario->regiments[regiments->of[i].index];
      SolPiece target = sol_regiment_target (scenario, regiment);
      SolCell to;

      if (target.kind != SOL_PIECE_NONE && sol_scenario_locate (scenario, target, &to)
          && !sol_cell_equal (regiment->at, to) && !repeats_an_arrow (scenario, regiments, i))
        sol_overlay_arrow (cr, viewport, regiment->at, to, sol_army_tool_ink (SOL_ENEMY_COLOUR),
                           true);
    }
}

static void
draw (SolWorkbench *workbench, cairo_t *cr, const SolViewport *viewport, gpointer data)
{
  const SolScenario *scenario = sol_workbench_get_scenario (workbench);
  const SolPieceSet *picked = sol_workbench_get_picked (workbench);
  Overlay *overlay = data;
  SolPieceList regiments;

  sol_piece_list_init (&regiments, picked, SOL_SUBJECT_REGIMENT);
  if (regiments.count == 0)
    return;
  if (overlay->stale)
    {
      sol_regiments_range (scenario, picked, &overlay->range);
      overlay->unlikely = overlay->range.possible;
      sol_cell_set_subtract (&overlay->unlikely, &overlay->range.usual);
      overlay->stale = FALSE;
    }
  sol_overlay_shade (cr, viewport, &overlay->range.usual, SOL_RGBA (0xe0407a, 0.22));
  sol_overlay_hatch (cr, viewport, &overlay->unlikely, SOL_RGBA (0xc2306a, 0.55));
  sol_overlay_outline (cr, viewport, &overlay->range.possible, SOL_RGB (0xa82558), false);
  draw_targets (scenario, &regiments, cr, viewport);
}

void
sol_range_overlay_install (SolWorkbench *workbench)
{
  static const SolOverlayInfo info = {
    "range", N_ ("Where Regiments May Go"), NULL, TRUE, 5, draw
  };
  Overlay *overlay = g_new0 (Overlay, 1);

  sol_workbench_keep (workbench, "range-overlay", overlay, g_free);
  sol_workbench_add_overlay (workbench, &info, overlay);
  g_signal_connect_swapped (workbench, "picked-changed", G_CALLBACK (mark_stale), overlay);
  g_signal_connect_swapped (sol_workbench_get_document (workbench), "changed",
                            G_CALLBACK (mark_stale), overlay);
}
