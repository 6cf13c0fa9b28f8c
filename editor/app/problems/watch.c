/* Checks the scenario when the window is next idle, so that a burst of edits costs one check. */
#include "editor/app/problems/watch.h"

struct _SolWatch
{
  GObject parent_instance;

  SolDocument *document;
  GCancellable *closing;
  GPtrArray *problems; /* NULL while stale */
  guint idle;
};

G_DEFINE_FINAL_TYPE (SolWatch, sol_watch, G_TYPE_OBJECT)

static guint checked_signal;

GPtrArray *
sol_watch_get_problems (SolWatch *self)
{
  if (self->problems == NULL)
    self->problems = sol_check (sol_document_get_scenario (self->document));
  return self->problems;
}

static gboolean
announce (gpointer data)
{
  SolWatch *self = data;

  self->idle = 0;
  if (!g_cancellable_is_cancelled (self->closing))
    g_signal_emit (self, checked_signal, 0);
  return G_SOURCE_REMOVE;
}

static void
on_changed (SolWatch *self)
{
  g_clear_pointer (&self->problems, g_ptr_array_unref);
  if (self->idle == 0)
    self->idle = g_idle_add (announce, self);
}

static void
sol_watch_finalize (GObject *object)
{
  SolWatch *self = SOL_WATCH (object);

  g_clear_handle_id (&self->idle, g_source_remove);
  g_clear_pointer (&self->problems, g_ptr_array_unref);
  g_object_unref (self->document);
  g_object_unref (self->closing);
  G_OBJECT_CLASS (sol_watch_parent_class)->finalize (object);
}

static void
sol_watch_class_init (SolWatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sol_watch_finalize;
  checked_signal = g_signal_new ("checked", SOL_TYPE_WATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
sol_watch_init (SolWatch *self)
{
}

SolWatch *
sol_watch_get (SolWorkbench *workbench)
{
  SolWatch *self = sol_workbench_lookup (workbench, "watch");

  if (self != NULL)
    return self;
  self = g_object_new (SOL_TYPE_WATCH, NULL);
  self->document = g_object_ref (sol_workbench_get_document (workbench));
  self->closing = g_object_ref (sol_workbench_get_cancellable (workbench));
  sol_workbench_keep (workbench, "watch", self, g_object_unref);
  g_signal_connect_object (self->document, "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  on_changed (self);
  return self;
}
