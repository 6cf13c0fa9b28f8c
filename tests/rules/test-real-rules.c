/* The engine beside the real game, on worlds and actions that no trace holds. */
#include "tests/spectrum/driver.h"
#include "tests/support/support.h"

static guint8
any_byte (GRand *dice, guint limit)
{
  return (guint8) g_rand_int_range (dice, 0, (gint32) limit);
}

/* Few armies, so that the real game's tables and its report never overflow. */
static void
scramble (SolScenario *scenario, GRand *dice)
{
  for (guint i = 0; i < SOL_N_LORDS; i++)
    {
      SolLordRecord *lord = &scenario->lords[i].record;

      lord->life = any_byte (dice, 256);
      lord->energy = any_byte (dice, 128);
      lord->strength = any_byte (dice, 256);
      lord->boldness = any_byte (dice, 256);
      lord->time = any_byte (dice, SOL_DAWN + 1);
      lord->command = SOL_COMMAND_RECRUITED * (any_byte (dice, 4) != 0);
      lord->carries = any_byte (dice, SOL_N_OBJECTS);
      lord->hidden = any_byte (dice, 12) == 0;
      lord->horse = any_byte (dice, 2);
      lord->race = SOL_RACE_FREE + any_byte (dice, SOL_N_RACES - 1);
      for (SolArm arm = 0; arm < SOL_N_ARMS; arm++)
        lord->armies[arm] =
            (SolArmy){ any_byte (dice, 2) ? any_byte (dice, 256) : 0, any_byte (dice, 128) };
    }
  for (guint i = 0; i < SOL_N_REGIMENTS; i++)
    if (any_byte (dice, 2))
      scenario->regiments[i].size = 0;
}

static SolAction
any_action (const SolGame *game, GRand *dice)
{
  for (;;)
    {
      const SolActionKind kind =
          any_byte (dice, 40) == 0 ? SOL_ACTION_NIGHT : any_byte (dice, SOL_ACTION_NIGHT);
      const SolAction action = sol_action (
          kind, any_byte (dice, kind == SOL_ACTION_LORD ? SOL_N_LORDS : SOL_N_DIRECTIONS));

      if (sol_game_check (game, action) == SOL_ALLOWED || any_byte (dice, 4) == 0)
        return action;
    }
}

static void
test_random_play (void)
{
  const char *copy = sol_test_game ();
  if (copy == NULL)
    return;

  g_auto (GStrv) names = sol_test_traces ();
  for (guint i = 0; i < g_strv_length (names); i += g_test_thorough () ? 1 : 23)
    {
      g_autoptr (GRand) dice = g_rand_new_with_seed (i);
      g_autoptr (SolScenario) scenario = sol_test_trace_world (names[i]);

      g_test_message ("%s", names[i]);
      scramble (scenario, dice);

      g_autoptr (SolDriver) driver = sol_driver_new (copy, scenario, i);
      g_autoptr (SolGame) game = sol_game_new (scenario, i);
      for (guint step = 0; step < 80 && game->ending == SOL_ENDING_NONE; step++)
        sol_driver_act_beside (driver, game, any_action (game, dice));
    }
}

int
main (int argc, char **argv)
{
  sol_test_init (&argc, &argv);
  g_test_add_func ("/real-rules/random-play", test_random_play);
  return g_test_run ();
}
