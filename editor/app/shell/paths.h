/* Where the files that come with Solstice are, and how a path is shown. */
#pragma once

#include <glib.h>

/* NAME, such as "docs", in share/solstice. */
char *sol_data_path (const char *name);

/* PATH as people read it, with ~ for the home folder. */
char *sol_display_path (const char *path);
