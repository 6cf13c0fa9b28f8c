/* A playtest's scripts and saved games. */
#include "editor/app/playtest/files.h"

#include "editor/app/playtest/launch.h"
#include "io/file.h"
#include "io/script.h"

#include <glib/gi18n-lib.h>

static void
write_script (SolWorkbench *workbench, const char *path, gpointer data)
{
  const SolTimeline *timeline = sol_play_state_get_timeline (sol_launch_get_state (workbench));
  const SolRecord record = sol_timeline_get_record (timeline, sol_timeline_get_position (timeline));
  g_autofree char *text = sol_record_to_text (&record);
  g_autofree char *name = g_filename_display_basename (path);
  g_autoptr (GError) error = NULL;

  if (sol_file_save_text (path, text, &error))
    sol_workbench_toast (
        workbench, ngettext ("Saved %u action to %s", "Saved %u actions to %s", record.n_actions),
        record.n_actions, name);
  else
    sol_workbench_show_error (workbench, _ ("Could Not Save the Script"), error);
}

void
sol_playtest_save_script (SolWorkbench *workbench, gpointer data)
{
  g_autofree char *stem = sol_workbench_dup_file_stem (workbench);
  g_autofree char *name = g_strconcat (stem, ".script", NULL);
  const SolFileRequest request = { _ ("Save Script"), name, _ ("Play scripts"), "script" };

  sol_play_state_halt (sol_launch_get_state (workbench));
  sol_workbench_choose_file (workbench, &request, write_script, NULL, NULL);
}

static void
read_script (SolWorkbench *workbench, const char *path, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SolScript) script = sol_script_load (path, &error);

  if (script != NULL && script->actions->len > SOL_MAX_TIMELINE)
    g_set_error (
        &error, SOL_IO_ERROR, SOL_IO_ERROR_TOO_BIG,
        _ ("%s has more than %d actions, which is all that a playtest holds. Replay it with solstice-cli play."),
        path, SOL_MAX_TIMELINE);
  if (script == NULL || error != NULL)
    {
      sol_workbench_show_error (workbench, _ ("Could Not Load the Script"), error);
      return;
    }

  sol_launch_script (workbench,
                     (SolRecord){ .seed = script->seed,
                                  .start = script->start,
                                  .actions = (gconstpointer) script->actions->data,
                                  .n_actions = script->actions->len,
                                  .lucks = (gconstpointer) script->lucks->data,
                                  .n_lucks = script->lucks->len },
                     script->has_seed);
}

void
sol_playtest_load_script (SolWorkbench *workbench, gpointer data)
{
  const SolFileRequest request = { _ ("Load Script"), NULL, _ ("Play scripts"),
                                   "script trace txt" };

  sol_workbench_choose_file (workbench, &request, read_script, NULL, NULL);
}

static void
on_save_read (SolWorkbench *workbench, const SolScenario *scenario, gpointer data)
{
  sol_launch_elsewhere (workbench, scenario);
}

static void
read_save (SolWorkbench *workbench, const char *path, gpointer data)
{
  sol_workbench_read_file (workbench, path, on_save_read, NULL);
}

void
sol_playtest_continue_save (SolWorkbench *workbench, gpointer data)
{
  const SolFileRequest request = { .title = _ ("Continue a Saved Game") };

  sol_workbench_choose_file (workbench, &request, read_save, NULL, NULL);
}
