/* Drives the real window from a test. */
#include "tests/window-support/window-support.h"

#include <gdk/x11/gdkx.h>
#include <sys/prctl.h>

#include "editor/app/shell/application.h"
#include "editor/app/shell/window.h"

#define PATIENCE (60 * G_TIME_SPAN_SECOND)
#define POLL_MILLISECONDS 5

/* GLib abandons some of what it allocates as it starts: its first table of quarks once that is
 * full, and the user's folder names once a test has its own. It is built without frame pointers, so
 * no suppression can name these. Leaks are therefore counted only from when GTK is up. */
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
__attribute__ ((section (".preinit_array"),
                used)) static void (*const ignore_leaks) (void) = __lsan_disable;
#define START_COUNTING_LEAKS() __lsan_enable ()
#else
#define START_COUNTING_LEAKS()
#endif

void
sol_test_window_init (int *argc, char ***argv)
{
  static SolApplication *application;

  /* The tests' private XDG folders hide the system's icons and settings schemas from GTK, so it
   * must start first. With no session bus, it neither starts one nor finds a running Solstice. */
  g_setenv ("DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
  g_setenv ("GDK_DEBUG", "gl-disable", FALSE);
  g_setenv ("LC_ALL", "C.UTF-8", TRUE);
  g_settings_schema_source_get_default ();
  g_content_type_set_mime_dirs (NULL);
  adw_init ();
  gtk_icon_theme_has_icon (gtk_icon_theme_get_for_display (gdk_display_get_default ()), "folder");
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, "gtk-cursor-blink",
                FALSE, NULL);
  START_COUNTING_LEAKS ();
  sol_test_init (argc, argv);
  application = sol_application_new (G_APPLICATION_NON_UNIQUE);
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
}

static void
die_with_parent (gpointer data)
{
  prctl (PR_SET_PDEATHSIG, SIGKILL);
}

GSubprocessLauncher *
sol_test_launcher_new (GSubprocessFlags flags)
{
  GSubprocessLauncher *launcher = g_subprocess_launcher_new (flags);

  g_subprocess_launcher_setenv (launcher, "XDG_CACHE_HOME", g_get_user_cache_dir (), TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_CONFIG_HOME", g_get_user_config_dir (), TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_DATA_HOME", g_get_user_data_dir (), TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_STATE_HOME", g_get_user_state_dir (), TRUE);
  g_subprocess_launcher_unsetenv (launcher, "XDG_DATA_DIRS");
  g_subprocess_launcher_setenv (launcher, "G_DEBUG", "fatal-criticals", TRUE);
  g_subprocess_launcher_set_child_setup (launcher, die_with_parent, NULL, NULL);
  return launcher;
}

void
sol_test_settle (void)
{
  gdk_display_sync (gdk_display_get_default ());
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static gboolean
wake (gpointer data)
{
  return G_SOURCE_CONTINUE;
}

void
sol_test_wait_step (gint64 started, const char *what)
{
  const guint timer = g_timeout_add (POLL_MILLISECONDS, wake, NULL);

  if (g_get_monotonic_time () - started > PATIENCE)
    g_error ("Gave up waiting at %s", what);
  g_main_context_iteration (NULL, TRUE);
  g_source_remove (timer);
}

static void
raise_flag (gboolean *flag)
{
  *flag = TRUE;
}

void
sol_test_wait_frame (gpointer widget)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  GdkFrameClock *clock;
  gboolean painted = FALSE;

  SOL_TEST_WAIT_UNTIL (gtk_widget_get_mapped (window) && gtk_widget_get_width (window) > 0);
  clock = gtk_widget_get_frame_clock (window);
  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (raise_flag), &painted);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  SOL_TEST_WAIT_UNTIL (painted);
  g_signal_handlers_disconnect_by_data (clock, &painted);
  sol_test_settle ();
}

static void
remember_toast (GObject *workbench, const char *text)
{
  g_object_set_data_full (workbench, "test-toast", g_strdup (text), g_free);
}

const char *
sol_test_last_toast (SolWorkbench *workbench)
{
  const char *text = g_object_get_data (G_OBJECT (workbench), "test-toast");

  return text != NULL ? text : "";
}

static char *
next_choice (SolWorkbench *workbench, const SolFileRequest *request, GPtrArray *paths)
{
  return paths->len > 0 ? g_ptr_array_steal_index (paths, 0) : NULL;
}

void
sol_test_will_choose (SolWorkbench *workbench, const char *path)
{
  GPtrArray *paths = sol_workbench_lookup (workbench, "test-choices");

  if (paths == NULL)
    {
      paths = g_ptr_array_new_with_free_func (g_free);
      sol_workbench_keep (workbench, "test-choices", paths, (GDestroyNotify) g_ptr_array_unref);
      g_signal_connect (workbench, "choose-file", G_CALLBACK (next_choice), paths);
    }
  g_ptr_array_add (paths, g_strdup (path));
}

SolWorkbench *
sol_test_window_open (const SolScenario *scenario)
{
  g_autoptr (SolScenario) fresh = sol_scenario_new ();
  SolWindow *window = sol_window_new (GTK_APPLICATION (g_application_get_default ()),
                                      scenario != NULL ? scenario : fresh);
  SolWorkbench *workbench = sol_window_get_workbench (window);

  g_signal_connect (workbench, "toast", G_CALLBACK (remember_toast), NULL);
  gtk_window_set_default_size (GTK_WINDOW (window), 1280, 720);
  gtk_window_present (GTK_WINDOW (window));
  sol_test_wait_frame (window);
  return workbench;
}

void
sol_test_window_close (SolWorkbench *workbench)
{
  GtkWindow *dialog;

  while ((dialog = sol_test_dialog (workbench)) != NULL)
    gtk_window_destroy (dialog);
  gtk_window_destroy (sol_workbench_get_window (workbench));
  sol_test_settle ();
}

void
sol_test_activate (SolWorkbench *workbench, const char *action)
{
  GActionGroup *group = G_ACTION_GROUP (sol_workbench_get_window (workbench));
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_assert_true (g_action_parse_detailed_name (action, &name, &target, NULL));
  if (!g_action_group_get_action_enabled (group, name))
    g_error ("The action %s is missing or disabled", action);
  g_action_group_activate_action (group, name, target);
  sol_test_settle ();
}

GtkWindow *
sol_test_dialog (SolWorkbench *workbench)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  GtkWindow *const main_window = sol_workbench_get_window (workbench);
  GtkWindow *top = main_window;

  for (const GList *item = windows; item != NULL;)
    if (gtk_window_get_transient_for (item->data) == top && gtk_widget_get_visible (item->data))
      {
        top = item->data;
        item = windows;
      }
    else
      {
        item = item->next;
      }
  return top != main_window ? top : NULL;
}

/* There is no window manager, so the window is given the focus first. */
static void
send_key (GtkWindow *window, guint keyval, GdkModifierType modifiers)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));
  g_autofree char *id = g_strdup_printf ("%lu", GDK_SURFACE_XID (surface));
  g_autofree char *key = g_strconcat (
      modifiers & GDK_CONTROL_MASK ? "ctrl+" : "", modifiers & GDK_ALT_MASK ? "alt+" : "",
      modifiers & GDK_SHIFT_MASK ? "shift+" : "", gdk_keyval_name (keyval), NULL);
  const char *const argv[] = { "xdotool", "windowfocus", id, "key", "--delay", "0", key, NULL };

  SOL_TEST_WAIT_UNTIL (gdk_surface_get_mapped (surface));
  sol_test_settle ();
  g_assert_cmpstr (sol_test_run (argv, NULL)->err, ==, "");
}

void
sol_test_key (SolWorkbench *workbench, const char *accel)
{
  GtkWindow *window = sol_test_dialog (workbench);
  guint keyval;
  GdkModifierType modifiers;

  if (window == NULL || !gtk_window_get_modal (window))
    window = sol_workbench_get_window (workbench);
  g_assert_true (gtk_accelerator_parse (accel, &keyval, &modifiers));
  send_key (window, keyval, modifiers);
  sol_test_settle ();
}

void
sol_test_stroke (SolWorkbench *workbench, const SolCell *cells, gsize n_cells,
                 GdkModifierType modifiers)
{
  SolPointer pointer = { .on_map = TRUE, .button = GDK_BUTTON_PRIMARY, .modifiers = modifiers };

  for (gsize i = 0; i < n_cells; i++)
    {
      pointer.cell = cells[i];
      pointer.x = cells[i].x + 0.5;
      pointer.y = cells[i].y - 0.5;
      (i == 0 ? sol_workbench_tool_press : sol_workbench_tool_drag) (workbench, &pointer);
    }
  sol_workbench_tool_release (workbench, &pointer);
  sol_test_settle ();
}

void
sol_test_click_cell (SolWorkbench *workbench, SolCell cell)
{
  sol_test_stroke (workbench, &cell, 1, 0);
}

static GtkWidget *
search (GtkWidget *widget, gboolean (*matches) (GtkWidget *, gconstpointer), gconstpointer wanted)
{
  GtkWidget *found = matches (widget, wanted) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = search (child, matches, wanted);
  return found;
}

static gboolean
is_called (GtkWidget *widget, gconstpointer name)
{
  return g_strcmp0 (gtk_widget_get_name (widget), name) == 0
         || g_strcmp0 (gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget)), name) == 0
         || g_strcmp0 (gtk_widget_get_tooltip_text (widget), name) == 0
         || (GTK_IS_LABEL (widget) && g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), name));
}

gpointer
sol_test_try_find (gpointer root, const char *name)
{
  return search (root, is_called, name);
}

gpointer
sol_test_find (gpointer root, const char *name)
{
  GtkWidget *widget = sol_test_try_find (root, name);

  if (widget == NULL)
    g_error ("There is no widget called %s", name);
  return widget;
}

static gboolean
is_of_type (GtkWidget *widget, gconstpointer type)
{
  return G_TYPE_CHECK_INSTANCE_TYPE (widget, *(const GType *) type);
}

gpointer
sol_test_find_type (gpointer root, GType type)
{
  return search (root, is_of_type, &type);
}

static gboolean
shows (GtkWidget *widget, gconstpointer text)
{
  return GTK_IS_LABEL (widget) && gtk_widget_get_mapped (widget)
         && strstr (gtk_label_get_text (GTK_LABEL (widget)), text) != NULL;
}

gboolean
sol_test_shows (gpointer root, const char *text)
{
  return search (root, shows, text) != NULL;
}

/* Activating a plain button would click it only after an animation. */
void
sol_test_click (gpointer widget)
{
  while (!GTK_IS_BUTTON (widget) && !GTK_IS_CHECK_BUTTON (widget) && !GTK_IS_LIST_BOX_ROW (widget)
         && !GTK_IS_FLOW_BOX_CHILD (widget))
    {
      widget = gtk_widget_get_parent (widget);
      g_assert_nonnull (widget);
    }
  g_assert_true (gtk_widget_is_sensitive (widget));
  if (GTK_IS_BUTTON (widget))
    g_signal_emit_by_name (widget, "clicked");
  else
    gtk_widget_activate (widget);
  sol_test_settle ();
}

void
sol_test_answer (SolWorkbench *workbench, const char *response)
{
  g_autoptr (AdwMessageDialog) dialog = NULL;

  SOL_TEST_WAIT_UNTIL (ADW_IS_MESSAGE_DIALOG (sol_test_dialog (workbench)));
  dialog = g_object_ref (ADW_MESSAGE_DIALOG (sol_test_dialog (workbench)));
  g_assert_true (adw_message_dialog_has_response (dialog, response));
  gtk_widget_hide (GTK_WIDGET (dialog));
  adw_message_dialog_response (dialog, response);
  gtk_window_destroy (GTK_WINDOW (dialog));
  sol_test_settle ();
}

GtkWidget *
sol_test_show_panel (SolWorkbench *workbench, const char *id)
{
  GtkWidget *panel = sol_workbench_show_panel (workbench, id);

  sol_test_wait_frame (panel);
  return panel;
}
