/* Where the files that come with Solstice are. */
#pragma once

#include <glib.h>

/* NAME, such as "docs", in share/solstice. */
char *sol_data_path (const char *name);
