/* Completes the parts of the image that travel alone: a saved game, and an image as CODE. */
#pragma once

#include "io/format.h"
#include "io/spectrum/copy.h"

/* Whether a save's or an image's bytes hold what can pass for 32 lords. */
bool sol_save_is_plausible (GBytes *bytes);

/* "Saved game on day 4, with 6 lords", for a list. */
char *sol_save_describe (GBytes *bytes);

/* Reads SOL_SAVE_SIZE or SOL_IMAGE_SIZE bytes, and notes where the rest came from: `beside`, which
 * is the game on the same tape or NULL, the author's copy or the open scenario. */
bool sol_save_read (GBytes *bytes, const SolCopy *beside, const SolReadOptions *options,
                    SolScenario *scenario, SolReport *report, GError **error);
