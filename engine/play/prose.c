/* Events told in words. */
#include "engine/play/prose.h"

#include "engine/world/compile.h"
#include "engine/world/names.h"
#include "engine/world/relic.h"

#include <glib/gi18n-lib.h>

/* An event with the names that most sentences about it need. */
typedef struct
{
  const SolScenario *scenario;
  const SolGame *game;
  const SolEvent *event;
  SolPhrase lord; /* capitalised */
  SolPhrase place;
} Tale;

static SolPhrase
name_of (const SolScenario *scenario, guint lord)
{
  return sol_lord_name (scenario, sol_scenario_stand_in (scenario, lord % SOL_N_LORDS));
}

static const char *
beast_name (SolObject beast)
{
  const char *const names[] = { "", _ ("wolves"), _ ("dragons"), _ ("ice trolls"), _ ("skulkrin") };

  return names[sol_object_is_beast (beast) ? beast : 0];
}

char *
sol_tell_men (guint units, SolArm arm)
{
  const guint men = units * SOL_MEN_PER_UNIT;

  return g_strdup_printf (arm == SOL_ARM_RIDERS ? ngettext ("%u rider", "%u riders", men)
                                                : ngettext ("%u warrior", "%u warriors", men),
                          men);
}

char *
sol_tell_time (guint time)
{
  const guint hours = time / 2;

  if (time == SOL_DAWN)
    return g_strdup (_ ("It is dawn."));
  if (time == 0)
    return g_strdup (_ ("Night has come."));
  if (hours == 0)
    return g_strdup (_ ("Less than an hour of daylight is left."));
  return g_strdup_printf (
      ngettext ("%u hour of daylight is left.", "%u hours of daylight are left.", hours), hours);
}

/* Whether mist lies on the straight way from a lord to a cell beyond the next. */
static bool
looks_into_mist (const SolGame *game, const SolLordRecord *lord, SolCell far)
{
  SolCell cell = lord->at;

  if (!game->rules.revenge || sol_cell_equal (sol_cell_step (cell, lord->facing), far))
    return false;
  for (guint step = 0; step < SOL_LOOKING_RANGE && !sol_cell_set_has (&game->house.mist, cell)
                       && !sol_cell_equal (cell, far);
       step++)
    cell = sol_cell_step (cell, lord->facing);
  return sol_cell_set_has (&game->house.mist, cell);
}

char *
sol_tell_view (const SolScenario *scenario, const SolGame *game, guint lord)
{
  const SolLordRecord *record = &game->image.lords[lord];
  const char *direction = _ (sol_directions[record->facing % SOL_N_DIRECTIONS].label);
  const SolPhrase here = sol_place_name (scenario, record->at);
  SolCellSet armies = { 0 };
  SolCell ahead = record->at;

  if (record->life == 0)
    return g_strdup_printf (_ ("He lies dead at %s."), here.text);
  for (guint step = 0; step < SOL_LOOKING_RANGE; step++)
    {
      ahead = sol_cell_step (ahead, record->facing);
      if (sol_image_terrain (&game->image, ahead) == SOL_TERRAIN_ARMY)
        sol_cell_set_add (&armies, ahead);
    }
  if (!sol_looks_to (scenario, &armies, record->at, record->facing, &ahead))
    return g_strdup_printf (_ ("He stands at %s, looking %s."), here.text, direction);
  if (looks_into_mist (game, record, ahead))
    return g_strdup_printf (_ ("He stands at %s, looking %s into the mist."), here.text, direction);
  return g_strdup_printf (_ ("He stands at %s, looking %s to %s."), here.text, direction,
                          sol_place_name (scenario, ahead).text);
}

static char *
tell_found (const Tale *tale)
{
  static const char *const used[SOL_N_OBJECTS] = {
    [SOL_OBJECT_WILD_HORSES] = N_ ("%s catches a wild horse, and rides on."),
    [SOL_OBJECT_SHELTER] = N_ ("%s finds shelter from the cold, and rests."),
    [SOL_OBJECT_GUIDANCE] = N_ ("%s finds one who knows the land."),
    [SOL_OBJECT_SHADOWS_OF_DEATH] =
        N_ ("The Shadows of Death close in. %s is drained of all strength."),
    [SOL_OBJECT_WATERS_OF_LIFE] =
        N_ ("%s drinks of the Waters of Life, and strength comes flooding back."),
    [SOL_OBJECT_HAND_OF_DARK] = N_ ("The Hand of Dark blots out the sun. %s has lost the day."),
    [SOL_OBJECT_CUP_OF_DREAMS] = N_ ("%s drinks from the Cup of Dreams, and the day begins again."),
    [SOL_OBJECT_WOLFSLAYER] = N_ ("%s takes up the sword Wolfslayer."),
    [SOL_OBJECT_DRAGONSLAYER] = N_ ("%s takes up the sword Dragonslayer."),
    [SOL_OBJECT_ICE_CROWN] = N_ ("%s seizes the Ice Crown."),
    [SOL_OBJECT_MOON_RING] = N_ ("%s puts on the Moon Ring."),
  };
  static const char *const left[SOL_N_OBJECTS] = {
    [SOL_OBJECT_NOTHING] = N_ ("%s searches, and finds nothing."),
    [SOL_OBJECT_WILD_HORSES] = N_ ("%s finds wild horses, but none will bear him."),
    [SOL_OBJECT_WOLFSLAYER] = N_ ("%s finds the sword Wolfslayer, but bears something greater."),
    [SOL_OBJECT_DRAGONSLAYER] =
        N_ ("%s finds the sword Dragonslayer, but bears something greater."),
    [SOL_OBJECT_ICE_CROWN] = N_ ("%s finds the Ice Crown, which only the heir may touch."),
    [SOL_OBJECT_MOON_RING] = N_ ("%s finds the Moon Ring, which only the heir may take."),
  };
  const SolObject object = tale->event->subject;

  if (sol_object_is_beast (object))
    return g_strdup_printf (_ ("%s finds only %s."), tale->lord.text, beast_name (object));
  return g_strdup_printf (_ ((tale->event->detail ? used : left)[object]), tale->lord.text);
}

static char *
tell_guidance (const Tale *tale)
{
  const SolScenario *scenario = tale->scenario;
  const guint subject = tale->event->subject;

  if (subject >= SOL_N_COMPANIONS)
    return g_strdup_printf (_ ("“If you want %s, go to %s.”"), name_of (scenario, subject).text,
                            sol_place_name (scenario, tale->event->goal).text);

  /* The four hints, in the game's order; the third is the lake. */
  const guint destroyer = (const guint[]){ 29, 31, SOL_N_LORDS, 30 }[subject];
  if (sol_scenario_has_lord (scenario, destroyer))
    return g_strdup_printf (_ ("“Bring the Ice Crown to %s, who can unmake it.”"),
                            name_of (scenario, destroyer).text);
  return g_strdup_printf (_ ("“Cast the Ice Crown into %s, and it will melt.”"),
                          sol_place_name (scenario, scenario->lake).text);
}

static char *
tell_ending (const Tale *tale)
{
  const SolScenario *scenario = tale->scenario;
  const char *villain = sol_villain_name (scenario);
  const SolPlaceRecord *places = tale->game->image.places;

  switch (tale->event->detail)
    {
    case SOL_ENDING_BOTH_DEAD:
      return g_strdup_printf (_ ("With %s and %s both dead, none is left to lead. %s has won."),
                              name_of (scenario, SOL_LORD_MOONPRINCE).text,
                              name_of (scenario, SOL_LORD_HEIR).text, villain);
    case SOL_ENDING_HOME_FALLEN:
      return g_strdup_printf (_ ("%s is dead and %s is lost. %s has won."), tale->lord.text,
                              sol_place_name (scenario, places[SOL_PLACE_HOME_CITADEL].at).text,
                              villain);
    case SOL_ENDING_CITADEL_TAKEN:
      return g_strdup_printf (_ ("The banners of the Free fly over %s. %s is overthrown."),
                              sol_place_name (scenario, places[SOL_PLACE_DARK_CITADEL].at).text,
                              villain);
    case SOL_ENDING_CROWN_DESTROYED:
      return g_strdup_printf (_ ("The Ice Crown is unmade at %s, and the power of %s with it."),
                              tale->place.text, villain);
    case SOL_ENDING_ALLY_SLAIN:
      return g_strdup_printf (_ ("%s is dead, and with him all hope. %s has won."), tale->lord.text,
                              villain);
    default:
      return g_strdup_printf (_ ("%s is dead, and the armies of %s scatter."), tale->lord.text,
                              villain);
    }
}

/* A lord who stands on the cell, or else the place itself. */
static SolPhrase
name_prey (const Tale *tale, SolCell cell)
{
  for (guint i = 0; i < SOL_N_LORDS; i++)
    {
      const SolLordRecord *lord = &tale->game->image.lords[i];

      if (sol_cell_equal (lord->at, cell) && sol_lord_is_present (lord))
        return name_of (tale->scenario, i);
    }
  return sol_place_name (tale->scenario, cell);
}

static char *
tell_march (const Tale *tale)
{
  const SolEvent *event = tale->event;
  const SolPhrase goal = sol_place_name (tale->scenario, event->goal);

  switch (event->detail)
    {
    case SOL_MARCH_LURED:
      return g_strdup_printf (sol_cell_equal (event->cell, event->goal) ? _ ("Saw %s next to it")
                                                                        : _ ("Saw %s from afar"),
                              name_prey (tale, event->goal).text);
    case SOL_MARCH_GOING_TO:
      return g_strdup_printf (_ ("Marched on %s, where the Free are"), goal.text);
    case SOL_MARCH_WANDERING:
      return g_strdup (_ ("Wandered"));
    case SOL_MARCH_HUNTING:
      return g_strdup_printf (_ ("Hunted %s"), name_of (tale->scenario, event->subject).text);
    case SOL_MARCH_ON_ROUTE:
      return g_strdup_printf (_ ("Followed the route towards %s"), goal.text);
    case SOL_MARCH_ARRIVED:
      return g_strdup_printf (_ ("Halted, having reached %s"), name_prey (tale, event->cell).text);
    case SOL_MARCH_WAITING:
      return g_strdup_printf (_ ("Waited, since the Free are not at %s"), goal.text);
    case SOL_MARCH_BLOCKED:
      return g_strdup (_ ("Halted before the Frozen Wastes"));
    case SOL_MARCH_CROWDED:
      return g_strdup (_ ("Halted, with too many armies in its way"));
    default:
      return g_strdup (_ ("Waited for the night of its orders"));
    }
}

static char *
tell_battle (const Tale *tale)
{
  const SolBattle *battle = tale->event->battle;
  guint fallen[SOL_N_SIDES] = { 0 };

  if (battle->muster.n_forces[SOL_SIDE_DARK] == 0)
    return g_strdup_printf (_ ("The Free ran an enemy lord to ground at %s."), tale->place.text);
  if (battle->muster.n_forces[SOL_SIDE_FREE] == 0 && battle->outcome == SOL_OUTCOME_LOST)
    return g_strdup_printf (_ ("The enemy fell upon %s, where the Free had no army."),
                            tale->place.text);
  for (SolSide side = 0; side < SOL_N_SIDES; side++)
    for (guint i = 0; i < battle->muster.n_forces[side]; i++)
      fallen[side] +=
          (guint) (battle->muster.forces[side][i].size - battle->muster.forces[side][i].left)
          * SOL_MEN_PER_UNIT;

  const guint lost = fallen[SOL_SIDE_FREE];
  return g_strdup_printf (
      battle->outcome == SOL_OUTCOME_WON
          ? ngettext ("The Free won a battle at %s, losing %u man and slaying %u.",
                      "The Free won a battle at %s, losing %u men and slaying %u.", lost)
      : battle->outcome == SOL_OUTCOME_LOST
          ? ngettext ("The Free lost a battle at %s, with %u man dead to the enemy’s %u.",
                      "The Free lost a battle at %s, with %u men dead to the enemy’s %u.", lost)
          : ngettext ("Battle rages on at %s. The Free have lost %u man, and the enemy %u.",
                      "Battle rages on at %s. The Free have lost %u men, and the enemy %u.", lost),
      tale->place.text, lost, fallen[SOL_SIDE_DARK]);
}

static char *
tell_aim (const Tale *tale)
{
  static const char *const goalless[SOL_N_AIMS] = {
    [SOL_AIM_NOTHING] = N_ ("%s chooses to stay where he is."),
    [SOL_AIM_LIEGE] = N_ ("%s stays, having no liege to go to."),
    [SOL_AIM_FOE] = N_ ("%s stays, having no foe to go after."),
    [SOL_AIM_OBJECT] = N_ ("%s stays, having nothing to seek."),
    [SOL_AIM_HOME] = N_ ("%s stays, having no home to go to."),
  };
  const SolEvent *event = tale->event;
  const SolWill *will = &tale->game->house.wills[event->who];
  const SolPhrase liege = name_of (tale->scenario, will->liege);
  const SolPhrase goal = sol_place_name (tale->scenario, event->goal);
  const char *lord = tale->lord.text;

  if (event->amount != 0)
    return g_strdup_printf (_ ("%s stands to meet the enemy."), lord);
  if (!sol_cell_is_on_map (event->goal))
    return g_strdup_printf (_ (goalless[event->detail]), lord);
  if (sol_cell_equal (event->goal, event->cell))
    return g_strdup_printf (_ ("%s is already where he wants to be."), lord);

  switch (event->detail)
    {
    case SOL_AIM_LIEGE:
      return g_strdup_printf (_ ("%s makes for his liege, %s."), lord, liege.text);
    case SOL_AIM_FOE:
      if (!will->has_foe)
        return g_strdup_printf (_ ("%s follows his liege, %s, to war."), lord, liege.text);
      return g_strdup_printf (_ ("%s goes after his foe, %s."), lord,
                              name_of (tale->scenario, will->foe).text);
    case SOL_AIM_OBJECT:
      return g_strdup_printf (_ ("%s makes for %s, where lies what he seeks."), lord, goal.text);
    default:
      return g_strdup_printf (_ ("%s makes for home, at %s."), lord, goal.text);
    }
}

static char *
tell_relic (const Tale *tale)
{
  static const char *const effects[SOL_N_SPELLS] = {
    [SOL_SPELL_NONE] = N_ ("%s tries %s, to no effect."),
    [SOL_SPELL_HEALING] = N_ ("%s uses %s, and all weariness falls away."),
    [SOL_SPELL_COURAGE] = N_ ("%s uses %s, and takes heart until dawn."),
    [SOL_SPELL_ACCURACY] = N_ ("%s uses %s, and will strike true until dawn."),
    [SOL_SPELL_PROTECTION] = N_ ("%s uses %s, and is warded until dawn."),
    [SOL_SPELL_HASTE] = N_ ("%s uses %s, and is twice as swift until dawn."),
    [SOL_SPELL_FAR_SIGHT] = N_ ("%s uses %s, and sees far across the land."),
    [SOL_SPELL_TELEPORT] = N_ ("%s uses %s, and is elsewhere."),
  };
  const guint relic = tale->event->subject;
  g_autofree char *title =
      sol_relic_title (&tale->game->house.relics[relic], tale->scenario->relic_names[relic]);

  return g_strdup_printf (tale->event->kind == SOL_EVENT_RELIC_FOUND
                              ? _ ("%s finds %s.")
                              : _ (effects[tale->event->detail]),
                          tale->lord.text, title);
}

static char *
tell_transfer (const Tale *tale)
{
  g_autofree char *men = sol_tell_men (tale->event->amount, tale->event->detail);

  return g_strdup_printf (tale->event->kind == SOL_EVENT_TOOK_MEN
                              ? _ ("%s takes %s from the garrison of %s.")
                              : _ ("%s leaves %s to guard %s."),
                          tale->lord.text, men, tale->place.text);
}

char *
sol_tell_event (const SolScenario *scenario, const SolGame *game, const SolEvent *event)
{
  const Tale tale = { scenario, game, event, sol_phrase_capitalise (name_of (scenario, event->who)),
                      sol_place_name (scenario, event->cell) };
  const char *lord = tale.lord.text;
  const char *place = tale.place.text;

  switch (event->kind)
    {
    case SOL_EVENT_SELECTED:
      return g_strdup_printf (_ ("%s is at %s."), lord, place);
    case SOL_EVENT_FACED:
      return g_strdup_printf (_ ("%s turns %s."), lord, _ (sol_directions[event->detail].label));
    case SOL_EVENT_MOVED:
      return g_strdup_printf (event->detail ? _ ("%s falls upon the enemy at %s.")
                                            : _ ("%s comes to %s."),
                              lord, place);
    case SOL_EVENT_ROAMED:
      return g_strdup_printf (_ ("%s comes to %s."), lord, place);
    case SOL_EVENT_FOUND:
      return tell_found (&tale);
    case SOL_EVENT_GUIDED:
      return tell_guidance (&tale);
    case SOL_EVENT_HID:
      return g_strdup_printf (
          event->detail ? _ ("%s goes into hiding.") : _ ("%s comes out of hiding."), lord);
    case SOL_EVENT_SLEW_BEAST:
      return g_strdup_printf (event->detail ? _ ("%s makes short work of the %s.")
                                            : _ ("%s slays the %s, after a hard fight."),
                              lord, beast_name (event->subject));
    case SOL_EVENT_LOST_HORSE:
      return g_strdup_printf (_ ("%s has lost his horse."), lord);
    case SOL_EVENT_DIED:
      if (event->subject != SOL_OBJECT_NOTHING)
        return g_strdup_printf (_ ("%s is killed by %s."), lord, beast_name (event->subject));
      return g_strdup_printf (_ ("%s fell in battle at %s."), lord, place);
    case SOL_EVENT_RECRUITED:
      return g_strdup_printf (_ ("%s wins %s to the cause."), lord,
                              name_of (scenario, event->subject).text);
    case SOL_EVENT_TOOK_MEN:
    case SOL_EVENT_POSTED_MEN:
      return tell_transfer (&tale);
    case SOL_EVENT_RING_DROPPED:
      return g_strdup_printf (
          _ ("The Moon Ring lies at %s. Without it, the lords are out of reach."), place);
    case SOL_EVENT_RING_REGAINED:
      return g_strdup_printf (_ ("%s wears the Moon Ring, and the lords hear him."), lord);
    case SOL_EVENT_ENDED:
      return tell_ending (&tale);
    case SOL_EVENT_NIGHT_FELL:
      return g_strdup_printf (_ ("Night %u falls, and the armies of %s are on the move."),
                              event->amount, sol_villain_name (scenario));
    case SOL_EVENT_MARCHED:
    case SOL_EVENT_HALTED:
      return tell_march (&tale);
    case SOL_EVENT_FORKED:
      return g_strdup_printf (
          event->detail ? _ ("Took the right fork at %s") : _ ("Took the left fork at %s"), place);
    case SOL_EVENT_BATTLE:
      return tell_battle (&tale);
    case SOL_EVENT_CAPTURED:
      if (event->detail == SOL_SIDE_FREE)
        return g_strdup_printf (_ ("The Free have taken %s."), place);
      return g_strdup_printf (_ ("%s has taken %s."), sol_villain_name (scenario), place);
    case SOL_EVENT_FLED:
      return g_strdup_printf (_ ("%s fled to %s."), lord, place);
    case SOL_EVENT_DAWN:
      return g_strdup (event->amount == 0 ? _ ("Dawn breaks on a quiet land.")
                                          : _ ("Dawn breaks."));
    case SOL_EVENT_AIMED:
      return tell_aim (&tale);
    case SOL_EVENT_ATTACK_MET:
      return g_strdup_printf (event->detail ? _ ("%s stood his ground at %s.")
                                            : _ ("%s slipped away from %s before the battle."),
                              lord, place);
    case SOL_EVENT_RETURNED:
      return g_strdup_printf (_ ("Back at %s: %s."), place, _ (sol_objects[event->subject].label));
    case SOL_EVENT_RELIC_FOUND:
    case SOL_EVENT_RELIC_USED:
      return tell_relic (&tale);
    }
  g_return_val_if_reached (NULL);
}

bool
sol_event_is_news (const SolEvent *event)
{
  switch (event->kind)
    {
    case SOL_EVENT_MARCHED:
    case SOL_EVENT_HALTED:
    case SOL_EVENT_FORKED:
    case SOL_EVENT_AIMED:
    case SOL_EVENT_ROAMED:
    case SOL_EVENT_RETURNED:
      return false;
    default:
      return !event->self_willed;
    }
}
