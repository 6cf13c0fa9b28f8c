/* The forecast's counts, against games played one by one and against known answers. */
#include "engine/study/forecast/chances.h"
#include "tests/forecast/worlds.h"

static const SolChance blood_attacked = { SOL_CHANCE_LORD, SOL_TEST_BLOOD, SOL_FATE_ATTACKED };

#define RUN(scenario, ...)                                                                         \
  sol_forecast_run (scenario, &(SolForecastSettings){ __VA_ARGS__ }, NULL, NULL)

static void
assert_same (const SolForecast *a, const SolForecast *b)
{
  g_assert_cmpuint (a->games, ==, b->games);
  g_assert_cmpuint (a->nights_played, ==, b->nights_played);
  g_assert_true (memcmp (a->by_night, b->by_night, (a->settings.nights + 1) * sizeof *a->by_night)
                 == 0);
  g_assert_true (a->n_maps == 0 || memcmp (a->maps, b->maps, a->n_maps * sizeof *a->maps) == 0);
}

/* Counts one game from its image alone, with no listener. Returns its nights. */
static guint
count_by_hand (const SolScenario *scenario, guint64 seed, guint nights, SolNightCounts *counts)
{
  g_autoptr (SolGame) game = sol_game_new (scenario, seed);
  const SolImage start = game->image;
  guint32 attacked = 0;

  for (guint night = 1; night <= nights; night++)
    {
      sol_game_act (game, sol_action (SOL_ACTION_NIGHT, 0), NULL);
      counts[night - 1].endings[game->ending].games++;
      for (guint i = 0; i < SOL_N_LORDS; i++)
        {
          const SolLordRecord *lord = &game->image.lords[i];

          attacked |= (guint32) (start.lords[i].life != 0 && lord->outcome != SOL_OUTCOME_NONE)
                      << i;
          counts[night].lords[i][SOL_FATE_ATTACKED].games += attacked >> i & 1;
          counts[night].lords[i][SOL_FATE_LOST].games +=
              start.lords[i].life != 0 && lord->life == 0;
        }
      for (guint i = 0; i < SOL_N_GARRISONS; i++)
        counts[night].strongholds[i][SOL_FATE_LOST].games +=
            game->image.garrisons[i].kind != start.garrisons[i].kind;
      for (guint i = 0; i < SOL_N_GARRISONS; i++)
        if (scenario->places[i].used
            && sol_garrison_race (game->image.garrisons[i]) == SOL_RACE_DOOMDARK)
          counts[night].men[SOL_SIDE_DARK].sum += game->image.garrisons[i].size;
      for (guint i = 0; i < SOL_N_REGIMENTS; i++)
        counts[night].men[SOL_SIDE_DARK].sum += game->image.regiments[i].size;
    }
  counts[nights].endings[game->ending].games++;
  return sol_image_days (&game->image) - sol_image_days (&start);
}

static void
test_counts (void)
{
  enum
  {
    GAMES = 40,
    NIGHTS = 14,
  };
  g_autoptr (SolScenario) scenario = sol_test_raided_world ();
  g_autofree SolNightCounts *expected = g_new0 (SolNightCounts, NIGHTS + 1);
  guint64 nights_played = 0;

  scenario->places[SOL_PLACE_HOME_CITADEL].at = sol_cell (20, 30);
  scenario->places[SOL_PLACE_HOME_CITADEL].size = 20;
  g_autoptr (SolForecast) forecast = RUN (scenario, .seed = 9, .games = GAMES, .nights = NIGHTS);
  g_autoptr (GArray) chances = sol_forecast_list_chances (forecast);
  g_autofree SolForecast *by_hand = g_new0 (SolForecast, 1);

  by_hand->by_night = expected;
  for (guint game = 0; game < GAMES; game++)
    nights_played += count_by_hand (scenario, 9 + game, NIGHTS, expected);
  g_assert_cmpuint (forecast->nights_played, ==, nights_played);
  g_assert_cmpuint (nights_played, <, GAMES * NIGHTS);
  g_assert_cmpuint (expected[NIGHTS].strongholds[SOL_PLACE_HOME_CITADEL][SOL_FATE_LOST].games, >,
                    0);
  for (guint i = 0; i < chances->len; i++)
    for (guint night = 0; night <= NIGHTS; night++)
      {
        const SolChance chance = g_array_index (chances, SolChance, i);

        if (chance.kind != SOL_CHANCE_STRONGHOLD || chance.fate == SOL_FATE_LOST)
          g_assert_cmpuint (sol_chance_count (chance, forecast, night).games, ==,
                            sol_chance_count (chance, by_hand, night).games);
      }
  g_assert_cmpuint (forecast->by_night[NIGHTS].men[SOL_SIDE_DARK].sum, ==,
                    expected[NIGHTS].men[SOL_SIDE_DARK].sum);
}

static void
test_any_threads (void)
{
  g_autoptr (SolScenario) scenario = sol_test_raided_world ();

  for (SolPlayerKind player = 0; player < SOL_N_PLAYERS; player++)
    {
      SolForecastSettings settings = {
        .games = 9, .nights = 10, .player = player, .threads = 1, .maps = true
      };
      g_autoptr (SolForecast) one = sol_forecast_run (scenario, &settings, NULL, NULL);

      settings.threads = 3;
      g_autoptr (SolForecast) three = sol_forecast_run (scenario, &settings, NULL, NULL);
      assert_same (one, three);
    }
}

static void
test_ranges_add_up (void)
{
  g_autoptr (SolScenario) scenario = sol_test_raided_world ();
  g_autoptr (SolForecast) all = RUN (scenario, .games = 9, .nights = 8, .player = SOL_PLAYER_BOTH);
  g_autoptr (SolForecast) head = RUN (scenario, .games = 4, .nights = 8, .player = SOL_PLAYER_BOTH);
  g_autoptr (SolForecast) tail =
      RUN (scenario, .seed = 4, .games = 5, .nights = 8, .player = SOL_PLAYER_BOTH);
  g_autoptr (GArray) chances = sol_forecast_list_chances (all);

  g_assert_cmpuint (all->nights_played, ==, head->nights_played + tail->nights_played);
  g_assert_cmpuint (all->by_night[8].men[0].sum, ==,
                    head->by_night[8].men[0].sum + tail->by_night[8].men[0].sum);
  for (guint i = 0; i < chances->len; i++)
    {
      const SolChance chance = g_array_index (chances, SolChance, i);

      g_assert_cmpuint (sol_chance_count (chance, all, 8).games, ==,
                        sol_chance_count (chance, head, 8).games
                            + sol_chance_count (chance, tail, 8).games);
    }
}

static bool
stop (SolForecast *so_far, gpointer data)
{
  return false;
}

static void
test_stopped (void)
{
  g_autoptr (SolScenario) scenario = sol_test_raided_world ();
  const SolForecastSettings settings = { .games = SOL_FORECAST_MAX_GAMES, .nights = 5 };
  g_autoptr (SolForecast) stopped = sol_forecast_run (scenario, &settings, stop, NULL);
  g_autoptr (SolForecast) shorter = RUN (scenario, .games = stopped->games, .nights = 5);

  g_assert_cmpuint (stopped->games, >, 0);
  assert_same (stopped, shorter);
}

static void
test_example (void)
{
  g_autoptr (SolScenario) scenario = sol_test_raided_world ();
  g_autoptr (SolForecast) forecast = RUN (scenario, .seed = 100, .games = 50, .nights = 9);
  const guint game = sol_chance_count (blood_attacked, forecast, 9).example;
  const guint night = sol_chance_example_night (blood_attacked, forecast, 9);
  g_autoptr (GArray) actions = sol_forecast_replay (scenario, &forecast->settings, game);

  for (guint nights = night + 1; nights-- > 0;)
    {
      g_autoptr (SolGame) played =
          sol_test_replay (scenario, 100 + game, g_array_set_size (actions, nights));

      g_assert_cmpint (played->image.lords[SOL_TEST_BLOOD].outcome != SOL_OUTCOME_NONE, ==,
                       nights == night);
    }
}

/* A warrior ringed by forest takes one step a night, so the map shows each first step. */
static void
test_eight_directions (void)
{
  g_autoptr (SolScenario) scenario = sol_scenario_new ();
  const SolCell start = sol_cell (35, 25);
  double chi_squared = 0;

  scenario->regiments[0] = (SolRegiment){ .at = start, .order = SOL_ORDER_WANDER, .size = 10 };
  memset (scenario->layers[SOL_LAYER_TERRAIN], SOL_TERRAIN_FOREST, SOL_N_CELLS);

  g_autoptr (SolForecast) forecast = RUN (scenario, .games = 8000, .nights = 1, .maps = true);
  guint all = 0;
  for (SolDirection direction = 0; direction < SOL_N_DIRECTIONS; direction++)
    {
      const guint index = sol_cell_index (sol_cell_step (start, direction));
      const guint games = forecast->maps[1].cells[SOL_HEAT_ENEMY][index].games;

      all += games;
      chi_squared += (games - 1000.0) * (games - 1000.0) / 1000;
    }
  g_assert_cmpuint (all, ==, 8000);
  g_assert_cmpfloat (chi_squared, <, 24.3); /* 7 degrees of freedom, at one in a thousand */
}

static guint
count_crashes (guint battles)
{
  g_autoptr (SolScenario) scenario = sol_scenario_new ();

  for (guint i = 0; i < battles; i++)
    {
      const SolCell cell = sol_cell (10 + (int) i, 3);

      scenario->places[10 + i] =
          (SolPlace){ .used = true, .at = cell, .race = SOL_RACE_FREE, .size = 50 };
      scenario->regiments[i] = (SolRegiment){ .at = cell, .size = 5 };
    }

  g_autoptr (SolForecast) forecast = RUN (scenario, .games = 3, .nights = 2);
  return sol_forecast_last (forecast)->crashes.games;
}

static void
test_crashes (void)
{
  g_assert_cmpuint (count_crashes (18), ==, 0);
  g_assert_cmpuint (count_crashes (40), ==, 3);
}

static void
test_intervals (void)
{
  /* The roots of Wilson's quadratic. */
  g_assert_cmpfloat_with_epsilon (sol_estimate_share (81, 263).low, 0.2553, 1e-4);
  g_assert_cmpfloat_with_epsilon (sol_estimate_share (81, 263).high, 0.3662, 1e-4);
  g_assert_cmpfloat_with_epsilon (sol_estimate_share (0, 20).high, 0.1611, 1e-4);
  g_assert_cmpstr (sol_percent (0.12181).text, ==, "12.2%");
  g_assert_cmpstr (sol_percent (0.00001).text, ==, "<0.1%");
  g_assert_cmpstr (sol_percent (0.99999).text, ==, ">99.9%");
  g_assert_cmpstr (sol_percent (1).text, ==, "100%");
}

static guint
count_changes (const SolScenario *scenario, const SolForecast *before, SolChange *greatest)
{
  g_autoptr (SolForecast) after = RUN (scenario, .seed = 5000, .games = 400, .nights = 2);
  g_autoptr (GArray) changes = sol_forecast_list_changes (after, before);

  if (changes->len != 0)
    *greatest = g_array_index (changes, SolChange, 0);
  return changes->len;
}

static void
test_comparison (void)
{
  g_autoptr (SolScenario) scenario = sol_test_raided_world ();
  g_autoptr (SolForecast) before = RUN (scenario, .games = 400, .nights = 2);
  SolChange change = { 0 };

  g_assert_cmpuint (count_changes (scenario, before, &change), ==, 0);
  sol_scenario_swap_lords (scenario, SOL_TEST_BLOOD, 5);
  g_assert_cmpuint (count_changes (scenario, before, &change), ==, 0);

  scenario->regiments[0].at = sol_cell (21, 36);
  g_assert_cmpuint (count_changes (scenario, before, &change), >, 0);
  g_assert_cmpuint (change.chance.index, ==, 5);
  g_assert_cmpuint (change.night, ==, 1);
  g_assert_cmpfloat (change.after.value, ==, 1);
}

/* Names change nothing in play, even when two lords come to share one. */
static void
test_comparison_of_namesakes (void)
{
  g_autoptr (SolScenario) scenario = sol_test_raided_world ();
  g_autoptr (SolForecast) before = RUN (scenario, .games = 400, .nights = 2);
  SolChange change = { 0 };

  scenario->lords[5].record.word = scenario->lords[SOL_TEST_BLOOD].record.word;
  scenario->lords[5].record.title = scenario->lords[SOL_TEST_BLOOD].record.title;
  g_assert_cmpuint (count_changes (scenario, before, &change), ==, 0);
}

static void
test_median_of_few (void)
{
  g_autoptr (SolScenario) scenario = sol_test_raided_world ();
  g_autoptr (SolForecast) few = RUN (scenario, .games = 3, .nights = 100);
  SolEstimate median;

  g_assert_true (sol_forecast_median_nights (few, sol_defeats (), &median));
  g_assert_cmpfloat (median.low, ==, 0);
  g_assert_cmpfloat (median.high, ==, 100);
}

static void
test_original (void)
{
  g_autoptr (SolScenario) scenario = sol_test_original ();
  if (scenario == NULL)
    return;

  g_autoptr (SolForecast) first = RUN (scenario, .games = 100000, .nights = 1);
  for (guint lord = 0; lord < SOL_N_LORDS; lord++)
    g_assert_cmpuint (first->by_night[1].lords[lord][SOL_FATE_ATTACKED].games, ==,
                      lord == SOL_TEST_BLOOD ? 12181 : 0);

  g_autoptr (SolForecast) whole = RUN (scenario, .games = 2000, .nights = 100);
  SolEstimate median;
  g_assert_cmpuint (sol_forecast_last (whole)->endings[SOL_ENDING_BOTH_DEAD].games, >, 1900);
  g_assert_true (sol_forecast_median_nights (whole, sol_defeats (), &median));
  g_assert_cmpfloat (median.value, ==, 15);
}

int
main (int argc, char **argv)
{
  sol_test_init (&argc, &argv);
  g_test_add_func ("/forecast/counts", test_counts);
  g_test_add_func ("/forecast/any-threads", test_any_threads);
  g_test_add_func ("/forecast/ranges-add-up", test_ranges_add_up);
  g_test_add_func ("/forecast/stopped", test_stopped);
  g_test_add_func ("/forecast/example", test_example);
  g_test_add_func ("/forecast/eight-directions", test_eight_directions);
  g_test_add_func ("/forecast/crashes", test_crashes);
  g_test_add_func ("/forecast/intervals", test_intervals);
  g_test_add_func ("/forecast/comparison", test_comparison);
  g_test_add_func ("/forecast/namesakes", test_comparison_of_namesakes);
  g_test_add_func ("/forecast/median-of-few", test_median_of_few);
  g_test_add_func ("/forecast/original", test_original);
  return g_test_run ();
}
