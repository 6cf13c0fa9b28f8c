/* The roles that the game ties to slots, and handing them from one holder to another. */
#pragma once

#include "engine/edit/armies/pieces.h"

typedef enum
{
  SOL_ROLE_NONE,
  SOL_ROLE_MOONPRINCE,
  SOL_ROLE_HEIR,
  SOL_ROLE_COMPANION, /* two lords */
  SOL_ROLE_DESTROYER, /* two lords */
  SOL_ROLE_FLYER,     /* the third who destroys the Crown */
  SOL_ROLE_DARK_CITADEL,
  SOL_ROLE_HOME_CITADEL,
  SOL_N_ROLES,
} SolRole;

/* Pass both through _(). */
typedef struct
{
  const char *label;
  const char *explanation;
} SolRoleInfo;

extern const SolRoleInfo sol_roles[SOL_N_ROLES];

SolRole sol_lord_role (guint lord);
SolRole sol_place_role (guint place);

/* The key that chooses a lord on the Spectrum: at any time for the first four, else after M. */
char sol_lord_key (guint lord);

/* Moves a lord to another slot, and whoever was there to his: they exchange roles, keys and
 * shields. The Moon Ring stays with the Moonprince's role, the first four lords are recruited from
 * the start, and the heir comes out of hiding. */
void sol_armies_give_lord_slot (SolScenario *scenario, guint lord, guint slot);

/* Makes a stronghold Doomdark's citadel or the home citadel, and gives it to that side. Returns
 * its new index. Whichever had the role takes its old one. */
guint sol_armies_give_place_role (SolScenario *scenario, guint place, SolRole role);
