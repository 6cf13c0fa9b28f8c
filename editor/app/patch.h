/* The difference between two blocks of bytes, as one patch that turns either into the other. */
#pragma once

#include <glib.h>

GBytes *sol_patch_new (const void *a, const void *b, gsize size);

/* BLOCK must equal one of the two blocks that PATCH was made from. */
void sol_patch_apply (GBytes *patch, void *block);
