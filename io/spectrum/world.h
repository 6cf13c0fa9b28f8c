/* Puts a scenario into the game's memory, and takes one out. */
#pragma once

#include "engine/world/scenario.h"
#include "io/spectrum/memory.h"

static inline const SolImage *
sol_memory_image (const SolMemory *memory)
{
  return (const SolImage *) (memory->at + SOL_IMAGE_ADDRESS);
}

/* `memory` must hold the game with a readable dictionary, as a SolCopy does. */
void sol_world_extract (const SolMemory *memory, SolScenario *scenario);

/* All that bears on play: the image, the tower, the lake and the first day's dread. */
void sol_world_insert_state (SolMemory *memory, const SolScenario *scenario);

/* The dictionary, the sentences and the "the" domains. The names must have passed sol_fit_names().
 * Fails, leaving `memory` of no use, if its dictionary has less than the usual room. */
bool sol_world_insert_names (SolMemory *memory, const SolScenario *scenario, GError **error);
