/* Undo, redo, and the list of steps that can be clicked. */
#include "editor/app/shell/history.h"

#include <glib/gi18n-lib.h>

/* Undo in the middle of a stroke takes back the stroke, and no more. */
static void
undo (SolWorkbench *workbench, gpointer data)
{
  const gboolean was_in_stroke = sol_workbench_is_in_stroke (workbench);

  sol_workbench_tool_cancel (workbench);
  if (!was_in_stroke)
    sol_document_undo (sol_workbench_get_document (workbench));
}

static void
redo (SolWorkbench *workbench, gpointer data)
{
  sol_workbench_tool_cancel (workbench);
  sol_document_redo (sol_workbench_get_document (workbench));
}

static void
update_actions (SolWorkbench *workbench)
{
  SolDocument *document = sol_workbench_get_document (workbench);

  sol_workbench_set_action_enabled (workbench, "undo", sol_document_can_undo (document));
  sol_workbench_set_action_enabled (workbench, "redo", sol_document_can_redo (document));
}

void
sol_history_install (SolWorkbench *workbench)
{
  static const SolActionInfo actions[] = {
    { "undo", N_ ("Undo"), "<Ctrl>z", SOL_SECTION_EDIT, .activate = undo },
    { "redo", N_ ("Redo"), "<Ctrl><Shift>z <Ctrl>y", SOL_SECTION_EDIT, .activate = redo },
  };

  sol_workbench_add_actions (workbench, actions, G_N_ELEMENTS (actions), NULL);
  g_signal_connect_object (sol_workbench_get_document (workbench), "history-changed",
                           G_CALLBACK (update_actions), workbench, G_CONNECT_SWAPPED);
  update_actions (workbench);
}

/* Row 0 stands for the newest step, and the last row for the scenario as it was opened. */
static guint
flip (SolDocument *document, guint row_or_position)
{
  return sol_document_get_n_steps (document) - row_or_position;
}

static GtkStringList *
list_steps (SolDocument *document)
{
  GtkStringList *labels = gtk_string_list_new (NULL);

  for (guint step = sol_document_get_n_steps (document); step > 0; step--)
    gtk_string_list_append (labels, sol_document_get_step_label (document, step - 1));
  gtk_string_list_append (labels, _ ("As Opened"));
  return labels;
}

static void
mark_row (GtkListItem *item, SolDocument *document)
{
  const guint row = gtk_list_item_get_position (item);
  const guint present = flip (document, sol_document_get_position (document));
  GtkWidget *box = gtk_list_item_get_child (item);

  gtk_widget_set_opacity (gtk_widget_get_last_child (box), row == present);
  gtk_widget_set_css_classes (box, (const char *[]){ row < present ? "undone" : NULL, NULL });
}

static void
setup_row (GtkListItemFactory *factory, GtkListItem *item, SolDocument *document)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);

  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE,
                                               "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (GTK_BOX (box), gtk_image_new_from_icon_name ("object-select-symbolic"));
  gtk_list_item_set_child (item, box);
  gtk_list_item_set_selectable (item, FALSE);
}

static void
bind_row (GtkListItemFactory *factory, GtkListItem *item, SolDocument *document)
{
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (gtk_list_item_get_child (item))),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
  mark_row (item, document);
  g_signal_connect_object (document, "history-changed", G_CALLBACK (mark_row), item,
                           G_CONNECT_SWAPPED);
}

static void
unbind_row (GtkListItemFactory *factory, GtkListItem *item, SolDocument *document)
{
  g_signal_handlers_disconnect_by_data (document, item);
}

static void
on_row_activated (GtkListView *list, guint row, SolWorkbench *workbench)
{
  SolDocument *document = sol_workbench_get_document (workbench);

  sol_workbench_tool_cancel (workbench);
  if (row <= sol_document_get_n_steps (document))
    sol_document_go_to (document, flip (document, row));
}

GtkWidget *
sol_history_popover_new (SolWorkbench *workbench)
{
  SolDocument *document = sol_workbench_get_document (workbench);
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkNoSelection *steps = gtk_no_selection_new (G_LIST_MODEL (list_steps (document)));
  GtkWidget *list, *scroller;

  g_signal_connect_object (factory, "setup", G_CALLBACK (setup_row), document, 0);
  g_signal_connect_object (factory, "bind", G_CALLBACK (bind_row), document, 0);
  g_signal_connect_object (factory, "unbind", G_CALLBACK (unbind_row), document, 0);
  list = gtk_list_view_new (GTK_SELECTION_MODEL (steps), factory);
  g_object_set (list, "name", "history", "single-click-activate", TRUE, "css-classes",
                (const char *[]){ "navigation-sidebar", "history", NULL }, NULL);
  g_signal_connect_object (list, "activate", G_CALLBACK (on_row_activated), workbench, 0);

  scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                           GTK_POLICY_NEVER, "width-request", 260, "max-content-height", 420,
                           "propagate-natural-height", TRUE, NULL);
  return g_object_new (GTK_TYPE_POPOVER, "has-arrow", FALSE, "child", scroller, "css-classes",
                       (const char *[]){ "background", "menu", NULL }, NULL);
}
