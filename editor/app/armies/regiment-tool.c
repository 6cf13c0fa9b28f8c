/* The tool that places regiments, singly or as a stack, and aims them in the same stroke. */
#include "editor/app/armies/form.h"
#include "editor/app/armies/tools.h"
#include "editor/app/locks.h"

#include <glib/gi18n-lib.h>

enum
{
  USUAL_SIZE = 1000 / SOL_MEN_PER_UNIT,
};

static const SolPiece model_piece = { SOL_PIECE_REGIMENT, 0 };

typedef struct
{
  SolArmyTool base;
  SolScenario *model; /* its first regiment is what the options describe */
  SolForm *form;
  GtkSpinButton *count;
  SolCell origin;
} Tool;

/* A click makes wanderers, or with Ctrl sends them to the nearest place of the route. A drag points
 * at their target. */
static SolRegiment
plan_regiment (const Tool *tool)
{
  SolRegiment regiment = tool->model->regiments[model_piece.index];

  regiment.at = tool->origin;
  if (tool->base.pointer.modifiers & GDK_CONTROL_MASK)
    sol_regiment_set_order (sol_workbench_get_scenario (tool->base.workbench), &regiment,
                            SOL_ORDER_ROUTE, -1);
  if (!sol_cell_equal (tool->origin, tool->base.pointer.cell))
    sol_army_tool_aim (&tool->base, SOL_N_ORDERS, &regiment);
  return regiment;
}

static void
press (gpointer data, const SolPointer *pointer)
{
  Tool *tool = data;
  SolPiece hit = sol_army_tool_piece_at (&tool->base, pointer);

  sol_army_tool_hover (tool, pointer);
  tool->origin = pointer->cell;
  if (pointer->button == GDK_BUTTON_PRIMARY)
    tool->base.dragging =
        pointer->on_map && sol_layer_open (tool->base.workbench, SOL_VIEW_LAYER_REGIMENTS);
  else if (hit.kind == SOL_PIECE_REGIMENT)
    {
      sol_fields_copy_model (tool->model, model_piece,
                             sol_workbench_get_scenario (tool->base.workbench), hit);
      sol_form_refresh (tool->form);
      sol_army_tool_pick_one (&tool->base, hit);
    }
}

static void
release (gpointer data, const SolPointer *pointer)
{
  Tool *tool = data;
  SolDocument *document = sol_workbench_get_document (tool->base.workbench);
  guint count = (guint) gtk_spin_button_get_value_as_int (tool->count);
  g_autoptr (SolScenario) draft = sol_document_draft (document);
  SolPieceSet added = { 0 };
  GError *error = NULL;
  SolRegiment regiment;

  sol_army_tool_hover (tool, pointer);
  if (!sol_army_tool_cancel (tool))
    return;
  regiment = plan_regiment (tool);
  if (!sol_armies_add_stack (draft, &regiment, count, &added, &error))
    {
      sol_army_tool_decline (tool->base.workbench, error);
      return;
    }
  sol_document_edit (document, ngettext ("Place Regiment", "Place Regiments", count), draft);
  sol_army_tool_pick (&tool->base, &added);
}

static void
draw (gpointer data, cairo_t *cr, const SolViewport *viewport)
{
  Tool *tool = data;
  SolRegiment regiment;

  if (!tool->base.dragging)
    {
      if (tool->base.hovering)
        sol_overlay_ring (cr, viewport, tool->base.pointer.cell, SOL_ENEMY_COLOUR);
      return;
    }
  regiment = plan_regiment (tool);
  sol_overlay_ring (cr, viewport, tool->origin, SOL_ENEMY_COLOUR);
  sol_army_tool_draw_aim (&tool->base, cr, viewport, &regiment);
}

static GtkWidget *
build_options (gpointer data)
{
  Tool *tool = data;
  GtkBox *box = sol_army_tool_options_new (N_ (
      "Click to place wanderers. Drag on to a lord to hunt him, or to a stronghold to guard it. With Ctrl they join the route."));

  tool->model = sol_army_tool_model_new (tool->base.workbench, "regiment-model");
  tool->model->regiments[model_piece.index] =
      (SolRegiment){ .at = { 0, 1 }, .order = SOL_ORDER_WANDER, .size = USUAL_SIZE };
  tool->form = sol_form_new_for_model (tool->model, model_piece);
  tool->count = GTK_SPIN_BUTTON (gtk_spin_button_new_with_range (1, SOL_N_REGIMENTS, 1));
  gtk_widget_set_name (GTK_WIDGET (tool->count), "stack-size");
  sol_form_insert (tool->form, "men", _ ("Stack of"), GTK_WIDGET (tool->count));
  gtk_box_append (box, GTK_WIDGET (tool->form));
  return GTK_WIDGET (box);
}

void
sol_regiment_tool_install (SolWorkbench *workbench)
{
  static const SolToolOps ops = {
    .id = "regiment",
    .label = N_ ("Place Regiments"),
    .hint = N_ ("Click to place regiments, or drag on to their target"),
    .icon_name = "sol-regiments-symbolic",
    .accel = "g",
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

  sol_army_tool_add (workbench, &ops, sizeof (Tool));
}
