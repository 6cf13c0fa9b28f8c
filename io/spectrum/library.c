/* Safe use of libspectrum, whose error handler and TZX writer are global. */
#include "io/spectrum/library.h"

/* The default handler prints for programmers and may abort. Return codes say all we need. */
static libspectrum_error
ignore_message (libspectrum_error code, const char *format, va_list arguments)
{
  return LIBSPECTRUM_ERROR_NONE;
}

GMutexLocker *
sol_libspectrum_lock (void)
{
  static GMutex mutex;
  static bool ready;
  GMutexLocker *locker = g_mutex_locker_new (&mutex);

  if (!ready)
    {
      libspectrum_error_function = ignore_message;
      libspectrum_init ();
      ready = true;
    }
  return locker;
}

bool
sol_libspectrum_would_unpack (GBytes *bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  libspectrum_id_t id;
  libspectrum_class_t class;

  return libspectrum_identify_file_raw (&id, NULL, data, size) == LIBSPECTRUM_ERROR_NONE
         && libspectrum_identify_class (&class, id) == LIBSPECTRUM_ERROR_NONE
         && class == LIBSPECTRUM_CLASS_COMPRESSED;
}

GBytes *
sol_libspectrum_take (libspectrum_byte *buffer, size_t length)
{
  return g_bytes_new_with_free_func (buffer, length, libspectrum_free, buffer);
}
