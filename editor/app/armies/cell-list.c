/* Lists the pieces on the cursor's cell, so that any of a stack can be picked. */
#include "editor/app/armies/cell-list.h"

#include "editor/app/armies/piece-row.h"
#include "editor/app/widgets/follow.h"
#include "editor/app/widgets/input.h"
#include "editor/app/widgets/widgets.h"

#include <glib/gi18n-lib.h>

enum
{
  ROW_HEIGHT = 28,
  MOST_ROWS_SHOWN = 14,
};

struct _SolCellList
{
  GtkBox parent_instance;

  const SolArmyTool *tool;
  SolPieceSet listed;
  gboolean showing;
  GtkLabel *heading;
  GtkWidget *scroller;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (SolCellList, sol_cell_list, GTK_TYPE_BOX)

/* The cursor's cell, unless the picked pieces all stand on another. */
static SolCell
choose_cell (SolWorkbench *workbench)
{
  SolCellSet cells;

  sol_pieces_cells (sol_workbench_get_scenario (workbench), sol_workbench_get_picked (workbench),
                    &cells);
  return sol_cell_set_count (&cells) == 1 ? sol_cell_set_first (&cells)
                                          : sol_workbench_get_cursor (workbench);
}

static void
list_pieces (SolCellList *self, const SolPieceSet *pieces)
{
  int count = 0;

  self->listed = *pieces;
  sol_list_box_clear (self->list);
  for (SolPiece piece = { 0 }; sol_piece_set_next (pieces, &piece); count++)
    gtk_list_box_append (self->list, sol_piece_row_new (piece));
  gtk_widget_set_size_request (self->scroller, -1, MIN (count, MOST_ROWS_SHOWN) * ROW_HEIGHT);
  gtk_widget_set_visible (self->scroller, count > 0);
}

static void
show_row (SolPieceRow *row, const SolScenario *scenario)
{
  SolPiece piece = sol_piece_row_get_piece (row);

  sol_piece_row_show (row, scenario,
                      piece.kind == SOL_PIECE_REGIMENT
                          ? sol_order_label (scenario->regiments[piece.index].order)
                          : "");
}

static void
refresh (gpointer data)
{
  SolCellList *self = data;
  SolWorkbench *workbench = self->tool->workbench;
  const SolScenario *scenario = sol_workbench_get_scenario (workbench);
  SolCell cell = choose_cell (workbench);
  g_autofree char *heading = NULL;
  GtkListBoxRow *row;
  SolPieceSet here;

  if (self->tool->dragging)
    return;
  self->showing = TRUE;
  sol_pieces_at (scenario, cell, &here);
  if (memcmp (&here, &self->listed, sizeof here) != 0)
    list_pieces (self, &here);
  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->list, i)) != NULL; i++)
    show_row (SOL_PIECE_ROW (row), scenario);
  sol_piece_rows_select (self->list, sol_workbench_get_picked (workbench));
  self->showing = FALSE;

  heading = g_strdup_printf (
      gtk_widget_get_visible (self->scroller) ? _ ("On %u,%u") : _ ("Nothing stands on %u,%u"),
      cell.x, cell.y);
  gtk_label_set_text (self->heading, heading);
}

static void
on_selected (SolCellList *self)
{
  SolPieceSet pieces;

  if (self->showing || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  sol_piece_rows_get_selected (self->list, &pieces);
  sol_army_tool_pick (self->tool, &pieces);
}

GtkWidget *
sol_cell_list_new (const SolArmyTool *tool)
{
  SolCellList *self = g_object_new (SOL_TYPE_CELL_LIST, NULL);

  self->tool = tool;
  gtk_widget_set_visible (self->scroller, FALSE);
  sol_bind_delete_key (GTK_WIDGET (self->list), tool->workbench, SOL_N_SUBJECTS);
  sol_follow (tool->workbench, self, refresh);
  g_signal_connect_object (tool->workbench, "cursor-changed", G_CALLBACK (sol_follow_again), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

static void
sol_cell_list_class_init (SolCellListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/solstice/Solstice/armies/cell-list.ui");
  gtk_widget_class_bind_template_child (widget_class, SolCellList, heading);
  gtk_widget_class_bind_template_child (widget_class, SolCellList, scroller);
  gtk_widget_class_bind_template_child (widget_class, SolCellList, list);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
}

static void
sol_cell_list_init (SolCellList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sol_make_one_tab_stop (GTK_WIDGET (self->list));
}
