/* What the panels, tables and tools of this folder all do through the workbench. */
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

/* Sets a field of every picked piece of a subject as one undo step, or says why it cannot. */
void sol_picked_set_field (SolWorkbench *workbench, SolSubject subject, const SolField *field,
                           int value);

/* Removes the picked pieces of one subject, or with SOL_N_SUBJECTS of all. */
void sol_picked_remove (SolWorkbench *workbench, SolSubject subject);

/* Makes Delete in a list do that, where it would else erase the land that is selected. */
void sol_bind_delete_key (GtkWidget *list, SolWorkbench *workbench, SolSubject subject);

/* Picks a set, and has the map bring it into view. */
void sol_picked_set_and_reveal (SolWorkbench *workbench, const SolPieceSet *pieces);

/* Calls REFRESH before the next frame whenever the scenario or the picked pieces change, but only
 * while WIDGET is mapped, and whenever it is mapped anew. */
typedef void (*SolRefreshFunc) (gpointer widget);
void sol_follow (SolWorkbench *workbench, gpointer widget, SolRefreshFunc refresh);

/* Asks for such a refresh for another reason. */
void sol_follow_again (GtkWidget *widget);
