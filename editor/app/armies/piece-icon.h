/* A small picture of a piece: a lord's shield, a garrison's men, a waypoint's mark. */
#pragma once

#include "editor/app/armies/edits.h"

#define SOL_TYPE_PIECE_ICON (sol_piece_icon_get_type ())
G_DECLARE_FINAL_TYPE (SolPieceIcon, sol_piece_icon, SOL, PIECE_ICON, GtkDrawingArea)

GtkWidget *sol_piece_icon_new (int size);

/* Redraws only if the picture is another one. */
void sol_piece_icon_show (SolPieceIcon *self, const SolScenario *scenario, SolPiece piece);
