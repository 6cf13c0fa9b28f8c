/* The author's stamps: clips kept by name, one to a file, in the user's data folder. */
#pragma once

#include "engine/edit/land/clip.h"

enum
{
  SOL_MAX_STAMP_NAME = 40, /* characters */
};

/* The names, in the order of the locale. */
GStrv sol_stamps_list (void);

SolClip *sol_stamps_load (const char *name, GError **error);

/* Never replaces a stamp: a name that is taken gets a number. */
bool sol_stamps_save (const char *name, const SolClip *clip, GError **error);
bool sol_stamps_delete (const char *name, GError **error);
