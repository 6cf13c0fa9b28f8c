/* The keys of the 1984 game. */
#pragma once

#include "editor/app/playtest/state.h"

/* As printed on the keyboard. A choice past the tenth has none, and gives 0. */
char sol_key_for_choice (guint choice);

/* Does what a letter or digit, in capitals, does on the screen that is up, and returns whether it
 * does anything. Commands of the window are activated on the game `view`. */
gboolean sol_keys_press (SolPlayState *state, GtkWidget *view, char key);
