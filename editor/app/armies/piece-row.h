/* A piece in a list: its picture, its name and a word about it. */
#pragma once

#include "editor/app/armies/edits.h"

#define SOL_TYPE_PIECE_ROW (sol_piece_row_get_type ())
G_DECLARE_FINAL_TYPE (SolPieceRow, sol_piece_row, SOL, PIECE_ROW, GtkListBoxRow)

GtkWidget *sol_piece_row_new (SolPiece piece);
SolPiece sol_piece_row_get_piece (SolPieceRow *self);
GtkWidget *sol_piece_row_get_icon (SolPieceRow *self);

/* DETAIL stands dimly at the end. */
void sol_piece_row_show (SolPieceRow *self, const SolScenario *scenario, const char *detail);

/* For a list box of such rows: selects those in a set, and returns the first that was not selected
 * before, if any. */
GtkWidget *sol_piece_rows_select (GtkListBox *list, const SolPieceSet *pieces);
void sol_piece_rows_get_selected (GtkListBox *list, SolPieceSet *pieces);
