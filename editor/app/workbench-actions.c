/* The workbench's registry of actions, and the keys that fire them. */
#include "editor/app/workbench-private.h"

typedef struct
{
  SolWorkbench *workbench;
  GSimpleAction *action;
  SolPage pages;
  gboolean wanted;
  void (*activate) (SolWorkbench *workbench, gpointer data);
  gpointer data;
} Action;

static void
action_free (gpointer data)
{
  Action *action = data;

  g_signal_handlers_disconnect_by_data (action->action, action);
  g_object_unref (action->action);
  g_free (action);
}

static void
command_clear (gpointer data)
{
  g_free (((SolCommand *) data)->action);
}

static GtkShortcutController *
add_controller (SolWorkbench *self, GtkPropagationPhase phase)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (controller, phase);
  gtk_widget_add_controller (GTK_WIDGET (self->window), controller);
  return GTK_SHORTCUT_CONTROLLER (controller);
}

void
sol_workbench_init_actions (SolWorkbench *self)
{
  self->actions = g_ptr_array_new_with_free_func (action_free);
  self->commands = g_array_new (FALSE, FALSE, sizeof (SolCommand));
  g_array_set_clear_func (self->commands, command_clear);
  self->keys = add_controller (self, GTK_PHASE_BUBBLE);
  self->function_keys = add_controller (self, GTK_PHASE_CAPTURE);
}

static void
update_enabled (Action *action)
{
  g_simple_action_set_enabled (action->action,
                               action->wanted && (action->pages & action->workbench->page) != 0);
}

void
sol_workbench_update_actions (SolWorkbench *self)
{
  for (guint i = 0; i < self->actions->len; i++)
    update_enabled (self->actions->pdata[i]);
}

static Action *
find_action (SolWorkbench *self, const char *name)
{
  for (guint i = 0; i < self->actions->len; i++)
    {
      Action *action = self->actions->pdata[i];

      if (g_str_equal (g_action_get_name (G_ACTION (action->action)), name))
        return action;
    }
  return NULL;
}

static Action *
adopt (SolWorkbench *self, GSimpleAction *simple, SolPage pages)
{
  Action *action = g_new (Action, 1);

  *action = (Action){ self, simple, pages != 0 ? pages : SOL_PAGE_EDITOR, .wanted = TRUE };
  g_ptr_array_add (self->actions, action);
  update_enabled (action);
  g_action_map_add_action (G_ACTION_MAP (self->window), G_ACTION (simple));
  return action;
}

void
sol_workbench_adopt_action (SolWorkbench *self, GSimpleAction *action, SolPage pages)
{
  adopt (self, action, pages);
}

static void
on_activate (Action *action)
{
  action->activate (action->workbench, action->data);
}

void
sol_workbench_add_actions (SolWorkbench *self, const SolActionInfo *actions, gsize n_actions,
                           gpointer data)
{
  for (const SolActionInfo *info = actions; info < actions + n_actions; info++)
    {
      Action *action = adopt (self, g_simple_action_new (info->name, NULL), info->pages);

      action->activate = info->activate;
      action->data = data;
      g_signal_connect_swapped (action->action, "activate", G_CALLBACK (on_activate), action);
      sol_workbench_add_command (self,
                                 (SolCommand){ g_strconcat ("win.", info->name, NULL), info->label,
                                               info->accel, NULL, info->section, info->pages });
    }
}

void
sol_workbench_set_action_enabled (SolWorkbench *self, const char *name, gboolean enabled)
{
  Action *action = find_action (self, name);

  g_return_if_fail (action != NULL);
  action->wanted = enabled;
  update_enabled (action);
}

void
sol_workbench_activate (SolWorkbench *self, const char *name)
{
  g_action_group_activate_action (G_ACTION_GROUP (self->window), name, NULL);
}

/* Returns FALSE for a disabled action, which leaves its key to one that belongs on this page. */
static gboolean
fire (GtkWidget *window, GVariant *unused, gpointer detailed_name)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_action_parse_detailed_name ((char *) detailed_name + strlen ("win."), &name, &target, NULL);
  if (!g_action_group_get_action_enabled (G_ACTION_GROUP (window), name))
    return FALSE;
  g_action_group_activate_action (G_ACTION_GROUP (window), name, target);
  return TRUE;
}

static gboolean
fire_unless_typing (GtkWidget *window, GVariant *unused, gpointer detailed_name)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));

  return !GTK_IS_EDITABLE (focus) && !GTK_IS_TEXT_VIEW (focus)
         && fire (window, NULL, detailed_name);
}

static gboolean
is_function_key (guint keyval)
{
  return keyval >= GDK_KEY_F1 && keyval <= GDK_KEY_F12;
}

static gboolean
is_typing_key (guint keyval, GdkModifierType modifiers)
{
  return (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) == 0 && !is_function_key (keyval)
         && keyval != GDK_KEY_Escape;
}

static void
bind_key (SolWorkbench *self, const char *accel, const char *detailed_name)
{
  guint keyval;
  GdkModifierType modifiers;
  GtkShortcutFunc callback;

  if (!gtk_accelerator_parse (accel, &keyval, &modifiers))
    {
      g_critical ("%s has the malformed accelerator %s", detailed_name, accel);
      return;
    }
  callback = is_typing_key (keyval, modifiers) ? fire_unless_typing : fire;
  gtk_shortcut_controller_add_shortcut (
      is_function_key (keyval) ? self->function_keys : self->keys,
      gtk_shortcut_new (gtk_keyval_trigger_new (keyval, modifiers),
                        gtk_callback_action_new (callback, g_strdup (detailed_name), g_free)));
}

void
sol_workbench_add_command (SolWorkbench *self, SolCommand command)
{
  if (command.action != NULL && command.accel != NULL)
    {
      g_auto (GStrv) accels = g_strsplit (command.accel, " ", -1);

      for (char **accel = accels; *accel != NULL; accel++)
        bind_key (self, *accel, command.action);
    }
  g_array_append_val (self->commands, command);
}

void
sol_workbench_describe_key (SolWorkbench *self, const char *group, const char *label,
                            const char *accel)
{
  sol_workbench_add_command (self, (SolCommand){ .label = label, .accel = accel, .group = group });
}
