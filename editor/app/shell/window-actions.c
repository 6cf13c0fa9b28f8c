/* Esc, closing, and the ways to get help. */
#include <glib/gi18n-lib.h>

#include "editor/app/shell/application.h"
#include "editor/app/shell/manual.h"
#include "editor/app/shell/menus.h"
#include "editor/app/shell/parts.h"

static void
cancel (SolWorkbench *workbench, gpointer data)
{
  GtkWindow *window = sol_workbench_get_window (workbench);
  GtkWidget *focus = gtk_window_get_focus (window);

  if (sol_workbench_tool_cancel (workbench))
    return;
  if (GTK_IS_EDITABLE (focus) || GTK_IS_TEXT_VIEW (focus))
    {
      sol_workbench_activate (workbench, "focus-map");
      return;
    }
  sol_workbench_set_selection (workbench, NULL);
  sol_workbench_set_picked (workbench, NULL);
}

static void
stop (SolWorkbench *workbench, gpointer data)
{
  sol_workbench_show_page (workbench, SOL_PAGE_EDITOR);
}

static void
close_window (SolWorkbench *workbench, gpointer data)
{
  gtk_window_close (sol_workbench_get_window (workbench));
}

/* Each window with unsaved work stays to ask about it. */
static void
quit (SolWorkbench *workbench, gpointer data)
{
  GtkApplication *application = gtk_window_get_application (sol_workbench_get_window (workbench));
  g_autolist (GtkWindow) windows = g_list_copy_deep (gtk_application_get_windows (application),
                                                     (GCopyFunc) (GCallback) g_object_ref, NULL);

  for (const GList *item = windows; item != NULL; item = item->next)
    gtk_window_close (item->data);
}

static void
show_manual (SolWorkbench *workbench, gpointer data)
{
  gtk_window_present (sol_manual_get ());
}

static void
show_shortcuts (SolWorkbench *workbench, gpointer data)
{
  gtk_window_present (sol_shortcuts_window_new (workbench));
}

static void
show_about (SolWorkbench *workbench, gpointer data)
{
  AdwAboutWindow *about = g_object_new (
      ADW_TYPE_ABOUT_WINDOW, "transient-for", sol_workbench_get_window (workbench),
      "destroy-with-parent", TRUE, "application-name", _ ("Solstice"), "application-icon",
      SOL_APP_ID, "version", SOL_VERSION, "developer-name",
      _ ("A workshop for The Lords of Midnight"), "license-type", GTK_LICENSE_GPL_3_0, "comments",
      _ ("Solstice makes new worlds for Mike Singleton’s game, which Beyond published in 1984. It holds no part of that game: bring your own copy."),
      "translator-credits", _ ("translator-credits"), NULL);

  adw_about_window_add_credit_section (about, _ ("The Lords of Midnight"),
                                       (const char *[]){ "Mike Singleton", NULL });
  adw_about_window_add_credit_section (
      about, _ ("Published Studies of the Game"),
      (const char *[]){ "Einar Saukas", "Chris Wild", "Michael R. Cook", NULL });
  gtk_window_present (GTK_WINDOW (about));
}

void
sol_window_actions_install (SolWorkbench *workbench)
{
  static const SolActionInfo actions[] = {
    { "cancel", N_ ("Cancel, or Select Nothing"), "Escape", SOL_SECTION_NONE, cancel,
      SOL_PAGE_EDITOR },
    { "stop", N_ ("Leave the Playtest"), "Escape", SOL_SECTION_NONE, stop, SOL_PAGE_PLAYTEST },
    { "close", N_ ("Close the Window"), "<Ctrl>w", SOL_SECTION_NONE, close_window, SOL_PAGE_ANY },
    { "quit", N_ ("Quit"), "<Ctrl>q", SOL_SECTION_NONE, quit, SOL_PAGE_ANY },
    { "manual", N_ ("Manual"), "F1", SOL_SECTION_HELP, show_manual, SOL_PAGE_ANY },
    { "shortcuts", N_ ("Keyboard Shortcuts"), "<Ctrl>question", SOL_SECTION_HELP, show_shortcuts,
      SOL_PAGE_ANY },
    { "about", N_ ("About Solstice"), NULL, SOL_SECTION_HELP, show_about, SOL_PAGE_ANY },
  };

  sol_workbench_add_actions (workbench, actions, G_N_ELEMENTS (actions), NULL);
  sol_workbench_describe_key (workbench, N_ ("General"), N_ ("Main Menu"), "F10");
}
