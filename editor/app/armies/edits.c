/* Edits of the picked pieces, which the forms, tables and tools all make. */
#include "editor/app/armies/edits.h"

#include "editor/app/locks.h"
#include "editor/app/widgets/input.h"

#include <glib/gi18n-lib.h>

void
sol_piece_list_init (SolPieceList *list, const SolPieceSet *set, SolSubject subject)
{
  list->of[0] = sol_piece (SOL_PIECE_NONE, 0);
  list->count = subject == SOL_SUBJECT_GAME;
  if (subject == SOL_SUBJECT_GAME)
    return;
  for (SolPiece piece = { 0 }; sol_piece_set_next (set, &piece);)
    if (sol_piece_subject (piece) == subject)
      list->of[list->count++] = piece;
}

static char *
merging_key (const SolField *field, const SolPieceList *pieces)
{
  GString *key = g_string_new (field->id);

  for (guint i = 0; i < pieces->count; i++)
    g_string_append_printf (key, " %u.%u", pieces->of[i].kind, pieces->of[i].index);
  return g_string_free (key, FALSE);
}

gboolean
sol_piece_list_set_field (SolWorkbench *workbench, SolPieceList *pieces, const SolField *field,
                          int value, const char *label)
{
  SolDocument *document = sol_workbench_get_document (workbench);
  g_autoptr (SolScenario) draft = sol_document_draft (document);
  g_autoptr (GError) error = NULL;
  g_autofree char *key = NULL;

  for (guint i = 0; i < pieces->count; i++)
    if (!sol_field_set (field, draft, &pieces->of[i], value, &error))
      {
        sol_workbench_toast (workbench, "%s", error->message);
        return FALSE;
      }
  key = field->kind == SOL_FIELD_NUMBER ? merging_key (field, pieces) : NULL;
  sol_document_edit_merging (document, label, key, draft);
  return TRUE;
}

void
sol_picked_set_field (SolWorkbench *workbench, SolSubject subject, const SolField *field, int value)
{
  /* Translators: an undo step; %s is the name of a field, such as "Riders" */
  g_autofree char *label = g_strdup_printf (_ ("Change “%s”"), _ (field->label));
  SolPieceList pieces;
  SolPiece first;

  sol_piece_list_init (&pieces, sol_workbench_get_picked (workbench), subject);
  first = pieces.of[0];
  if (sol_piece_list_set_field (workbench, &pieces, field, value, label)
      && !sol_piece_equal (first, pieces.of[0]))
    sol_workbench_pick (workbench, pieces.of[0]);
}

void
sol_picked_remove (SolWorkbench *workbench, SolSubject subject)
{
  SolDocument *document = sol_workbench_get_document (workbench);
  const SolPieceSet *picked = sol_workbench_get_picked (workbench);
  g_autoptr (SolScenario) draft = sol_document_draft (document);
  guint count = 0;

  for (SolPiece piece = { 0 }; sol_piece_set_next (picked, &piece);)
    {
      if (subject == SOL_N_SUBJECTS ? !sol_piece_is_touchable (workbench, piece)
                                    : sol_piece_subject (piece) != subject)
        continue;
      if (sol_armies_remove (draft, piece))
        count++;
      else
        sol_workbench_toast (workbench, _ ("%s can be moved, but not removed."),
                             sol_piece_name (draft, piece).text);
    }
  sol_document_edit (document, ngettext ("Remove Piece", "Remove Pieces", count), draft);
}

static gboolean
on_delete_key (GtkWidget *list, GVariant *subject, gpointer workbench)
{
  sol_picked_remove (workbench, g_variant_get_uint32 (subject));
  return TRUE;
}

void
sol_bind_delete_key (GtkWidget *list, SolWorkbench *workbench, SolSubject subject)
{
  gtk_shortcut_set_arguments (
      sol_bind_key (list, GTK_PHASE_BUBBLE, "Delete", on_delete_key, workbench),
      g_variant_new_uint32 (subject));
}

void
sol_picked_set_and_reveal (SolWorkbench *workbench, const SolPieceSet *pieces)
{
  SolCellSet cells;

  sol_workbench_set_picked (workbench, pieces);
  sol_pieces_cells (sol_workbench_get_scenario (workbench), pieces, &cells);
  if (!sol_cell_set_is_empty (&cells))
    sol_workbench_reveal (workbench, &cells);
}
