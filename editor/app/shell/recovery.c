/* Copies of unsaved work, kept where they outlive a crash. */
#include "editor/app/shell/recovery.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#include "io/format.h"

#define SCENARIO_FILE "scenario.xml"
#define ORIGIN_FILE "origin"
#define ORIGIN_FORMAT "(^ay^ay^ay)"
#define ORIGIN_TYPE G_VARIANT_TYPE ("(ayayay)")

struct _SolRecovery
{
  char *folder;
  int latest_request; /* atomic */

  GMutex mutex; /* guards the folder's contents, and `lock` */
  int lock;     /* the open folder, or -1 */
};

typedef struct
{
  SolRecovery *recovery;
  int request;
  SolScenario scenario;
  SolOrigin origin;
} Write;

static char *
recovery_root (void)
{
  return g_build_filename (g_get_user_state_dir (), "solstice", "recovery", NULL);
}

static SolRecovery *
recovery_named (const char *name)
{
  SolRecovery *self = g_atomic_rc_box_new0 (SolRecovery);
  g_autofree char *root = recovery_root ();

  self->folder = g_build_filename (root, name, NULL);
  self->lock = -1;
  g_mutex_init (&self->mutex);
  return self;
}

SolRecovery *
sol_recovery_new (void)
{
  g_autofree char *name = g_uuid_string_random ();

  return recovery_named (name);
}

static void
unlock_folder (SolRecovery *self)
{
  if (self->lock >= 0)
    g_close (self->lock, NULL);
  self->lock = -1;
}

static gboolean
lock_folder (SolRecovery *self)
{
  self->lock = g_open (self->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
  if (self->lock >= 0 && flock (self->lock, LOCK_EX | LOCK_NB) != 0)
    unlock_folder (self);
  return self->lock >= 0;
}

static void
recovery_clear (gpointer data)
{
  SolRecovery *self = data;

  unlock_folder (self);
  g_mutex_clear (&self->mutex);
  g_free (self->folder);
}

void
sol_recovery_unref (SolRecovery *self)
{
  g_atomic_rc_box_release_full (self, recovery_clear);
}

static const char *
or_empty (const char *text)
{
  return text != NULL ? text : "";
}

/* A GVariant, because a path need not be UTF-8. */
static gboolean
write_origin (SolRecovery *self, const SolOrigin *origin, GError **error)
{
  g_autofree char *path = g_build_filename (self->folder, ORIGIN_FILE, NULL);
  g_autoptr (GVariant) value =
      g_variant_ref_sink (g_variant_new (ORIGIN_FORMAT, or_empty (origin->path),
                                         or_empty (origin->checksum), or_empty (origin->imported)));
  g_autoptr (GBytes) bytes = g_variant_get_data_as_bytes (value);

  return sol_file_save (path, bytes, error);
}

static char *
dup_unless_empty (const char *text)
{
  return *text != '\0' ? g_strdup (text) : NULL;
}

static SolOrigin
read_origin (SolRecovery *self)
{
  g_autofree char *file = g_build_filename (self->folder, ORIGIN_FILE, NULL);
  g_autoptr (GBytes) bytes = sol_file_load (file, NULL);
  g_autoptr (GVariant) value = NULL;
  const char *path, *checksum, *imported;

  if (bytes == NULL)
    return (SolOrigin){ 0 };
  value = g_variant_ref_sink (g_variant_new_from_bytes (ORIGIN_TYPE, bytes, FALSE));
  g_variant_get (value, "(^&ay^&ay^&ay)", &path, &checksum, &imported);
  return (SolOrigin){ dup_unless_empty (path), dup_unless_empty (checksum),
                      dup_unless_empty (imported) };
}

static Write *
write_new (SolRecovery *self, const SolScenario *scenario, const SolOrigin *origin)
{
  Write *write = g_new (Write, 1);

  write->recovery = g_atomic_rc_box_acquire (self);
  write->request = g_atomic_int_add (&self->latest_request, 1) + 1;
  write->scenario = *scenario;
  write->origin = sol_origin_copy (origin);
  return write;
}

static void
write_free (gpointer data)
{
  Write *write = data;

  sol_recovery_unref (write->recovery);
  sol_origin_clear (&write->origin);
  g_free (write);
}

static gboolean
write_copy (const Write *write, GError **error)
{
  SolRecovery *self = write->recovery;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  g_autofree char *path = g_build_filename (self->folder, SCENARIO_FILE, NULL);

  if (write->request != g_atomic_int_get (&self->latest_request))
    return TRUE;

  /* Someone may have emptied the state folder. If this fails, so does the write, and says why. */
  if (self->lock < 0 || !g_file_test (self->folder, G_FILE_TEST_IS_DIR))
    {
      unlock_folder (self);
      g_mkdir_with_parents (self->folder, 0700);
      lock_folder (self);
    }
  return write_origin (self, &write->origin, error)
         && sol_write_file (path, &write->scenario, NULL, NULL, error);
}

static void
write_on_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;

  if (write_copy (data, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
sol_recovery_write_async (SolRecovery *self, const SolScenario *scenario, const SolOrigin *origin,
                          GCancellable *cancellable, GAsyncReadyCallback done, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, done, data);

  g_task_set_task_data (task, write_new (self, scenario, origin), write_free);
  g_task_run_in_thread (task, write_on_thread);
}

void
sol_recovery_refresh (SolRecovery *self, const SolScenario *scenario, const SolOrigin *origin)
{
  Write *write = write_new (self, scenario, origin);
  gboolean exists;

  g_mutex_lock (&self->mutex);
  exists = self->lock >= 0;
  g_mutex_unlock (&self->mutex);
  if (exists)
    write_copy (write, NULL);
  write_free (write);
}

/* The scenario goes first: a kill in between then leaves nothing that looks like lost work. */
static void
remove_folder (const char *folder)
{
  g_autofree char *scenario = g_build_filename (folder, SCENARIO_FILE, NULL);
  g_autoptr (GDir) entries = NULL;
  const char *name;

  g_unlink (scenario);
  entries = g_dir_open (folder, 0, NULL);
  while (entries != NULL && (name = g_dir_read_name (entries)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      g_unlink (path);
    }
  g_rmdir (folder);
}

void
sol_recovery_remove (SolRecovery *self)
{
  g_autoptr (GMutexLocker) locker = NULL;

  g_atomic_int_inc (&self->latest_request);
  locker = g_mutex_locker_new (&self->mutex);
  if (self->lock >= 0)
    remove_folder (self->folder);
  unlock_folder (self);
}

GPtrArray *
sol_recovery_find_lost (void)
{
  GPtrArray *lost = g_ptr_array_new_with_free_func ((GDestroyNotify) sol_recovery_unref);
  g_autofree char *root = recovery_root ();
  g_autoptr (GDir) entries = g_dir_open (root, 0, NULL);
  const char *name;

  while (entries != NULL && (name = g_dir_read_name (entries)) != NULL)
    {
      g_autoptr (SolRecovery) recovery = recovery_named (name);
      g_autofree char *scenario = g_build_filename (recovery->folder, SCENARIO_FILE, NULL);

      if (!g_uuid_string_is_valid (name) || !lock_folder (recovery))
        continue;
      if (g_file_test (scenario, G_FILE_TEST_EXISTS))
        g_ptr_array_add (lost, g_steal_pointer (&recovery));
      else
        sol_recovery_remove (recovery);
    }
  return lost;
}

gboolean
sol_recovery_read (SolRecovery *self, SolScenario *scenario, SolOrigin *origin, GError **error)
{
  g_autofree char *path = g_build_filename (self->folder, SCENARIO_FILE, NULL);

  if (!sol_read_file (path, NULL, scenario, NULL, error))
    return FALSE;
  *origin = read_origin (self);
  return TRUE;
}
