/* Finding what is installed beside the programs. */
#pragma once

#include <glib.h>

/* Sets the locale and finds the translations. Each program calls this first. */
void sol_install_init_locale (void);
