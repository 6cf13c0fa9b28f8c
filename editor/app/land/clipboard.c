/* Cut, copy, paste and delete for the selection, through the system's clipboard. */
#include <glib/gi18n-lib.h>

#include "editor/app/land/land.h"
#include "editor/app/land/stamp-shelf.h"
#include "editor/app/land/stamp-tool.h"
#include "editor/app/locks.h"

#define MIME_TYPE "application/x-solstice-clip"

enum
{
  MAX_CLIP_BYTES = 128 * 1024, /* three times the greatest */
};

typedef struct
{
  SolWorkbench *workbench;
  GBytes *own; /* what was last copied from this scenario */
} Board;

typedef struct
{
  Board *board;
  GCancellable *cancellable; /* once this is cancelled, the board may have gone */
  gboolean in_place;
  guint8 data[MAX_CLIP_BYTES];
} Paste;

static void
paste_free (Paste *paste)
{
  g_object_unref (paste->cancellable);
  g_free (paste);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Paste, paste_free)

static GdkClipboard *
get_clipboard (SolWorkbench *workbench)
{
  return gtk_widget_get_clipboard (sol_workbench_get_centre (workbench));
}

static SolParts
get_parts (SolWorkbench *workbench)
{
  return sol_studio_get (sol_studio_for (workbench), SOL_OPTION_PARTS);
}

static void
offer (Board *board, const SolClip *clip)
{
  g_autoptr (GdkContentProvider) provider = NULL;

  g_clear_pointer (&board->own, g_bytes_unref);
  board->own = sol_clip_to_bytes (clip);
  provider = gdk_content_provider_new_for_bytes (MIME_TYPE, board->own);
  gdk_clipboard_set_content (get_clipboard (board->workbench), provider);
}

static void
copy (SolWorkbench *workbench, gpointer board)
{
  g_autoptr (SolClip) clip =
      sol_clip_new (sol_workbench_get_scenario (workbench), sol_workbench_get_selection (workbench),
                    get_parts (workbench), 0);

  offer (board, clip);
}

static void
erase (SolWorkbench *workbench, const char *label)
{
  SolDocument *document = sol_workbench_get_document (workbench);
  const SolLimits limits = sol_studio_get_limits (sol_studio_for (workbench));
  g_autoptr (SolScenario) draft = sol_document_draft (document);

  sol_land_erase (draft, &limits.within, get_parts (workbench), limits.locked);
  sol_document_edit (document, label, draft);
}

static void
cut (SolWorkbench *workbench, gpointer board)
{
  const SolLimits limits = sol_studio_get_limits (sol_studio_for (workbench));
  g_autoptr (SolClip) clip = sol_clip_lift (sol_workbench_get_scenario (workbench), &limits.within,
                                            get_parts (workbench), limits.locked);

  offer (board, clip);
  erase (workbench, _ ("Cut"));
}

static void
clear (SolWorkbench *workbench, gpointer board)
{
  erase (workbench, _ ("Delete"));
}

static gboolean
lay_in_place (SolWorkbench *workbench, const SolClip *clip, gboolean summon, GError **error)
{
  SolDocument *document = sol_workbench_get_document (workbench);
  g_autoptr (SolScenario) draft = sol_document_draft (document);
  const SolLimits limits = { .locked = sol_locks_get_parts (workbench) };
  const SolSpot spot = { clip->origin.x, clip->origin.y };
  SolCellSet cells;

  if (!sol_clip_paste (clip, draft, spot, &limits, summon, error))
    return FALSE;
  sol_document_edit (document, _ ("Paste"), draft);
  sol_clip_get_cells (clip, spot, &cells);
  sol_workbench_set_selection (workbench, &cells);
  return TRUE;
}

/* As with the stamp tool, lords who have no room do not keep the rest out. */
static gboolean
lay_what_fits (SolWorkbench *workbench, SolClip *clip, gboolean summon, GError **error)
{
  if (lay_in_place (workbench, clip, summon, NULL))
    return TRUE;
  sol_clip_narrow (clip, SOL_ALL_PARTS & ~(guint) SOL_PART_LORDS);
  if (!lay_in_place (workbench, clip, summon, error))
    return FALSE;
  sol_stamp_tool_say_lords_left_out (workbench);
  return TRUE;
}

/* Lords come along from another scenario. In their own they stay, unless they were cut. */
static gboolean
receive (const Paste *paste, gsize size, GError **error)
{
  const Board *board = paste->board;
  g_autoptr (GBytes) bytes = g_bytes_new (paste->data, size);
  g_autoptr (SolClip) clip = sol_clip_from_bytes (bytes, error);
  const gboolean summon = board->own == NULL || !g_bytes_equal (bytes, board->own);

  if (clip == NULL)
    return FALSE;
  if (paste->in_place)
    return lay_what_fits (board->workbench, clip, summon, error);
  sol_stamp_tool_hold (board->workbench, g_steal_pointer (&clip), summon);
  return TRUE;
}

static void
on_read (GObject *stream, GAsyncResult *result, gpointer data)
{
  g_autoptr (Paste) paste = data;
  g_autoptr (GError) error = NULL;
  gsize size;
  const gboolean read =
      g_input_stream_read_all_finish (G_INPUT_STREAM (stream), result, &size, &error);

  if (!g_cancellable_is_cancelled (paste->cancellable) && !(read && receive (paste, size, &error)))
    sol_workbench_toast (paste->board->workbench, "%s", error->message);
}

static void
on_opened (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (Paste) paste = data;
  g_autoptr (GInputStream) stream =
      gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, NULL);

  if (g_cancellable_is_cancelled (paste->cancellable))
    return;
  if (stream == NULL)
    {
      sol_workbench_toast (paste->board->workbench, "%s",
                           _ ("The clipboard holds no piece of a map."));
      return;
    }
  g_input_stream_read_all_async (stream, paste->data, sizeof paste->data, G_PRIORITY_DEFAULT,
                                 paste->cancellable, on_read, paste);
  paste = NULL;
}

static void
start_paste (Board *board, gboolean in_place)
{
  Paste *paste = g_new (Paste, 1);

  paste->board = board;
  paste->cancellable = g_object_ref (sol_workbench_get_cancellable (board->workbench));
  paste->in_place = in_place;
  gdk_clipboard_read_async (get_clipboard (board->workbench), (const char *[]){ MIME_TYPE, NULL },
                            G_PRIORITY_DEFAULT, paste->cancellable, on_opened, paste);
}

static void
paste_by_hand (SolWorkbench *workbench, gpointer board)
{
  start_paste (board, FALSE);
}

static void
paste_in_place (SolWorkbench *workbench, gpointer board)
{
  start_paste (board, TRUE);
}

static void
enable_actions (SolWorkbench *workbench)
{
  static const char *const names[] = { "cut", "copy", "delete", "keep-stamp" };
  const gboolean selected = !sol_cell_set_is_empty (sol_workbench_get_selection (workbench));

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    sol_workbench_set_action_enabled (workbench, names[i], selected);
}

static void
forget_own (Board *board)
{
  g_clear_pointer (&board->own, g_bytes_unref);
}

static void
free_board (gpointer board)
{
  forget_own (board);
  g_free (board);
}

void
sol_clipboard_install (SolWorkbench *workbench)
{
  static const SolActionInfo actions[] = {
    { "cut", N_ ("Cut"), "<Ctrl>x", SOL_SECTION_EDIT, cut, 0 },
    { "copy", N_ ("Copy"), "<Ctrl>c", SOL_SECTION_EDIT, copy, 0 },
    { "paste", N_ ("Paste"), "<Ctrl>v", SOL_SECTION_EDIT, paste_by_hand, 0 },
    { "paste-in-place", N_ ("Paste in Place"), "<Ctrl><Shift>v", SOL_SECTION_EDIT, paste_in_place,
      0 },
    { "delete", N_ ("Delete"), "Delete", SOL_SECTION_EDIT, clear, 0 },
    { "keep-stamp", N_ ("Keep as a Stamp…"), "<Ctrl>t", SOL_SECTION_EDIT,
      sol_stamp_shelf_ask_to_keep, 0 },
  };
  Board *board = g_new0 (Board, 1);

  board->workbench = workbench;
  sol_workbench_keep (workbench, "clipboard", board, free_board);
  sol_workbench_add_actions (workbench, actions, G_N_ELEMENTS (actions), board);
  g_signal_connect (workbench, "selection-changed", G_CALLBACK (enable_actions), NULL);
  g_signal_connect_swapped (sol_workbench_get_document (workbench), "replaced",
                            G_CALLBACK (forget_own), board);
  enable_actions (workbench);
}
