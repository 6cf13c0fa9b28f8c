/* Keeps a widget in step with the scenario and the picked pieces. */
#include "editor/app/widgets/follow.h"

#define FOLLOWER_KEY "sol-follower"

typedef struct
{
  GtkWidget *widget;
  SolRefreshFunc refresh;
  guint idle;
} Follower;

static void
follower_free (Follower *follower)
{
  g_clear_handle_id (&follower->idle, g_source_remove);
  g_free (follower);
}

static gboolean
on_idle (gpointer data)
{
  Follower *follower = data;

  follower->idle = 0;
  if (gtk_widget_get_mapped (follower->widget))
    follower->refresh (follower->widget);
  return G_SOURCE_REMOVE;
}

/* Waiting keeps a control from being rebuilt inside the handler of its own change. */
void
sol_follow_again (GtkWidget *widget)
{
  Follower *follower = g_object_get_data (G_OBJECT (widget), FOLLOWER_KEY);

  if (follower->idle == 0 && gtk_widget_get_mapped (widget))
    follower->idle = g_idle_add_full (G_PRIORITY_HIGH, on_idle, follower, NULL);
}

void
sol_follow (SolWorkbench *workbench, gpointer widget, SolRefreshFunc refresh)
{
  Follower *follower = g_new0 (Follower, 1);

  *follower = (Follower){ widget, refresh, 0 };
  g_object_set_data_full (widget, FOLLOWER_KEY, follower, (GDestroyNotify) follower_free);
  g_signal_connect_after (widget, "map", G_CALLBACK (sol_follow_again), NULL);
  g_signal_connect_object (workbench, "picked-changed", G_CALLBACK (sol_follow_again), widget,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (sol_workbench_get_document (workbench), "changed",
                           G_CALLBACK (sol_follow_again), widget, G_CONNECT_SWAPPED);
}
