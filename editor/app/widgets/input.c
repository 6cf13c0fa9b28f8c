/* Keys, the wheel and clicks, where GTK's own ways with them do not suit. */
#include "editor/app/widgets/input.h"

GtkShortcut *
sol_bind_key (GtkWidget *widget, GtkPropagationPhase phase, const char *accel,
              GtkShortcutFunc callback, gpointer data)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();
  GtkShortcut *shortcut = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (accel),
                                            gtk_callback_action_new (callback, data, NULL));

  gtk_event_controller_set_propagation_phase (keys, phase);
  gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (keys), shortcut);
  gtk_widget_add_controller (widget, keys);
  return shortcut;
}

static gboolean
leave (GtkWidget *list, GVariant *arguments, gpointer direction)
{
  gtk_widget_set_can_focus (list, FALSE);
  g_signal_emit_by_name (gtk_widget_get_root (list), "move-focus", GPOINTER_TO_INT (direction));
  gtk_widget_set_can_focus (list, TRUE);
  return TRUE;
}

void
sol_make_one_tab_stop (GtkWidget *list)
{
  sol_bind_key (list, GTK_PHASE_BUBBLE, "Tab", leave, GINT_TO_POINTER (GTK_DIR_TAB_FORWARD));
  sol_bind_key (list, GTK_PHASE_BUBBLE, "<Shift>Tab", leave,
                GINT_TO_POINTER (GTK_DIR_TAB_BACKWARD));
}

void
sol_close_on_escape (GtkWidgetClass *window_class)
{
  gtk_widget_class_add_binding_action (window_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
set_phase_of_controllers (GtkWidget *widget, GType type, GtkPropagationPhase phase)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (G_TYPE_CHECK_INSTANCE_TYPE (controller, type))
        gtk_event_controller_set_propagation_phase (controller, phase);
    }
}

void
sol_ignore_wheel (gpointer widget)
{
  set_phase_of_controllers (widget, GTK_TYPE_EVENT_CONTROLLER_SCROLL, GTK_PHASE_NONE);
}

static void
follow_end_child (GtkWidget *end_child)
{
  set_phase_of_controllers (gtk_widget_get_parent (end_child), GTK_TYPE_GESTURE,
                            gtk_widget_get_visible (end_child) ? GTK_PHASE_CAPTURE
                                                               : GTK_PHASE_NONE);
}

void
sol_hide_handle_with (GtkWidget *end_child)
{
  g_signal_connect (end_child, "notify::visible", G_CALLBACK (follow_end_child), NULL);
  follow_end_child (end_child);
}
