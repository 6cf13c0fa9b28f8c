/* The application: its command line, its windows and what they have in common. */
#include "editor/app/shell/application.h"

#include <glib/gi18n-lib.h>

#include "editor/app/shell/opening.h"
#include "editor/app/shell/settings.h"
#include "editor/app/shell/window.h"

struct _SolApplication
{
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (SolApplication, sol_application, ADW_TYPE_APPLICATION)

SolApplication *
sol_application_new (GApplicationFlags flags)
{
  return g_object_new (SOL_TYPE_APPLICATION, "application-id", SOL_APP_ID, "flags",
                       flags | G_APPLICATION_HANDLES_OPEN, NULL);
}

static void
apply_style (const char *style)
{
  AdwColorScheme scheme = ADW_COLOR_SCHEME_DEFAULT;

  if (g_str_equal (style, "light"))
    scheme = ADW_COLOR_SCHEME_FORCE_LIGHT;
  else if (g_str_equal (style, "dark"))
    scheme = ADW_COLOR_SCHEME_FORCE_DARK;
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), scheme);
}

static void
on_style_chosen (GSimpleAction *action, GVariant *style)
{
  g_simple_action_set_state (action, style);
  apply_style (g_variant_get_string (style, NULL));
  sol_settings_set (SOL_PREFERENCE_STYLE, g_variant_get_string (style, NULL));
}

static void
add_style_action (GApplication *application)
{
  const char *remembered = sol_settings_get (SOL_PREFERENCE_STYLE);
  const char *style = remembered != NULL && g_str_is_ascii (remembered) ? remembered : "system";
  g_autoptr (GSimpleAction) action =
      g_simple_action_new_stateful ("style", G_VARIANT_TYPE_STRING, g_variant_new_string (style));

  g_signal_connect (action, "change-state", G_CALLBACK (on_style_chosen), NULL);
  g_action_map_add_action (G_ACTION_MAP (application), G_ACTION (action));
  apply_style (style);
}

static void
read_icon_theme (GTask *task, gpointer theme, gpointer data, GCancellable *cancellable)
{
  g_task_return_boolean (task, gtk_icon_theme_has_icon (theme, "open-menu-symbolic"));
}

/* GTK reads the icon theme early, on a thread, but forgets it when the application adds its own
 * icons. This has it read again while the first window is being built. */
static void
preload_icon_theme (void)
{
  g_autoptr (GTask) task =
      g_task_new (gtk_icon_theme_get_for_display (gdk_display_get_default ()), NULL, NULL, NULL);

  g_task_run_in_thread (task, read_icon_theme);
}

static void
sol_application_startup (GApplication *application)
{
  G_APPLICATION_CLASS (sol_application_parent_class)->startup (application);
  preload_icon_theme ();
  g_set_application_name (_ ("Solstice"));
  add_style_action (application);
}

static void
sol_application_activate (GApplication *application)
{
  if (sol_open_recovered (GTK_APPLICATION (application)) == 0)
    gtk_window_present (GTK_WINDOW (sol_window_new (GTK_APPLICATION (application), NULL)));
}

static void
sol_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  sol_open_recovered (GTK_APPLICATION (application));
  for (int i = 0; i < n_files; i++)
    sol_open_in_own_window (GTK_APPLICATION (application), files[i]);
}

static int
sol_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;
  g_print ("solstice %s\n", SOL_VERSION);
  return EXIT_SUCCESS;
}

static void
sol_application_class_init (SolApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = sol_application_startup;
  application_class->activate = sol_application_activate;
  application_class->open = sol_application_open;
  application_class->handle_local_options = sol_application_handle_local_options;
}

static void
sol_application_init (SolApplication *self)
{
  GApplication *application = G_APPLICATION (self);

  g_application_set_option_context_parameter_string (application, _ ("[FILE…]"));
  g_application_set_option_context_summary (
      application, _ ("Design, playtest and export worlds for The Lords of Midnight."));
  g_application_add_main_option (application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                 _ ("Print the version"), NULL);
}
