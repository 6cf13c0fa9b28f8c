/* A heading and a form for the picked strongholds, waypoints, regiments or landmarks. */
#pragma once

#include "editor/app/armies/edits.h"

#define SOL_TYPE_PIECE_CARD (sol_piece_card_get_type ())
G_DECLARE_FINAL_TYPE (SolPieceCard, sol_piece_card, SOL, PIECE_CARD, GtkBox)

GtkWidget *sol_piece_card_new (SolWorkbench *workbench, SolSubject subject);
