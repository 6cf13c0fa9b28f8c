/* The keys of the 1984 game. */
#include "editor/app/playtest/keys.h"

#include "engine/edit/armies/roles.h"
#include "engine/playtest/tales.h"

static const char choice_keys[] = "1234567890";

char
sol_key_for_choice (guint choice)
{
  return choice_keys[MIN (choice, sizeof choice_keys - 1)];
}

static gboolean
face (SolPlayState *state, char key)
{
  if (key < '1' || key >= '1' + SOL_N_DIRECTIONS)
    return FALSE;
  sol_play_state_act (state, sol_action (SOL_ACTION_FACE, (guint) (key - '1')));
  return TRUE;
}

/* SOL_N_LORDS if no lord has the key. */
static guint
lord_with_key (char key)
{
  guint lord = 0;

  while (lord < SOL_N_LORDS && sol_lord_key (lord) != key)
    lord++;
  return lord;
}

static gboolean
choose (SolPlayState *state, char key)
{
  SolAction choices[SOL_MAX_CHOICES];
  const guint count = sol_list_choices (sol_play_state_get_game (state), choices);

  for (guint i = 0; i < count; i++)
    if (sol_key_for_choice (i) == key)
      sol_play_state_act (state, choices[i]);
  return g_ascii_isdigit (key);
}

/* The key of a lord who is not on the list keeps its usual meaning, as its button says. */
static gboolean
select_lord (SolPlayState *state, char key)
{
  const guint lord = lord_with_key (key);

  if (lord == SOL_N_LORDS
      || !sol_lord_is_listed (sol_play_state_get_scenario (state), sol_play_state_get_game (state),
                              lord))
    return FALSE;
  sol_play_state_act (state, sol_action (SOL_ACTION_LORD, lord));
  return TRUE;
}

/* G is yes and J is no: to dawn after a night, and to another game after an ending. */
static gboolean
answer (SolPlayState *state, GtkWidget *view, char key)
{
  if (key != 'G' && key != 'J')
    return FALSE;

  if (sol_play_state_get_game (state)->ending != SOL_ENDING_NONE)
    gtk_widget_activate_action (view, key == 'G' ? "win.play-again" : "win.stop", NULL);
  else if (key == 'G')
    sol_play_state_show (state, SOL_SCREEN_LOOK);
  else
    sol_play_state_watch (state);
  return TRUE;
}

static gboolean
press_anywhere (SolPlayState *state, GtkWidget *view, char key)
{
  static const char screen_keys[] = { [SOL_SCREEN_LOOK] = 'E',
                                      [SOL_SCREEN_THINK] = 'R',
                                      [SOL_SCREEN_CHOOSE] = 'T',
                                      [SOL_SCREEN_SELECT] = 'M' };
  const char *screen = memchr (screen_keys, key, sizeof screen_keys);

  if (screen != NULL)
    sol_play_state_show (state, (SolScreen) (screen - screen_keys));
  else if (key == 'Q' || key == 'U')
    sol_play_state_act (state, sol_action (key == 'Q' ? SOL_ACTION_MOVE : SOL_ACTION_NIGHT, 0));
  else if (key == 'S' || key == 'D')
    gtk_widget_activate_action (view, key == 'S' ? "win.save-script" : "win.load-script", NULL);
  else if (key == 'Z')
    gtk_widget_activate_action (view, "game.copy", NULL);
  else if (lord_with_key (key) < SOL_N_COMPANIONS)
    sol_play_state_act (state, sol_action (SOL_ACTION_LORD, lord_with_key (key)));
  else
    return face (state, key);
  return TRUE;
}

gboolean
sol_keys_press (SolPlayState *state, GtkWidget *view, char key)
{
  const SolScreen screen = sol_play_state_get_screen (state);

  return (screen == SOL_SCREEN_SELECT && select_lord (state, key))
         || (screen == SOL_SCREEN_CHOOSE && choose (state, key))
         || (screen == SOL_SCREEN_NIGHT && answer (state, view, key))
         || press_anywhere (state, view, key);
}
