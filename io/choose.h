/* Settles which of several worlds in one file is meant. */
#pragma once

#include "io/format.h"

/* Takes the only one of `labels`, or the one that `options` picks. Otherwise lists them in the
 * report and fails with SOL_IO_ERROR_CHOOSE. */
bool sol_choose (const GPtrArray *labels, const SolReadOptions *options, SolReport *report,
                 guint *index, GError **error);
