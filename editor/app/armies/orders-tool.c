/* The tool that gives the picked regiments an order by pointing at its target. */
#include "editor/app/armies/tools.h"
#include "editor/app/locks.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  SolArmyTool base;
  SolOrder order; /* SOL_N_ORDERS to let the target decide */
  SolCell origin;
  gboolean choosing; /* the stroke began by picking regiments */
} Tool;

static void
get_regiments (const Tool *tool, SolPieceList *regiments)
{
  sol_piece_list_init (regiments, sol_workbench_get_picked (tool->base.workbench),
                       SOL_SUBJECT_REGIMENT);
}

static void
press (gpointer data, const SolPointer *pointer)
{
  Tool *tool = data;
  SolPiece hit = sol_army_tool_piece_at (&tool->base, pointer);
  SolPieceSet here, stack;
  SolPieceList regiments;

  sol_army_tool_hover (tool, pointer);
  get_regiments (tool, &regiments);
  if (hit.kind != SOL_PIECE_REGIMENT && regiments.count == 0)
    {
      sol_pieces_at (sol_workbench_get_scenario (tool->base.workbench), pointer->cell, &here);
      hit = sol_piece (SOL_PIECE_PLACE, SOL_N_PLACES);
      sol_piece_set_next (&here, &hit);
    }
  tool->origin = pointer->cell;
  tool->choosing = hit.kind == SOL_PIECE_REGIMENT;
  tool->base.dragging = pointer->button == GDK_BUTTON_PRIMARY
                        && sol_layer_open (tool->base.workbench, SOL_VIEW_LAYER_REGIMENTS);
  if (tool->choosing)
    {
      sol_army_tool_get_stack (&tool->base, hit, &stack);
      for (guint i = 0; i < regiments.count; i++)
        if (stack.has[SOL_PIECE_REGIMENT][regiments.of[i].index])
          return;
      sol_army_tool_pick (&tool->base, &stack);
    }
}

static const char *
explain_miss (const Tool *tool)
{
  return tool->order == SOL_ORDER_HUNT ? _ ("Point at a lord.")
                                       : _ ("Point at a stronghold or a waypoint.");
}

static void
release (gpointer data, const SolPointer *pointer)
{
  Tool *tool = data;
  SolDocument *document = sol_workbench_get_document (tool->base.workbench);
  g_autoptr (SolScenario) draft = sol_document_draft (document);
  SolPieceList regiments;

  sol_army_tool_hover (tool, pointer);
  if (!sol_army_tool_cancel (tool)
      || (tool->choosing && sol_cell_equal (tool->origin, pointer->cell)))
    return;
  get_regiments (tool, &regiments);
  if (regiments.count == 0)
    sol_workbench_toast (tool->base.workbench, "%s", _ ("Click a regiment first."));
  for (guint i = 0; i < regiments.count; i++)
    if (!sol_army_tool_aim (&tool->base, tool->order, &draft->regiments[regiments.of[i].index]))
      {
        sol_workbench_toast (tool->base.workbench, "%s", explain_miss (tool));
        return;
      }
  sol_document_edit (document, _ ("Give Orders"), draft);
}

static void
draw (gpointer data, cairo_t *cr, const SolViewport *viewport)
{
  Tool *tool = data;
  const SolArmyTool *base = &tool->base;
  SolPieceList regiments;
  SolRegiment regiment;

  get_regiments (tool, &regiments);
  if (!base->hovering || regiments.count == 0
      || (!base->dragging
          && sol_army_tool_piece_at (base, &base->pointer).kind == SOL_PIECE_REGIMENT))
    return;
  regiment = sol_workbench_get_scenario (base->workbench)->regiments[regiments.of[0].index];
  if (sol_army_tool_aim (base, tool->order, &regiment))
    sol_army_tool_draw_aim (base, cr, viewport, &regiment);
  else
    sol_editor_map_draw_tip (cr, viewport, base->pointer.cell, explain_miss (tool),
                             SOL_TOOL_COLOUR);
}

static void
on_order_chosen (GtkCheckButton *button, Tool *tool)
{
  if (gtk_check_button_get_active (button))
    tool->order = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (button), "order"));
}

static GtkWidget *
build_options (gpointer data)
{
  static const struct
  {
    SolOrder order;
    const char *label;
  } choices[] = {
    { SOL_N_ORDERS, N_ ("Whatever suits it") },   { SOL_ORDER_HUNT, N_ ("Hunt this lord") },
    { SOL_ORDER_GO_TO, N_ ("Guard this place") }, { SOL_ORDER_ROUTE, N_ ("Join the route here") },
    { SOL_ORDER_WANDER, N_ ("Wander") },
  };
  GtkBox *box = sol_army_tool_options_new (
      N_ ("Click regiments and then their target, or drag from one to the other."));
  GtkCheckButton *first = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    {
      GtkWidget *button = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ (choices[i].label),
                                        "group", first, "active", first == NULL, NULL);

      gtk_widget_set_tooltip_text (
          button,
          first != NULL
              ? sol_order_explain (choices[i].order)
              : _ (
                  "Hunt a lord, guard a stronghold, join the route at a waypoint, or wander. Ctrl joins the route at a stronghold."));
      g_object_set_data (G_OBJECT (button), "order", GUINT_TO_POINTER (choices[i].order));
      g_signal_connect (button, "toggled", G_CALLBACK (on_order_chosen), data);
      gtk_box_append (box, button);
      first = first != NULL ? first : GTK_CHECK_BUTTON (button);
    }
  return GTK_WIDGET (box);
}

void
sol_orders_tool_install (SolWorkbench *workbench)
{
  static const SolToolOps ops = {
    .id = "orders",
    .label = N_ ("Give Orders"),
    .hint = N_ ("Point from a regiment to its target"),
    .icon_name = "sol-orders-symbolic",
    .accel = "o",
    .cursor = "crosshair",
    .group = SOL_TOOL_GROUP_ARMIES,
    .press = press,
    .drag = sol_army_tool_hover,
    .release = release,
    .hover = sol_army_tool_hover,
    .key = sol_army_tool_key,
    .cancel = sol_army_tool_cancel,
    .draw = draw,
    .build_options = build_options,
  };
  Tool *tool = sol_army_tool_add (workbench, &ops, sizeof (Tool));

  tool->order = SOL_N_ORDERS;
}
