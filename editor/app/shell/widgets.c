/* Small things that many of the shell's widgets need. */
#include "editor/app/shell/widgets.h"

static char *
first_key_label (const char *accel)
{
  g_autofree char *first = g_strndup (accel, strcspn (accel, " "));
  guint keyval;
  GdkModifierType modifiers;

  gtk_accelerator_parse (first, &keyval, &modifiers);
  return gtk_accelerator_get_label (keyval, modifiers);
}

void
sol_name_button (GtkWidget *button, const char *name, const char *accel)
{
  g_autofree char *key = accel != NULL ? first_key_label (accel) : NULL;
  g_autofree char *tooltip = key != NULL ? g_strdup_printf ("%s (%s)", name, key) : g_strdup (name);
  const gboolean visible = gtk_widget_get_visible (button);

  /* For a visible widget, GTK would first ask the display server where the pointer is. */
  if (gtk_widget_get_root (button) == NULL)
    gtk_widget_hide (button);
  gtk_widget_set_tooltip_text (button, tooltip);
  gtk_widget_set_visible (button, visible);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
sol_name_buttons_from_tooltips (GtkWidget *root)
{
  const char *tooltip = gtk_widget_get_tooltip_text (root);

  if (tooltip != NULL && (GTK_IS_BUTTON (root) || GTK_IS_MENU_BUTTON (root)))
    gtk_accessible_update_property (GTK_ACCESSIBLE (root), GTK_ACCESSIBLE_PROPERTY_LABEL, tooltip,
                                    -1);
  for (GtkWidget *child = gtk_widget_get_first_child (root); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    sol_name_buttons_from_tooltips (child);
}

GtkWidget *
sol_paragraph_new (const char *text, const char *style_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "yalign", 0.0,
                                   "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  if (style_class != NULL)
    gtk_widget_add_css_class (label, style_class);
  return label;
}

AdwActionRow *
sol_plain_row_new (const char *title, const char *subtitle)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  if (subtitle != NULL)
    adw_action_row_set_subtitle (row, subtitle);
  return row;
}

char *
sol_display_path (const char *path)
{
  const char *home = g_get_home_dir ();
  const gsize length = strlen (home);
  g_autofree char *shortened = NULL;

  if (length > 1 && g_str_has_prefix (path, home) && (path[length] == '/' || path[length] == '\0'))
    path = shortened = g_strconcat ("~", path + length, NULL);
  return g_filename_display_name (path);
}

void
sol_close_on_escape (GtkWidgetClass *window_class)
{
  gtk_widget_class_add_binding_action (window_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

void
sol_ignore_wheel (gpointer widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
    }
}

static void
follow_end_child (GtkWidget *end_child)
{
  g_autoptr (GListModel) controllers =
      gtk_widget_observe_controllers (gtk_widget_get_parent (end_child));

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_GESTURE (controller))
        gtk_event_controller_set_propagation_phase (
            controller, gtk_widget_get_visible (end_child) ? GTK_PHASE_CAPTURE : GTK_PHASE_NONE);
    }
}

void
sol_hide_handle_with (GtkWidget *end_child)
{
  g_signal_connect (end_child, "notify::visible", G_CALLBACK (follow_end_child), NULL);
  follow_end_child (end_child);
}
