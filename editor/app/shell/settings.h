/* What Solstice remembers between runs, in solstice/settings.ini of the user's configuration. */
#pragma once

#include <glib.h>

typedef enum
{
  SOL_PREFERENCE_GAME_COPY,
  SOL_PREFERENCE_STYLE,
  SOL_PREFERENCE_EXPORT_FORMAT,
  SOL_N_PREFERENCES
} SolPreference;

/* NULL if it was never set. The string lives as long as the program. */
const char *sol_settings_get (SolPreference setting);
void sol_settings_set (SolPreference setting, const char *value);

/* The recent files that still exist, the latest first. */
GStrv sol_settings_dup_recent (void);
void sol_settings_add_recent (const char *path);
