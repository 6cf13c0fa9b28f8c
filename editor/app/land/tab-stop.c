/* Keeps long lists from trapping the Tab key. */
#include "editor/app/land/tab-stop.h"

static gboolean
leave (GtkWidget *list, GVariant *arguments, gpointer direction)
{
  gtk_widget_set_can_focus (list, FALSE);
  g_signal_emit_by_name (gtk_widget_get_root (list), "move-focus", GPOINTER_TO_INT (direction));
  gtk_widget_set_can_focus (list, TRUE);
  return TRUE;
}

static void
bind_tab (GtkEventController *keys, GdkModifierType modifiers, GtkDirectionType direction)
{
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Tab, modifiers),
                        gtk_callback_action_new (leave, GINT_TO_POINTER (direction), NULL)));
}

void
sol_make_one_tab_stop (GtkWidget *list)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  bind_tab (keys, 0, GTK_DIR_TAB_FORWARD);
  bind_tab (keys, GDK_SHIFT_MASK, GTK_DIR_TAB_BACKWARD);
  gtk_widget_add_controller (list, keys);
}
