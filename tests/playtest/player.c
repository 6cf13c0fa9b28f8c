/* Plays in the real window, by the game's keys. */
#include "tests/playtest/player.h"

#include "editor/app/map/map-view.h"
#include "editor/app/playtest/page.h"

void
sol_player_type (SolWorkbench *workbench, const char *keys)
{
  for (; *keys != '\0'; keys++)
    sol_test_key (workbench, gdk_keyval_name (gdk_unicode_to_keyval ((gunichar) *keys)));
}

void
sol_player_act (SolWorkbench *workbench, SolAction action)
{
  static const char *const plain[SOL_N_ACTION_KINDS] = {
    [SOL_ACTION_MOVE] = "q",      [SOL_ACTION_SEEK] = "t1",    [SOL_ACTION_HIDE] = "t2",
    [SOL_ACTION_FIGHT] = "t3",    [SOL_ACTION_RECRUIT] = "t4", [SOL_ACTION_TAKE_MEN] = "t5",
    [SOL_ACTION_POST_MEN] = "t6", [SOL_ACTION_ATTACK] = "t7",  [SOL_ACTION_NIGHT] = "u",
    [SOL_ACTION_USE] = "t8",
  };
  static const char lords[] = "cvbn1234567890qwertyuiopasdfghjk";

  if (action.kind == SOL_ACTION_FACE)
    sol_player_type (workbench, (char[]){ (char) ('1' + action.argument), '\0' });
  else if (action.kind == SOL_ACTION_LORD)
    sol_player_type (workbench, (char[]){ 'm', lords[action.argument], '\0' }
                                    + (action.argument < SOL_N_COMPANIONS));
  else
    sol_player_type (workbench, plain[action.kind]);
}

static gpointer
find_page (SolWorkbench *workbench)
{
  return sol_test_find_type (sol_workbench_get_window (workbench), SOL_TYPE_PLAYTEST_PAGE);
}

gpointer
sol_player_find (SolWorkbench *workbench, const char *name)
{
  return sol_test_find (find_page (workbench), name);
}

void
sol_player_enter_seed (SolWorkbench *workbench, const char *seed)
{
  GtkWidget *entry = sol_player_find (workbench, "seed");

  gtk_widget_grab_focus (entry);
  sol_player_type (workbench, seed);
  sol_test_key (workbench, "Return");
}

void
sol_player_click_map (SolWorkbench *workbench, SolCell cell, guint button)
{
  const SolPointer pointer = { .cell = cell, .on_map = TRUE, .button = button };

  g_signal_emit_by_name (sol_test_find_type (find_page (workbench), SOL_TYPE_MAP_VIEW), "pressed",
                         &pointer);
  sol_test_settle ();
}

const SolTimeline *
sol_player_timeline (SolWorkbench *workbench)
{
  return sol_play_state_get_timeline (sol_launch_get_state (workbench));
}

const SolGame *
sol_player_game (SolWorkbench *workbench)
{
  return sol_timeline_get_game (sol_player_timeline (workbench));
}
