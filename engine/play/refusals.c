/* Why an action was refused, in words. */
#include "engine/play/prose.h"
#include "engine/world/names.h"

#include <glib/gi18n-lib.h>

/* Each takes the lord's name, capitalised. */
static const char *const reasons[SOL_N_REFUSALS] = {
  [SOL_ALLOWED] = N_ ("%s may do that."),
  [SOL_REFUSED_GAME_OVER] = N_ ("%s can do no more: the game is over."),
  [SOL_REFUSED_NOT_RECRUITED] = N_ ("%s has not been recruited."),
  [SOL_REFUSED_OUT_OF_REACH] = N_ ("%s is out of reach until the heir wears the Moon Ring."),
  [SOL_REFUSED_DEAD] = N_ ("%s is dead."),
  [SOL_REFUSED_FROZEN] = N_ ("%s cannot cross the Frozen Wastes."),
  [SOL_REFUSED_ENEMY_AHEAD] =
      N_ ("%s finds an enemy army in the way. He can attack it, or go round."),
  [SOL_REFUSED_CROWDED] = N_ ("%s finds no room ahead among so many armies."),
  [SOL_REFUSED_EXHAUSTED] = N_ ("%s is too tired to take another step."),
  [SOL_REFUSED_NIGHT] = N_ ("%s has no daylight left."),
  [SOL_REFUSED_ENEMY_HERE] = N_ ("%s is locked in battle, and can only slip away at dawn."),
  [SOL_REFUSED_HIDDEN] = N_ ("%s is in hiding."),
  [SOL_REFUSED_BEAST_HERE] = N_ ("%s must first fight the beasts here."),
  [SOL_REFUSED_HAS_ARMY] = N_ ("%s cannot hide an army."),
  [SOL_REFUSED_HEIR] = N_ ("%s is the heir, who cannot hide."),
  [SOL_REFUSED_NO_BEAST] = N_ ("%s finds no beast here to fight."),
  [SOL_REFUSED_NO_RECRUIT] = N_ ("%s finds no lord here who will follow him."),
  [SOL_REFUSED_NO_GARRISON] = N_ ("%s is not at a keep or citadel with a garrison."),
  [SOL_REFUSED_OTHER_RACE] = N_ ("%s is not of this garrison’s people."),
  [SOL_REFUSED_GARRISON_TOO_SMALL] = N_ ("%s can take no more: the garrison has none to spare."),
  [SOL_REFUSED_ARMY_FULL] = N_ ("%s can lead no more men of that kind."),
  [SOL_REFUSED_ARMY_TOO_SMALL] = N_ ("%s has not a hundred men of the garrison’s kind."),
  [SOL_REFUSED_AFRAID] = N_ ("%s is too much in the grip of the ice fear to attack."),
  [SOL_REFUSED_NO_ENEMY] = N_ ("%s sees no enemy army just ahead."),
  [SOL_REFUSED_NO_RELIC] = N_ ("%s holds no such relic."),
  [SOL_REFUSED_RELIC_IDLE] = N_ ("%s can get nothing more from that relic today."),
  [SOL_REFUSED_NO_LANDING] = N_ ("%s sees nowhere ahead to land."),
};

static const char *
reason_for_idle (const SolRelic *relic)
{
  const SolRelicUsage usage = sol_relic_usage (relic);

  if (usage == SOL_USAGE_NONE || usage == SOL_USAGE_FIXED)
    return _ ("%s finds no power in that relic.");
  if (usage == SOL_USAGE_CHARGED && relic->spell.charges == 0)
    return _ ("%s has used all of that relic’s charges.");
  return sol_spell_lasts (sol_relic_effect (relic)) ? _ ("%s is under that spell already.")
                                                    : _ (reasons[SOL_REFUSED_RELIC_IDLE]);
}

char *
sol_tell_refusal (const SolScenario *scenario, const SolGame *game, SolAction action,
                  SolRefusal refusal)
{
  const guint lord =
      action.kind == SOL_ACTION_LORD ? action.argument % SOL_N_LORDS : sol_game_current (game);

  if (action.kind == SOL_ACTION_LORD && scenario->lords[lord].unused
      && refusal == SOL_REFUSED_NOT_RECRUITED)
    return g_strdup (_ ("That lord takes no part in this scenario."));
  return g_strdup_printf (refusal == SOL_REFUSED_RELIC_IDLE
                              ? reason_for_idle (&game->house.relics[action.argument])
                              : _ (reasons[refusal]),
                          sol_phrase_capitalise (sol_lord_name (scenario, lord)).text);
}
