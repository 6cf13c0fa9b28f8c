/* Adds the playtest to a window: its page, its commands and the landscape panel. */
#include "editor/app/features.h"
#include "editor/app/playtest/files.h"
#include "editor/app/playtest/landscape-panel.h"
#include "editor/app/playtest/launch.h"
#include "editor/app/playtest/page.h"
#include "editor/app/playtest/start-dialog.h"

#include <glib/gi18n-lib.h>

static const SolTimeline *
get_timeline (SolWorkbench *workbench)
{
  return sol_play_state_get_timeline (sol_launch_get_state (workbench));
}

static const SolLordRecord *
current_lord (SolWorkbench *workbench)
{
  const SolGame *game = sol_timeline_get_game (get_timeline (workbench));

  return &game->image.lords[sol_game_current (game)];
}

static void
play (SolWorkbench *workbench, gpointer data)
{
  sol_launch_afresh (workbench, (SolStart){ 0 });
}

static void
play_again (SolWorkbench *workbench, gpointer data)
{
  sol_launch_afresh (workbench, sol_timeline_get_record (get_timeline (workbench), 0).start);
}

static void
play_from_here (SolWorkbench *workbench, gpointer data)
{
  if (sol_workbench_get_page (workbench) == SOL_PAGE_PLAYTEST)
    sol_start_dialog_present (workbench, current_lord (workbench)->at,
                              current_lord (workbench)->facing % SOL_N_DIRECTIONS);
  else
    sol_start_dialog_present (workbench, sol_workbench_get_cursor (workbench), SOL_NORTH);
}

static void
replay (SolWorkbench *workbench, gpointer data)
{
  sol_launch_replay (workbench);
}

static void
resume_secret (SolWorkbench *workbench, gpointer data)
{
  sol_launch_resume_secret (workbench);
}

/* Moves along the timeline by one action, or on until it is just after a night. */
static void
travel (SolWorkbench *workbench, int direction, gboolean to_dawn)
{
  const SolTimeline *timeline = get_timeline (workbench);
  const int length = (int) sol_timeline_get_length (timeline);
  int position = (int) sol_timeline_get_position (timeline) + direction;

  while (to_dawn && position > 0 && position < length
         && sol_timeline_get_action (timeline, (guint) position - 1).kind != SOL_ACTION_NIGHT)
    position += direction;
  sol_play_state_go_to (sol_launch_get_state (workbench), (guint) CLAMP (position, 0, length));
}

static void
step_back (SolWorkbench *workbench, gpointer data)
{
  travel (workbench, -1, FALSE);
}

static void
step_forward (SolWorkbench *workbench, gpointer data)
{
  travel (workbench, 1, FALSE);
}

static void
day_back (SolWorkbench *workbench, gpointer data)
{
  travel (workbench, -1, TRUE);
}

static void
day_forward (SolWorkbench *workbench, gpointer data)
{
  travel (workbench, 1, TRUE);
}

static void
play_back (SolWorkbench *workbench, gpointer data)
{
  if (!sol_play_state_halt (sol_launch_get_state (workbench)))
    sol_play_state_play_back (sol_launch_get_state (workbench));
}

static void
other_luck (SolWorkbench *workbench, gpointer data)
{
  sol_play_state_reroll (sol_launch_get_state (workbench), g_random_int ());
}

static void
keep_state (SolWorkbench *workbench, gpointer data)
{
  sol_workbench_open_scenario (workbench,
                               sol_play_state_get_world (sol_launch_get_state (workbench)));
}

static void
export_save (SolWorkbench *workbench, gpointer data)
{
  sol_workbench_export (workbench, sol_play_state_get_world (sol_launch_get_state (workbench)),
                        "saved-game");
}

#define BOTH_PAGES (SOL_PAGE_EDITOR | SOL_PAGE_PLAYTEST)

/* clang-format off */
static const SolActionInfo actions[] = {
  { "play", N_("Play"), "F5", SOL_SECTION_PLAY, play, SOL_PAGE_EDITOR },
  { "play-from-here", N_("Play From Here…"), "<Shift>F5", SOL_SECTION_PLAY, play_from_here, BOTH_PAGES },
  { "replay", N_("Replay the Last Playtest"), "<Ctrl>F5", SOL_SECTION_PLAY, replay, SOL_PAGE_EDITOR },
  { "resume-secret", N_("Resume the Secret Game"), "<Ctrl><Shift>F5", SOL_SECTION_PLAY, resume_secret, SOL_PAGE_EDITOR },
  { "load-script", N_("Load Script…"), NULL, SOL_SECTION_PLAY, sol_playtest_load_script, BOTH_PAGES },
  { "continue-save", N_("Continue a Saved Game…"), NULL, SOL_SECTION_PLAY, sol_playtest_continue_save, BOTH_PAGES },
  { "play-again", N_("Start Again"), NULL, SOL_SECTION_NONE, play_again, SOL_PAGE_PLAYTEST },
  { "save-script", N_("Save Script…"), NULL, SOL_SECTION_NONE, sol_playtest_save_script, SOL_PAGE_PLAYTEST },
  { "keep-state", N_("Open This State as a Scenario"), NULL, SOL_SECTION_NONE, keep_state, SOL_PAGE_PLAYTEST },
  { "export-save", N_("Save as a Spectrum Saved Game…"), NULL, SOL_SECTION_NONE, export_save, SOL_PAGE_PLAYTEST },
  { "step-back", N_("Step Back"), "comma BackSpace", SOL_SECTION_NONE, step_back, SOL_PAGE_PLAYTEST },
  { "step-forward", N_("Step Forward"), "period", SOL_SECTION_NONE, step_forward, SOL_PAGE_PLAYTEST },
  { "day-back", N_("Back to Dawn"), "bracketleft", SOL_SECTION_NONE, day_back, SOL_PAGE_PLAYTEST },
  { "day-forward", N_("Forward to Dawn"), "bracketright", SOL_SECTION_NONE, day_forward, SOL_PAGE_PLAYTEST },
  { "play-back", N_("Play Back or Pause"), "p", SOL_SECTION_NONE, play_back, SOL_PAGE_PLAYTEST },
  { "other-luck", N_("Other Luck"), "o", SOL_SECTION_NONE, other_luck, SOL_PAGE_PLAYTEST },
};

static const struct
{
  const char *label, *accel;
} game_keys[] = {
  { N_("Face north, and on clockwise"), "1...8" },
  { N_("Move"), "q" },
  { N_("Look"), "e" },
  { N_("Think"), "r" },
  { N_("Choose"), "t" },
  { N_("End the day"), "u" },
  { N_("Yes, no"), "g j" },
  { N_("The first four lords"), "c v b n" },
  { N_("All lords"), "m" },
  { N_("Save or load a script"), "s d" },
  { N_("Copy the view"), "z" },
};
/* clang-format on */

/* A secret game is only played: nothing may rewind it or give its world away. */
static void
update_actions (SolWorkbench *workbench)
{
  SolPlayState *state = sol_launch_get_state (workbench);
  const guint position = sol_timeline_get_position (get_timeline (workbench));
  const guint length = sol_timeline_get_length (get_timeline (workbench));
  const gboolean open = !sol_play_state_is_secret (state);
  const struct
  {
    const char *name;
    gboolean possible;
  } rules[] = {
    { "step-back", position > 0 },
    { "day-back", position > 0 },
    { "step-forward", position < length },
    { "day-forward", position < length },
    { "play-back", length > 0 },
    { "other-luck", sol_play_state_get_night (state) != NULL },
    { "keep-state", TRUE },
    { "export-save", TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    sol_workbench_set_action_enabled (workbench, rules[i].name, open && rules[i].possible);
  sol_workbench_set_action_enabled (
      workbench, "play-from-here", open || sol_workbench_get_page (workbench) != SOL_PAGE_PLAYTEST);
  sol_workbench_set_action_enabled (workbench, "replay", sol_launch_can_replay (workbench));
}

static void
activate_start_at (GSimpleAction *action, GVariant *parameter, gpointer workbench)
{
  SolCell cell;

  g_variant_get (parameter, "(yy)", &cell.x, &cell.y);
  if (!sol_play_state_is_secret (sol_launch_get_state (workbench)))
    sol_start_dialog_present (workbench, cell, current_lord (workbench)->facing % SOL_N_DIRECTIONS);
}

static void
activate_seed (GSimpleAction *action, GVariant *parameter, gpointer workbench)
{
  sol_launch_set_seed (workbench, g_variant_get_uint64 (parameter));
}

static GtkWidget *
build_page (SolWorkbench *workbench, gpointer data)
{
  static const GActionEntry entries[] = {
    { .name = "start-at", .activate = activate_start_at, .parameter_type = "(yy)" },
    { .name = "seed", .activate = activate_seed, .parameter_type = "t" },
  };
  SolPlayState *state = sol_launch_get_state (workbench);
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  sol_workbench_add_style (workbench, "/org/solstice/Solstice/playtest/style.css");
  g_action_map_add_action_entries (G_ACTION_MAP (group), entries, G_N_ELEMENTS (entries),
                                   workbench);
  g_signal_connect_object (state, "changed", G_CALLBACK (update_actions), workbench,
                           G_CONNECT_SWAPPED);
  g_signal_connect (workbench, "page-changed", G_CALLBACK (update_actions), NULL);
  update_actions (workbench);

  GtkWidget *page = sol_playtest_page_new (state);
  gtk_widget_insert_action_group (page, "playtest", G_ACTION_GROUP (group));
  return page;
}

void
sol_playtest_install (SolWorkbench *workbench)
{
  sol_workbench_add_page (workbench, SOL_PAGE_PLAYTEST, build_page, NULL);
  sol_workbench_add_actions (workbench, actions, G_N_ELEMENTS (actions), NULL);
  sol_workbench_set_action_enabled (workbench, "replay", FALSE);
  sol_workbench_set_action_enabled (workbench, "resume-secret", FALSE);
  for (gsize i = 0; i < G_N_ELEMENTS (game_keys); i++)
    sol_workbench_describe_key (workbench, N_ ("In a Playtest"), game_keys[i].label,
                                game_keys[i].accel);
  sol_landscape_panel_install (workbench);
}
