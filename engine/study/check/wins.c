/* Proofs that a win cannot exist. Where in doubt, they find none. */
#include "engine/study/check/wins.h"

#include "engine/world/names.h"

#include <glib/gi18n-lib.h>

/* A lord attacks only with courage: boldness of 8 above a seventh of the fear, which is never
 * below 19, as the heir feels it when he is farthest from the tower. */
enum
{
  LEAST_BOLDNESS_TO_ATTACK = 8 + 19 / 7,
};

static bool
is_self_willed (const SolScenario *scenario, guint lord)
{
  return scenario->rules.revenge && lord >= SOL_N_COMPANIONS
         && scenario->lords[lord].record.command == SOL_COMMAND_NONE;
}

static bool
is_dark (const SolScenario *scenario, guint lord)
{
  return is_self_willed (scenario, lord) && scenario->lords[lord].will.dark;
}

guint
sol_wins_find_object (const SolScenario *scenario, SolObject object, SolCellSet *cells)
{
  sol_scenario_find (scenario, SOL_LAYER_OBJECT, object, cells);

  guint count = sol_cell_set_count (cells);
  for (guint i = 0; i < SOL_N_LORDS; i++)
    if (!scenario->lords[i].unused && scenario->lords[i].record.carries == object)
      {
        sol_cell_set_add (cells, scenario->lords[i].record.at);
        count++;
      }
  return count;
}

bool
sol_wins_heir_can_meet (const SolScenario *scenario, const SolReach *reach, guint lord)
{
  const SolCellSet *range = &reach->ranges[SOL_LORD_HEIR];

  if ((reach->living >> lord & 1) == 0)
    return false;
  if ((reach->commanded >> lord & 1) != 0 || is_self_willed (scenario, lord))
    return sol_cell_set_overlaps (range, &reach->ranges[lord]);
  return sol_cell_set_has (range, scenario->lords[lord].record.at);
}

char *
sol_wins_why_no_crown (const SolScenario *scenario, const SolReach *reach)
{
  const SolLordRecord *heir = &scenario->lords[SOL_LORD_HEIR].record;
  SolCellSet crowns;

  if (sol_wins_find_object (scenario, SOL_OBJECT_ICE_CROWN, &crowns) == 0)
    return g_strdup (_ ("There is no Ice Crown, on the map or carried."));
  if ((reach->living >> SOL_LORD_HEIR & 1) == 0)
    return g_strdup (_ ("Only the heir can take the Ice Crown, and there is no living heir."));
  if (heir->carries == SOL_OBJECT_ICE_CROWN)
    return NULL;

  sol_scenario_find (scenario, SOL_LAYER_OBJECT, SOL_OBJECT_ICE_CROWN, &crowns);
  if (sol_cell_set_is_empty (&crowns))
    return g_strdup (
        _ ("A lord who is not the heir carries the Ice Crown, and can never put it down."));
  if (heir->hidden)
    return g_strdup (_ ("The heir can never come out of hiding to take the Ice Crown."));
  if (!sol_cell_set_overlaps (&crowns, &reach->ranges[SOL_LORD_HEIR]))
    return g_strdup_printf (_ ("Frozen waste keeps %s from the Ice Crown."),
                            sol_lord_name (scenario, SOL_LORD_HEIR).text);
  return NULL;
}

static char *
why_no_quest (const SolScenario *scenario, const SolReach *reach)
{
  char *why = sol_wins_why_no_crown (scenario, reach);

  if (why != NULL || sol_cell_set_has (&reach->ranges[SOL_LORD_HEIR], scenario->lake))
    return why;
  for (guint i = SOL_LORD_FIRST_DESTROYER; i < SOL_N_LORDS; i++)
    if (sol_wins_heir_can_meet (scenario, reach, i))
      return NULL;
  return g_strdup_printf (
      _ ("%s can take the Ice Crown neither to the lake nor to a living lord who destroys it."),
      sol_phrase_capitalise (sol_lord_name (scenario, SOL_LORD_HEIR)).text);
}

/* Lords who can stand on a cell and fight there for the Free. */
static guint32
find_besiegers (const SolScenario *scenario, const SolReach *reach, SolCell cell)
{
  guint32 lords = 0;

  for (guint i = 0; i < SOL_N_LORDS; i++)
    if (sol_cell_set_has (&reach->ranges[i], cell)
        && ((reach->commanded >> i & 1) != 0
            || (!is_dark (scenario, i)
                && (is_self_willed (scenario, i)
                    || sol_cell_equal (scenario->lords[i].record.at, cell)))))
      lords |= 1U << i;
  return lords;
}

static bool
any_dares (const SolScenario *scenario, guint32 lords, SolCell cell)
{
  for (guint i = 0; i < SOL_N_LORDS; i++)
    {
      const SolLordRecord *lord = &scenario->lords[i].record;

      if ((lords >> i & 1) != 0
          && (lord->boldness >= LEAST_BOLDNESS_TO_ATTACK || sol_cell_equal (lord->at, cell)
              || is_self_willed (scenario, i) || scenario->rules.relics))
        return true;
    }
  return false;
}

static char *
why_no_war (const SolScenario *scenario, const SolReach *reach)
{
  const SolPlace *citadel = &scenario->places[SOL_PLACE_DARK_CITADEL];
  const guint32 besiegers = find_besiegers (scenario, reach, citadel->at);
  const char *villain = sol_villain_name (scenario);

  if (!citadel->used || citadel->race != SOL_RACE_DOOMDARK)
    return NULL;
  if (citadel->size == 0)
    return g_strdup_printf (
        _ ("%s’s citadel has no men, and only a garrison that is beaten changes hands."), villain);
  if (sol_scenario_stronghold_at (scenario, citadel->at) != SOL_PLACE_DARK_CITADEL)
    return g_strdup_printf (_ ("Another garrison shares %s’s citadel, and fights in its place."),
                            villain);
  if (besiegers == 0)
    return g_strdup_printf (_ ("No lord whom the player can command can reach %s’s citadel."),
                            villain);
  if (!any_dares (scenario, besiegers, citadel->at))
    return g_strdup_printf (_ ("No lord who can reach %s’s citadel is bold enough to attack it."),
                            villain);
  return NULL;
}

static bool
can_be_fought (const SolScenario *scenario, const SolReach *reach, guint foe)
{
  for (guint i = 0; i < SOL_N_LORDS; i++)
    if (!is_dark (scenario, i) && sol_cell_set_overlaps (&reach->ranges[i], &reach->ranges[foe]))
      return true;
  for (guint i = 0; i < SOL_N_GARRISONS; i++)
    if (scenario->places[i].size != 0 && scenario->places[i].race != SOL_RACE_DOOMDARK
        && sol_cell_set_has (&reach->ranges[foe], scenario->places[i].at))
      return true;
  return false;
}

static char *
why_no_feud (const SolScenario *scenario, const SolReach *reach)
{
  bool any = false;

  for (guint i = 0; i < SOL_N_LORDS; i++)
    if (!scenario->lords[i].unused && is_dark (scenario, i) && scenario->lords[i].will.vital)
      {
        if ((reach->living >> i & 1) == 0 || can_be_fought (scenario, reach, i))
          return NULL;
        any = true;
      }
  return g_strdup (any ? _ ("Nobody can reach an enemy lord whose death ends the game.")
                       : _ ("There is no enemy lord whose death ends the game."));
}

char *
sol_wins_why_not (const SolScenario *scenario, const SolReach *reach, SolWin win)
{
  switch (win)
    {
    case SOL_WIN_BY_QUEST:
      return why_no_quest (scenario, reach);
    case SOL_WIN_BY_WAR:
      return why_no_war (scenario, reach);
    default:
      return why_no_feud (scenario, reach);
    }
}

char *
sol_check_why_no_win (const SolScenario *scenario, SolWin win)
{
  g_autoptr (SolGame) game = sol_game_new (scenario, 0);
  g_autofree SolReach *reach = g_new (SolReach, 1);

  sol_reach_find (reach, scenario, game, SOL_REACH_UTMOST);
  return sol_wins_why_not (scenario, reach, win);
}
