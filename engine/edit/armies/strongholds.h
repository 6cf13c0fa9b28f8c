/* Keeps, citadels and their garrisons, which come and go together. */
#pragma once

#include "engine/edit/armies/pieces.h"

/* Sets a cell's terrain. A new keep or citadel gets a garrison, and fails if all 102 are in use;
 * one that is painted over loses it, as in sol_armies_remove(). A cell off the map is ignored. */
bool sol_armies_set_terrain (SolScenario *scenario, SolCell cell, SolTerrain terrain,
                             GError **error);

/* Garrisons a cell, leaving its terrain alone, and returns the place or -1. If it has a garrison,
 * that is returned. The men are of the nearest stronghold's race, and the place links to itself.
 * A citadel takes the role of Doomdark's or of the home citadel if nobody has it. */
int sol_armies_add_garrison (SolScenario *scenario, SolCell cell, GError **error);

/* Frees a stronghold's or waypoint's slot, leaving the terrain alone. Routes that led to it go on
 * to where it led, and regiments that guarded it guard the nearest stronghold. */
void sol_armies_free_place (SolScenario *scenario, guint place);

/* The nearest place in use among the first `limit`, SOL_N_GARRISONS or SOL_N_PLACES; or -1. */
int sol_armies_nearest_place (const SolScenario *scenario, SolCell cell, guint limit);
