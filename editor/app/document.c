/* The scenario being edited, and its undo history. */
#include "editor/app/document.h"

#include "editor/app/patch.h"

#define NOT_SAVED G_MAXUINT

typedef struct
{
  char *label;
  GBytes *patch;
} Step;

/* The open step joins `steps` only when it closes, so cancelling it keeps what could be redone. */
struct _SolDocument
{
  GObject parent_instance;

  SolScenario *scenario;
  guint64 revision;

  GArray *steps;
  guint n_applied;
  guint saved_position;

  char *open_key; /* NULL while no step is open */
  char *open_label;
  gboolean open_differs;
  SolScenario *step_start;
};

G_DEFINE_FINAL_TYPE (SolDocument, sol_document, G_TYPE_OBJECT)

enum
{
  CHANGED,
  REPLACED,
  HISTORY_CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
step_clear (gpointer data)
{
  Step *step = data;

  g_free (step->label);
  g_bytes_unref (step->patch);
}

static void
announce_change (SolDocument *self)
{
  self->revision++;
  g_signal_emit (self, signals[CHANGED], 0);
  g_signal_emit (self, signals[HISTORY_CHANGED], 0);
}

static void
forget_open_step (SolDocument *self)
{
  g_clear_pointer (&self->open_key, g_free);
  g_clear_pointer (&self->open_label, g_free);
  self->open_differs = FALSE;
}

SolDocument *
sol_document_new (const SolScenario *scenario)
{
  SolDocument *self = g_object_new (SOL_TYPE_DOCUMENT, NULL);

  *self->scenario = *scenario;
  return self;
}

const SolScenario *
sol_document_get_scenario (SolDocument *self)
{
  return self->scenario;
}

SolScenario *
sol_document_draft (SolDocument *self)
{
  return sol_scenario_copy (self->scenario);
}

guint64
sol_document_get_revision (SolDocument *self)
{
  return self->revision;
}

static gboolean
continues_step (SolDocument *self, const char *key)
{
  return key != NULL && g_strcmp0 (key, self->open_key) == 0;
}

/* Brings AFTER into the step that KEY names or, if KEY is NULL, into a step of its own. */
static gboolean
apply (SolDocument *self, const char *label, const char *key, const SolScenario *after)
{
  if (sol_scenario_equal (after, self->scenario))
    return FALSE;

  if (!continues_step (self, key))
    {
      sol_document_close_step (self);
      *self->step_start = *self->scenario;
      self->open_key = g_strdup (key != NULL ? key : "");
      self->open_label = g_strdup (label);
    }
  *self->scenario = *after;
  self->open_differs = !sol_scenario_equal (self->scenario, self->step_start);
  if (key == NULL)
    sol_document_close_step (self);
  announce_change (self);
  return TRUE;
}

gboolean
sol_document_edit (SolDocument *self, const char *label, const SolScenario *after)
{
  return sol_document_edit_merging (self, label, NULL, after);
}

gboolean
sol_document_edit_exactly (SolDocument *self, const char *label, const SolScenario *after)
{
  return apply (self, label, NULL, after);
}

gboolean
sol_document_edit_merging (SolDocument *self, const char *label, const char *key,
                           const SolScenario *after)
{
  g_autoptr (SolScenario) settled = sol_scenario_copy (after);

  sol_scenario_settle (continues_step (self, key) ? self->step_start : self->scenario, settled);
  return apply (self, label, key, settled);
}

const SolScenario *
sol_document_get_step_start (SolDocument *self)
{
  return self->open_key != NULL ? self->step_start : self->scenario;
}

void
sol_document_close_step (SolDocument *self)
{
  if (self->open_differs)
    {
      const Step step = {
        .label = g_steal_pointer (&self->open_label),
        .patch = sol_patch_new (self->step_start, self->scenario, sizeof *self->scenario),
      };

      if (self->saved_position > self->n_applied)
        self->saved_position = NOT_SAVED;
      g_array_set_size (self->steps, self->n_applied);
      g_array_append_val (self->steps, step);
      self->n_applied++;
    }
  forget_open_step (self);
}

gboolean
sol_document_cancel_step (SolDocument *self)
{
  if (self->open_key == NULL)
    return FALSE;
  *self->scenario = *self->step_start;
  forget_open_step (self);
  announce_change (self);
  return TRUE;
}

guint
sol_document_get_n_steps (SolDocument *self)
{
  return self->open_differs ? self->n_applied + 1 : self->steps->len;
}

guint
sol_document_get_position (SolDocument *self)
{
  return self->open_differs ? self->n_applied + 1 : self->n_applied;
}

const char *
sol_document_get_step_label (SolDocument *self, guint step)
{
  g_return_val_if_fail (step < sol_document_get_n_steps (self), NULL);

  if (self->open_differs && step == self->n_applied)
    return self->open_label;
  return g_array_index (self->steps, Step, step).label;
}

static void
toggle_step (SolDocument *self, guint step)
{
  sol_patch_apply (g_array_index (self->steps, Step, step).patch, self->scenario);
}

void
sol_document_go_to (SolDocument *self, guint position)
{
  g_return_if_fail (position <= sol_document_get_n_steps (self));

  sol_document_close_step (self);
  if (position == self->n_applied)
    return;
  while (self->n_applied > position)
    toggle_step (self, --self->n_applied);
  while (self->n_applied < position)
    toggle_step (self, self->n_applied++);
  announce_change (self);
}

gboolean
sol_document_can_undo (SolDocument *self)
{
  return sol_document_get_position (self) > 0;
}

gboolean
sol_document_can_redo (SolDocument *self)
{
  return sol_document_get_position (self) < sol_document_get_n_steps (self);
}

void
sol_document_undo (SolDocument *self)
{
  if (sol_document_can_undo (self))
    sol_document_go_to (self, sol_document_get_position (self) - 1);
}

void
sol_document_redo (SolDocument *self)
{
  if (sol_document_can_redo (self))
    sol_document_go_to (self, sol_document_get_position (self) + 1);
}

gboolean
sol_document_is_modified (SolDocument *self)
{
  return self->open_differs || self->n_applied != self->saved_position;
}

void
sol_document_mark_saved (SolDocument *self)
{
  sol_document_close_step (self);
  self->saved_position = self->n_applied;
  g_signal_emit (self, signals[HISTORY_CHANGED], 0);
}

void
sol_document_mark_unsaved (SolDocument *self)
{
  self->saved_position = NOT_SAVED;
  g_signal_emit (self, signals[HISTORY_CHANGED], 0);
}

void
sol_document_replace (SolDocument *self, const SolScenario *scenario)
{
  forget_open_step (self);
  g_array_set_size (self->steps, 0);
  self->n_applied = self->saved_position = 0;
  *self->scenario = *scenario;
  self->revision++;
  g_signal_emit (self, signals[REPLACED], 0);
  announce_change (self);
}

static void
sol_document_finalize (GObject *object)
{
  SolDocument *self = SOL_DOCUMENT (object);

  forget_open_step (self);
  g_array_unref (self->steps);
  g_free (self->scenario);
  g_free (self->step_start);
  G_OBJECT_CLASS (sol_document_parent_class)->finalize (object);
}

static void
sol_document_class_init (SolDocumentClass *klass)
{
  static const char *const names[N_SIGNALS] = { "changed", "replaced", "history-changed" };

  G_OBJECT_CLASS (klass)->finalize = sol_document_finalize;
  for (guint i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], SOL_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
sol_document_init (SolDocument *self)
{
  self->scenario = g_new0 (SolScenario, 1);
  self->step_start = g_new0 (SolScenario, 1);
  self->revision = 1;
  self->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  g_array_set_clear_func (self->steps, step_clear);
}
