/* Lines on the map from each self-willed lord to his liege, his foe, his home and what he seeks. */
#include "editor/app/rules/rules.h"
#include "editor/app/widgets/widgets.h"
#include "editor/draw/overlay.h"
#include "engine/play/ways.h"

#include <glib/gi18n-lib.h>

static void
draw_will (cairo_t *cr, const SolViewport *viewport, const SolScenario *scenario, guint lord,
           bool labelled)
{
  const SolWill *will = &scenario->lords[lord].will;
  const SolCell from = scenario->lords[lord].record.at;
  const bool dark = sol_is_dark ();
  const struct
  {
    SolCell to;
    const char *label;
    SolColour colour, at_night;
    bool dashed;
  } lines[] = {
    { will->has_liege ? scenario->lords[will->liege].record.at : SOL_NOWHERE, _ ("Liege"),
      SOL_RGB (0x1c5fc0), SOL_RGB (0x7fb4ff), false },
    { will->has_foe ? scenario->lords[will->foe].record.at : SOL_NOWHERE, _ ("Foe"),
      SOL_RGB (0x8a1fa8), SOL_RGB (0xe79bff), true },
    { sol_nearest_object (scenario->layers[SOL_LAYER_OBJECT], 0, from, will->seeks), _ ("Seeks"),
      SOL_RGB (0x9a6700), SOL_RGB (0xf5c84c), true },
    { will->home, _ ("Home"), SOL_RGB (0x1d7a46), SOL_RGB (0x6fdc9c), false },
  };

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    if (sol_cell_is_on_map (lines[i].to) && !sol_cell_equal (lines[i].to, from))
      {
        sol_overlay_arrow (cr, viewport, from, lines[i].to,
                           dark ? lines[i].at_night : lines[i].colour, lines[i].dashed);
        if (labelled)
          sol_overlay_label (cr, sol_overlay_arrow_middle (viewport, from, lines[i].to),
                             lines[i].label, lines[i].colour);
      }
}

/* With lords picked, theirs alone are drawn, and named. */
void
sol_will_lines_draw (SolWorkbench *workbench, cairo_t *cr, const SolViewport *viewport,
                     gpointer data)
{
  const SolScenario *scenario = sol_workbench_get_scenario (workbench);
  const SolPieceSet *picked = sol_workbench_get_picked (workbench);

  if (!scenario->rules.revenge)
    return;

  const bool some = sol_piece_set_count (picked, SOL_PIECE_LORD) != 0;
  for (guint i = SOL_N_COMPANIONS; i < SOL_N_LORDS; i++)
    if (!scenario->lords[i].unused && (!some || picked->has[SOL_PIECE_LORD][i]))
      draw_will (cr, viewport, scenario, i, some);
}
