/* Safe use of libspectrum, whose error handler and TZX writer are global. */
#pragma once

#include <glib.h>
#include <libspectrum.h>
#include <stdbool.h>
#include <string.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (libspectrum_tape, libspectrum_tape_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (libspectrum_snap, libspectrum_snap_free)

/* Sets the library up on first use. Hold the result, in a g_autoptr, around every call into it. */
GMutexLocker *sol_libspectrum_lock (void);

/* Whether libspectrum would unpack `bytes` by itself, with no limit on their size. Hold the lock.
 */
bool sol_libspectrum_would_unpack (GBytes *bytes);

/* Takes over a buffer that one of the library's writers returned. */
GBytes *sol_libspectrum_take (libspectrum_byte *buffer, size_t length);
