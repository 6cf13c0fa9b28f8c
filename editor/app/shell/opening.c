/* Bringing a scenario into a window: from a file of any format, or from lost work. */
#include "editor/app/shell/opening.h"

#include <glib/gi18n-lib.h>

#include "editor/app/shell/game-copy.h"
#include "editor/app/shell/paths.h"
#include "editor/app/shell/saving.h"
#include "editor/app/shell/window.h"
#include "editor/app/widgets/dialogs.h"
#include "editor/app/widgets/widgets.h"
#include "io/format.h"

/* One file on its way in. Each dialog on that way holds a reference. */
typedef struct
{
  SolWorkbench *workbench;
  char *path;
  guint save;
  SolScenarioFunc taker; /* who gets the scenario, if not the document */
  gpointer taker_data;

  SolScenario scenario;
  SolOrigin origin;
  SolReport *report;
  GError *error;
} Opening;

static Opening *
opening_new (SolWorkbench *workbench, const char *path)
{
  Opening *opening = g_rc_box_new0 (Opening);

  opening->workbench = workbench;
  opening->path = g_canonicalize_filename (path, NULL);
  return opening;
}

static void
forget_result (Opening *opening)
{
  sol_origin_clear (&opening->origin);
  g_clear_pointer (&opening->report, sol_report_free);
  g_clear_error (&opening->error);
}

static void
opening_clear (gpointer opening)
{
  forget_result (opening);
  g_free (((Opening *) opening)->path);
}

static void
opening_unref (gpointer opening)
{
  g_rc_box_release_full (opening, opening_clear);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Opening, opening_unref)

static gboolean
is_shipped (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *shipped = sol_data_path ("scenarios");

  return sol_file_is_same (folder, shipped);
}

/* XML inside a zip is an import too: Save must not put plain XML in the archive's place. */
static SolOrigin
origin_of (const Opening *opening, GBytes *contents)
{
  if (opening->report->format != &sol_format_xml
      || sol_format_for_path (opening->path) != &sol_format_xml)
    return (SolOrigin){ .imported = g_strdup (opening->path) };
  if (is_shipped (opening->path))
    return (SolOrigin){ 0 };
  return (SolOrigin){ .path = g_strdup (opening->path),
                      .checksum = sol_origin_checksum (contents) };
}

static SolReadOptions
read_options (const Opening *opening)
{
  SolWorkbench *workbench = opening->workbench;
  SolReadOptions options = { .game = sol_game_copy_path (), .save = opening->save };

  if (workbench != NULL && sol_workbench_get_page (workbench) != SOL_PAGE_START)
    options.open = sol_workbench_get_scenario (workbench);
  return options;
}

static gboolean
read_file (Opening *opening)
{
  const SolReadOptions options = read_options (opening);
  g_autoptr (GBytes) contents = NULL;

  forget_result (opening);
  opening->report = sol_report_new ();
  contents = sol_file_load (opening->path, &opening->error);
  if (contents == NULL
      || !sol_read_bytes (contents, opening->path, &options, &opening->scenario, opening->report,
                          &opening->error))
    return FALSE;
  opening->origin = origin_of (opening, contents);
  return TRUE;
}

static void
enter (SolWorkbench *workbench, gpointer data)
{
  Opening *opening = data;
  g_autofree char *name = g_filename_display_basename (opening->path);
  g_autofree char *heading = g_strdup_printf (_ ("Opened “%s”"), name);
  g_autoptr (GPtrArray) news = g_ptr_array_new ();

  if (opening->taker != NULL)
    opening->taker (workbench, &opening->scenario, opening->taker_data);
  else
    sol_session_start (sol_session_get (workbench), &opening->scenario, &opening->origin);
  if (opening->report->format->needs_game)
    sol_notice_game_copy (opening->path);
  g_ptr_array_extend (news, opening->report->losses, NULL, NULL);
  g_ptr_array_extend (news, opening->report->notes, NULL, NULL);
  if (news->len > 0)
    sol_dialog_list (sol_tell (workbench, heading, NULL), news);
}

static void proceed (Opening *opening);

static void
read_again (Opening *opening)
{
  read_file (opening);
  proceed (opening);
}

static AdwMessageDialog *
ask (Opening *opening, const char *heading, const char *body, const SolAnswer *answers,
     void (*on_answer) (AdwMessageDialog *, const char *, Opening *))
{
  AdwMessageDialog *dialog = sol_ask (opening->workbench, heading, body, answers);

  g_object_set_data_full (G_OBJECT (dialog), "opening", g_rc_box_acquire (opening), opening_unref);
  g_signal_connect (dialog, "response", G_CALLBACK (on_answer), opening);
  return dialog;
}

static void
on_save_chosen (AdwMessageDialog *dialog, const char *answer, Opening *opening)
{
  if (!g_str_equal (answer, "open"))
    return;
  opening->save =
      gtk_drop_down_get_selected (GTK_DROP_DOWN (adw_message_dialog_get_extra_child (dialog))) + 1;
  read_again (opening);
}

static void
ask_which_save (Opening *opening)
{
  static const SolAnswer answers[] = {
    { "cancel", N_ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "open", N_ ("_Open"), ADW_RESPONSE_SUGGESTED },
    { 0 },
  };
  GtkStringList *saves = gtk_string_list_new (NULL);
  GtkWidget *list = gtk_drop_down_new (G_LIST_MODEL (saves), NULL);

  for (guint i = 0; i < opening->report->choices->len; i++)
    gtk_string_list_append (saves, opening->report->choices->pdata[i]);
  sol_set_accessible_name (list, _ ("World to open"));
  adw_message_dialog_set_extra_child (
      ask (opening, _ ("Which World?"), _ ("The file holds several."), answers, on_save_chosen),
      list);
}

static void
on_game_found (SolWorkbench *workbench, const char *path, gpointer opening)
{
  read_again (opening);
}

static void
on_game_wanted (AdwMessageDialog *dialog, const char *answer, Opening *opening)
{
  if (g_str_equal (answer, "choose"))
    sol_choose_game_copy (opening->workbench, on_game_found, g_rc_box_acquire (opening),
                          opening_unref);
}

static void
ask_for_game (Opening *opening)
{
  static const SolAnswer answers[] = {
    { "cancel", N_ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "choose", N_ ("Choose My _Copy…"), ADW_RESPONSE_SUGGESTED },
    { 0 },
  };

  ask (
      opening, _ ("This Is a Saved Game"),
      _ ("It has no names and few domains. Choose the copy of the game that it was saved in, or open that scenario first."),
      answers, on_game_wanted);
}

static void
proceed (Opening *opening)
{
  if (g_error_matches (opening->error, SOL_IO_ERROR, SOL_IO_ERROR_CHOOSE))
    ask_which_save (opening);
  else if (g_error_matches (opening->error, SOL_IO_ERROR, SOL_IO_ERROR_NEEDS_GAME))
    ask_for_game (opening);
  else if (opening->error != NULL)
    sol_workbench_show_error (opening->workbench, _ ("Could Not Open the File"), opening->error);
  else if (opening->taker != NULL)
    enter (opening->workbench, opening);
  else
    sol_ask_before_discarding (opening->workbench, enter, g_rc_box_acquire (opening),
                               opening_unref);
}

/* Brings forward a window, other than EXCEPT, whose own file is PATH. */
static gboolean
present_owner (GtkApplication *application, const char *path, GtkWindow *except)
{
  for (const GList *item = gtk_application_get_windows (application); item != NULL;
       item = item->next)
    if (SOL_IS_WINDOW (item->data) && item->data != except)
      {
        const char *own =
            sol_session_get_origin (sol_session_get (sol_window_get_workbench (item->data)))->path;

        if (own != NULL && sol_file_is_same (own, path))
          {
            gtk_window_present (item->data);
            return TRUE;
          }
      }
  return FALSE;
}

void
sol_open_path (SolWorkbench *workbench, const char *path)
{
  GtkWindow *window = sol_workbench_get_window (workbench);
  g_autoptr (Opening) opening = opening_new (workbench, path);

  if (!present_owner (gtk_window_get_application (window), path, window))
    read_again (opening);
}

void
sol_workbench_read_file (SolWorkbench *self, const char *path, SolScenarioFunc done, gpointer data)
{
  g_autoptr (Opening) opening = opening_new (self, path);

  opening->taker = done;
  opening->taker_data = data;
  read_again (opening);
}

const char *
sol_local_path (SolWorkbench *workbench, GFile *file)
{
  const char *path = g_file_peek_path (file);

  if (path == NULL)
    sol_tell (workbench, _ ("The File Is Not on This Computer"),
              _ ("Solstice works with local files. Copy it to a folder here first."));
  return path;
}

void
sol_open_file (SolWorkbench *workbench, GFile *file)
{
  const char *path = sol_local_path (workbench, file);

  if (path != NULL)
    sol_open_path (workbench, path);
}

static SolWorkbench *
show_window (GtkApplication *application, const SolScenario *scenario)
{
  SolWindow *window = sol_window_new (application, scenario);

  gtk_window_present (GTK_WINDOW (window));
  return sol_window_get_workbench (window);
}

/* The file is read first, so that the window is built once, for the right scenario. */
void
sol_open_in_own_window (GtkApplication *application, GFile *file)
{
  const char *path = g_file_peek_path (file);
  g_autoptr (Opening) opening = NULL;

  if (path == NULL)
    {
      sol_open_file (show_window (application, NULL), file);
      return;
    }
  if (present_owner (application, path, NULL))
    return;
  opening = opening_new (NULL, path);
  if (read_file (opening))
    {
      opening->workbench = show_window (application, &opening->scenario);
      enter (opening->workbench, opening);
      return;
    }
  opening->workbench = show_window (application, NULL);
  proceed (opening);
}

void
sol_open_unsaved (SolWorkbench *workbench, const SolScenario *scenario)
{
  if (sol_document_is_modified (sol_workbench_get_document (workbench))
      || sol_session_get_origin (sol_session_get (workbench))->path != NULL)
    workbench =
        show_window (gtk_window_get_application (sol_workbench_get_window (workbench)), scenario);
  sol_session_start (sol_session_get (workbench), scenario, NULL);
  sol_document_mark_unsaved (sol_workbench_get_document (workbench));
}

static gboolean
is_on_disk (const SolScenario *scenario, const char *path)
{
  g_autoptr (SolScenario) saved = g_new (SolScenario, 1);

  return path != NULL && sol_read_file (path, NULL, saved, NULL, NULL)
         && sol_scenario_equal (saved, scenario);
}

/* A copy that cannot be read, such as a newer Solstice's, is left for one that can. */
static gboolean
recover (GtkApplication *application, SolRecovery *lost)
{
  g_autoptr (SolRecovery) recovery = lost;
  g_autoptr (SolScenario) scenario = g_new (SolScenario, 1);
  g_auto (SolOrigin) origin = { 0 };
  g_autoptr (GError) error = NULL;

  if (!sol_recovery_read (recovery, scenario, &origin, &error))
    {
      g_printerr ("%s\n", error->message);
      return FALSE;
    }
  if (is_on_disk (scenario, origin.path))
    {
      sol_recovery_remove (recovery);
      return FALSE;
    }
  sol_session_resume (sol_session_get (show_window (application, scenario)),
                      g_steal_pointer (&recovery), &origin);
  return TRUE;
}

guint
sol_open_recovered (GtkApplication *application)
{
  g_autoptr (GPtrArray) lost = sol_recovery_find_lost ();
  guint count = 0;

  while (lost->len > 0)
    count += recover (application, g_ptr_array_steal_index (lost, 0)) ? 1 : 0;
  return count;
}
