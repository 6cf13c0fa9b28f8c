/* Save and Save As, and the questions that keep work from being lost. */
#include "editor/app/shell/saving.h"

#include <glib/gi18n-lib.h>

#include "editor/app/widgets/dialogs.h"

/* One attempt to save. Each dialog on its way holds a reference. */
typedef struct
{
  SolWorkbench *workbench;
  SolNextFunc next; /* may be NULL */
  gpointer data;
  GDestroyNotify destroy;
} Attempt;

static Attempt *
attempt_new (SolWorkbench *workbench, SolNextFunc next, gpointer data, GDestroyNotify destroy)
{
  Attempt attempt = { workbench, next, data, destroy };

  return g_rc_box_dup (sizeof attempt, &attempt);
}

static void
attempt_clear (gpointer data)
{
  Attempt *attempt = data;

  if (attempt->destroy != NULL)
    attempt->destroy (attempt->data);
}

static void
attempt_unref (gpointer attempt)
{
  g_rc_box_release_full (attempt, attempt_clear);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Attempt, attempt_unref)

static void on_answer (Attempt *attempt, const char *answer);

static void
ask (Attempt *attempt, const char *heading, const char *body, const SolAnswer *answers)
{
  AdwMessageDialog *dialog = sol_ask (attempt->workbench, heading, body, answers);

  g_object_set_data_full (G_OBJECT (dialog), "attempt", g_rc_box_acquire (attempt), attempt_unref);
  g_signal_connect_swapped (dialog, "response", G_CALLBACK (on_answer), attempt);
}

static void
go_on (Attempt *attempt)
{
  if (attempt->next != NULL)
    attempt->next (attempt->workbench, attempt->data);
}

static void
write_to (SolWorkbench *workbench, const char *path, gpointer attempt)
{
  static const SolAnswer answers[] = {
    { "cancel", N_ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "save-as", N_ ("Save _Elsewhere…"), ADW_RESPONSE_SUGGESTED },
    { 0 },
  };
  g_autoptr (GError) error = NULL;
  g_autofree char *body = NULL;

  if (sol_session_save (sol_session_get (workbench), path, &error))
    {
      go_on (attempt);
      return;
    }
  body = g_strdup_printf (_ ("%s\n\nYour work is still in the window."), error->message);
  ask (attempt, _ ("Could Not Save"), body, answers);
}

static const char *
own_path (Attempt *attempt)
{
  return sol_session_get_origin (sol_session_get (attempt->workbench))->path;
}

static void
save_as (Attempt *attempt)
{
  g_autofree char *stem = sol_workbench_dup_file_stem (attempt->workbench);
  g_autofree char *name = g_strconcat (stem, ".xml", NULL);
  const SolFileRequest request = { _ ("Save the Scenario"), name, _ ("Scenarios"), "xml" };

  sol_workbench_choose_file (attempt->workbench, &request, write_to, g_rc_box_acquire (attempt),
                             attempt_unref);
}

static void
save (Attempt *attempt)
{
  static const SolAnswer answers[] = {
    { "cancel", N_ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "overwrite", N_ ("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE },
    { "save-as", N_ ("Save _As…"), ADW_RESPONSE_SUGGESTED },
    { 0 },
  };

  if (own_path (attempt) == NULL)
    save_as (attempt);
  else if (sol_session_is_stale (sol_session_get (attempt->workbench)))
    ask (
        attempt, _ ("The File Has Changed"),
        _ ("Another program has written to it since it was opened. Saving over it would lose those changes."),
        answers);
  else
    write_to (attempt->workbench, own_path (attempt), attempt);
}

static void
on_answer (Attempt *attempt, const char *answer)
{
  if (g_str_equal (answer, "save"))
    save (attempt);
  else if (g_str_equal (answer, "save-as"))
    save_as (attempt);
  else if (g_str_equal (answer, "overwrite"))
    write_to (attempt->workbench, own_path (attempt), attempt);
  else if (g_str_equal (answer, "discard"))
    go_on (attempt);
}

void
sol_save (SolWorkbench *workbench)
{
  g_autoptr (Attempt) attempt = attempt_new (workbench, NULL, NULL, NULL);

  save (attempt);
}

void
sol_save_as (SolWorkbench *workbench)
{
  g_autoptr (Attempt) attempt = attempt_new (workbench, NULL, NULL, NULL);

  save_as (attempt);
}

void
sol_ask_before_discarding (SolWorkbench *workbench, SolNextFunc next, gpointer data,
                           GDestroyNotify destroy)
{
  static const SolAnswer answers[] = {
    { "cancel", N_ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "discard", N_ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "save", N_ ("_Save"), ADW_RESPONSE_SUGGESTED },
    { 0 },
  };
  g_autoptr (Attempt) attempt = attempt_new (workbench, next, data, destroy);
  g_autofree char *name = sol_session_dup_name (sol_session_get (workbench));
  g_autofree char *body =
      g_strdup_printf (_ ("“%s” has changes that will be lost if they are not saved."), name);

  if (sol_document_is_modified (sol_workbench_get_document (workbench)))
    ask (attempt, _ ("Save Changes?"), body, answers);
  else
    go_on (attempt);
}
