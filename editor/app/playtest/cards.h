/* The screens that lie over the landscape: think, choose, select, night, ending and battle. Their
 * buttons activate the game view's actions. */
#pragma once

#include "editor/app/playtest/state.h"

/* What the screen that is up shows, or NULL if that is the bare landscape. */
GtkWidget *sol_card_new (SolPlayState *state);

/* Its yes and no buttons, which stay in sight while it scrolls, or NULL if it asks nothing. */
GtkWidget *sol_card_answers_new (SolPlayState *state);

/* A button that plays an action. */
GtkWidget *sol_action_button_new (const char *label, SolAction action);

/* Labels a button with a name and its key, and returns it. */
GtkWidget *sol_button_set_key (GtkWidget *button, char key, const char *name);
