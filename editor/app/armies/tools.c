/* What the tools of this folder share. */
#include "editor/app/armies/tools.h"

#include "editor/app/locks.h"
#include "editor/app/widgets/widgets.h"

#include <glib/gi18n-lib.h>

gpointer
sol_army_tool_add (SolWorkbench *workbench, const SolToolOps *ops, gsize size)
{
  SolArmyTool *tool = g_malloc0 (size);

  tool->workbench = workbench;
  sol_workbench_keep (workbench, ops->id, tool, g_free);
  sol_workbench_add_tool (workbench, ops, tool);
  return tool;
}

SolScenario *
sol_army_tool_model_new (SolWorkbench *workbench, const char *key)
{
  SolScenario *model = g_new (SolScenario, 1);

  sol_scenario_clear (model);
  sol_workbench_keep (workbench, key, model, g_free);
  return model;
}

void
sol_army_tool_hover (gpointer data, const SolPointer *pointer)
{
  SolArmyTool *tool = data;

  tool->hovering = pointer != NULL && pointer->on_map;
  if (pointer != NULL)
    tool->pointer = *pointer;
}

gboolean
sol_army_tool_key (gpointer data, guint keyval, GdkModifierType modifiers)
{
  SolArmyTool *tool = data;
  SolPiece first = { 0 };

  if ((keyval != GDK_KEY_Delete && keyval != GDK_KEY_KP_Delete && keyval != GDK_KEY_BackSpace)
      || tool->dragging || !sol_piece_set_next (sol_workbench_get_picked (tool->workbench), &first))
    return FALSE;
  sol_picked_remove (tool->workbench, SOL_N_SUBJECTS);
  return TRUE;
}

gboolean
sol_army_tool_cancel (gpointer data)
{
  SolArmyTool *tool = data;
  gboolean was_dragging = tool->dragging;

  tool->dragging = FALSE;
  return was_dragging;
}

SolPiece
sol_army_tool_piece_at (const SolArmyTool *tool, const SolPointer *pointer)
{
  const SolScenario *scenario = sol_workbench_get_scenario (tool->workbench);
  SolMapView *map = sol_editor_map (tool->workbench);
  const SolViewport *viewport = sol_map_view_get_viewport (map);
  SolPiece piece = sol_map_piece_at (scenario, sol_map_view_get_style (map), viewport,
                                     viewport->x + pointer->x * viewport->cell,
                                     viewport->y + pointer->y * viewport->cell);
  SolPieceSet here;

  if (sol_piece_is_touchable (tool->workbench, piece))
    return piece;
  sol_pieces_at (scenario, pointer->on_map ? pointer->cell : SOL_NOWHERE, &here);
  for (piece = (SolPiece){ 0 }; sol_piece_set_next (&here, &piece);)
    if (sol_piece_is_touchable (tool->workbench, piece))
      return piece;
  return (SolPiece){ 0 };
}

void
sol_army_tool_get_stack (const SolArmyTool *tool, SolPiece piece, SolPieceSet *stack)
{
  const SolScenario *scenario = sol_workbench_get_scenario (tool->workbench);

  memset (stack, 0, sizeof *stack);
  stack->has[piece.kind][piece.index] = piece.kind != SOL_PIECE_NONE;
  for (guint i = 0; piece.kind == SOL_PIECE_REGIMENT && i < SOL_N_REGIMENTS; i++)
    stack->has[piece.kind][i] =
        scenario->regiments[i].size != 0
        && sol_cell_equal (scenario->regiments[i].at, scenario->regiments[piece.index].at);
}

void
sol_army_tool_pick (const SolArmyTool *tool, const SolPieceSet *pieces)
{
  SolPiece first = { 0 };

  sol_workbench_set_picked (tool->workbench, pieces);
  /* The house rules' panel follows the picked pieces too, so it is left in view. */
  if (sol_workbench_is_panel_shown (tool->workbench, "rules"))
    return;
  if (sol_piece_set_next (pieces, &first) && first.kind != SOL_PIECE_RELIC)
    sol_workbench_show_panel (tool->workbench, first.kind == SOL_PIECE_LORD ? "lords" : "armies");
}

void
sol_army_tool_pick_one (const SolArmyTool *tool, SolPiece piece)
{
  SolPieceSet pieces = { 0 };

  pieces.has[piece.kind][piece.index] = true;
  sol_army_tool_pick (tool, &pieces);
}

gboolean
sol_army_tool_decline (SolWorkbench *workbench, GError *error)
{
  sol_workbench_toast (workbench, "%s", error->message);
  g_error_free (error);
  return FALSE;
}

SolColour
sol_army_tool_ink (SolColour colour)
{
  return sol_is_dark () ? sol_colour_mix (colour, SOL_RGB (0xffffff), 0.55) : colour;
}

GtkBox *
sol_army_tool_options_new (const char *advice)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *label = sol_paragraph_new (_ (advice), "dim-label");

  gtk_widget_add_css_class (label, "caption");
  gtk_label_set_max_width_chars (GTK_LABEL (label), 1);
  gtk_box_append (GTK_BOX (box), label);
  return GTK_BOX (box);
}

/* The cell of the piece under the pointer: a shield in a fan may be drawn beside its own. */
static SolCell
find_pointed_cell (const SolArmyTool *tool, SolPiece piece)
{
  SolCell cell = tool->pointer.cell;

  if (piece.kind != SOL_PIECE_NONE)
    sol_scenario_locate (sol_workbench_get_scenario (tool->workbench), piece, &cell);
  return cell;
}

gboolean
sol_army_tool_aim (const SolArmyTool *tool, SolOrder order, SolRegiment *regiment)
{
  const SolScenario *scenario = sol_workbench_get_scenario (tool->workbench);
  SolPiece piece = sol_army_tool_piece_at (tool, &tool->pointer);
  SolCell cell = find_pointed_cell (tool, piece);
  int target;

  if (order == SOL_N_ORDERS)
    {
      order =
          sol_piece_is_stronghold (piece) ? SOL_ORDER_GO_TO : sol_order_suggest (scenario, cell);
      if (tool->pointer.modifiers & GDK_CONTROL_MASK)
        order = SOL_ORDER_ROUTE;
    }
  target = order == SOL_ORDER_HUNT && piece.kind == SOL_PIECE_LORD
               ? piece.index
               : sol_order_target_at (scenario, order, cell);
  if (target < 0 && order != SOL_ORDER_WANDER)
    return FALSE;
  sol_regiment_set_order (scenario, regiment, order, target);
  return TRUE;
}

void
sol_army_tool_draw_aim (const SolArmyTool *tool, cairo_t *cr, const SolViewport *viewport,
                        const SolRegiment *regiment)
{
  const SolScenario *scenario = sol_workbench_get_scenario (tool->workbench);
  g_autofree char *order = sol_regiment_describe_order (scenario, regiment);
  SolCell to = find_pointed_cell (tool, sol_regiment_target (scenario, regiment));

  if (!sol_cell_equal (regiment->at, to))
    sol_overlay_arrow (cr, viewport, regiment->at, to, sol_army_tool_ink (SOL_ENEMY_COLOUR),
                       regiment->order == SOL_ORDER_WANDER);
  sol_editor_map_draw_tip (cr, viewport, to, order, SOL_ENEMY_COLOUR);
}
