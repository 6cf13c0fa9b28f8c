/* Drives a copy of the real game by its own keys, in an emulated Z80, and reads what it prints.
 * Link with `driver_dep`. The game's luck is replaced by the engine's stream, so with one seed the
 * two must play alike. */
#pragma once

#include "engine/play/game.h"

typedef struct _SolDriver SolDriver;

typedef enum
{
  SOL_DRIVER_WAITING, /* for a key: all is well */
  SOL_DRIVER_HUNG,
  SOL_DRIVER_CRASHED,
} SolDriverState;

/* Loads a tape, through its own loader, or a snapshot, and runs it until it waits for a key. Unless
 * `scenario` is NULL, its image, tower, lake and dread go in first, whatever the checker says of
 * them; the names stay the copy's. Fails the test if the file cannot be loaded. */
SolDriver *sol_driver_new (const char *copy, const SolScenario *scenario, guint64 seed);
void sol_driver_free (SolDriver *driver);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolDriver, sol_driver_free)

/* Returns whether the game allowed the action. Once it has ended, hung or crashed, it allows none.
 */
bool sol_driver_act (SolDriver *driver, SolAction action);

/* Presses one key, such as 'r' to think, and returns what the game then printed. */
const char *sol_driver_press (SolDriver *driver, char key);

/* What the game printed at its start, or for the last key or action. */
const char *sol_driver_text (const SolDriver *driver);

SolDriverState sol_driver_state (const SolDriver *driver);
SolEnding sol_driver_ending (const SolDriver *driver);
const SolImage *sol_driver_image (const SolDriver *driver);

/* All 65,536 bytes. */
const guint8 *sol_driver_memory (const SolDriver *driver);

/* Does an action in both, and fails the test unless they agree on whether it is allowed, on the
 * draws, on the ending and on the image. Both must have started from one world and seed. */
void sol_driver_act_beside (SolDriver *driver, SolGame *game, SolAction action);

/* The game's D key, with the first block of a tape; and its S key, which gives a .tap. */
void sol_driver_load_saved_game (SolDriver *driver, const char *tape);
GBytes *sol_driver_save_game (SolDriver *driver);
