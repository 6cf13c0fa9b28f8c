/* Edits of the picked pieces, which the forms, tables and tools all make. */
#pragma once

#include "editor/app/workbench.h"
#include "engine/edit/armies/fields.h"

/* The pieces of a set that have one subject's fields. */
typedef struct
{
  SolPiece of[SOL_N_RELICS + 2];
  guint count;
} SolPieceList;

/* For SOL_SUBJECT_GAME the list is that subject's one piece, and SET may be NULL. */
void sol_piece_list_init (SolPieceList *list, const SolPieceSet *set, SolSubject subject);

/* Sets a field of the pieces as one undo step called LABEL, or says why it cannot. Changes of one
 * number of the same pieces, one after another, share a step. A piece that moves to another slot is
 * updated in the list. */
gboolean sol_piece_list_set_field (SolWorkbench *workbench, SolPieceList *pieces,
                                   const SolField *field, int value, const char *label);

/* The same for the picked pieces of a subject. */
void sol_picked_set_field (SolWorkbench *workbench, SolSubject subject, const SolField *field,
                           int value);

/* Removes the picked pieces of one subject, or with SOL_N_SUBJECTS of all. */
void sol_picked_remove (SolWorkbench *workbench, SolSubject subject);

/* Makes Delete in a list do that, where it would else erase the land that is selected. */
void sol_bind_delete_key (GtkWidget *list, SolWorkbench *workbench, SolSubject subject);

/* Picks a set, and has the map bring it into view. */
void sol_picked_set_and_reveal (SolWorkbench *workbench, const SolPieceSet *pieces);
