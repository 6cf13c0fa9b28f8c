/* The tools that put pieces on the map and direct them, and what they share. */
#pragma once

#include "editor/app/armies/edits.h"
#include "editor/app/land/editor-map.h"
#include "editor/draw/overlay.h"
#include "engine/edit/armies/orders.h"

void sol_pieces_tool_install (SolWorkbench *workbench);
void sol_lord_tool_install (SolWorkbench *workbench);
void sol_stronghold_tool_install (SolWorkbench *workbench);
void sol_regiment_tool_install (SolWorkbench *workbench);
void sol_orders_tool_install (SolWorkbench *workbench);
void sol_route_tool_install (SolWorkbench *workbench);
void sol_range_overlay_install (SolWorkbench *workbench);

/* Puts a lord on a cell as one undo step, and picks him. */
gboolean sol_place_lord (SolWorkbench *workbench, guint lord, SolCell cell);

/* Every tool's state starts with this. */
typedef struct
{
  SolWorkbench *workbench;
  SolPointer pointer; /* the latest */
  gboolean hovering;
  gboolean dragging; /* the tool sets this when it takes a press */
} SolArmyTool;

/* Adds a tool with a zeroed state of SIZE bytes, and returns the state. */
gpointer sol_army_tool_add (SolWorkbench *workbench, const SolToolOps *ops, gsize size);

/* An empty scenario, kept under KEY, in which a tool's options describe a piece. */
SolScenario *sol_army_tool_model_new (SolWorkbench *workbench, const char *key);

/* Ready-made members of SolToolOps. Delete removes the picked pieces. */
void sol_army_tool_hover (gpointer data, const SolPointer *pointer);
gboolean sol_army_tool_key (gpointer data, guint keyval, GdkModifierType modifiers);
gboolean sol_army_tool_cancel (gpointer data);

/* The touchable piece that is drawn under the pointer, or else one on its cell. */
SolPiece sol_army_tool_piece_at (const SolArmyTool *tool, const SolPointer *pointer);

/* A piece, and with a regiment all others on its cell. */
void sol_army_tool_get_stack (const SolArmyTool *tool, SolPiece piece, SolPieceSet *stack);

/* Picks pieces and opens the panel that has their form. */
void sol_army_tool_pick (const SolArmyTool *tool, const SolPieceSet *pieces);
void sol_army_tool_pick_one (const SolArmyTool *tool, SolPiece piece);

/* Tells the author why an edit was declined, and frees the error. Returns FALSE. */
gboolean sol_army_tool_decline (SolWorkbench *workbench, GError *error);

/* A colour for lines, lightened if the map is dark. */
SolColour sol_army_tool_ink (SolColour colour);

/* A column for a tool's options, headed by how to use it, which is translated here. */
GtkBox *sol_army_tool_options_new (const char *advice);

/* What pointing at a cell orders a regiment to do. SOL_N_ORDERS lets what is there decide. Returns
 * FALSE, leaving the regiment alone, if the cell has no target for the order. */
gboolean sol_army_tool_aim (const SolArmyTool *tool, SolOrder order, SolRegiment *regiment);

/* An arrow from a regiment to the pointer's cell or to its target, with its order in words. */
void sol_army_tool_draw_aim (const SolArmyTool *tool, cairo_t *cr, const SolViewport *viewport,
                             const SolRegiment *regiment);
