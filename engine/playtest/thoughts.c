/* What a lord thinks. */
#include "engine/playtest/thoughts.h"

#include "engine/play/prose.h"
#include "engine/world/names.h"
#include "engine/world/relic.h"

#include <glib/gi18n-lib.h>

enum
{
  N_DEGREES = 8,
};

typedef struct
{
  const SolScenario *scenario;
  const SolGame *game;
  guint lord;
  const SolLordRecord *record;
  GString *text;
} Mind;

static void say (Mind *mind, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
say (Mind *mind, const char *format, ...)
{
  va_list arguments;

  if (mind->text->len > 0)
    g_string_append_c (mind->text, ' ');
  va_start (arguments, format);
  g_string_append_vprintf (mind->text, format, arguments);
  va_end (arguments);
}

static const char *
degree (const char *const ladder[N_DEGREES], guint step)
{
  return _ (ladder[MIN (step, N_DEGREES - 1)]);
}

static void
think_of_death (Mind *mind)
{
  if (sol_object_is_beast (mind->record->killed_by))
    say (mind, _ ("He lies dead in the snow. His killers: %s."),
         _ (sol_objects[mind->record->killed_by].label));
  else
    say (mind, "%s", _ ("He lies dead in the snow."));
}

static void
think_of_self (Mind *mind)
{
  static const char *const vigour[N_DEGREES] = {
    N_ ("He can barely stand."),  N_ ("He is worn to the bone."),
    N_ ("He is weary."),          N_ ("He is beginning to tire."),
    N_ ("He is in fair fettle."), N_ ("He feels strong."),
    N_ ("He is fresh."),          N_ ("He has never felt stronger."),
  };
  const SolLordRecord *record = mind->record;
  g_autofree char *time = sol_tell_time (record->time);

  say (mind, "%s", time);
  say (mind, "%s", degree (vigour, record->energy / 16U));
  if (record->hidden)
    say (mind, "%s", _ ("He is in hiding."));
  if (sol_race_rides (record->race))
    say (mind, "%s", record->horse ? _ ("He has a horse.") : _ ("He goes on foot."));
  if (record->carries != SOL_OBJECT_NOTHING && record->carries < SOL_N_OBJECTS)
    say (mind, _ ("He carries the %s."), _ (sol_objects[record->carries].label));
}

static void
think_of_spirit (Mind *mind)
{
  static const char *const cold[N_DEGREES] = {
    N_ ("The ice fear is hardly a whisper."), N_ ("The ice fear is a faint chill."),
    N_ ("The ice fear prickles his skin."),   N_ ("The ice fear is cold about him."),
    N_ ("The ice fear bites deep."),          N_ ("The ice fear numbs his hands."),
    N_ ("The ice fear clutches his heart."),  N_ ("The ice fear is past bearing."),
  };
  static const char *const courage[N_DEGREES] = {
    N_ ("His nerve is gone: he will not attack."),
    N_ ("He is close to despair."),
    N_ ("He is afraid."),
    N_ ("He is uneasy."),
    N_ ("He holds steady."),
    N_ ("He is in good heart."),
    N_ ("He is eager for battle."),
    N_ ("Nothing could daunt him."),
  };

  say (mind, "%s", degree (cold, sol_game_fear (mind->game, mind->record->at) / 64U));
  say (mind, "%s", degree (courage, sol_game_courage (mind->game, mind->lord)));
}

static void
think_of_army (Mind *mind)
{
  static const char *const states[] = {
    N_ ("He leads %s, who are spent."),
    N_ ("He leads %s, who are tired."),
    N_ ("He leads %s, who are fit to march."),
    N_ ("He leads %s, who are fresh."),
  };

  for (SolArm arm = 0; arm < SOL_N_ARMS; arm++)
    {
      const SolArmy army = mind->record->armies[arm];
      g_autofree char *men = sol_tell_men (army.size, arm);

      if (army.size > 0)
        say (mind, _ (states[MIN (army.energy / 32U, G_N_ELEMENTS (states) - 1)]), men);
    }
  if (mind->text->len == 0)
    say (mind, "%s", _ ("He leads no army."));
}

static void
think_of_relics (Mind *mind)
{
  const SolHouseState *house = &mind->game->house;

  for (guint i = 0; i < house->n_relics; i++)
    if (sol_relic_is_held_by (&house->relics[i], mind->lord))
      {
        g_autofree char *title =
            sol_relic_title (&house->relics[i], mind->scenario->relic_names[i]);

        say (mind, _ ("He holds %s."), title);
      }
  for (SolSpellEffect spell = 0; spell < SOL_N_SPELLS; spell++)
    if (sol_spell_lasts (spell) && sol_game_is_charmed (mind->game, mind->lord, spell))
      say (mind, _ ("A spell of %s is on him."), _ (sol_spells[spell].label));
}

static void
think_of_side (Mind *mind, const SolMuster *muster, SolSide side)
{
  guint units[SOL_N_ARMS] = { 0 };

  for (guint i = 0; i < muster->n_forces[side]; i++)
    {
      const SolForce *force = &muster->forces[side][i];
      g_autofree char *men = sol_tell_men (force->size, force->arm);

      if (force->kind == SOL_FORCE_GARRISON && side == SOL_SIDE_DARK)
        say (mind, _ ("%s holds the walls with %s."), sol_villain_name (mind->scenario), men);
      else if (force->kind == SOL_FORCE_GARRISON)
        say (mind, _ ("%s of the %s man the walls."), men,
             _ (sol_races[sol_garrison_race (mind->game->image.garrisons[force->index])].label));
      else if (force->kind == SOL_FORCE_REGIMENT || force->index != mind->lord)
        units[force->arm] += force->size;
    }

  for (SolArm arm = 0; arm < SOL_N_ARMS; arm++)
    {
      g_autofree char *men = sol_tell_men (units[arm], arm);

      if (units[arm] > 0 && side == SOL_SIDE_DARK)
        say (mind, _ ("%s has %s in the field."), sol_villain_name (mind->scenario), men);
      else if (units[arm] > 0)
        say (mind, _ ("Other lords have %s."), men);
    }
}

static void
think_of_cell (Mind *mind, SolCell cell)
{
  const SolObject object = sol_image_object (&mind->game->image, cell);
  SolMuster muster;

  say (mind, "%s.", sol_phrase_capitalise (sol_place_name (mind->scenario, cell)).text);
  if (!sol_cell_is_on_map (cell))
    return;

  sol_game_muster (mind->game, cell, &muster);

  g_autofree char *lords = sol_lords_list (mind->scenario, muster.lords & ~(1U << mind->lord));

  if (lords[0] != '\0')
    say (mind, _ ("He sees %s."), lords);
  if (sol_object_is_beast (object))
    say (mind, _ ("%s are on the prowl."), _ (sol_objects[object].label));
  think_of_side (mind, &muster, SOL_SIDE_FREE);
  think_of_side (mind, &muster, SOL_SIDE_DARK);
  if (muster.n_forces[SOL_SIDE_FREE] + muster.n_forces[SOL_SIDE_DARK] == 0)
    say (mind, "%s", _ ("No army is in sight."));
}

static void
think_of_here (Mind *mind)
{
  think_of_cell (mind, mind->record->at);
}

static void
think_of_ahead (Mind *mind)
{
  think_of_cell (mind, sol_cell_step (mind->record->at, mind->record->facing));
}

static void
think_of_battle (Mind *mind)
{
  const SolLordRecord *record = mind->record;
  const SolPhrase domain = sol_domain_name (mind->scenario, record->battle_domain % SOL_N_DOMAINS);
  const guint slew = record->slew * SOL_MEN_PER_UNIT;

  if (record->outcome == SOL_OUTCOME_NONE)
    return;

  if (record->outcome == SOL_OUTCOME_WON)
    say (mind, _ ("He won the battle of %s."), domain.text);
  else if (record->outcome == SOL_OUTCOME_LOST)
    say (mind, _ ("He lost the battle of %s."), domain.text);
  else
    say (mind, _ ("The battle of %s is not yet decided."), domain.text);
  if (slew > 0)
    say (mind, ngettext ("%u foe fell to his own sword.", "%u foes fell to his own sword.", slew),
         slew);
  for (SolArm arm = 0; arm < SOL_N_ARMS; arm++)
    if (record->lost[arm] > 0 || record->armies_slew[arm] > 0)
      say (mind,
           arm == SOL_ARM_RIDERS ? _ ("His riders slew %u and lost %u.")
                                 : _ ("His warriors slew %u and lost %u."),
           record->armies_slew[arm] * SOL_MEN_PER_UNIT, record->lost[arm] * SOL_MEN_PER_UNIT);
}

static const struct
{
  const char *heading;
  void (*think) (Mind *mind);
} matters[SOL_N_THOUGHTS] = {
  [SOL_THOUGHT_SELF] = { N_ ("Himself"), think_of_self },
  [SOL_THOUGHT_SPIRIT] = { N_ ("His heart"), think_of_spirit },
  [SOL_THOUGHT_ARMY] = { N_ ("His army"), think_of_army },
  [SOL_THOUGHT_RELICS] = { N_ ("His relics"), think_of_relics },
  [SOL_THOUGHT_HERE] = { N_ ("Here"), think_of_here },
  [SOL_THOUGHT_AHEAD] = { N_ ("Ahead"), think_of_ahead },
  [SOL_THOUGHT_BATTLE] = { N_ ("Last night"), think_of_battle },
};

const char *
sol_thought_heading (SolThought thought)
{
  return _ (matters[thought].heading);
}

char *
sol_think (const SolScenario *scenario, const SolGame *game, SolThought thought)
{
  const guint lord = sol_game_current (game);
  Mind mind = { scenario, game, lord, &game->image.lords[lord], g_string_new (NULL) };

  if (mind.record->life != 0 || thought == SOL_THOUGHT_BATTLE)
    matters[thought].think (&mind);
  else if (thought == SOL_THOUGHT_SELF)
    think_of_death (&mind);
  return g_string_free (mind.text, mind.text->len == 0);
}
