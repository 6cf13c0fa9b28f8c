/* Export, and Run in Emulator. */
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "editor/app/shell/export-job.h"
#include "editor/app/shell/game-copy.h"
#include "editor/app/shell/parts.h"
#include "editor/app/widgets/dialogs.h"

static void
export_scenario (SolWorkbench *workbench, gpointer data)
{
  sol_workbench_export (workbench, sol_workbench_get_scenario (workbench), NULL);
}

static void
export_poster (SolWorkbench *workbench, gpointer data)
{
  sol_workbench_export (workbench, sol_workbench_get_scenario (workbench), "png");
}

/* Plain "fuse" comes last, since the name is also that of a file system's tools. */
static char *
find_fuse (void)
{
  static const char *const names[] = { "fuse-gtk", "fuse-sdl", "fuse" };
  char *program = NULL;

  for (gsize i = 0; program == NULL && i < G_N_ELEMENTS (names); i++)
    program = g_find_program_in_path (names[i]);
  return program;
}

static gboolean
launch (const char *path, GError **error)
{
  g_autofree char *fuse = find_fuse ();
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  const char *argv[] = { fuse, "--machine", "48", path, NULL };

  if (fuse != NULL)
    return g_spawn_async (NULL, (char **) argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, NULL, error);
  if (g_app_info_launch_default_for_uri (uri, NULL, NULL))
    return TRUE;
  g_set_error (
      error, SOL_IO_ERROR, SOL_IO_ERROR_FAILED,
      _ ("No Spectrum emulator was found. Install Fuse (the package fuse-emulator-gtk), or open %s in another."),
      path);
  return FALSE;
}

static void write_snapshot (SolWorkbench *workbench, gboolean allow_loss);

static void
run_anyway (SolWorkbench *workbench)
{
  write_snapshot (workbench, TRUE);
}

static void
ask_about_losses (SolWorkbench *workbench, const GPtrArray *losses)
{
  static const SolAnswer answers[] = {
    { "cancel", N_ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "run", N_ ("_Run Anyway"), ADW_RESPONSE_SUGGESTED },
    { 0 },
  };
  AdwMessageDialog *dialog =
      sol_ask (workbench, _ ("A Spectrum Cannot Hold It All"), NULL, answers);

  sol_dialog_list (dialog, losses);
  g_signal_connect_object (dialog, "response::run", G_CALLBACK (run_anyway), workbench,
                           G_CONNECT_SWAPPED);
}

static void
on_snapshot_written (gpointer workbench, const SolExportJob *job)
{
  g_autoptr (GError) error = job->error != NULL ? g_error_copy (job->error) : NULL;

  if (g_error_matches (error, SOL_IO_ERROR, SOL_IO_ERROR_LOSS))
    ask_about_losses (workbench, job->report->losses);
  else if (error != NULL || !launch (job->path, &error))
    sol_workbench_show_error (workbench, _ ("Could Not Run the Scenario"), error);
  else
    sol_workbench_toast (workbench, _ ("Starting the emulator"));
}

/* A snapshot starts at once, where a tape takes minutes. Each run replaces the last one's file. */
static void
write_snapshot (SolWorkbench *workbench, gboolean allow_loss)
{
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "solstice", NULL);
  g_autofree char *path = g_build_filename (folder, "run.z80", NULL);
  const SolWriteOptions options = {
    .format = sol_format_for_path (path),
    .game = sol_game_copy_path (),
    .allow_loss = allow_loss,
  };

  g_mkdir_with_parents (folder, 0700);
  sol_export_job_start (sol_export_job_new (sol_workbench_get_scenario (workbench), &options, path),
                        sol_workbench_get_cancellable (workbench), on_snapshot_written, workbench);
}

static void
on_game_found (SolWorkbench *workbench, const char *path, gpointer data)
{
  write_snapshot (workbench, FALSE);
}

static void
run_in_emulator (SolWorkbench *workbench, gpointer data)
{
  if (sol_game_copy_path () != NULL)
    write_snapshot (workbench, FALSE);
  else
    sol_choose_game_copy (workbench, on_game_found, NULL, NULL);
}

void
sol_export_actions_install (SolWorkbench *workbench)
{
  static const SolActionInfo actions[] = {
    { "export", N_ ("Export…"), "<Ctrl>e", SOL_SECTION_EXPORT, .activate = export_scenario },
    { "export-poster", N_ ("Export a Poster…"), NULL, SOL_SECTION_EXPORT,
      .activate = export_poster },
    { "emulator", N_ ("Run in Emulator"), "<Ctrl><Shift>e", SOL_SECTION_EXPORT,
      .activate = run_in_emulator },
  };

  sol_workbench_add_actions (workbench, actions, G_N_ELEMENTS (actions), NULL);
}
