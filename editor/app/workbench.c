/* The workbench object, and the editing state that features share through it. */
#include "editor/app/workbench-private.h"

G_DEFINE_FINAL_TYPE (SolWorkbench, sol_workbench, G_TYPE_OBJECT)

typedef struct
{
  GQuark key;
  gpointer data;
  GDestroyNotify destroy;
} Kept;

void
sol_workbench_emit (SolWorkbench *self, const char *signal)
{
  g_signal_emit_by_name (self, signal);
}

static void
forget_editing_state (SolWorkbench *self)
{
  sol_workbench_tool_cancel (self);
  sol_workbench_set_selection (self, NULL);
  sol_workbench_set_picked (self, NULL);
}

SolWorkbench *
sol_workbench_new (GtkWindow *window, const SolScenario *scenario)
{
  SolWorkbench *self = g_object_new (SOL_TYPE_WORKBENCH, NULL);

  self->window = window;
  self->document = sol_document_new (scenario);
  g_signal_connect_object (self->document, "replaced", G_CALLBACK (forget_editing_state), self,
                           G_CONNECT_SWAPPED);
  sol_workbench_init_actions (self);
  sol_workbench_init_tools (self);
  return self;
}

static void
block_signals (gpointer instance)
{
  guint n_ids;
  g_autofree guint *ids = g_signal_list_ids (G_OBJECT_TYPE (instance), &n_ids);

  for (guint i = 0; i < n_ids; i++)
    {
      gulong handler;

      while (
          (handler = g_signal_handler_find (instance, G_SIGNAL_MATCH_ID | G_SIGNAL_MATCH_UNBLOCKED,
                                            ids[i], 0, NULL, NULL, NULL)))
        g_signal_handler_block (instance, handler);
    }
}

void
sol_workbench_shut_down (SolWorkbench *self)
{
  block_signals (self);
  block_signals (self->document);
  g_cancellable_cancel (self->cancellable);
}

SolDocument *
sol_workbench_get_document (SolWorkbench *self)
{
  return self->document;
}

const SolScenario *
sol_workbench_get_scenario (SolWorkbench *self)
{
  return sol_document_get_scenario (self->document);
}

GtkWindow *
sol_workbench_get_window (SolWorkbench *self)
{
  return self->window;
}

GCancellable *
sol_workbench_get_cancellable (SolWorkbench *self)
{
  return self->cancellable;
}

void
sol_workbench_keep (SolWorkbench *self, const char *key, gpointer data, GDestroyNotify destroy)
{
  const Kept kept = { g_quark_from_string (key), data, destroy };

  g_return_if_fail (sol_workbench_lookup (self, key) == NULL);
  g_array_append_val (self->kept, kept);
}

gpointer
sol_workbench_lookup (SolWorkbench *self, const char *key)
{
  const GQuark quark = g_quark_try_string (key);

  for (guint i = 0; i < self->kept->len; i++)
    if (g_array_index (self->kept, Kept, i).key == quark)
      return g_array_index (self->kept, Kept, i).data;
  return NULL;
}

/* Gives a field a new value and, if it is a different one, tells the views. */
static void
update (SolWorkbench *self, void *field, const void *value, gsize size, const char *signal)
{
  if (memcmp (field, value, size) == 0)
    return;
  memcpy (field, value, size);
  sol_workbench_emit (self, signal);
}

const SolCellSet *
sol_workbench_get_selection (SolWorkbench *self)
{
  return &self->selection;
}

void
sol_workbench_set_selection (SolWorkbench *self, const SolCellSet *cells)
{
  static const SolCellSet none;

  update (self, &self->selection, cells != NULL ? cells : &none, sizeof none, "selection-changed");
}

const SolPieceSet *
sol_workbench_get_picked (SolWorkbench *self)
{
  return &self->picked;
}

void
sol_workbench_set_picked (SolWorkbench *self, const SolPieceSet *pieces)
{
  static const SolPieceSet none;

  update (self, &self->picked, pieces != NULL ? pieces : &none, sizeof none, "picked-changed");
}

void
sol_workbench_pick (SolWorkbench *self, SolPiece piece)
{
  SolPieceSet pieces = { 0 };

  pieces.has[piece.kind][piece.index] = piece.kind != SOL_PIECE_NONE;
  sol_workbench_set_picked (self, &pieces);
}

gboolean
sol_workbench_get_hover (SolWorkbench *self, SolCell *cell)
{
  if (self->hovering && cell != NULL)
    *cell = self->hover;
  return self->hovering;
}

void
sol_workbench_set_hover (SolWorkbench *self, const SolCell *cell)
{
  if (cell == NULL ? !self->hovering : self->hovering && sol_cell_equal (*cell, self->hover))
    return;
  self->hovering = cell != NULL;
  if (cell != NULL)
    self->hover = *cell;
  sol_workbench_emit (self, "hover-changed");
}

SolCell
sol_workbench_get_cursor (SolWorkbench *self)
{
  return self->cursor;
}

SolCell
sol_workbench_get_pointed_cell (SolWorkbench *self)
{
  return self->hovering ? self->hover : self->cursor;
}

void
sol_workbench_set_cursor (SolWorkbench *self, SolCell cell)
{
  update (self, &self->cursor, &cell, sizeof cell, "cursor-changed");
}

gboolean
sol_workbench_get_layer_shown (SolWorkbench *self, SolViewLayer layer)
{
  return self->layer_shown[layer];
}

void
sol_workbench_set_layer_shown (SolWorkbench *self, SolViewLayer layer, gboolean shown)
{
  shown = shown != FALSE;
  update (self, &self->layer_shown[layer], &shown, sizeof shown, "layers-changed");
}

gboolean
sol_workbench_get_layer_locked (SolWorkbench *self, SolViewLayer layer)
{
  return self->layer_locked[layer];
}

void
sol_workbench_set_layer_locked (SolWorkbench *self, SolViewLayer layer, gboolean locked)
{
  locked = locked != FALSE;
  update (self, &self->layer_locked[layer], &locked, sizeof locked, "layers-changed");
}

void
sol_workbench_reveal (SolWorkbench *self, const SolCellSet *cells)
{
  sol_workbench_show_page (self, SOL_PAGE_EDITOR);
  if (sol_cell_set_count (cells) == 1)
    sol_workbench_set_cursor (self, sol_cell_set_first (cells));
  g_signal_emit_by_name (self, "reveal", cells);
}

void
sol_workbench_reveal_cell (SolWorkbench *self, SolCell cell)
{
  SolCellSet cells = { 0 };

  sol_cell_set_add (&cells, cell);
  sol_workbench_reveal (self, &cells);
}

void
sol_workbench_redraw (SolWorkbench *self)
{
  sol_workbench_emit (self, "redraw");
}

void
sol_workbench_toast (SolWorkbench *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_signal_emit_by_name (self, "toast", text);
}

void
sol_workbench_show_page (SolWorkbench *self, SolPage page)
{
  if (self->page == page)
    return;
  sol_workbench_tool_cancel (self);
  self->page = page;
  sol_workbench_update_actions (self);
  sol_workbench_emit (self, "page-changed");
}

SolPage
sol_workbench_get_page (SolWorkbench *self)
{
  return self->page;
}

/* What was kept last goes first, since it may use what came before it. */
static void
sol_workbench_dispose (GObject *object)
{
  SolWorkbench *self = SOL_WORKBENCH (object);

  while (self->kept->len > 0)
    {
      const Kept kept = g_array_index (self->kept, Kept, self->kept->len - 1);

      g_array_set_size (self->kept, self->kept->len - 1);
      if (kept.destroy != NULL)
        kept.destroy (kept.data);
    }
  G_OBJECT_CLASS (sol_workbench_parent_class)->dispose (object);
}

static void
sol_workbench_finalize (GObject *object)
{
  SolWorkbench *self = SOL_WORKBENCH (object);

  g_array_unref (self->kept);
  g_ptr_array_unref (self->actions);
  g_array_unref (self->commands);
  g_array_unref (self->tools);
  g_array_unref (self->overlays);
  g_object_unref (self->cancellable);
  g_object_unref (self->document);
  G_OBJECT_CLASS (sol_workbench_parent_class)->finalize (object);
}

static void
sol_workbench_class_init (SolWorkbenchClass *klass)
{
  static const char *const plain_signals[] = { "selection-changed", "picked-changed",
                                               "hover-changed",     "cursor-changed",
                                               "layers-changed",    "tool-changed",
                                               "page-changed",      "redraw" };

  G_OBJECT_CLASS (klass)->dispose = sol_workbench_dispose;
  G_OBJECT_CLASS (klass)->finalize = sol_workbench_finalize;

  for (gsize i = 0; i < G_N_ELEMENTS (plain_signals); i++)
    g_signal_new (plain_signals[i], SOL_TYPE_WORKBENCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                  G_TYPE_NONE, 0);
  g_signal_new ("reveal", SOL_TYPE_WORKBENCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_POINTER);
  g_signal_new ("toast", SOL_TYPE_WORKBENCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_STRING);
  g_signal_new ("choose-file", SOL_TYPE_WORKBENCH, G_SIGNAL_RUN_LAST, 0,
                g_signal_accumulator_first_wins, NULL, NULL, G_TYPE_STRING, 1, G_TYPE_POINTER);
}

static void
sol_workbench_init (SolWorkbench *self)
{
  self->cancellable = g_cancellable_new ();
  self->kept = g_array_new (FALSE, FALSE, sizeof (Kept));
  self->page = SOL_PAGE_EDITOR;
  self->cursor = sol_cell (SOL_WIDTH / 2, SOL_HEIGHT / 2);
  for (guint layer = 0; layer < SOL_N_VIEW_LAYERS; layer++)
    self->layer_shown[layer] = layer != SOL_VIEW_LAYER_SEPARATORS;
}
