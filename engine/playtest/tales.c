/* The playtest's words for choices, armies and endings. */
#include "engine/playtest/tales.h"

#include "engine/play/prose.h"
#include "engine/world/names.h"
#include "engine/world/relic.h"

#include <glib/gi18n-lib.h>

static char *
tell_transfer (const SolGame *game, const SolLordRecord *record, bool takes)
{
  const int garrison = sol_game_garrison_at (game, record->at);

  if (garrison < 0)
    return g_strdup (takes ? _ ("Take men") : _ ("Post men"));

  g_autofree char *men =
      sol_tell_men (SOL_MEN_TRANSFER, sol_garrison_arm (game->image.garrisons[garrison]));
  return g_strdup_printf (takes ? _ ("Take %s") : _ ("Post %s"), men);
}

static char *
tell_recruit (const SolScenario *scenario, int recruit)
{
  if (recruit < 0)
    return g_strdup (_ ("Recruit"));
  return g_strdup_printf (_ ("Recruit %s"), sol_lord_name (scenario, (guint) recruit).text);
}

static char *
tell_use (const SolScenario *scenario, const SolGame *game, guint relic)
{
  g_autofree char *title =
      sol_relic_title (&game->house.relics[relic], scenario->relic_names[relic]);

  return g_strdup_printf (_ ("Use %s"), title);
}

/* One with no spell, or whose spell is always at work, is no choice. */
static bool
needs_using (const SolRelic *relic)
{
  const SolRelicUsage usage = sol_relic_usage (relic);

  return usage == SOL_USAGE_WORN ? !sol_spell_lasts (sol_relic_effect (relic))
                                 : usage != SOL_USAGE_NONE;
}

guint
sol_list_choices (const SolGame *game, SolAction choices[SOL_MAX_CHOICES])
{
  guint count = 0;

  for (SolActionKind kind = SOL_ACTION_SEEK; kind <= SOL_ACTION_ATTACK; kind++)
    choices[count++] = sol_action (kind, 0);
  for (guint i = 0; game->rules.relics && i < game->house.n_relics; i++)
    if (sol_relic_is_held_by (&game->house.relics[i], sol_game_current (game))
        && needs_using (&game->house.relics[i]))
      choices[count++] = sol_action (SOL_ACTION_USE, i);
  return count;
}

bool
sol_lord_is_listed (const SolScenario *scenario, const SolGame *game, guint lord)
{
  return !scenario->lords[lord].unused
         && sol_game_check (game, sol_action (SOL_ACTION_LORD, lord)) == SOL_ALLOWED;
}

char *
sol_tell_choice (const SolScenario *scenario, const SolGame *game, SolAction action)
{
  const guint lord = sol_game_current (game);
  const SolLordRecord *record = &game->image.lords[lord];

  switch (action.kind)
    {
    case SOL_ACTION_HIDE:
      return g_strdup (record->hidden ? _ ("Come out of hiding") : _ ("Hide"));
    case SOL_ACTION_RECRUIT:
      return tell_recruit (scenario, sol_game_find_recruit (game, lord));
    case SOL_ACTION_TAKE_MEN:
    case SOL_ACTION_POST_MEN:
      return tell_transfer (game, record, action.kind == SOL_ACTION_TAKE_MEN);
    case SOL_ACTION_USE:
      return tell_use (scenario, game, action.argument);
    default:
      return g_strdup (_ (sol_actions[action.kind].label));
    }
}

char *
sol_tell_choice_detail (const SolGame *game, SolAction action)
{
  const guint lord = sol_game_current (game);

  switch (action.kind)
    {
    case SOL_ACTION_SEEK:
      return g_strdup (_ ("Search this place, for good or ill."));
    case SOL_ACTION_HIDE:
      return g_strdup (_ ("Regiments pass a hidden lord by, but he cannot move."));
    case SOL_ACTION_FIGHT:
      if (sol_game_wins_outright (game, lord))
        return g_strdup (_ ("He is sure to win."));
      return g_strdup_printf (_ ("He has a %u%% chance of living through it."),
                              sol_lord_survival (&game->image.lords[lord]) * 100 / 256);
    case SOL_ACTION_ATTACK:
      return g_strdup (_ ("Advance on the army ahead. The battle is fought tonight."));
    case SOL_ACTION_USE:
      return sol_relic_explain (&game->house.relics[action.argument]);
    default:
      return NULL;
    }
}

char *
sol_tell_force (const SolScenario *scenario, const SolLog *log, const SolForce *force)
{
  static const char *const garrisons[SOL_N_GARRISON_RACES] = {
    N_ ("Enemy garrison"),
    N_ ("Free garrison"),
    N_ ("Fey garrison"),
    N_ ("Targ garrison"),
  };

  if (force->kind == SOL_FORCE_LORD)
    return g_strdup (sol_phrase_capitalise (sol_lord_name (scenario, force->index)).text);
  if (force->kind == SOL_FORCE_GARRISON)
    return g_strdup (_ (garrisons[sol_garrison_race (log->garrisons[force->index])]));
  return g_strdup_printf (_ ("Regiment of %s"), sol_villain_name (scenario));
}

const char *
sol_tell_outcome (SolOutcome outcome)
{
  if (outcome == SOL_OUTCOME_UNDECIDED)
    return C_ ("battle", "Undecided");
  return outcome == SOL_OUTCOME_WON ? C_ ("battle", "Won") : C_ ("battle", "Lost");
}

char *
sol_tell_marcher (const SolScenario *scenario, const SolGame *game, SolPiece who)
{
  if (who.kind == SOL_PIECE_LORD)
    return g_strdup (sol_phrase_capitalise (sol_lord_name (scenario, who.index)).text);

  const SolRegimentRecord regiment = game->image.regiments[who.index];
  const SolPhrase place = sol_place_name (scenario, sol_regiment_cell (regiment));
  g_autofree char *men = sol_tell_men (regiment.size, sol_regiment_arm (regiment));

  if (regiment.size == 0)
    return g_strdup_printf (_ ("A regiment, destroyed at %s"), place.text);
  return g_strdup_printf (_ ("%s at %s"), men, place.text);
}

char *
sol_tell_ending (const SolScenario *scenario, const SolGame *game, const SolLog *log)
{
  const SolEntry *end = sol_log_find (log, SOL_EVENT_ENDED);
  const char *villain = sol_villain_name (scenario);
  const SolPhrase prince = sol_lord_name (scenario, SOL_LORD_MOONPRINCE);
  const SolPhrase heir = sol_lord_name (scenario, SOL_LORD_HEIR);
  const SolPhrase slain = sol_lord_name (scenario, end != NULL ? end->event.who % SOL_N_LORDS : 0);
  const SolPlaceRecord *places = game->image.places;

  switch (game->ending)
    {
    case SOL_ENDING_BOTH_DEAD:
      return g_strdup_printf (
          _ ("Snow covers %s, and snow covers %s. Nobody is left to wear the Ring or to seek the Crown. One by one the watchfires go out, and %s has the long winter to himself."),
          prince.text, heir.text, villain);
    case SOL_ENDING_HOME_FALLEN:
      return g_strdup_printf (
          _ ("The quest died with %s, and now black banners hang over %s. The Free have no roof and no hope, and %s need only wait for the cold to finish his work."),
          heir.text, sol_place_name (scenario, places[SOL_PLACE_HOME_CITADEL].at).text, villain);
    case SOL_ENDING_CITADEL_TAKEN:
      return g_strdup_printf (
          _ ("The gates of %s lie in splinters, and the Free stand on its walls. With no seat to rule from, %s is only a name, and his hosts melt away like frost at noon."),
          sol_place_name (scenario, places[SOL_PLACE_DARK_CITADEL].at).text, villain);
    case SOL_ENDING_CROWN_DESTROYED:
      return g_strdup_printf (
          _ ("The Ice Crown is no more: %s carried it to its end. The fear lifts from every heart at once, the power of %s runs out like meltwater, and far to the south a bird begins to sing."),
          heir.text, villain);
    case SOL_ENDING_ALLY_SLAIN:
      return g_strdup_printf (
          _ ("Word passes from camp to camp that %s has fallen. Too much hung on that one life. The lords turn for home, and %s takes what they leave."),
          slain.text, villain);
    case SOL_ENDING_FOE_SLAIN:
      return g_strdup_printf (
          _ ("Word passes from camp to camp that %s has fallen. Without that hand to drive them the hosts of %s scatter, and the war is over."),
          slain.text, villain);
    default:
      return g_strdup ("");
    }
}
