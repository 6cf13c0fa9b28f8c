/* The tool that picks pieces of any kind and drags them about. */
#include "editor/app/armies/cell-list.h"
#include "editor/app/locks.h"
#include "editor/app/widgets/follow.h"
#include "engine/edit/land/shapes.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  SolArmyTool base;
  GtkWidget *list;
  SolCell origin;
  SolPiece hit;       /* at the last press; none while a box is drawn */
  SolPieceSet left;   /* what the last stroke left picked */
  SolPieceSet before; /* what a box adds to */
  gboolean held;      /* the press was on something already picked */
  gboolean moved;
  char refusal[256]; /* why the pieces cannot go where the pointer is */
} Tool;

static const SolPieceSet *
get_picked (const Tool *tool)
{
  return sol_workbench_get_picked (tool->base.workbench);
}

static void
keep_touchable (const Tool *tool, SolPieceSet *pieces)
{
  for (SolPiece piece = { 0 }; sol_piece_set_next (pieces, &piece);)
    pieces->has[piece.kind][piece.index] = sol_piece_is_touchable (tool->base.workbench, piece);
}

static void
toggle (Tool *tool, SolPiece hit)
{
  SolPieceSet picked = *get_picked (tool), stack;
  bool add = !picked.has[hit.kind][hit.index];

  sol_army_tool_get_stack (&tool->base, hit, &stack);
  for (SolPiece piece = { 0 }; sol_piece_set_next (&stack, &piece);)
    picked.has[piece.kind][piece.index] = add;
  sol_army_tool_pick (&tool->base, &picked);
}

static void
pick_stack (Tool *tool, SolPiece piece)
{
  SolPieceSet stack;

  sol_army_tool_get_stack (&tool->base, piece, &stack);
  sol_army_tool_pick (&tool->base, &stack);
}

static void
press (gpointer data, const SolPointer *pointer)
{
  Tool *tool = data;
  SolPiece hit = sol_army_tool_piece_at (&tool->base, pointer);
  gboolean adding = (pointer->modifiers & (GDK_SHIFT_MASK | GDK_CONTROL_MASK)) != 0;
  gboolean again = sol_piece_equal (hit, tool->hit)
                   && memcmp (&tool->left, get_picked (tool), sizeof tool->left) == 0;

  sol_army_tool_hover (tool, pointer);
  sol_document_close_step (sol_workbench_get_document (tool->base.workbench));
  tool->held = again || get_picked (tool)->has[hit.kind][hit.index];
  tool->hit = hit;
  tool->origin = pointer->cell;
  tool->moved = FALSE;
  tool->refusal[0] = '\0';
  tool->base.dragging = !adding || hit.kind == SOL_PIECE_NONE;
  tool->before = adding ? *get_picked (tool) : (SolPieceSet){ 0 };

  if (hit.kind == SOL_PIECE_NONE)
    sol_workbench_set_picked (tool->base.workbench, &tool->before);
  else if (adding)
    toggle (tool, hit);
  else if (!tool->held)
    pick_stack (tool, hit);
}

static void
pick_box (Tool *tool)
{
  SolPieceSet pieces;
  SolCellSet box = { 0 };

  sol_shape_add (&box, SOL_SHAPE_RECTANGLE, tool->origin, tool->base.pointer.cell);
  sol_pieces_within (sol_workbench_get_scenario (tool->base.workbench), &box, &pieces);
  keep_touchable (tool, &pieces);
  for (SolPiece piece = { 0 }; sol_piece_set_next (&tool->before, &piece);)
    pieces.has[piece.kind][piece.index] = true;
  sol_army_tool_pick (&tool->base, &pieces);
}

/* Each motion starts from the scenario at the press, so a keep leaves no trail of plains. */
static void
move_picked (Tool *tool, SolCell to)
{
  SolDocument *document = sol_workbench_get_document (tool->base.workbench);
  g_autoptr (SolScenario) draft = sol_scenario_copy (sol_document_get_step_start (document));
  g_autoptr (GError) error = NULL;
  SolPieceSet pieces = *get_picked (tool);

  keep_touchable (tool, &pieces);
  sol_armies_shift (draft, &pieces, to.x - tool->origin.x, to.y - tool->origin.y, &error);
  SOL_TEXT_SET (tool->refusal, error != NULL ? error->message : "");
  sol_document_edit_merging (document, _ ("Move Pieces"), "move-pieces", draft);
}

static void
drag (gpointer data, const SolPointer *pointer)
{
  Tool *tool = data;
  gboolean new_cell = !sol_cell_equal (pointer->cell, tool->base.pointer.cell);

  sol_army_tool_hover (tool, pointer);
  if (!tool->base.dragging || !new_cell)
    return;
  tool->moved = TRUE;
  if (tool->hit.kind != SOL_PIECE_NONE)
    move_picked (tool, pointer->cell);
}

/* Clicking again picks the next piece on the cell. A stack of regiments counts as one. */
static void
pick_next (Tool *tool)
{
  const SolScenario *scenario = sol_workbench_get_scenario (tool->base.workbench);
  SolPiece present = { 0 }, next;
  SolPieceSet here, stack;
  SolCell cell = SOL_NOWHERE;

  sol_scenario_locate (scenario, tool->hit, &cell);
  sol_pieces_at (scenario, cell, &here);
  keep_touchable (tool, &here);
  sol_piece_set_next (get_picked (tool), &present);
  sol_army_tool_get_stack (&tool->base, present, &stack);
  if (!here.has[present.kind][present.index]
      || memcmp (&stack, get_picked (tool), sizeof stack) != 0)
    {
      pick_stack (tool, tool->hit);
      return;
    }
  next = present.kind == SOL_PIECE_REGIMENT ? sol_piece (present.kind, SOL_N_REGIMENTS) : present;
  if (!sol_piece_set_next (&here, &next))
    {
      next = (SolPiece){ 0 };
      sol_piece_set_next (&here, &next);
    }
  pick_stack (tool, next);
}

static void
release (gpointer data, const SolPointer *pointer)
{
  Tool *tool = data;

  drag (tool, pointer);
  if (!sol_army_tool_cancel (tool))
    return;
  if (tool->refusal[0] != '\0')
    sol_workbench_toast (tool->base.workbench, "%s", tool->refusal);
  if (tool->hit.kind == SOL_PIECE_NONE)
    pick_box (tool);
  else if (tool->held && !tool->moved)
    pick_next (tool);
  tool->left = *get_picked (tool);
  if (tool->list != NULL)
    sol_follow_again (tool->list);
}

static void
draw_name (const Tool *tool, cairo_t *cr, const SolViewport *viewport)
{
  const SolScenario *scenario = sol_workbench_get_scenario (tool->base.workbench);
  SolPiece piece = sol_army_tool_piece_at (&tool->base, &tool->base.pointer);
  g_autofree char *text = NULL;
  SolPieceSet stack;
  guint count;
  SolCell cell;

  if (piece.kind == SOL_PIECE_NONE || !sol_scenario_locate (scenario, piece, &cell))
    return;
  sol_army_tool_get_stack (&tool->base, piece, &stack);
  count = sol_piece_set_count (&stack, piece.kind);
  text = count > 1 ? g_strdup_printf (ngettext ("%u regiment", "%u regiments", count), count)
                   : g_strdup (sol_piece_name (scenario, piece).text);
  sol_editor_map_draw_tip (cr, viewport, cell, text, SOL_TOOL_COLOUR);
}

static void
draw (gpointer data, cairo_t *cr, const SolViewport *viewport)
{
  Tool *tool = data;

  if (!tool->base.dragging && tool->base.hovering)
    draw_name (tool, cr, viewport);
  else if (tool->base.dragging && tool->refusal[0] != '\0')
    sol_editor_map_draw_tip (cr, viewport, tool->base.pointer.cell, _ ("Not here"),
                             SOL_ENEMY_COLOUR);
  else if (tool->base.dragging && tool->moved && tool->hit.kind == SOL_PIECE_NONE)
    sol_editor_map_mark_box (cr, viewport, tool->origin, tool->base.pointer.cell);
}

static GtkWidget *
build_options (gpointer data)
{
  Tool *tool = data;
  GtkBox *box = sol_army_tool_options_new (N_ (
      "Click again for the next piece on a cell. Shift adds, a box picks many, and Delete removes."));

  tool->list = sol_cell_list_new (&tool->base);
  gtk_box_append (box, tool->list);
  return GTK_WIDGET (box);
}

void
sol_pieces_tool_install (SolWorkbench *workbench)
{
  static const SolToolOps ops = {
    .id = "pieces",
    .label = N_ ("Pick and Move"),
    .hint = N_ ("Click a piece to pick it, and drag to move it"),
    .icon_name = "sol-pieces-symbolic",
    .accel = "a",
    .group = SOL_TOOL_GROUP_ARMIES,
    .press = press,
    .drag = drag,
    .release = release,
    .hover = sol_army_tool_hover,
    .key = sol_army_tool_key,
    .cancel = sol_army_tool_cancel,
    .draw = draw,
    .build_options = build_options,
  };

  sol_army_tool_add (workbench, &ops, sizeof (Tool));
}
