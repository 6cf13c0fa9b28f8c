/* The playtest page and the landscape panel, in the real window. */
#include "editor/app/playtest/playtest.h"
#include "editor/app/shell/window.h"
#include "engine/world/relic.h"
#include "io/script.h"
#include "tests/playtest/player.h"

static SolWorkbench *
open_and_play (const SolScenario *scenario)
{
  SolWorkbench *workbench = sol_test_window_open (scenario);

  sol_test_key (workbench, "F5");
  g_assert_cmpint (sol_workbench_get_page (workbench), ==, SOL_PAGE_PLAYTEST);
  return workbench;
}

static guint
position (SolWorkbench *workbench)
{
  return sol_timeline_get_position (sol_player_timeline (workbench));
}

static void
paint (SolWorkbench *workbench, SolCell cell, SolTerrain terrain)
{
  SolDocument *document = sol_workbench_get_document (workbench);
  g_autoptr (SolScenario) draft = sol_document_draft (document);

  sol_scenario_set (draft, SOL_LAYER_TERRAIN, cell, (guint8) terrain);
  sol_document_edit (document, "Paint", draft);
}

static void
test_victory_and_defeat (void)
{
  g_autoptr (SolScenario) starter = sol_test_load (sol_test_source ("scenarios/starter.xml"));
  g_autoptr (SolScript) script =
      sol_script_load (sol_test_source ("scenarios/starter.script"), NULL);
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, script->seed);
  SolWorkbench *workbench = open_and_play (starter);

  sol_player_enter_seed (workbench, seed);
  for (guint i = 0; i < script->actions->len; i++)
    sol_player_act (workbench, g_array_index (script->actions, SolAction, i));
  g_assert_true (sol_ending_is_victory (sol_player_game (workbench)->ending));
  sol_assert_shows (workbench, "Victory on day");

  /* Play again, and let the enemy come. */
  sol_player_type (workbench, "g");
  g_assert_cmpuint (position (workbench), ==, 0);
  for (int night = 0; night < 200 && sol_player_game (workbench)->ending == SOL_ENDING_NONE;
       night++)
    sol_player_type (workbench, "u");
  sol_assert_shows (workbench, "Defeat on day");

  sol_player_type (workbench, "j");
  g_assert_cmpint (sol_workbench_get_page (workbench), ==, SOL_PAGE_EDITOR);
  g_assert_true (sol_scenario_equal (sol_workbench_get_scenario (workbench), starter));
  g_assert_false (sol_document_is_modified (sol_workbench_get_document (workbench)));
  sol_test_window_close (workbench);
}

/* Wrapped lines make a card taller, and do not push its foot out of sight. */
static void
test_a_card_shows_all_of_its_text (void)
{
  g_autoptr (SolScenario) starter = sol_test_load (sol_test_source ("scenarios/starter.xml"));

  for (guint i = 0; i < SOL_N_LORDS / 2; i++)
    starter->lords[i].record.at = starter->lords[0].record.at;

  SolWorkbench *workbench = open_and_play (starter);
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (sol_player_find (workbench, "card_port"));

  sol_player_type (workbench, "r");
  sol_test_wait_frame (sol_workbench_get_window (workbench));
  g_assert_cmpfloat (gtk_adjustment_get_page_size (scroll), >, 0);
  g_assert_cmpfloat (gtk_adjustment_get_upper (scroll), ==, gtk_adjustment_get_page_size (scroll));
  sol_test_window_close (workbench);
}

static void
test_screens (void)
{
  g_autoptr (SolScenario) scenario = sol_fixture_plain ();

  sol_scenario_set (scenario, SOL_LAYER_OBJECT, sol_cell (20, 27), SOL_OBJECT_WOLVES);
  scenario->lords[0].record.armies[SOL_ARM_RIDERS] = (SolArmy){ 100, 127 };
  scenario->regiments[0] = (SolRegiment){ .at = { 21, 26 }, .size = 4 };
  SOL_TEXT_SET (scenario->briefing, "Ride <north> & win");

  SolWorkbench *workbench = open_and_play (scenario);
  sol_assert_shows (workbench, "Ride <north> & win");
  sol_player_type (workbench, "zr");
  g_assert_true (gdk_content_formats_contain_gtype (
      gdk_clipboard_get_formats (gdk_display_get_clipboard (gdk_display_get_default ())),
      GDK_TYPE_TEXTURE));
  sol_assert_shows (workbench, "500 riders");
  sol_test_key (workbench, "Escape");
  sol_assert_hides (workbench, "500 riders");

  sol_player_click_map (workbench, sol_cell (20, 24), GDK_BUTTON_PRIMARY);
  sol_assert_cell (sol_player_game (workbench)->image.lords[0].at, 20, 27);
  g_assert_true (gtk_widget_get_visible (sol_player_find (workbench, "warning")));
  sol_test_click (sol_player_find (workbench, "Fight"));
  sol_assert_shows (workbench, "wolves");

  sol_player_type (workbench, "u");
  sol_assert_shows (workbench, "The Free won a battle");
  sol_player_type (workbench, "g");
  sol_player_click_map (workbench, sol_cell (20, 27), GDK_BUTTON_PRIMARY);
  sol_assert_shows (workbench, "Saw Luxor the Moonprince next to it");
  sol_test_click (gtk_widget_get_first_child (sol_player_find (workbench, "battles")));
  sol_assert_shows (workbench, "20 warriors");
  sol_player_click_map (workbench, sol_cell (20, 27), GDK_BUTTON_PRIMARY);
  sol_assert_hides (workbench, "In person");

  sol_player_type (workbench, "[");
  g_assert_cmpuint (position (workbench), ==, 0);
  sol_player_type (workbench, "..,");
  g_assert_cmpuint (position (workbench), ==, 1);
  gtk_range_set_value (sol_player_find (workbench, "scale"), 3);
  sol_assert_cell (sol_player_game (workbench)->image.lords[0].at, 20, 27);

  gtk_spin_button_set_value (sol_player_find (workbench, "nights"), 3);
  sol_test_click (sol_player_find (workbench, "Skip"));
  sol_assert_shows (workbench, "Night 3");

  sol_player_enter_seed (workbench, "x");
  sol_assert_shows (workbench, "is not a seed");
  sol_test_key (workbench, "Escape");
  g_assert_cmpint (sol_workbench_get_page (workbench), ==, SOL_PAGE_EDITOR);
  sol_test_window_close (workbench);
}

static void
test_script (void)
{
  const char *path = sol_test_scratch ("game.script");
  const char *saved = sol_test_scratch ("after.bin");
  const char *starter = sol_test_source ("scenarios/starter.xml");
  g_autoptr (SolScenario) scenario = sol_test_load (starter);
  SolWorkbench *workbench = open_and_play (scenario);
  const SolCell start = scenario->places[SOL_PLACE_HOME_CITADEL].at;
  g_autofree char *bytes = NULL;
  gsize size;
  SolImage exported;

  sol_player_enter_seed (workbench, "7");
  sol_player_type (workbench, "b");
  sol_player_click_map (workbench, start, GDK_BUTTON_SECONDARY);
  sol_test_answer (workbench, "play");
  sol_assert_cell (sol_player_game (workbench)->image.lords[2].at, start.x, start.y);

  sol_player_type (workbench, "1quo3quuo5,");
  const SolImage image = sol_player_game (workbench)->image;
  sol_scenario_compile (sol_play_state_get_world (sol_launch_get_state (workbench)), &exported);
  sol_test_will_choose (workbench, path);
  sol_player_type (workbench, "s");
  g_assert_cmpint (sol_test_cli ("play", starter, "--script", path, "--save", saved, NULL)->status,
                   ==, 0);
  g_assert_true (g_file_get_contents (saved, &bytes, &size, NULL));
  g_assert_cmpuint (size, ==, sizeof image);
  sol_assert_same (&exported, bytes);

  /* The next playtest knows nothing of this one. */
  sol_test_activate (workbench, "stop");
  sol_test_key (workbench, "F5");
  g_autoptr (SolGame) fresh = sol_game_new (scenario, 7);
  sol_assert_same (&sol_player_game (workbench)->image, &fresh->image);

  sol_test_will_choose (workbench, path);
  sol_player_type (workbench, "d");
  sol_assert_same (&sol_player_game (workbench)->image, &image);

  sol_test_will_choose (workbench, saved);
  sol_test_activate (workbench, "continue-save");
  SOL_TEST_WAIT_UNTIL (position (workbench) == 0);
  sol_assert_same (&sol_player_game (workbench)->image, &exported);
  g_assert_true (sol_scenario_equal (sol_workbench_get_scenario (workbench), scenario));
  sol_test_window_close (workbench);
}

static void
test_replay (void)
{
  g_autoptr (SolScenario) scenario = sol_fixture_plain ();
  SolWorkbench *workbench = open_and_play (scenario);

  sol_player_type (workbench, "qqqq");
  sol_test_key (workbench, "Escape");
  paint (workbench, sol_cell (20, 27), SOL_TERRAIN_WASTES);
  sol_test_key (workbench, "<Ctrl>F5");
  sol_assert_shows (workbench, "The replay halts at action 3 of 4.");
  g_assert_cmpuint (position (workbench), ==, 2);

  sol_test_key (workbench, "Escape");
  paint (workbench, sol_cell (20, 27), SOL_TERRAIN_DOWNS);
  sol_test_key (workbench, "<Ctrl>F5");
  sol_assert_cell (sol_player_game (workbench)->image.lords[0].at, 20, 26);
  sol_test_window_close (workbench);
}

static void
test_requests (void)
{
  static const SolAction actions[] = {
    { SOL_ACTION_MOVE, 0 }, { SOL_ACTION_NIGHT, 0 }, { SOL_ACTION_NIGHT, 0 }, { SOL_ACTION_MOVE, 0 }
  };
  g_autoptr (SolScenario) scenario = sol_fixture_plain ();
  SolWorkbench *workbench = sol_test_window_open (scenario);
  SolPlaytestRequest request = { .seed = 5, .actions = actions, .n_actions = 4, .night = 2 };

  sol_playtest_open (workbench, &request);
  g_assert_cmpuint (position (workbench), ==, 3);
  sol_assert_shows (workbench, "Night 2");

  request.night = 0;
  sol_playtest_open (workbench, &request);
  g_assert_cmpuint (position (workbench), ==, 0);
  SOL_TEST_WAIT_UNTIL (position (workbench) > 0);

  /* Closing the window must stop the playback. */
  sol_test_window_close (workbench);
}

static void
test_secret (void)
{
  g_autoptr (SolScenario) world = sol_fixture_plain ();
  SolWorkbench *workbench = sol_test_window_open (NULL);
  SolPlayState *state = sol_launch_get_state (workbench);

  world->lords[SOL_LORD_HEIR].record.at = world->lake;
  sol_scenario_set (world, SOL_LAYER_OBJECT, world->lake, SOL_OBJECT_ICE_CROWN);
  world->regiments[0] = (SolRegiment){ { 50, 10 }, SOL_ORDER_WANDER, .size = 50 };
  sol_playtest_open (workbench, &(SolPlaytestRequest){ .scenario = world, .secret = true });
  sol_test_settle ();

  sol_player_type (workbench, "ug,[");
  g_assert_cmpuint (position (workbench), ==, 1);
  g_assert_nonnull (sol_play_state_get_veil (state));
  sol_assert_hides (workbench, "Seen Only");
  sol_assert_hides (workbench, "1 of 1 marched");
  g_assert_false (g_action_group_get_action_enabled (
      G_ACTION_GROUP (sol_workbench_get_window (workbench)), "keep-state"));

  sol_test_key (workbench, "Escape");
  sol_test_key (workbench, "<Ctrl>F5");
  g_assert_true (sol_play_state_is_secret (state));

  /* It outlasts another playtest. */
  sol_test_activate (workbench, "stop");
  sol_test_key (workbench, "F5");
  g_assert_false (sol_play_state_is_secret (state));
  sol_test_activate (workbench, "stop");
  sol_test_activate (workbench, "resume-secret");
  g_assert_true (sol_play_state_is_secret (state));
  g_assert_cmpuint (position (workbench), ==, 1);

  sol_player_type (workbench, "vt1u");
  sol_assert_shows (workbench, "Victory on day 2");
  g_assert_null (sol_play_state_get_veil (state));
  sol_player_type (workbench, "[");
  sol_assert_shows (workbench, "1 of 1 marched");
  sol_test_window_close (workbench);
}

static void
test_house_rules (void)
{
  g_autoptr (SolScenario) scenario = sol_fixture_plain ();
  SolLord *roamer = &scenario->lords[25];

  scenario->rules = (SolHouseRules){ .revenge = true, .relics = true };
  scenario->relics[0].state = SOL_RELIC_HELD;
  sol_relic_encode (&scenario->relics[0],
                    &(SolRelicDesign){ .form = SOL_FORM_POTION, .spell = SOL_SPELL_HEALING });
  scenario->lords[0].record.energy = 3;
  roamer->record.at = sol_cell (10, 50);
  roamer->will = (SolWill){ .aim = SOL_AIM_HOME, .home = { 10, 20 } };

  SolWorkbench *workbench = open_and_play (scenario);
  sol_player_enter_seed (workbench, "2");
  sol_player_type (workbench, "t");
  sol_assert_shows (workbench, "Use a potion");
  sol_player_type (workbench, "8u");
  g_assert_cmpuint (sol_player_game (workbench)->image.lords[0].energy, ==, SOL_FULL_ENERGY);

  const SolCell reached = sol_player_game (workbench)->image.lords[25].at;
  g_assert_cmpuint (reached.y, <, 50);
  sol_player_click_map (workbench, reached, GDK_BUTTON_PRIMARY);
  sol_assert_shows (workbench, "makes for home");
  sol_test_window_close (workbench);
}

static void
test_keep_state (void)
{
  g_autoptr (SolScenario) scenario = sol_fixture_plain ();
  SolWorkbench *workbench = sol_test_window_open (scenario);

  paint (workbench, sol_cell (3, 30), SOL_TERRAIN_LITH);
  sol_test_activate (workbench, "play");
  sol_player_type (workbench, "qu");
  sol_test_activate (workbench, "export-save");
  SOL_TEST_WAIT_UNTIL (sol_test_dialog (workbench) != NULL);
  g_assert_true (sol_test_shows (sol_test_dialog (workbench), "aved game"));
  gtk_window_destroy (sol_test_dialog (workbench));

  sol_test_activate (workbench, "keep-state");

  GList *windows = gtk_application_get_windows (GTK_APPLICATION (g_application_get_default ()));
  g_assert_cmpuint (g_list_length (windows), ==, 2);

  SolWorkbench *other = sol_window_get_workbench (
      windows->data != sol_workbench_get_window (workbench) ? windows->data : windows->next->data);
  sol_assert_cell (sol_workbench_get_scenario (other)->lords[0].record.at, 20, 29);
  g_assert_cmpuint (sol_workbench_get_scenario (other)->days, ==, 1);
  g_assert_cmpuint (sol_workbench_get_scenario (workbench)->days, ==, 0);
  sol_test_window_close (other);
  sol_test_window_close (workbench);
}

static void
test_landscape_panel (void)
{
  g_autoptr (SolScenario) scenario = sol_fixture_plain ();
  SolWorkbench *workbench = sol_test_window_open (scenario);

  sol_workbench_set_hover (workbench, &(SolCell){ 30, 30 });
  sol_test_activate (workbench, "look-from-here");
  sol_assert_shows (workbench, "(30,30)");
  paint (workbench, sol_cell (32, 28), SOL_TERRAIN_HENGE);
  sol_assert_hides (workbench, "henge.");
  sol_workbench_set_hover (workbench, &(SolCell){ 30, 30 });
  sol_test_activate (workbench, "look-from-here");
  sol_assert_shows (workbench, "henge.");
  paint (workbench, sol_cell (31, 29), SOL_TERRAIN_TOWER);
  sol_assert_shows (workbench, "northeast to the Tower of");
  sol_test_window_close (workbench);
}

/* Edits and playtests in turn, for the leak checker. Thorough, it is an hour at two keys a second.
 */
static void
test_long_sitting (void)
{
  static const char keys[] = "12345678qqqqqqerttmcvbnuuj,.[]o";
  g_autoptr (SolScenario) starter = sol_test_load (sol_test_source ("scenarios/starter.xml"));
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  SolWorkbench *workbench = sol_test_window_open (starter);
  SolDocument *document = sol_workbench_get_document (workbench);

  sol_workbench_show_panel (workbench, "landscape");
  for (int round = 0; round < (g_test_thorough () ? 240 : 3); round++)
    {
      const SolCell cell = sol_cell_from_index (g_rand_int (rand) % SOL_N_CELLS);

      sol_test_click_cell (workbench, cell);

      const guint64 revision = sol_document_get_revision (document);
      sol_test_activate (workbench, round % 3 == 1 ? "replay" : "play");
      sol_player_click_map (workbench, cell, GDK_BUTTON_PRIMARY);
      for (int i = 0; i < 26 && sol_player_game (workbench)->ending == SOL_ENDING_NONE; i++)
        {
          const char key = keys[g_rand_int (rand) % (sizeof keys - 1)];

          /* A refused lord leaves the list open, where other keys are lords too. */
          sol_player_type (workbench, (char[]){ key, key == 'm' ? 'v' : '\0', '\0' });
        }
      sol_test_activate (workbench, "stop");
      g_assert_cmpuint (sol_document_get_revision (document), ==, revision);
    }
  sol_document_go_to (document, 0);
  g_assert_true (sol_scenario_equal (sol_workbench_get_scenario (workbench), starter));
  sol_test_window_close (workbench);
}

int
main (int argc, char **argv)
{
  sol_test_window_init (&argc, &argv);
  g_test_add_func ("/playtest/screens", test_screens);
  g_test_add_func ("/playtest/replay", test_replay);
  g_test_add_func ("/playtest/requests", test_requests);
  g_test_add_func ("/playtest/secret", test_secret);
  g_test_add_func ("/playtest/house-rules", test_house_rules);
  g_test_add_func ("/playtest/keep-state", test_keep_state);
  g_test_add_func ("/playtest/landscape-panel", test_landscape_panel);
  g_test_add_func ("/playtest/script", test_script);
  g_test_add_func ("/playtest/long-sitting", test_long_sitting);
  g_test_add_func ("/playtest/victory-and-defeat", test_victory_and_defeat);
  g_test_add_func ("/playtest/a-card-shows-all-of-its-text", test_a_card_shows_all_of_its_text);
  return g_test_run ();
}
