/* What the panels, tables and tools of this folder all do through the workbench. */
#include "editor/app/armies/edits.h"

#include "editor/app/locks.h"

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

/* Changes of one number of the same pieces, one after another, are one undo step. */
static void
commit_field (SolDocument *document, const SolField *field, const SolPieceList *pieces,
              const SolScenario *draft)
{
  /* Translators: an undo step; %s is the name of a field, such as "Riders" */
  g_autofree char *label = g_strdup_printf (_ ("Change “%s”"), _ (field->label));
  g_autoptr (GString) key = g_string_new (field->id);

  for (guint i = 0; i < pieces->count; i++)
    g_string_append_printf (key, " %u.%u", pieces->of[i].kind, pieces->of[i].index);
  if (field->kind == SOL_FIELD_NUMBER)
    sol_document_edit_merging (document, label, key->str, draft);
  else
    sol_document_edit (document, label, draft);
}

void
sol_picked_set_field (SolWorkbench *workbench, SolSubject subject, const SolField *field, int value)
{
  SolDocument *document = sol_workbench_get_document (workbench);
  g_autofree SolScenario *draft = sol_document_draft (document);
  g_autoptr (GError) error = NULL;
  SolPieceList pieces;
  SolPiece first;

  sol_piece_list_init (&pieces, sol_workbench_get_picked (workbench), subject);
  first = pieces.of[0];
  for (guint i = 0; i < pieces.count; i++)
    if (!sol_field_set (field, draft, &pieces.of[i], value, &error))
      {
        sol_workbench_toast (workbench, "%s", error->message);
        return;
      }
  commit_field (document, field, &pieces, draft);
  if (!sol_piece_equal (first, pieces.of[0]))
    sol_workbench_pick (workbench, pieces.of[0]);
}

void
sol_picked_remove (SolWorkbench *workbench, SolSubject subject)
{
  SolDocument *document = sol_workbench_get_document (workbench);
  const SolPieceSet *picked = sol_workbench_get_picked (workbench);
  g_autofree SolScenario *draft = sol_document_draft (document);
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
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new_with_arguments (gtk_keyval_trigger_new (GDK_KEY_Delete, 0),
                                       gtk_callback_action_new (on_delete_key, workbench, NULL),
                                       "u", subject));
  gtk_widget_add_controller (list, keys);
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

/* ---- Following the document ---- */

#define FOLLOWER_KEY "sol-follower"

typedef struct
{
  GtkWidget *widget;
  SolRefreshFunc refresh;
  guint idle;
} Follower;

static void
follower_free (Follower *follower)
{
  g_clear_handle_id (&follower->idle, g_source_remove);
  g_free (follower);
}

static gboolean
on_idle (gpointer data)
{
  Follower *follower = data;

  follower->idle = 0;
  if (gtk_widget_get_mapped (follower->widget))
    follower->refresh (follower->widget);
  return G_SOURCE_REMOVE;
}

/* Waiting keeps a control from being rebuilt inside the handler of its own change. */
void
sol_follow_again (GtkWidget *widget)
{
  Follower *follower = g_object_get_data (G_OBJECT (widget), FOLLOWER_KEY);

  if (follower->idle == 0 && gtk_widget_get_mapped (widget))
    follower->idle = g_idle_add_full (G_PRIORITY_HIGH, on_idle, follower, NULL);
}

void
sol_follow (SolWorkbench *workbench, gpointer widget, SolRefreshFunc refresh)
{
  Follower *follower = g_new0 (Follower, 1);

  *follower = (Follower){ widget, refresh, 0 };
  g_object_set_data_full (widget, FOLLOWER_KEY, follower, (GDestroyNotify) follower_free);
  g_signal_connect_after (widget, "map", G_CALLBACK (sol_follow_again), NULL);
  g_signal_connect_object (workbench, "picked-changed", G_CALLBACK (sol_follow_again), widget,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (sol_workbench_get_document (workbench), "changed",
                           G_CALLBACK (sol_follow_again), widget, G_CONNECT_SWAPPED);
}
