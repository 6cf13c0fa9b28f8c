/* Points the game's own sentences at the right words of a rebuilt dictionary. */
#pragma once

#include "engine/world/scenario.h"
#include "io/spectrum/dictionary.h"

/* Moves the common words, such as "dead", out of the domains' part of `dictionary`, which must have
 * been read from `memory`. Doing so again changes nothing. */
void sol_sentences_free_domains (SolMemory *memory, SolDictionary *dictionary);

/* Whether `memory` has been through the above, as every export has. */
bool sol_sentences_are_freed (const SolMemory *memory);

/* Has the hints and endings name the lords and places of `image`, compiled from `scenario`. */
void sol_sentences_set_names (SolMemory *memory, const SolScenario *scenario,
                              const SolImage *image);

/* Has the sentences print SOL_WORD_VILLAIN, or else "Doomdark". */
void sol_sentences_set_villain (SolMemory *memory, bool renamed);
bool sol_sentences_villain_is_renamed (const SolMemory *memory);
