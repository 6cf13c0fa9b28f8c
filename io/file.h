/* Whole files in and out, with the size limit and the atomic write that every format shares. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define SOL_MAX_INPUT ((gsize) 16 * 1024 * 1024)

#define SOL_IO_ERROR (sol_io_error_quark ())
GQuark sol_io_error_quark (void);

typedef enum
{
  SOL_IO_ERROR_FAILED, /* the system would not read or write */
  SOL_IO_ERROR_TOO_BIG,
  SOL_IO_ERROR_UNKNOWN,    /* no format that we know */
  SOL_IO_ERROR_DAMAGED,    /* a format that we know, but wrong inside */
  SOL_IO_ERROR_CHOOSE,     /* several saves: see SolReport.choices */
  SOL_IO_ERROR_NEEDS_GAME, /* give the author's copy */
  SOL_IO_ERROR_LOSS,       /* see SolReport.losses */
  SOL_IO_ERROR_REFUSED,    /* names do not fit, or the world would break the game */
} SolIoError;

/* Refuses more than SOL_MAX_INPUT. The bytes are followed by a NUL that is not counted. */
GBytes *sol_file_load (const char *path, GError **error);

/* Atomic and durable; follows a symbolic link and keeps the mode. */
bool sol_file_save (const char *path, GBytes *bytes, GError **error);
bool sol_file_save_text (const char *path, const char *text, GError **error);

/* Whether two paths lead to one existing file. */
bool sol_file_is_same (const char *a, const char *b);

/* In any letter case. `extension` has no dot. */
bool sol_has_extension (const char *path, const char *extension);
