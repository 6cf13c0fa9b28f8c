/* Enchantment records, and relics in play. */
#include "tests/rules/play.h"

#define MAGIC(id, link)                                                                            \
  {                                                                                                \
    0x9000 | (id), (link), 0                                                                       \
  }
#define PLAIN(id, link)                                                                            \
  {                                                                                                \
    0x8000 | (id), (link), 0                                                                       \
  }

static void
test_describer (void)
{
  static const struct
  {
    SolRelicRecord record, spell;
    int number;
    const char *text;
  } cases[] = {
    { MAGIC (0x12E, 582), { 0 }, 70, "a fountain of Heal" },
    { MAGIC (0x0BB, 582), { 0 }, 326, "a potion of Heal" },
    { MAGIC (0x0BA, 582), { 0 }, 326, "a bottle of ale of Heal" },
    { MAGIC (0x134, 562), { 0 }, 306, "a scroll of Local Teleport" },
    { MAGIC (0x022, 546), { 0 }, 34, "a breastplate of Resist Blows" }, /* not 306 */
    { MAGIC (0x004, 639), { 0 }, 127, "a sword of spell 127" },
    { MAGIC (0x004, 640), { 0 }, 384, "a sword of spell 384" },
    { MAGIC (0x004, 704), { 0 }, 448, "a sword of Accuracy" },
    { MAGIC (0x022, 704), { 0 }, 464, "a breastplate of Resist Blows" },
    { { 0x098, 7, 0 }, { 0x9120, 582, 3 }, 326, "a wand of Heal, 3 charges" },
    { { 0x0A2, 7, 0 }, { 0x9120, 560, 1 }, 304, "a treasure of Haste, 1 charge" },
    { PLAIN (0x012, 12), { 0 }, -1, "12 arrows" },
    { PLAIN (0x012, 511), { 0 }, -1, "511 arrows" },
    { PLAIN (0x134, 582), { 0 }, -1, "a scroll, special property 70" },
    { { 0x0BB, 9, 0 }, { 0x8180, 0, 0 }, -1, "a potion, linked to object 9" }, /* to a trap */
    { { 0x080, 9, 0 }, { 0x9120, 582, 3 }, -1, "a container, linked to object 9" },
    { MAGIC (0x040, 582), { 0 }, -1, "a critter, special property 70" },
    { MAGIC (0x100, 582), { 0 }, -1, "a key, special property 70" },
    { MAGIC (0x10F, 582), { 0 }, -1, "a lock for key 70" },
    { PLAIN (0x10F, 5), { 0 }, -1, "a lock for key 5" },
    { MAGIC (0x13F, 582), { 0 }, 326, "a scroll of Heal" },
    { MAGIC (0x140, 582), { 0 }, -1, "a door, special property 70" },
    { MAGIC (0x166, 582), { 0 }, -1, "an inscription, special property 70" },
    { { 0xFDA0, 582, 0 }, { 0 }, -1, "a trigger, linked to object 582" },
    { { 0xF9A0, 12, 0 }, { 0 }, -1, "a trigger, linked to object 12" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const SolRelic relic = { .record = cases[i].record, .spell = cases[i].spell };
      g_autofree char *text = sol_relic_describe (&relic);

      g_assert_cmpstr (text, ==, cases[i].text);
      g_assert_cmpint (sol_relic_spell_number (&relic), ==, cases[i].number);
      g_assert_cmpint (sol_relic_stacks (&relic), ==, g_str_has_suffix (text, "arrows"));
    }
}

static void
test_command (void)
{
  g_assert_cmpstr (
      sol_test_cli ("relic", "0x912E", "582", NULL)->out, ==,
      "a fountain of Heal\nSpell 70. It restores all energy to a lord and his men. It serves whoever seeks there.\n");
  g_assert_true (
      g_str_has_prefix (sol_test_cli ("relic", "152", "1", "0x9120", "582", "3", NULL)->out,
                        "a wand of Heal, 3 charges\nSpell 326."));
  g_assert_cmpstr (sol_test_cli ("relic", "0x8012", "12", NULL)->out, ==, "12 arrows\n");
  g_assert_cmpint (sol_test_cli ("relic", "0x912E", "1024", NULL)->status, ==, 2);
}

static void
test_every_design_comes_back (void)
{
  for (SolRelicForm form = 0; form < SOL_N_FORMS; form++)
    for (SolSpellEffect spell = 0; spell < SOL_N_SPELLS; spell++)
      {
        SolRelic relic = { 0 };
        SolRelicDesign design = { form, spell, spell % 2 * 5, 1 };

        sol_relic_encode (&relic, &design);
        g_assert_true (sol_relic_decode (&relic, &design));
        g_assert_cmpint (design.form, ==, form);
        g_assert_cmpint (design.spell, ==, spell);
      }
}

/* The Moonprince has just sought at 30,30, where two of these lay. */
static SolGame *
find_two (SolScenario *scenario, SolRelicDesign design)
{
  scenario->rules.relics = true;
  scenario->lords[0].record.at = sol_cell (30, 30);
  scenario->lords[0].record.energy = 50;
  for (guint i = 0; i < 2; i++)
    {
      scenario->relics[i] = (SolRelic){ .state = SOL_RELIC_LYING, .at = { 30, 30 } };
      sol_relic_encode (&scenario->relics[i], &design);
    }

  SolGame *game = sol_game_new (scenario, 0);
  g_assert_cmpuint (overhear (game, SOL_ACTION_SEEK, 0, SOL_EVENT_RELIC_FOUND).count, ==, 2);
  return game;
}

static guint
use_up (SolGame *game)
{
  guint uses = 0;

  while (sol_game_act (game, sol_action (SOL_ACTION_USE, 0), NULL) == SOL_ALLOWED)
    uses++;
  return uses;
}

static void
test_usage (void)
{
  g_autoptr (SolScenario) scenario = quiet_world ();
  g_autoptr (SolGame) wand =
      find_two (scenario, (SolRelicDesign){ SOL_FORM_WAND, SOL_SPELL_TELEPORT, 3, 1 });
  g_autoptr (SolGame) potion =
      find_two (scenario, (SolRelicDesign){ SOL_FORM_POTION, SOL_SPELL_HEALING, 0, 1 });
  g_autoptr (SolGame) helm =
      find_two (scenario, (SolRelicDesign){ SOL_FORM_HELM, SOL_SPELL_FAR_SIGHT, 0, 1 });
  g_autoptr (SolGame) fountain =
      find_two (scenario, (SolRelicDesign){ SOL_FORM_FOUNTAIN, SOL_SPELL_HEALING, 0, 1 });
  g_autoptr (SolGame) arrows =
      find_two (scenario, (SolRelicDesign){ SOL_FORM_ARROW, SOL_SPELL_NONE, 0, 12 });

  g_assert_cmpuint (use_up (wand), ==, 3);
  sol_assert_cell (wand->image.lords[0].at, 30, 21);
  g_assert_cmpuint (use_up (potion), ==, 1);
  g_assert_cmpuint (potion->image.lords[0].energy, ==, SOL_FULL_ENERGY);
  g_assert_cmpuint (potion->house.relics[1].state, ==, SOL_RELIC_HELD);
  g_assert_cmpuint (use_up (helm), ==, 1);
  night (helm, SOL_EVENT_DAWN);
  g_assert_cmpuint (overhear (helm, SOL_ACTION_USE, 0, SOL_EVENT_RELIC_USED).first.amount, ==, 10);
  g_assert_cmpuint (fountain->image.lords[0].energy, ==, SOL_FULL_ENERGY);
  g_assert_cmpuint (fountain->house.relics[0].state, ==, SOL_RELIC_LYING);
  g_assert_cmpuint (arrows->house.relics[0].record.link, ==, 24);
  g_assert_cmpuint (arrows->house.relics[1].state, ==, SOL_RELIC_SPENT);
}

static void
test_charms_last_until_dawn (void)
{
  g_autoptr (SolScenario) scenario = quiet_world ();

  scenario->lords[0].record.boldness = 0;

  g_autoptr (SolGame) haste =
      find_two (scenario, (SolRelicDesign){ SOL_FORM_SCROLL, SOL_SPELL_HASTE, 0, 1 });
  g_autoptr (SolGame) brave =
      find_two (scenario, (SolRelicDesign){ SOL_FORM_SHIELD, SOL_SPELL_COURAGE, 0, 1 });
  use_up (haste);
  g_assert_cmpuint (overhear (haste, SOL_ACTION_MOVE, 0, SOL_EVENT_MOVED).first.amount, ==, 1);
  night (haste, SOL_EVENT_DAWN);
  g_assert_cmpuint (overhear (haste, SOL_ACTION_MOVE, 0, SOL_EVENT_MOVED).first.amount, ==, 2);
  g_assert_cmpuint (sol_game_courage (haste, 0), ==, 0);
  night (brave, SOL_EVENT_DAWN);
  g_assert_cmpuint (sol_game_courage (brave, 0), ==, 4);
}

static SolLordRecord
fight_with (SolSpellEffect spell)
{
  g_autoptr (SolScenario) scenario = quiet_world ();

  scenario->lords[0].record.armies[SOL_ARM_WARRIORS].size = 250;
  for (guint i = 0; i < 3; i++)
    scenario->regiments[i] =
        (SolRegiment){ .at = { 30, 30 }, .order = SOL_ORDER_HUNT, .size = 250 };

  g_autoptr (SolGame) game = find_two (scenario, (SolRelicDesign){ SOL_FORM_SWORD, spell, 0, 1 });
  night (game, SOL_EVENT_BATTLE);
  return game->image.lords[0];
}

static void
test_charms_tell_in_battle (void)
{
  const SolLordRecord plain = fight_with (SOL_SPELL_NONE);

  g_assert_cmpuint (fight_with (SOL_SPELL_ACCURACY).armies_slew[SOL_ARM_WARRIORS], >,
                    plain.armies_slew[SOL_ARM_WARRIORS]);
  g_assert_cmpuint (fight_with (SOL_SPELL_PROTECTION).lost[SOL_ARM_WARRIORS], <,
                    plain.lost[SOL_ARM_WARRIORS]);
}

int
main (int argc, char **argv)
{
  sol_test_init (&argc, &argv);
  g_test_add_func ("/relics/describer", test_describer);
  g_test_add_func ("/relics/command", test_command);
  g_test_add_func ("/relics/every-design-comes-back", test_every_design_comes_back);
  g_test_add_func ("/relics/usage", test_usage);
  g_test_add_func ("/relics/charms-last-until-dawn", test_charms_last_until_dawn);
  g_test_add_func ("/relics/charms-tell-in-battle", test_charms_tell_in_battle);
  return g_test_run ();
}
