/* What the Spectrum formats leave out of a scenario. */
#pragma once

#include "io/format.h"

/* What none of them holds: house rules, which are losses, and the author's texts. */
void sol_loss_of_any_export (const SolScenario *scenario, SolReport *report);

/* What stays the running game's when `size` bytes of the image are loaded into it. That game is
 * `running`, or the original if this is NULL. */
void sol_loss_of_part (const SolScenario *scenario, gsize size, const SolScenario *running,
                       SolReport *report);

/* The tower and the lake, which lie outside the image, where `running` has them elsewhere. */
void sol_loss_of_landmarks (const SolScenario *scenario, const SolScenario *running,
                            SolReport *report);
