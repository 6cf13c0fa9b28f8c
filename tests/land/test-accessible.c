/* Every control of the editing tools, panels and cards has a name for a screen reader. */
#include "tests/window-support/window-support.h"

static gboolean
is_labelled (GtkWidget *widget)
{
  return gtk_test_accessible_has_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL)
         || gtk_test_accessible_has_relation (GTK_ACCESSIBLE (widget),
                                              GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

static gboolean
is_field (GtkWidget *widget)
{
  return GTK_IS_EDITABLE (widget) || GTK_IS_DROP_DOWN (widget) || GTK_IS_SCALE (widget)
         || GTK_IS_MENU_BUTTON (widget);
}

static gboolean
is_control (GtkWidget *widget)
{
  return is_field (widget) || GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget)
         || GTK_IS_FLOW_BOX_CHILD (widget) || GTK_IS_LIST_BOX_ROW (widget)
         || GTK_IS_COLUMN_VIEW (widget) || GTK_IS_LEVEL_BAR (widget);
}

/* Returns how many controls there are. */
static guint
check_names (GtkWidget *widget)
{
  guint count = is_control (widget) ? 1 : 0;

  if (!gtk_widget_get_mapped (widget) || GTK_IS_HEADER_BAR (widget) || ADW_IS_HEADER_BAR (widget))
    return 0;
  if (is_control (widget) && !is_labelled (widget))
    {
      g_test_message ("%s “%s” in %s has no name", G_OBJECT_TYPE_NAME (widget),
                      gtk_widget_get_name (widget),
                      G_OBJECT_TYPE_NAME (gtk_widget_get_parent (widget)));
      g_test_fail ();
    }
  if (!is_field (widget))
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      count += check_names (child);
  return count;
}

static void
check_window (GtkWindow *window)
{
  sol_test_settle ();
  sol_test_wait_frame (window);
  g_assert_cmpuint (check_names (GTK_WIDGET (window)), >, 0);
}

static void
test_names (void)
{
  static const char *const actions[] = {
    "tool::brush",
    "tool::scatter",
    "tool::fill",
    "tool::shapes",
    "tool::stamp",
    "tool::wand",
    "tool::pieces",
    "tool::lord",
    "tool::stronghold",
    "tool::regiment",
    "tool::orders",
    "tool::route",
    "panel::layers",
    "panel::lords",
    "panel::armies",
    "panel::lord-table",
    "panel::stronghold-table",
    "panel::regiment-table",
    "find",
    "go-to",
  };
  static const SolPiece pieces[] = { { SOL_PIECE_LORD, 5 },
                                     { SOL_PIECE_PLACE, SOL_PLACE_HOME_CITADEL } };
  SolWorkbench *workbench = sol_test_window_open (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      g_test_message ("%s", actions[i]);
      sol_test_activate (workbench, actions[i]);
      check_window (sol_workbench_get_window (workbench));
    }
  for (gsize i = 0; i < G_N_ELEMENTS (pieces); i++)
    {
      sol_workbench_pick (workbench, pieces[i]);
      sol_workbench_show_panel (workbench, pieces[i].kind == SOL_PIECE_LORD ? "lords" : "armies");
      check_window (sol_workbench_get_window (workbench));
    }
  sol_test_window_close (workbench);
}

int
main (int argc, char **argv)
{
  g_setenv ("GTK_A11Y", "test", TRUE);
  sol_test_window_init (&argc, &argv);
  g_test_add_func ("/accessible/names", test_names);
  return g_test_run ();
}
