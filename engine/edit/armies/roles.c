/* The roles that the game ties to slots, and handing them from one holder to another. */
#include "engine/edit/armies/roles.h"

#include <glib/gi18n-lib.h>

/* clang-format off */
const SolRoleInfo sol_roles[SOL_N_ROLES] = {
  [SOL_ROLE_NONE] = { N_("No role"),
    N_("He can be chosen once he has been recruited.") },
  [SOL_ROLE_MOONPRINCE] = { N_("Moonprince"),
    N_("He damps the ice fear around him and cannot be recruited. If he dies wearing the Moon Ring, the recruited lords are out of reach until the heir finds it.") },
  [SOL_ROLE_HEIR] = { N_("Heir"),
    N_("He alone can pick up the Ice Crown or the Moon Ring, and he cannot hide. The game is lost if he and the Moonprince both die.") },
  [SOL_ROLE_COMPANION] = { N_("Companion"),
    N_("He can always be chosen, even after the Moonprince has died.") },
  [SOL_ROLE_DESTROYER] = { N_("Crown-breaker"),
    N_("The Ice Crown is destroyed if the heir carries it on his cell at dusk.") },
  [SOL_ROLE_FLYER] = { N_("Flying Crown-breaker"),
    N_("The Ice Crown is destroyed if the heir carries it on his cell at dusk. He also flies: every step takes him half an hour.") },
  [SOL_ROLE_DARK_CITADEL] = { N_("Doomdark’s citadel"),
    N_("The Free win when they hold it at dusk.") },
  [SOL_ROLE_HOME_CITADEL] = { N_("Home citadel"),
    N_("Doomdark wins when he holds it and the heir is dead.") },
};
/* clang-format on */

SolRole
sol_lord_role (guint lord)
{
  if (lord == SOL_LORD_MOONPRINCE)
    return SOL_ROLE_MOONPRINCE;
  if (lord == SOL_LORD_HEIR)
    return SOL_ROLE_HEIR;
  if (lord < SOL_N_COMPANIONS)
    return SOL_ROLE_COMPANION;
  if (lord == SOL_LORD_FLYER)
    return SOL_ROLE_FLYER;
  return lord >= SOL_LORD_FIRST_DESTROYER ? SOL_ROLE_DESTROYER : SOL_ROLE_NONE;
}

SolRole
sol_place_role (guint place)
{
  if (place == SOL_PLACE_DARK_CITADEL)
    return SOL_ROLE_DARK_CITADEL;
  return place == SOL_PLACE_HOME_CITADEL ? SOL_ROLE_HOME_CITADEL : SOL_ROLE_NONE;
}

char
sol_lord_key (guint lord)
{
  return "CVBN1234567890QWERTYUIOPASDFGHJK"[lord % SOL_N_LORDS];
}

static void
suit_slot (SolScenario *scenario, guint lord)
{
  SolLordRecord *record = &scenario->lords[lord].record;

  if (lord < SOL_N_COMPANIONS)
    record->command = SOL_COMMAND_RECRUITED;
  if (lord == SOL_LORD_HEIR)
    record->hidden = 0;
}

void
sol_armies_give_lord_slot (SolScenario *scenario, guint lord, guint slot)
{
  SolLordRecord *first = &scenario->lords[MIN (lord, slot)].record;
  SolLordRecord *second = &scenario->lords[MAX (lord, slot)].record;
  guint8 current = scenario->current_lord;

  if (lord == slot)
    return;
  sol_scenario_swap_lords (scenario, lord, slot);
  if (MIN (lord, slot) == SOL_LORD_MOONPRINCE && second->carries == SOL_OBJECT_MOON_RING)
    {
      second->carries = first->carries;
      first->carries = SOL_OBJECT_MOON_RING;
    }
  if (current == SOL_LORD_MOONPRINCE)
    scenario->current_lord = current;
  suit_slot (scenario, lord);
  suit_slot (scenario, slot);
}

static void
suit_role (SolScenario *scenario, guint slot)
{
  SolPlace *place = &scenario->places[slot];

  if (slot == SOL_PLACE_DARK_CITADEL)
    place->race = SOL_RACE_DOOMDARK;
  else if (slot == SOL_PLACE_HOME_CITADEL && place->used && place->race == SOL_RACE_DOOMDARK)
    place->race = SOL_RACE_FREE;
}

guint
sol_armies_give_place_role (SolScenario *scenario, guint place, SolRole role)
{
  guint slot = role == SOL_ROLE_DARK_CITADEL ? SOL_PLACE_DARK_CITADEL : SOL_PLACE_HOME_CITADEL;

  g_return_val_if_fail (place < SOL_N_GARRISONS, place);
  g_return_val_if_fail (sol_place_role (slot) == role, place);
  if (place != slot)
    sol_scenario_swap_places (scenario, place, slot);
  suit_role (scenario, place);
  suit_role (scenario, slot);
  return slot;
}
