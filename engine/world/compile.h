/* From a scenario to its memory image and back. Playtests and exports share this step. */
#pragma once

#include "engine/world/scenario.h"

enum
{
  SOL_FIRST_PERSONAL_WORD = 114,
  SOL_N_PERSONAL_WORDS = 7,
};

/* The names that an image's word numbers stand for; empty where there is none. */
typedef struct
{
  char text[G_MAXUINT8 + 1][SOL_NAME_SIZE];
} SolWords;

void sol_scenario_compile (const SolScenario *scenario, SolImage *image);

/* The words of the compiled image: the domains' names at 0..63 and the lords' own at 114..120.
 * Returns how many different own names there are, which may be more than found a word. */
guint sol_scenario_words (const SolScenario *scenario, SolWords *words);

/* Replaces all that an image holds, such that compiling gives the image back. Lords take their own
 * names from `words`. Parked garrisons and unused lords are recognised. The domains' names, the
 * tower, the lake and the rest of the scenario stay. */
void sol_scenario_set_image (SolScenario *scenario, const SolImage *image, const SolWords *words);

/* Where spare garrisons go: a frozen cell with no walkable neighbour, on which they have no effect.
 * If there is none this returns false, and they wait on `cell` as empty garrisons of Doomdark's,
 * each adding 2 to the dread. */
bool sol_scenario_parking (const SolScenario *scenario, SolCell *cell);

/* An unused lord compiles to a dead man with the name, title and cell of a used one, so that
 * guidance about him sends the player to somebody real. Returns that lord, or `lord` himself. */
guint sol_scenario_stand_in (const SolScenario *scenario, guint lord);

/* The record of an unused lord: dead, with nothing but the model's name, title and cell. */
SolLordRecord sol_lord_record_ghost (const SolLordRecord *model);
