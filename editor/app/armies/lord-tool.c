/* The tool that puts the picked lords, or a new one, on a cell. */
#include "editor/app/armies/tools.h"
#include "editor/app/locks.h"

#include <glib/gi18n-lib.h>

gboolean
sol_place_lord (SolWorkbench *workbench, guint lord, SolCell cell)
{
  SolDocument *document = sol_workbench_get_document (workbench);
  g_autoptr (SolScenario) draft = sol_document_draft (document);

  if (!sol_layer_open (workbench, SOL_VIEW_LAYER_LORDS))
    return FALSE;
  sol_armies_use_lord (draft, lord, cell);
  sol_document_edit (document, _ ("Place Lord"), draft);
  sol_workbench_pick (workbench, sol_piece (SOL_PIECE_LORD, lord));
  return TRUE;
}

static void
get_lords (const SolArmyTool *tool, SolPieceList *lords)
{
  sol_piece_list_init (lords, sol_workbench_get_picked (tool->workbench), SOL_SUBJECT_LORD);
}

static gboolean
wants_new_lord (const SolArmyTool *tool)
{
  SolPieceList lords;

  get_lords (tool, &lords);
  return lords.count == 0 || tool->pointer.modifiers & GDK_SHIFT_MASK;
}

static gboolean
add_lord (SolArmyTool *tool)
{
  SolDocument *document = sol_workbench_get_document (tool->workbench);
  g_autoptr (SolScenario) draft = sol_document_draft (document);
  GError *error = NULL;
  int lord = sol_armies_add_lord (draft, tool->pointer.cell, &error);

  if (lord < 0)
    {
      sol_workbench_show_panel (tool->workbench, "lords");
      return sol_army_tool_decline (tool->workbench, error);
    }
  sol_document_edit_merging (document, _ ("Place Lord"), "place-lord", draft);
  sol_army_tool_pick_one (tool, sol_piece (SOL_PIECE_LORD, (guint) lord));
  return TRUE;
}

static void
drag (gpointer data, const SolPointer *pointer)
{
  SolArmyTool *tool = data;
  SolDocument *document = sol_workbench_get_document (tool->workbench);
  g_autoptr (SolScenario) draft = NULL;
  SolPieceList lords;

  sol_army_tool_hover (tool, pointer);
  if (!tool->dragging)
    return;
  draft = sol_document_draft (document);
  get_lords (tool, &lords);
  for (guint i = 0; i < lords.count; i++)
    sol_armies_use_lord (draft, lords.of[i].index, pointer->cell);
  sol_document_edit_merging (document, _ ("Place Lord"), "place-lord", draft);
}

static void
press (gpointer data, const SolPointer *pointer)
{
  SolArmyTool *tool = data;
  SolPiece hit = sol_army_tool_piece_at (tool, pointer);

  sol_army_tool_hover (tool, pointer);
  if (pointer->button == GDK_BUTTON_SECONDARY)
    {
      if (hit.kind == SOL_PIECE_LORD)
        sol_army_tool_pick_one (tool, hit);
      return;
    }
  tool->dragging = pointer->on_map && sol_layer_open (tool->workbench, SOL_VIEW_LAYER_LORDS)
                   && (!wants_new_lord (tool) || add_lord (tool));
  drag (tool, pointer);
}

static void
release (gpointer data, const SolPointer *pointer)
{
  sol_army_tool_cancel (data);
}

/* Page Down and Page Up go through the lords, so that all 32 are placed without leaving the map. */
static gboolean
key (gpointer data, guint keyval, GdkModifierType modifiers)
{
  SolArmyTool *tool = data;
  guint step = keyval == GDK_KEY_Page_Down ? 1 : SOL_N_LORDS - 1;
  SolPieceList lords;

  if (tool->dragging || (keyval != GDK_KEY_Page_Down && keyval != GDK_KEY_Page_Up))
    return sol_army_tool_key (tool, keyval, modifiers);
  get_lords (tool, &lords);
  sol_army_tool_pick_one (
      tool,
      sol_piece (SOL_PIECE_LORD, lords.count == 0 ? 0 : (lords.of[0].index + step) % SOL_N_LORDS));
  return TRUE;
}

static char *
describe_next_click (const SolArmyTool *tool, const SolPieceList *lords)
{
  const SolScenario *scenario = sol_workbench_get_scenario (tool->workbench);

  if (wants_new_lord (tool) && !tool->dragging)
    return g_strdup (sol_armies_count (scenario).lords < SOL_N_LORDS
                         ? _ ("A new lord")
                         : _ ("Choose a lord in the list"));
  if (lords->count == 1)
    return g_strdup (sol_piece_name (scenario, lords->of[0]).text);
  return g_strdup_printf (ngettext ("%u lord", "%u lords", lords->count), lords->count);
}

static void
draw (gpointer data, cairo_t *cr, const SolViewport *viewport)
{
  SolArmyTool *tool = data;
  g_autofree char *text = NULL;
  SolPieceList lords;

  if (!tool->hovering)
    return;
  get_lords (tool, &lords);
  text = describe_next_click (tool, &lords);
  sol_overlay_ring (cr, viewport, tool->pointer.cell, SOL_TOOL_COLOUR);
  sol_editor_map_draw_tip (cr, viewport, tool->pointer.cell, text, SOL_TOOL_COLOUR);
}

static void
activate (gpointer data)
{
  sol_workbench_show_panel (((SolArmyTool *) data)->workbench, "lords");
}

static GtkWidget *
build_options (gpointer data)
{
  return GTK_WIDGET (sol_army_tool_options_new (N_ (
      "Choose a lord in the list, or with Page Down and Page Up, and click where he starts. Shift+click brings an unused lord into play. Right-click picks a lord on the map.")));
}

void
sol_lord_tool_install (SolWorkbench *workbench)
{
  static const SolToolOps ops = {
    .id = "lord",
    .label = N_ ("Place Lord"),
    .hint = N_ ("Click to put the chosen lord there"),
    .icon_name = "sol-lords-symbolic",
    .accel = "l",
    .cursor = "crosshair",
    .group = SOL_TOOL_GROUP_ARMIES,
    .activate = activate,
    .press = press,
    .drag = drag,
    .release = release,
    .hover = sol_army_tool_hover,
    .key = key,
    .cancel = sol_army_tool_cancel,
    .draw = draw,
    .build_options = build_options,
  };

  sol_army_tool_add (workbench, &ops, sizeof (SolArmyTool));
  sol_workbench_describe_key (workbench, N_ ("Lords and Armies"), N_ ("Next lord to place"),
                              "Page_Down");
  sol_workbench_describe_key (workbench, N_ ("Lords and Armies"), N_ ("Previous lord to place"),
                              "Page_Up");
}
