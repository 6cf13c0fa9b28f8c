/* Errors of files and formats, which the outermost reader or writer prefixes with the path. */
#include "io/fail.h"

bool
sol_fail (GError **error, SolIoError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (SOL_IO_ERROR, (int) code, format, arguments));
  va_end (arguments);
  return false;
}

bool
sol_name_the_file (bool ok, const char *path, GError **error)
{
  if (!ok)
    {
      g_autofree char *name = g_filename_display_name (path);
      g_prefix_error (error, "%s: ", name);
    }
  return ok;
}
