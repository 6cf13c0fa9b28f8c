/* Opening, saving and exporting from the window, and all that keeps work from being lost. */
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

#include "editor/app/shell/game-copy.h"
#include "editor/app/shell/opening.h"
#include "editor/app/shell/session.h"
#include "editor/app/shell/settings.h"
#include "editor/app/shell/window.h"
#include "io/format.h"
#include "tests/spectrum/stand-in.h"
#include "tests/window-support/window-support.h"

static void
set_days (SolWorkbench *workbench, guint16 days)
{
  SolDocument *document = sol_workbench_get_document (workbench);
  g_autoptr (SolScenario) draft = sol_document_draft (document);

  draft->days = days;
  sol_document_edit (document, "Days", draft);
}

static guint
days (SolWorkbench *workbench)
{
  return sol_workbench_get_scenario (workbench)->days;
}

static guint
days_in (const char *path)
{
  g_autoptr (SolScenario) scenario = sol_test_load (path);

  return scenario->days;
}

static const char *
write_world (const char *name, guint16 n_days)
{
  g_autoptr (SolScenario) scenario = sol_scenario_new ();
  const char *path = sol_test_scratch (name);

  scenario->days = n_days;
  g_assert_true (sol_write_file (path, scenario, NULL, NULL, NULL));
  return path;
}

static gboolean
is_modified (SolWorkbench *workbench)
{
  return sol_document_is_modified (sol_workbench_get_document (workbench));
}

static void
choose_for (SolWorkbench *workbench, const char *action, const char *path)
{
  sol_test_will_choose (workbench, path);
  sol_test_activate (workbench, action);
}

static void
test_question_before_discarding (void)
{
  SolWorkbench *workbench = sol_test_window_open (NULL);
  g_auto (GStrv) recent = NULL;

  set_days (workbench, 1);
  sol_test_activate (workbench, "close");
  sol_test_answer (workbench, "cancel");
  choose_for (workbench, "open", write_world ("other.xml", 9));
  sol_test_answer (workbench, "cancel");
  g_assert_cmpuint (days (workbench), ==, 1);

  choose_for (workbench, "new", sol_test_scratch ("mine"));
  sol_test_answer (workbench, "save");
  g_assert_cmpuint (days_in (sol_test_scratch ("mine.xml")), ==, 1);
  g_assert_cmpuint (days (workbench), ==, 0);

  set_days (workbench, 2);
  choose_for (workbench, "open", sol_test_scratch ("other.xml"));
  sol_test_answer (workbench, "discard");
  g_assert_cmpuint (days (workbench), ==, 9);
  g_assert_cmpstr (gtk_window_get_title (sol_workbench_get_window (workbench)), ==, "other.xml");

  /* The name "mine" becomes that of a file which is there. */
  choose_for (workbench, "save-as", sol_test_scratch ("mine"));
  sol_test_answer (workbench, "cancel");
  g_assert_cmpuint (days_in (sol_test_scratch ("mine.xml")), ==, 1);

  recent = sol_settings_dup_recent ();
  g_assert_cmpstrv (recent, ((const char *[]){ sol_test_scratch ("other.xml"),
                                               sol_test_scratch ("mine.xml"), NULL }));
  sol_test_window_close (workbench);
}

static void
test_import (void)
{
  SolWorkbench *workbench = sol_test_window_open (NULL);
  const char *image = write_world ("a <&> world.bin", 4);
  g_autoptr (GFile) file = g_file_new_for_path (image);

  g_assert_true (g_file_set_contents (sol_test_scratch ("bad.xml"), "<", -1, NULL));
  choose_for (workbench, "open", sol_test_scratch ("bad.xml"));
  g_assert_true (sol_test_shows (sol_test_dialog (workbench), "bad.xml"));
  sol_test_answer (workbench, "close");

  sol_open_file (workbench, file);
  if (sol_test_dialog (workbench) != NULL)
    sol_test_answer (workbench, "close");
  set_days (workbench, 5);
  choose_for (workbench, "save", sol_test_scratch ("world.xml"));
  g_assert_cmpuint (days_in (image), ==, 4);
  g_assert_cmpuint (days_in (sol_test_scratch ("world.xml")), ==, 5);
  g_assert_false (sol_session_save (sol_session_get (workbench), image, NULL));

  gtk_menu_button_popup (sol_test_find (sol_workbench_get_window (workbench), "recent_button"));
  g_assert_nonnull (sol_test_try_find (sol_workbench_get_window (workbench), "a <&> world.bin"));
  sol_test_window_close (workbench);
}

static void
test_several_windows (void)
{
  SolWorkbench *first = sol_test_window_open (NULL), *second;
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());
  g_autoptr (SolWorkbench) outliving = NULL;
  g_autoptr (SolScenario) generated = sol_scenario_new ();
  const char *path = write_world ("mine.xml", 1);

  choose_for (first, "open", path);
  generated->days = 7;
  sol_workbench_open_scenario (first, generated);
  second = sol_window_get_workbench (gtk_application_get_windows (application)->data);
  g_assert_cmpuint (days (first), ==, 1);
  g_assert_cmpuint (days (second), ==, 7);
  g_assert_true (is_modified (second));

  /* A file has one window, or two would save over each other. */
  choose_for (second, "open", path);
  g_assert_null (sol_test_dialog (second));
  g_assert_cmpuint (days (second), ==, 7);

  /* A task or a file chooser may hold the workbench after its window has gone. */
  outliving = g_object_ref (second);
  sol_test_activate (outliving, "quit");
  g_assert_cmpuint (g_list_length (gtk_application_get_windows (application)), ==, 1);
  sol_test_will_choose (second, sol_test_scratch ("generated.xml"));
  sol_test_answer (second, "save");
  g_assert_cmpuint (days_in (sol_test_scratch ("generated.xml")), ==, 7);
  g_assert_null (gtk_application_get_windows (application));
}

static void
test_changes_on_disk (void)
{
  SolWorkbench *workbench = sol_test_window_open (NULL);
  GtkWindow *window = sol_workbench_get_window (workbench);
  const char *path = write_world ("shared.xml", 1);

  choose_for (workbench, "open", path);
  set_days (workbench, 2);
  write_world ("shared.xml", 3);
  sol_test_activate (workbench, "save");
  sol_test_answer (workbench, "cancel");
  g_assert_cmpuint (days_in (path), ==, 3);

  SOL_TEST_WAIT_UNTIL (sol_test_shows (window, "Another program"));
  sol_test_click (sol_test_find (sol_test_find (window, "notice-bar"), "Reload"));
  g_assert_cmpuint (days (workbench), ==, 3);
  g_assert_false (is_modified (workbench));
  sol_test_activate (workbench, "undo");
  g_assert_cmpuint (days (workbench), ==, 2);

  sol_test_activate (workbench, "redo");
  g_unlink (path);
  SOL_TEST_WAIT_UNTIL (sol_test_shows (window, "moved or deleted"));
  g_assert_true (is_modified (workbench));
  sol_test_window_close (workbench);
}

/* A limit on the size of files makes a write fail part of the way, as a full disk does. */
static void
test_full_disk (void)
{
  SolWorkbench *workbench = sol_test_window_open (NULL);
  const char *path = write_world ("work.xml", 1);
  struct rlimit usual;

  choose_for (workbench, "open", path);
  set_days (workbench, 2);
  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &usual);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 1000, usual.rlim_max });
  sol_workbench_activate (workbench, "save");
  setrlimit (RLIMIT_FSIZE, &usual);
  g_assert_cmpuint (days_in (path), ==, 1);
  g_assert_true (is_modified (workbench));

  sol_test_will_choose (workbench, sol_test_scratch ("no such folder/work.xml"));
  sol_test_answer (workbench, "save-as");
  sol_test_will_choose (workbench, sol_test_scratch ("elsewhere.xml"));
  sol_test_answer (workbench, "save-as");
  g_assert_cmpuint (days_in (sol_test_scratch ("elsewhere.xml")), ==, 2);
  sol_test_window_close (workbench);
}

static void
export_to (SolWorkbench *workbench, const char *name)
{
  GtkWidget *button = sol_test_find (sol_test_dialog (workbench), "export_button");

  SOL_TEST_WAIT_UNTIL (gtk_widget_is_sensitive (button));
  sol_test_will_choose (workbench, sol_test_scratch (name));
  sol_test_click (button);
  SOL_TEST_WAIT_UNTIL (strstr (sol_test_last_toast (workbench), name) != NULL);
}

static void
test_export (void)
{
  SolWorkbench *workbench = sol_test_window_open (NULL);
  g_autoptr (SolScenario) moved = sol_scenario_new ();
  g_autoptr (GBytes) poster = NULL;
  GtkWindow *dialog;

  /* An image cannot say where the lake is. */
  moved->lake.x++;
  moved->days = 6;
  sol_workbench_export (workbench, moved, "bin");
  dialog = sol_test_dialog (workbench);
  SOL_TEST_WAIT_UNTIL (sol_test_shows (dialog, "Cannot Hold"));
  g_assert_false (gtk_widget_is_sensitive (sol_test_find (dialog, "export_button")));
  sol_test_click (sol_test_find (dialog, "agree"));
  export_to (workbench, "world.bin");
  g_assert_cmpuint (days_in (sol_test_scratch ("world.bin")), ==, 6);

  sol_test_activate (workbench, "export-poster");
  gtk_spin_button_set_value (sol_test_find (sol_test_dialog (workbench), "cell_size"), 8);
  export_to (workbench, "map.png");
  poster = sol_file_load (sol_test_scratch ("map.png"), NULL);
  g_assert_true (g_str_has_prefix (g_bytes_get_data (poster, NULL), "\x89PNG"));

  sol_workbench_export (workbench, moved, "tzx");
  sol_test_will_choose (workbench, sol_test_scratch ("world.bin"));
  sol_test_click (sol_test_find (sol_test_dialog (workbench), "game_button"));
  sol_test_answer (workbench, "close");
  g_assert_null (sol_game_copy_path ());
  sol_test_window_close (workbench);
}

/* The emulator is a script that copies the snapshot that it is given. */
static void
assert_emulator_runs (SolWorkbench *workbench)
{
  const char *fuse = sol_test_scratch ("fuse-gtk"), *got = sol_test_scratch ("got.z80");
  g_autofree char *folder = g_path_get_dirname (fuse);
  g_autofree char *search_path = g_strconcat (folder, ":", g_getenv ("PATH"), NULL);

  g_assert_true (
      g_file_set_contents (fuse, "#!/bin/sh\nln \"$3\" \"${0%/*}/got.z80\"\n", -1, NULL));
  g_chmod (fuse, 0700);
  g_setenv ("PATH", search_path, TRUE);
  sol_test_activate (workbench, "emulator");
  SOL_TEST_WAIT_UNTIL (g_file_test (got, G_FILE_TEST_EXISTS));
  g_assert_cmpuint (days_in (got), ==, days (workbench));
}

static void
test_game (void)
{
  const char *game = sol_test_scratch ("copy.tzx");
  SolWorkbench *workbench = sol_test_window_open (NULL);
  g_autoptr (SolScenario) taped = NULL;

  sol_stand_in_save (game);
  sol_workbench_export (workbench, sol_workbench_get_scenario (workbench), "tzx");
  sol_test_will_choose (workbench, game);
  sol_test_click (sol_test_find (sol_test_dialog (workbench), "game_button"));
  gtk_editable_set_text (sol_test_find (sol_test_dialog (workbench), "villain_row"), "Grim");
  export_to (workbench, "new.tzx");
  taped = sol_test_load (sol_test_scratch ("new.tzx"));
  g_assert_cmpstr (taped->villain, ==, "Grim");
  g_assert_cmpstr (sol_game_copy_path (), ==, game);

  set_days (workbench, 3);
  assert_emulator_runs (workbench);

  sol_settings_set (SOL_PREFERENCE_GAME_COPY, "");
  sol_notice_game_copy (sol_test_scratch ("new.tzx"));
  g_assert_null (sol_game_copy_path ());
  sol_notice_game_copy (game);
  g_assert_cmpstr (sol_game_copy_path (), ==, game);
  sol_test_window_close (workbench);
}

/* Tapes can be joined end to end. */
static const char *
write_two_saves (void)
{
  const SolWriteOptions options = { .format = sol_format_for_id ("saved-game"),
                                    .allow_loss = true };
  g_autoptr (SolScenario) scenario = sol_scenario_new ();
  g_autoptr (GString) tape = g_string_new (NULL);
  const char *path = sol_test_scratch ("saves.tap");

  for (scenario->days = 1; scenario->days <= 2; scenario->days++)
    {
      g_autoptr (GBytes) save = sol_write_bytes (path, scenario, &options, NULL, NULL);

      g_string_append_len (tape, g_bytes_get_data (save, NULL), (gssize) g_bytes_get_size (save));
    }
  g_assert_true (g_file_set_contents (path, tape->str, (gssize) tape->len, NULL));
  return path;
}

static void
test_saved_games (void)
{
  SolWorkbench *workbench = sol_test_window_open (NULL);

  sol_stand_in_save (sol_test_scratch ("copy.tzx"));
  sol_workbench_show_page (workbench, SOL_PAGE_START);
  choose_for (workbench, "open", write_two_saves ());
  gtk_drop_down_set_selected (sol_test_find_type (sol_test_dialog (workbench), GTK_TYPE_DROP_DOWN),
                              1);
  sol_test_answer (workbench, "open");
  sol_test_will_choose (workbench, sol_test_scratch ("copy.tzx"));
  sol_test_answer (workbench, "choose");
  g_assert_true (sol_test_shows (sol_test_dialog (workbench), "your copy of the game"));
  g_assert_cmpuint (days (workbench), ==, 2);
  sol_test_window_close (workbench);
}

int
main (int argc, char **argv)
{
  sol_test_window_init (&argc, &argv);
  g_test_add_func ("/files/question-before-discarding", test_question_before_discarding);
  g_test_add_func ("/files/import", test_import);
  g_test_add_func ("/files/changes-on-disk", test_changes_on_disk);
  g_test_add_func ("/files/full-disk", test_full_disk);
  g_test_add_func ("/files/export", test_export);
  g_test_add_func ("/files/game", test_game);
  g_test_add_func ("/files/saved-games", test_saved_games);
  g_test_add_func ("/files/several-windows", test_several_windows);
  return g_test_run ();
}
