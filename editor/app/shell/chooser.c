/* Asking for a file. */
#include <glib/gi18n-lib.h>

#include "editor/app/shell/opening.h"
#include "editor/app/shell/session.h"
#include "editor/app/widgets/dialogs.h"

typedef struct
{
  SolWorkbench *workbench;
  GStrv suffixes;
  gboolean saving;
  char *path;

  SolPathFunc chosen;
  gpointer data;
  GDestroyNotify destroy;
} Choice;

static void
choice_free (gpointer data)
{
  Choice *choice = data;

  if (choice->destroy != NULL)
    choice->destroy (choice->data);
  g_object_unref (choice->workbench);
  g_strfreev (choice->suffixes);
  g_free (choice->path);
  g_free (choice);
}

static void
finish (Choice *choice)
{
  if (!g_cancellable_is_cancelled (sol_workbench_get_cancellable (choice->workbench)))
    choice->chosen (choice->workbench, choice->path, choice->data);
}

static gboolean
lacks_suffix (const Choice *choice, const char *path)
{
  const char *dot = strrchr (path, '.');
  g_autofree char *suffix = g_ascii_strdown (dot != NULL ? dot + 1 : "", -1);

  return choice->saving && choice->suffixes[0] != NULL
         && !g_strv_contains ((const char *const *) choice->suffixes, suffix);
}

/* The chooser asked about the name as it was typed, so a completed one needs its own question. */
static void
ask_to_replace (Choice *choice)
{
  static const SolAnswer answers[] = {
    { "cancel", N_ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "replace", N_ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE },
    { 0 },
  };
  g_autofree char *name = g_filename_display_basename (choice->path);
  g_autofree char *body = g_strdup_printf (_ ("A file called “%s” is already there."), name);
  AdwMessageDialog *dialog = sol_ask (choice->workbench, _ ("Replace the File?"), body, answers);

  g_signal_connect_swapped (dialog, "response::replace", G_CALLBACK (finish), choice);
  g_object_set_data_full (G_OBJECT (dialog), "choice", choice, choice_free);
}

/* Takes CHOICE. PATH is NULL if the author cancelled. */
static void
accept (Choice *choice, const char *path)
{
  const gboolean completed = path != NULL && lacks_suffix (choice, path);

  choice->path = completed ? g_strconcat (path, ".", choice->suffixes[0], NULL) : g_strdup (path);
  if (completed && g_file_test (choice->path, G_FILE_TEST_EXISTS))
    {
      ask_to_replace (choice);
      return;
    }
  if (path != NULL)
    finish (choice);
  choice_free (choice);
}

static void
on_response (GtkFileChooser *chooser, int response, Choice *choice)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  accept (choice, file != NULL ? sol_local_path (choice->workbench, file) : NULL);
  g_object_unref (chooser);
}

static void
add_filters (GtkFileChooser *chooser, const char *name, GStrv suffixes)
{
  g_autoptr (GtkFileFilter) ours = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();

  gtk_file_filter_set_name (ours, name);
  for (char **suffix = suffixes; *suffix != NULL; suffix++)
    gtk_file_filter_add_suffix (ours, *suffix);
  gtk_file_chooser_add_filter (chooser, ours);
  gtk_file_filter_set_name (all, _ ("All Files"));
  gtk_file_filter_add_pattern (all, "*");
  gtk_file_chooser_add_filter (chooser, all);
}

static void
show_chooser (Choice *choice, const SolFileRequest *request)
{
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (gtk_file_chooser_native_new (
      request->title, sol_topmost_window (choice->workbench),
      choice->saving ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL));
  g_autoptr (GFile) folder = sol_session_dup_folder (sol_session_get (choice->workbench));

  if (request->filter_name != NULL)
    add_filters (chooser, request->filter_name, choice->suffixes);
  if (folder != NULL)
    gtk_file_chooser_set_current_folder (chooser, folder, NULL);
  if (choice->saving)
    gtk_file_chooser_set_current_name (chooser, request->save_as);
  g_signal_connect (chooser, "response", G_CALLBACK (on_response), choice);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
sol_workbench_choose_file (SolWorkbench *self, const SolFileRequest *request, SolPathFunc chosen,
                           gpointer data, GDestroyNotify destroy)
{
  Choice *choice = g_new (Choice, 1);
  g_autofree char *path = NULL;

  *choice = (Choice){
    .workbench = g_object_ref (self),
    .suffixes = g_strsplit (request->suffixes != NULL ? request->suffixes : "", " ", -1),
    .saving = request->save_as != NULL,
    .chosen = chosen,
    .data = data,
    .destroy = destroy,
  };
  g_signal_emit_by_name (self, "choose-file", request, &path);
  if (path != NULL)
    accept (choice, path);
  else
    show_chooser (choice, request);
}
