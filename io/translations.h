/* The language in which the programs speak. */
#pragma once

#include <glib.h>

/* Sets the locale and finds the translations. Each program calls this first. */
void sol_translations_init (void);
