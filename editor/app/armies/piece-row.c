/* A piece in a list: its picture, its name and a word about it. */
#include "editor/app/armies/piece-row.h"

#include "editor/app/armies/piece-icon.h"
#include "editor/app/widgets/widgets.h"

struct _SolPieceRow
{
  GtkListBoxRow parent_instance;

  SolPiece piece;
  SolPieceIcon *icon;
  GtkLabel *name, *detail;
};

G_DEFINE_FINAL_TYPE (SolPieceRow, sol_piece_row, GTK_TYPE_LIST_BOX_ROW)

GtkWidget *
sol_piece_row_new (SolPiece piece)
{
  SolPieceRow *self = g_object_new (SOL_TYPE_PIECE_ROW, NULL);

  self->piece = piece;
  return GTK_WIDGET (self);
}

SolPiece
sol_piece_row_get_piece (SolPieceRow *self)
{
  return self->piece;
}

GtkWidget *
sol_piece_row_get_icon (SolPieceRow *self)
{
  return GTK_WIDGET (self->icon);
}

void
sol_piece_row_show (SolPieceRow *self, const SolScenario *scenario, const char *detail)
{
  double opacity = sol_scenario_locate (scenario, self->piece, NULL) ? 1 : 0.45;
  SolPhrase name = sol_piece_name (scenario, self->piece);

  sol_piece_icon_show (self->icon, scenario, self->piece);
  if (!g_str_equal (gtk_label_get_text (self->name), name.text))
    {
      gtk_label_set_text (self->name, name.text);
      sol_set_accessible_name (self, name.text);
    }
  gtk_label_set_text (self->detail, detail);
  gtk_widget_set_opacity (GTK_WIDGET (self->icon), opacity);
  gtk_widget_set_opacity (GTK_WIDGET (self->name), opacity);
}

GtkWidget *
sol_piece_rows_select (GtkListBox *list, const SolPieceSet *pieces)
{
  GtkWidget *first = NULL;
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (list, i)) != NULL; i++)
    {
      SolPiece piece = SOL_PIECE_ROW (row)->piece;

      if (!pieces->has[piece.kind][piece.index])
        {
          if (gtk_list_box_row_is_selected (row))
            gtk_list_box_unselect_row (list, row);
        }
      else if (!gtk_list_box_row_is_selected (row))
        {
          gtk_list_box_select_row (list, row);
          first = first != NULL ? first : GTK_WIDGET (row);
        }
    }
  return first;
}

void
sol_piece_rows_get_selected (GtkListBox *list, SolPieceSet *pieces)
{
  g_autoptr (GList) rows = gtk_list_box_get_selected_rows (list);

  memset (pieces, 0, sizeof *pieces);
  for (const GList *link = rows; link != NULL; link = link->next)
    {
      SolPiece piece = SOL_PIECE_ROW (link->data)->piece;

      pieces->has[piece.kind][piece.index] = true;
    }
}

static void
sol_piece_row_class_init (SolPieceRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SOL_TYPE_PIECE_ICON);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/solstice/Solstice/armies/piece-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SolPieceRow, icon);
  gtk_widget_class_bind_template_child (widget_class, SolPieceRow, name);
  gtk_widget_class_bind_template_child (widget_class, SolPieceRow, detail);
}

static void
sol_piece_row_init (SolPieceRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
