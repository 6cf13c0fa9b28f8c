/* Whole files in and out. */
#include "io/file.h"

#include "io/fail.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

G_DEFINE_QUARK (sol_io_error, sol_io_error)

GBytes *
sol_file_load (const char *path, GError **error)
{
  /* Not g_file_get_contents(), which has no limit and would read a device for ever. */
  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *data = g_malloc (SOL_MAX_INPUT + 1);
  FILE *file = g_fopen (path, "rb");
  const gsize length = file != NULL ? fread (data, 1, SOL_MAX_INPUT + 1, file) : 0;
  const int failure = file == NULL || ferror (file) ? errno : 0;

  if (file != NULL)
    fclose (file);
  if (failure != 0)
    {
      sol_fail (error, SOL_IO_ERROR_FAILED, _ ("%s: cannot be read: %s"), name,
                g_strerror (failure));
      return NULL;
    }
  if (length > SOL_MAX_INPUT)
    {
      sol_fail (
          error, SOL_IO_ERROR_TOO_BIG,
          _ ("%s: is over 16 MiB, far more than any world needs; check that it is the right file"),
          name);
      return NULL;
    }
  data[length] = '\0';
  return g_bytes_new_take (g_realloc (g_steal_pointer (&data), length + 1), length);
}

/* GLib's own message speaks of a temporary file, which the author has never heard of. */
static const char *
explain (const GError *failure)
{
  switch (failure->code)
    {
    case G_FILE_ERROR_NOSPC:
      return _ ("The disk is full. Make room, or use another disk.");
    case G_FILE_ERROR_ACCES:
    case G_FILE_ERROR_PERM:
    case G_FILE_ERROR_ROFS:
      return _ ("Its folder is read-only. Use another folder.");
    case G_FILE_ERROR_NOENT:
    case G_FILE_ERROR_NOTDIR:
      return _ ("Its folder does not exist. Make it, or use another folder.");
    default:
      return failure->message;
    }
}

bool
sol_file_save (const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *real = realpath (path, NULL);
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GError) failure = NULL;
  const char *target = real != NULL ? real : path;
  GStatBuf old;
  const bool exists = g_stat (target, &old) == 0;
  const int mode = exists ? (int) (old.st_mode & 07777) : 0666;
  gsize length;
  const char *data = g_bytes_get_data (bytes, &length);

  /* Replacing by rename would get round a file's own protection, or put a file in a device's place.
   */
  if (exists && (!S_ISREG (old.st_mode) || g_access (target, W_OK) != 0))
    return sol_fail (error, SOL_IO_ERROR_FAILED,
                     _ ("%s: is read-only or not a plain file; save under another name"), name);
  if (!g_file_set_contents_full (target, data, (gssize) length,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, mode,
                                 &failure))
    return sol_fail (error, SOL_IO_ERROR_FAILED,
                     _ ("%s: was not saved, and nothing was changed. %s"), name, explain (failure));
  if (exists)
    g_chmod (target, old.st_mode & 07777);
  return true;
}

bool
sol_file_save_text (const char *path, const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return sol_file_save (path, bytes, error);
}

bool
sol_file_is_same (const char *a, const char *b)
{
  GStatBuf first;
  GStatBuf second;

  return g_stat (a, &first) == 0 && g_stat (b, &second) == 0 && first.st_dev == second.st_dev
         && first.st_ino == second.st_ino;
}

bool
sol_has_extension (const char *path, const char *extension)
{
  const char *dot = strrchr (path, '.');

  return dot != NULL && g_ascii_strcasecmp (dot + 1, extension) == 0;
}
