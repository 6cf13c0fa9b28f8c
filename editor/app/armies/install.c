/* Adds the lords' and the armies' tools, panels and tables to a window. */
#include "editor/app/armies/armies-panel.h"
#include "editor/app/armies/lords-panel.h"
#include "editor/app/armies/recruiting-window.h"
#include "editor/app/armies/table.h"
#include "editor/app/armies/tools.h"
#include "editor/app/features.h"

#include <glib/gi18n-lib.h>

/* A place or a regiment that has gone cannot stay picked, for its slot will serve another. */
static void
unpick_the_gone (SolWorkbench *workbench)
{
  SolPieceSet picked = *sol_workbench_get_picked (workbench);

  for (SolPiece piece = { 0 }; sol_piece_set_next (&picked, &piece);)
    if (piece.kind == SOL_PIECE_PLACE || piece.kind == SOL_PIECE_REGIMENT)
      picked.has[piece.kind][piece.index] =
          sol_scenario_locate (sol_workbench_get_scenario (workbench), piece, NULL);
  sol_workbench_set_picked (workbench, &picked);
}

static void
add_panels (SolWorkbench *workbench)
{
  /* clang-format off */
  static const struct
  {
    SolPanelInfo info;
    SolSubject subject;
  } panels[] = {
    { .info = { "lords", N_("Lords"), "sol-lords-symbolic", SOL_AREA_RIGHT, sol_lords_panel_build, 0 } },
    { .info = { "armies", N_("Armies"), "sol-regiments-symbolic", SOL_AREA_RIGHT, sol_armies_panel_build, 0 } },
    { { "lord-table", N_("Table of Lords"), "sol-lords-symbolic", SOL_AREA_BOTTOM, sol_table_build, 0 },
      SOL_SUBJECT_LORD },
    { { "stronghold-table", N_("Strongholds"), "sol-strongholds-symbolic", SOL_AREA_BOTTOM, sol_table_build, 0 },
      SOL_SUBJECT_STRONGHOLD },
    { { "regiment-table", N_("Regiments"), "sol-regiments-symbolic", SOL_AREA_BOTTOM, sol_table_build, 0 },
      SOL_SUBJECT_REGIMENT },
  };
  /* clang-format on */

  for (guint i = 0; i < G_N_ELEMENTS (panels); i++)
    sol_workbench_add_panel (workbench, &panels[i].info, GUINT_TO_POINTER (panels[i].subject));
}

void
sol_armies_install (SolWorkbench *workbench)
{
  static const SolActionInfo recruiting = {
    "recruiting",      N_ ("Recruiting Chart…"),   "<Ctrl>r",
    SOL_SECTION_WORLD, sol_recruiting_window_open, 0,
  };

  sol_workbench_add_style (workbench, "/org/solstice/Solstice/armies/style.css");
  sol_pieces_tool_install (workbench);
  sol_lord_tool_install (workbench);
  sol_stronghold_tool_install (workbench);
  sol_regiment_tool_install (workbench);
  sol_orders_tool_install (workbench);
  sol_route_tool_install (workbench);
  sol_range_overlay_install (workbench);
  add_panels (workbench);
  sol_workbench_add_actions (workbench, &recruiting, 1, NULL);
  sol_workbench_describe_key (workbench, N_ ("Lords and Armies"), N_ ("Remove the picked pieces"),
                              "Delete");
  g_signal_connect_object (sol_workbench_get_document (workbench), "changed",
                           G_CALLBACK (unpick_the_gone), workbench, G_CONNECT_SWAPPED);
}
