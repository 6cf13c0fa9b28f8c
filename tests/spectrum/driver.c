/* Drives a copy of the real game by its own keys. */
#include "tests/spectrum/driver.h"

#include "io/spectrum/world.h"
#include "tests/spectrum/machine.h"

enum
{
  AT_LAST_KEY = 0x5C08,
  AT_MENU = 0xDD0D, /* the key of each choice from seek to attack, if it is on offer */
};

static const char lord_keys[SOL_N_LORDS + 1] = "cvbn1234567890qwertyuiopasdfghjk";

struct _SolDriver
{
  SolMachine machine;
  SolDriverState state;
  char *text;
};

static void
keep_text (SolDriver *driver)
{
  g_free (driver->text);
  driver->text = g_strdup (driver->machine.text->str);
}

/* Presses a key without keeping what it printed. */
static void
tap (SolDriver *driver, char key)
{
  if (driver->state != SOL_DRIVER_WAITING)
    return;
  driver->machine.memory.at[AT_LAST_KEY] = (guint8) key;
  driver->state = sol_machine_run (&driver->machine);
}

const char *
sol_driver_press (SolDriver *driver, char key)
{
  tap (driver, key);
  keep_text (driver);
  return driver->text;
}

SolDriver *
sol_driver_new (const char *copy, const SolScenario *scenario, guint64 seed)
{
  SolDriver *driver = g_new0 (SolDriver, 1);

  sol_machine_init (&driver->machine, seed);
  sol_machine_load (&driver->machine, copy);
  if (scenario != NULL)
    {
      sol_world_insert_state (&driver->machine.memory, scenario);
      z80ex_set_reg (driver->machine.cpu, regPC, SOL_AT_ENTRY);
      z80ex_set_reg (driver->machine.cpu, regSP, SOL_AT_STACK);
    }
  driver->state = sol_machine_run (&driver->machine);
  keep_text (driver);
  return driver;
}

void
sol_driver_free (SolDriver *driver)
{
  sol_machine_clear (&driver->machine);
  g_free (driver->text);
  g_free (driver);
}

const char *
sol_driver_text (const SolDriver *driver)
{
  return driver->text;
}

SolDriverState
sol_driver_state (const SolDriver *driver)
{
  return driver->state;
}

SolEnding
sol_driver_ending (const SolDriver *driver)
{
  return driver->machine.ending;
}

const SolImage *
sol_driver_image (const SolDriver *driver)
{
  return sol_memory_image (&driver->machine.memory);
}

const guint8 *
sol_driver_memory (const SolDriver *driver)
{
  return driver->machine.memory.at;
}

static SolLordRecord
current_lord (const SolDriver *driver)
{
  const SolImage *image = sol_driver_image (driver);

  return image->lords[image->current_lord % SOL_N_LORDS];
}

static bool
select_lord (SolDriver *driver, guint lord)
{
  if (lord >= SOL_N_COMPANIONS)
    {
      if (sol_driver_image (driver)->lords[lord].command != SOL_COMMAND_RECRUITED)
        return false;
      tap (driver, 'm');
    }
  sol_driver_press (driver, lord_keys[lord]);
  return true;
}

static bool
face (SolDriver *driver, guint direction)
{
  const SolLordRecord lord = current_lord (driver);

  if (lord.life != 0 && lord.facing != direction)
    sol_driver_press (driver, (char) ('1' + direction));
  return lord.life != 0;
}

static bool
move (SolDriver *driver)
{
  const SolCell from = current_lord (driver).at;

  sol_driver_press (driver, 'q');
  tap (driver, 'e');
  return !sol_cell_equal (current_lord (driver).at, from);
}

static bool
choose (SolDriver *driver, guint choice)
{
  const char key = (char) ('1' + choice);

  sol_driver_press (driver, 't');

  const bool offered = current_lord (driver).life != 0
                       && driver->machine.memory.at[AT_MENU + choice] == (guint8) key;

  if (offered)
    sol_driver_press (driver, key);
  tap (driver, 'e');
  return offered;
}

static bool
pass_night (SolDriver *driver)
{
  sol_driver_press (driver, 'u');
  if (sol_driver_ending (driver) == SOL_ENDING_NONE)
    tap (driver, 'g');
  return true;
}

bool
sol_driver_act (SolDriver *driver, SolAction action)
{
  if (driver->state != SOL_DRIVER_WAITING || sol_driver_ending (driver) != SOL_ENDING_NONE)
    return false;
  switch (action.kind)
    {
    case SOL_ACTION_LORD:
      return select_lord (driver, action.argument % SOL_N_LORDS);
    case SOL_ACTION_FACE:
      return face (driver, action.argument);
    case SOL_ACTION_MOVE:
      return move (driver);
    case SOL_ACTION_NIGHT:
      return pass_night (driver);
    case SOL_ACTION_USE:
      return false;
    default:
      return choose (driver, action.kind - (guint) SOL_ACTION_SEEK);
    }
}

/* A lord's courage is the real game's scratch value, which the engine does not keep. */
static void
assert_same_image (SolImage real, SolImage ours)
{
  for (guint i = 0; i < SOL_N_LORDS; i++)
    real.lords[i].courage = ours.lords[i].courage = 0;
  for (guint i = 0; i < sizeof real; i++)
    if (((guint8 *) &real)[i] != ((guint8 *) &ours)[i])
      g_error ("at %04X the game has %02X and the engine %02X", SOL_IMAGE_ADDRESS + i,
               ((guint8 *) &real)[i], ((guint8 *) &ours)[i]);
}

void
sol_driver_act_beside (SolDriver *driver, SolGame *game, SolAction action)
{
  const bool allowed = sol_driver_act (driver, action);

  g_assert_cmpint (driver->state, ==, SOL_DRIVER_WAITING);
  g_assert_cmpint (sol_game_act (game, action, NULL) == SOL_ALLOWED, ==, allowed);
  g_assert_cmpuint (sol_random_draws (&game->random), ==,
                    sol_random_draws (&driver->machine.random));
  g_assert_cmpint (game->ending, ==, sol_driver_ending (driver));
  assert_same_image (*sol_driver_image (driver), game->image);
}

void
sol_driver_load_saved_game (SolDriver *driver, const char *tape)
{
  sol_machine_insert_tape (&driver->machine, tape);
  tap (driver, 'd');
  sol_driver_press (driver, 'g');
}

GBytes *
sol_driver_save_game (SolDriver *driver)
{
  GByteArray *block = driver->machine.block;
  GByteArray *tape = g_byte_array_set_size (g_byte_array_new (), 2);

  g_byte_array_set_size (block, 0);
  tap (driver, 's');
  for (const char *key = "g\r"; *key != '\0' && block->len == 0; key++)
    tap (driver, *key);
  sol_put_le16 (tape->data, block->len);
  return g_byte_array_free_to_bytes (g_byte_array_append (tape, block->data, block->len));
}
