/* New, Open, Save and their kin. */
#include <glib/gi18n-lib.h>

#include "editor/app/shell/opening.h"
#include "editor/app/shell/parts.h"
#include "editor/app/shell/saving.h"
#include "editor/app/shell/window.h"
#include "engine/world/classic.h"
#include "io/format.h"

#define WORK_PAGES (SOL_PAGE_EDITOR | SOL_PAGE_PLAYTEST)

static void
start_afresh (SolWorkbench *workbench, gpointer data)
{
  g_autoptr (SolScenario) scenario = sol_scenario_new ();

  sol_session_start (sol_session_get (workbench), scenario, NULL);
}

static void
new_scenario (SolWorkbench *workbench, gpointer data)
{
  sol_ask_before_discarding (workbench, start_afresh, NULL, NULL);
}

static void
new_window (SolWorkbench *workbench, gpointer data)
{
  GtkApplication *application = gtk_window_get_application (sol_workbench_get_window (workbench));

  gtk_window_present (GTK_WINDOW (sol_window_new (application, NULL)));
}

static char *
readable_suffixes (void)
{
  GString *suffixes = g_string_new ("zip gz");

  for (const SolFormat *const *format = sol_formats; *format != NULL; format++)
    if ((*format)->read != NULL)
      g_string_append_printf (suffixes, " %s", (*format)->extension);
  return g_string_free (suffixes, FALSE);
}

static void
on_file_chosen (SolWorkbench *workbench, const char *path, gpointer data)
{
  sol_open_path (workbench, path);
}

static void
open_file (SolWorkbench *workbench, gpointer data)
{
  g_autofree char *suffixes = readable_suffixes ();
  const SolFileRequest request = { _ ("Open"), NULL, _ ("Scenarios, Tapes, Snapshots and Maps"),
                                   suffixes };

  sol_workbench_choose_file (workbench, &request, on_file_chosen, NULL, NULL);
}

static void
save (SolWorkbench *workbench, gpointer data)
{
  sol_save (workbench);
}

static void
save_as (SolWorkbench *workbench, gpointer data)
{
  sol_save_as (workbench);
}

static void
reload (SolWorkbench *workbench, gpointer data)
{
  g_autoptr (GError) error = NULL;

  if (!sol_session_reload (sol_session_get (workbench), &error))
    sol_workbench_show_error (workbench, _ ("Could Not Reload the File"), error);
}

static void
update_reload (SolSession *session, SolWorkbench *workbench)
{
  sol_workbench_set_action_enabled (workbench, "reload",
                                    sol_session_get_origin (session)->path != NULL);
}

void
sol_file_actions_install (SolWorkbench *workbench)
{
  static const SolActionInfo actions[] = {
    { "new", N_ ("New"), "<Ctrl>n", SOL_SECTION_FILE, new_scenario,
      SOL_PAGE_EDITOR | SOL_PAGE_START },
    { "new-window", N_ ("New Window"), "<Ctrl><Shift>n", SOL_SECTION_FILE, new_window,
      SOL_PAGE_ANY },
    { "open", N_ ("Open…"), "<Ctrl>o", SOL_SECTION_FILE, open_file,
      SOL_PAGE_EDITOR | SOL_PAGE_START },
    { "save", N_ ("Save"), "<Ctrl>s", SOL_SECTION_FILE, save, WORK_PAGES },
    { "save-as", N_ ("Save As…"), "<Ctrl><Shift>s", SOL_SECTION_FILE, save_as, SOL_PAGE_EDITOR },
    { "reload", N_ ("Reload"), NULL, SOL_SECTION_FILE, reload, WORK_PAGES },
  };
  SolSession *session = sol_session_get (workbench);

  sol_workbench_add_actions (workbench, actions, G_N_ELEMENTS (actions), NULL);
  g_signal_connect_object (session, "changed", G_CALLBACK (update_reload), workbench, 0);
  update_reload (session, workbench);
}
