/* The tie between a window's document and the disk: its file, which it watches, and its autosave.
 */
#include "editor/app/shell/session.h"

#include <glib/gi18n-lib.h>

#include "editor/app/shell/game-copy.h"
#include "editor/app/shell/paths.h"
#include "editor/app/shell/settings.h"
#include "io/tiled/tmx.h"

/* Counted from the first edit that has no copy, so that steady work cannot put it off. */
#define AUTOSAVE_MILLISECONDS 1000

/* Programs save in several steps, and only the outcome is news. */
#define SETTLE_MILLISECONDS 150

#define MAX_STEM_CHARACTERS 60

struct _SolSession
{
  GObject parent_instance;

  SolWorkbench *workbench;
  SolDocument *document;
  SolOrigin origin;
  SolNotice notice;

  GFileMonitor *monitor;
  guint look_source;

  SolRecovery *recovery;
  guint autosave_source;
  gboolean told_of_no_autosave;
};

G_DEFINE_FINAL_TYPE (SolSession, sol_session, G_TYPE_OBJECT)

static void
set_notice (SolSession *self, SolNotice notice)
{
  self->notice = notice;
  g_signal_emit_by_name (self, "changed");
}

const SolOrigin *
sol_session_get_origin (SolSession *self)
{
  return &self->origin;
}

SolNotice
sol_session_get_notice (SolSession *self)
{
  return self->notice;
}

void
sol_session_dismiss_notice (SolSession *self)
{
  set_notice (self, SOL_NOTICE_NONE);
}

static const char *
any_file (SolSession *self)
{
  return self->origin.path != NULL ? self->origin.path : self->origin.imported;
}

char *
sol_session_dup_name (SolSession *self)
{
  const char *title = sol_document_get_scenario (self->document)->title;

  if (any_file (self) != NULL)
    return g_filename_display_basename (any_file (self));
  return g_strdup (*title != '\0' ? title : _ ("Untitled"));
}

char *
sol_session_dup_place (SolSession *self)
{
  g_autofree char *folder = NULL;

  if (self->origin.path == NULL)
    return g_strdup (self->origin.imported != NULL ? _ ("Imported, and not saved yet")
                                                   : _ ("Not saved yet"));
  folder = g_path_get_dirname (self->origin.path);
  return sol_display_path (folder);
}

char *
sol_session_dup_stem (SolSession *self)
{
  g_autofree char *name = sol_session_dup_name (self);
  char *dot = strrchr (name, '.');

  if (any_file (self) != NULL && dot != NULL && dot != name)
    *dot = '\0';
  g_strdelimit (name, "/\n\t", '-');
  return g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), MAX_STEM_CHARACTERS));
}

GFile *
sol_session_dup_folder (SolSession *self)
{
  g_autofree char *folder = any_file (self) != NULL ? g_path_get_dirname (any_file (self)) : NULL;

  return folder != NULL ? g_file_new_for_path (folder) : NULL;
}

gboolean
sol_session_is_stale (SolSession *self)
{
  g_autoptr (GBytes) contents = NULL;
  g_autofree char *checksum = NULL;

  if (self->origin.path == NULL || !g_file_test (self->origin.path, G_FILE_TEST_EXISTS))
    return FALSE;
  contents = sol_file_load (self->origin.path, NULL);
  checksum = contents != NULL ? sol_origin_checksum (contents) : NULL;
  return g_strcmp0 (checksum, self->origin.checksum) != 0;
}

static void
look_at_file (gpointer data)
{
  SolSession *self = data;

  self->look_source = 0;
  if (!g_file_test (self->origin.path, G_FILE_TEST_EXISTS))
    {
      sol_document_mark_unsaved (self->document);
      set_notice (self, SOL_NOTICE_DELETED);
    }
  else if (sol_session_is_stale (self))
    {
      set_notice (self, SOL_NOTICE_CHANGED_ON_DISK);
    }
  else if (self->notice == SOL_NOTICE_DELETED || self->notice == SOL_NOTICE_CHANGED_ON_DISK)
    {
      set_notice (self, SOL_NOTICE_NONE);
    }
}

static void
on_file_event (SolSession *self)
{
  g_clear_handle_id (&self->look_source, g_source_remove);
  self->look_source = g_timeout_add_once (SETTLE_MILLISECONDS, look_at_file, self);
}

static void
stop_watching (SolSession *self)
{
  g_clear_handle_id (&self->look_source, g_source_remove);
  if (self->monitor != NULL)
    g_file_monitor_cancel (self->monitor);
  g_clear_object (&self->monitor);
}

static void
start_watching (SolSession *self)
{
  g_autofree char *target = realpath (self->origin.path, NULL);
  g_autoptr (GFile) file = g_file_new_for_path (target != NULL ? target : self->origin.path);

  self->monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_object (self->monitor, "changed", G_CALLBACK (on_file_event), self,
                             G_CONNECT_SWAPPED);
}

static void
set_origin (SolSession *self, const SolOrigin *origin)
{
  const SolOrigin copy = origin != NULL ? sol_origin_copy (origin) : (SolOrigin){ 0 };

  stop_watching (self);
  sol_origin_clear (&self->origin);
  self->origin = copy;
  if (copy.path != NULL)
    start_watching (self);
  if (any_file (self) != NULL)
    sol_settings_add_recent (any_file (self));
  set_notice (self, SOL_NOTICE_NONE);
}

void
sol_session_start (SolSession *self, const SolScenario *scenario, const SolOrigin *origin)
{
  sol_workbench_show_page (self->workbench, SOL_PAGE_EDITOR);
  if (!sol_scenario_equal (scenario, sol_document_get_scenario (self->document))
      || sol_document_get_n_steps (self->document) > 0)
    sol_document_replace (self->document, scenario);
  sol_document_mark_saved (self->document);
  set_origin (self, origin);
}

void
sol_session_resume (SolSession *self, SolRecovery *recovery, const SolOrigin *origin)
{
  sol_recovery_unref (self->recovery);
  self->recovery = recovery;
  set_origin (self, origin);
  sol_document_mark_unsaved (self->document);
  set_notice (self, SOL_NOTICE_RECOVERED);
}

static void
on_autosaved (GObject *source, GAsyncResult *result, gpointer data)
{
  SolSession *self = data;
  g_autoptr (GError) error = NULL;

  if (g_task_propagate_boolean (G_TASK (result), &error))
    {
      if (self->notice == SOL_NOTICE_NO_AUTOSAVE)
        set_notice (self, SOL_NOTICE_NONE);
    }
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED) && !self->told_of_no_autosave)
    {
      g_message ("%s", error->message);
      self->told_of_no_autosave = TRUE;
      set_notice (self, SOL_NOTICE_NO_AUTOSAVE);
    }
}

static void
autosave (gpointer data)
{
  SolSession *self = data;

  self->autosave_source = 0;
  sol_recovery_write_async (self->recovery, sol_document_get_scenario (self->document),
                            &self->origin, sol_workbench_get_cancellable (self->workbench),
                            on_autosaved, self);
}

static void
drop_autosave (SolSession *self)
{
  g_clear_handle_id (&self->autosave_source, g_source_remove);
  sol_recovery_remove (self->recovery);
}

static void
schedule_autosave (SolSession *self)
{
  if (!sol_document_is_modified (self->document))
    drop_autosave (self);
  else if (self->autosave_source == 0)
    self->autosave_source = g_timeout_add_once (AUTOSAVE_MILLISECONDS, autosave, self);
}

static void
match_file (SolSession *self, const char *path, GBytes *contents)
{
  g_auto (SolOrigin) origin = { g_strdup (path), sol_origin_checksum (contents),
                                g_strdup (self->origin.imported) };

  sol_document_mark_saved (self->document);
  set_origin (self, &origin);
}

gboolean
sol_session_reload (SolSession *self, GError **error)
{
  g_autoptr (GBytes) contents = sol_file_load (self->origin.path, error);
  g_autoptr (SolScenario) scenario = g_new (SolScenario, 1);

  if (contents == NULL
      || !sol_read_bytes (contents, self->origin.path, NULL, scenario, NULL, error))
    return FALSE;
  sol_workbench_tool_cancel (self->workbench);
  sol_document_edit_exactly (self->document, _ ("Reload"), scenario);
  match_file (self, self->origin.path, contents);
  return TRUE;
}

static gboolean
may_write (SolSession *self, const char *path, GError **error)
{
  const char *const precious[] = { self->origin.imported, sol_game_copy_path () };

  for (gsize i = 0; i < G_N_ELEMENTS (precious); i++)
    if (precious[i] != NULL && sol_file_is_same (path, precious[i]))
      {
        g_set_error (
            error, SOL_IO_ERROR, SOL_IO_ERROR_REFUSED,
            _ ("%s is not a Solstice scenario, and saving would destroy it. Choose another name."),
            path);
        return FALSE;
      }
  return TRUE;
}

/* A map back from Tiled is often saved over the scenario that it came from. */
static void
keep_private_parts (SolSession *self, const char *path)
{
  g_autoptr (SolScenario) scenario = sol_scenario_copy (sol_document_get_scenario (self->document));

  if (self->origin.path == NULL && self->origin.imported != NULL
      && sol_tmx_keep_private (scenario, self->origin.imported, path))
    sol_document_edit_exactly (self->document, _ ("Keep the Notes"), scenario);
}

gboolean
sol_session_save (SolSession *self, const char *path, GError **error)
{
  const SolWriteOptions options = { .format = &sol_format_xml };
  g_autoptr (GBytes) contents = NULL;

  if (!may_write (self, path, error))
    return FALSE;
  keep_private_parts (self, path);

  /* Or a kill just after the save would bring back an older copy as if it were newer work. */
  sol_recovery_refresh (self->recovery, sol_document_get_scenario (self->document), &self->origin);
  schedule_autosave (self);

  contents =
      sol_write_bytes (path, sol_document_get_scenario (self->document), &options, NULL, error);
  if (contents == NULL || !sol_file_save (path, contents, error))
    return FALSE;
  match_file (self, path, contents);
  return TRUE;
}

/* A window closes only when its work is saved or given up. */
static void
on_window_closed (SolSession *self)
{
  stop_watching (self);
  drop_autosave (self);
}

void
sol_session_install (SolWorkbench *workbench)
{
  SolSession *self = g_object_new (SOL_TYPE_SESSION, NULL);

  self->workbench = workbench;
  self->document = sol_workbench_get_document (workbench);
  g_signal_connect_object (self->document, "history-changed", G_CALLBACK (schedule_autosave), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (sol_workbench_get_cancellable (workbench), "cancelled",
                           G_CALLBACK (on_window_closed), self, G_CONNECT_SWAPPED);
  sol_workbench_keep (workbench, "session", self, g_object_unref);
}

SolSession *
sol_session_get (SolWorkbench *workbench)
{
  return sol_workbench_lookup (workbench, "session");
}

static void
sol_session_finalize (GObject *object)
{
  SolSession *self = SOL_SESSION (object);

  sol_origin_clear (&self->origin);
  sol_recovery_unref (self->recovery);
  G_OBJECT_CLASS (sol_session_parent_class)->finalize (object);
}

static void
sol_session_class_init (SolSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sol_session_finalize;
  g_signal_new ("changed", SOL_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
sol_session_init (SolSession *self)
{
  self->recovery = sol_recovery_new ();
}
