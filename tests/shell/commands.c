/* For tests that try all that the window offers, whichever features are installed. */
#include "tests/shell/commands.h"

#include "editor/app/workbench-private.h"

void
sol_test_list_section (SolWorkbench *workbench, SolSection section, GPtrArray *actions)
{
  for (guint i = 0; i < workbench->commands->len; i++)
    {
      const SolCommand *command = &g_array_index (workbench->commands, SolCommand, i);

      if (command->action != NULL && command->section == section)
        g_ptr_array_add (actions, g_strdup (command->action + strlen ("win.")));
    }
}

void
sol_test_list_tools (SolWorkbench *workbench, GPtrArray *actions)
{
  for (guint i = 0; i < workbench->tools->len; i++)
    g_ptr_array_add (
        actions,
        g_strconcat ("tool::", g_array_index (workbench->tools, SolTool, i).ops->id, NULL));
}

void
sol_test_try_activate (SolWorkbench *workbench, const char *action)
{
  g_autofree char *name = g_strndup (action, strcspn (action, ":("));

  if (g_action_group_get_action_enabled (G_ACTION_GROUP (sol_workbench_get_window (workbench)),
                                         name))
    sol_test_activate (workbench, action);
}

void
sol_test_close_dialogs (SolWorkbench *workbench)
{
  GtkWindow *dialog;

  while ((dialog = sol_test_dialog (workbench)) != NULL)
    {
      sol_test_wait_frame (dialog);
      gtk_window_close (dialog);
      sol_test_settle ();
    }
}
