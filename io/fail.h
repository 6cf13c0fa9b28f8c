/* Errors of files and formats, which the outermost reader or writer prefixes with the path. */
#pragma once

#include "io/file.h"

#include <glib/gi18n-lib.h>

/* Sets a SOL_IO_ERROR and returns false. */
bool sol_fail (GError **error, SolIoError code, const char *format, ...) G_GNUC_PRINTF (3, 4);

#define sol_fail_damaged(error, ...) sol_fail (error, SOL_IO_ERROR_DAMAGED, __VA_ARGS__)

/* Passes `ok` on, naming the file in the error if it is false. */
bool sol_name_the_file (bool ok, const char *path, GError **error);
