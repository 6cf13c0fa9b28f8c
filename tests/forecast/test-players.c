/* The players: they keep to the rules, see no draws, and win what can be won. */
#include "engine/study/forecast/figures.h"
#include "engine/world/relic.h"
#include "tests/forecast/worlds.h"

static double
win_rate (const SolScenario *scenario, SolPlayerKind player, guint games)
{
  const SolForecastSettings settings = { .games = games, .nights = 100, .player = player };
  g_autoptr (SolForecast) forecast = sol_forecast_run (scenario, &settings, NULL, NULL);

  return sol_forecast_win_rate (forecast).value;
}

static GArray *
play (const SolScenario *scenario, SolPlayerKind player)
{
  return sol_forecast_replay (scenario, &(SolForecastSettings){ .nights = 60, .player = player },
                              0);
}

static guint
count_actions (const GArray *actions, SolActionKind kind)
{
  guint count = 0;

  for (guint i = 0; i < actions->len; i++)
    count += g_array_index (actions, SolAction, i).kind == kind;
  return count;
}

static SolEnding
ending_of (const SolScenario *scenario, const GArray *actions)
{
  g_autoptr (SolGame) game = sol_test_replay (scenario, 0, actions);

  return game->ending;
}

/* If a player changed the game in any other way than by its recorded actions, or drew from its
 * stream, the replay would come out differently. */
static void
assert_plays_by_the_rules (const SolScenario *scenario, SolPlayerKind kind, guint days)
{
  const SolAction night = sol_action (SOL_ACTION_NIGHT, 0);
  g_autoptr (SolGame) game = sol_game_new (scenario, 7);
  g_autoptr (SolPlayer) player = sol_player_new (game);
  g_autoptr (GArray) actions = g_array_new (false, false, sizeof (SolAction));

  sol_player_begin (player, kind, 7);
  for (guint day = 0; day < days && game->ending == SOL_ENDING_NONE; day++)
    {
      sol_player_play_day (player, game, NULL, actions);
      sol_game_act (game, night, NULL);
      g_array_append_val (actions, night);
    }

  g_autoptr (SolGame) again = sol_test_replay (scenario, 7, actions);
  g_assert_true (memcmp (&again->image, &game->image, SOL_IMAGE_SIZE) == 0);
  g_assert_cmpuint (sol_random_draws (&again->random), ==, sol_random_draws (&game->random));
}

static void
test_legal (void)
{
  g_auto (GStrv) names = sol_test_traces ();

  for (guint i = 0; i < g_strv_length (names); i += g_test_thorough () ? 1 : 5)
    {
      g_autoptr (SolScenario) scenario = sol_test_trace_world (names[i]);

      assert_plays_by_the_rules (scenario, SOL_PLAYER_QUEST + i % 3, 10);
    }
}

static void
test_any_bytes (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (SolScenario) scenario = sol_scenario_new ();
  SolImage image;

  for (guint i = 0; i < (g_test_thorough () ? 300 : 6); i++)
    {
      for (guint byte = 0; byte < SOL_IMAGE_SIZE; byte++)
        ((guint8 *) &image)[byte] = (guint8) g_rand_int (rand);
      for (guint lord = 0; lord < SOL_N_LORDS; lord += 1 + i % 2)
        image.lords[lord].at = sol_cell (image.lords[lord].at.x % 64, image.lords[lord].at.y % 64);
      image.garrisons[SOL_PLACE_DARK_CITADEL].kind = SOL_RACE_DOOMDARK;
      image.places[SOL_PLACE_DARK_CITADEL].at = sol_cell (30, 10 * (int) (i % 6));
      sol_scenario_init_from_image (scenario, &image);
      assert_plays_by_the_rules (scenario, SOL_PLAYER_QUEST + i / 2 % 3, 4);
    }
}

static void
test_legal_under_house_rules (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint i = 0; i < (g_test_thorough () ? 60 : 3); i++)
    {
      g_autoptr (SolScenario) scenario = sol_test_raided_world ();

      scenario->rules =
          (SolHouseRules){ .extra_sight = (guint8) (i % 3), .revenge = true, .relics = true };
      for (guint lord = SOL_N_COMPANIONS; lord < SOL_N_LORDS; lord++)
        scenario->lords[lord].will =
            (SolWill){ .dark = g_rand_int_range (rand, 0, 4) == 0,
                       .has_foe = true,
                       .foe = (guint8) g_rand_int_range (rand, 0, SOL_N_LORDS) };
      for (guint relic = 0; relic < SOL_N_RELICS; relic++)
        {
          scenario->relics[relic] = (SolRelic){
            .state = relic % 8 == 0 ? SOL_RELIC_HELD : SOL_RELIC_LYING,
            .holder = (guint8) g_rand_int_range (rand, 0, SOL_N_COMPANIONS),
            .at = sol_cell_from_index ((guint) g_rand_int_range (rand, 0, SOL_N_CELLS)),
          };
          sol_relic_encode (
              &scenario->relics[relic],
              &(SolRelicDesign){ .form = relic % SOL_N_FORMS,
                                 .spell = (SolSpellEffect) g_rand_int_range (rand, 1, SOL_N_SPELLS),
                                 .charges = 2 });
        }
      assert_plays_by_the_rules (scenario, SOL_PLAYER_QUEST + i % 3, 12);
    }
}

static void
test_no_foresight (void)
{
  g_autoptr (SolScenario) scenario = sol_test_raided_world ();
  g_autoptr (SolGame) game = sol_game_new (scenario, 0);
  g_autoptr (SolPlayer) one = sol_player_new (game), other = sol_player_new (game);

  sol_player_begin (one, SOL_PLAYER_BOTH, 0);
  sol_player_begin (other, SOL_PLAYER_BOTH, 0);
  for (guint day = 0; day < 5; day++)
    {
      g_autoptr (SolGame) twin = g_memdup2 (game, sizeof *game);

      sol_random_seed (&twin->random, 1000 + day);
      sol_player_play_day (one, game, NULL, NULL);
      sol_player_play_day (other, twin, NULL, NULL);
      g_assert_true (memcmp (&twin->image, &game->image, SOL_IMAGE_SIZE) == 0);
      sol_game_act (game, sol_action (SOL_ACTION_NIGHT, 0), NULL);
    }
}

static void
test_quest (void)
{
  g_autoptr (SolScenario) scenario = sol_test_raided_world ();

  g_assert_cmpfloat (win_rate (scenario, SOL_PLAYER_QUEST, 20), >, 0.5);
  g_assert_cmpfloat (win_rate (scenario, SOL_PLAYER_IDLE, 20), ==, 0);
}

static void
test_quest_avoids_beasts (void)
{
  g_autoptr (SolScenario) scenario = sol_scenario_new ();

  for (guint lord = SOL_LORD_FIRST_DESTROYER; lord < SOL_N_LORDS; lord++)
    scenario->lords[lord].unused = true;
  for (int x = 0; x < SOL_WIDTH; x++)
    sol_scenario_set (scenario, SOL_LAYER_OBJECT, sol_cell (x, 30), x == 3 ? 0 : SOL_OBJECT_WOLVES);

  g_autoptr (GArray) actions = play (scenario, SOL_PLAYER_QUEST);
  g_autoptr (SolGame) game = sol_test_replay (scenario, 0, actions);
  g_assert_cmpint (game->ending, ==, SOL_ENDING_CROWN_DESTROYED);
  g_assert_true (sol_cell_equal (game->image.lords[SOL_LORD_HEIR].at, scenario->lake));
  g_assert_cmpuint (count_actions (actions, SOL_ACTION_FIGHT), ==, 0);
}

static void
test_both (void)
{
  g_autoptr (SolScenario) scenario = sol_scenario_new ();
  g_autoptr (GArray) actions = g_array_new (false, false, sizeof (SolAction));
  guint lord = scenario->current_lord, last_to_move = SOL_N_LORDS;

  for (guint destroyer = SOL_LORD_FIRST_DESTROYER; destroyer < SOL_N_LORDS; destroyer++)
    scenario->lords[destroyer].unused = true;
  scenario->rules.relics = true;
  scenario->relics[0] =
      (SolRelic){ .state = SOL_RELIC_LYING, .at = scenario->lords[SOL_LORD_HEIR].record.at };
  sol_relic_encode (&scenario->relics[0],
                    &(SolRelicDesign){ .spell = SOL_SPELL_HASTE, .charges = 2 });

  g_autoptr (SolGame) game = sol_game_new (scenario, 0);
  g_autoptr (SolPlayer) player = sol_player_new (game);
  sol_player_begin (player, SOL_PLAYER_BOTH, 0);
  sol_player_play_day (player, game, NULL, actions);
  for (guint i = 0; i < actions->len; i++)
    {
      const SolAction action = g_array_index (actions, SolAction, i);

      lord = action.kind == SOL_ACTION_LORD ? action.argument : lord;
      last_to_move = action.kind == SOL_ACTION_MOVE ? lord : last_to_move;
    }
  g_assert_cmpuint (last_to_move, ==, SOL_LORD_HEIR);
  g_assert_cmpuint (game->house.relics[0].holder, ==, SOL_LORD_HEIR);
}

static void
test_war (void)
{
  g_autoptr (SolScenario) scenario = sol_test_small_war ();
  g_autoptr (GArray) actions = play (scenario, SOL_PLAYER_WAR);

  g_assert_cmpint (ending_of (scenario, actions), ==, SOL_ENDING_CITADEL_TAKEN);
  g_assert_cmpuint (count_actions (actions, SOL_ACTION_RECRUIT), ==, 3);
}

static void
test_war_without_recruits (void)
{
  g_autoptr (SolScenario) scenario = sol_test_small_war ();

  for (guint lord = SOL_N_COMPANIONS; lord < SOL_N_LORDS; lord++)
    scenario->lords[lord].unused = true;

  g_autoptr (GArray) levied = play (scenario, SOL_PLAYER_WAR);
  g_assert_cmpint (ending_of (scenario, levied), ==, SOL_ENDING_CITADEL_TAKEN);
  g_assert_cmpuint (count_actions (levied, SOL_ACTION_TAKE_MEN), >, 0);

  scenario->places[SOL_PLACE_HOME_CITADEL].size = 10;
  scenario->places[SOL_PLACE_DARK_CITADEL].size = 30;
  g_autoptr (GArray) alone = play (scenario, SOL_PLAYER_WAR);
  g_assert_cmpint (ending_of (scenario, alone), ==, SOL_ENDING_CITADEL_TAKEN);
}

static void
test_war_on_a_vital_foe (void)
{
  g_autoptr (SolScenario) scenario = sol_test_small_war ();
  SolLord *foe = &scenario->lords[7];

  scenario->rules.revenge = scenario->rules.stand_and_fight = true;
  foe->unused = false;
  foe->will = (SolWill){ .dark = true, .vital = true };
  foe->record.at = sol_cell (34, 26);
  foe->record.recruited_by = 0;
  foe->record.life = 70;

  const SolForecastSettings settings = { .games = 4, .nights = 60, .player = SOL_PLAYER_WAR };
  g_autoptr (SolForecast) forecast = sol_forecast_run (scenario, &settings, NULL, NULL);
  g_assert_cmpuint (sol_forecast_last (forecast)->endings[SOL_ENDING_FOE_SLAIN].games, ==, 4);
  g_assert_cmpuint (forecast->attacks, >=, 4);
  g_assert_cmpuint (forecast->attacks_met, ==, forecast->attacks);
}

static void
test_relics_speed_the_quest (void)
{
  static const SolSpellEffect spells[] = { SOL_SPELL_HASTE, SOL_SPELL_TELEPORT };
  g_autoptr (SolScenario) scenario = sol_scenario_new ();
  g_autoptr (GArray) plain = play (scenario, SOL_PLAYER_QUEST);

  scenario->rules.relics = true;
  for (guint i = 0; i < G_N_ELEMENTS (spells); i++)
    {
      scenario->relics[0] = (SolRelic){ .state = SOL_RELIC_HELD, .holder = SOL_LORD_HEIR };
      sol_relic_encode (
          &scenario->relics[0],
          &(SolRelicDesign){ .form = SOL_FORM_WAND, .spell = spells[i], .charges = 9 });

      g_autoptr (GArray) actions = play (scenario, SOL_PLAYER_QUEST);
      g_assert_cmpint (ending_of (scenario, actions), ==, SOL_ENDING_CROWN_DESTROYED);
      g_assert_cmpuint (count_actions (actions, SOL_ACTION_USE), >, 0);
      g_assert_cmpuint (count_actions (actions, SOL_ACTION_NIGHT), <,
                        count_actions (plain, SOL_ACTION_NIGHT));
    }
}

static void
test_original (void)
{
  g_autoptr (SolScenario) scenario = sol_test_original ();

  if (scenario == NULL)
    return;
  g_assert_cmpfloat (win_rate (scenario, SOL_PLAYER_QUEST, 60), >, 0.6);
  g_assert_cmpfloat (win_rate (scenario, SOL_PLAYER_WAR, 16), >, 0.2);
}

int
main (int argc, char **argv)
{
  sol_test_init (&argc, &argv);
  g_test_add_func ("/players/legal", test_legal);
  g_test_add_func ("/players/legal-under-house-rules", test_legal_under_house_rules);
  g_test_add_func ("/players/any-bytes", test_any_bytes);
  g_test_add_func ("/players/no-foresight", test_no_foresight);
  g_test_add_func ("/players/quest", test_quest);
  g_test_add_func ("/players/quest-avoids-beasts", test_quest_avoids_beasts);
  g_test_add_func ("/players/war", test_war);
  g_test_add_func ("/players/both", test_both);
  g_test_add_func ("/players/war-without-recruits", test_war_without_recruits);
  g_test_add_func ("/players/war-on-a-vital-foe", test_war_on_a_vital_foe);
  g_test_add_func ("/players/relics-speed-the-quest", test_relics_speed_the_quest);
  g_test_add_func ("/players/original", test_original);
  return g_test_run ();
}
