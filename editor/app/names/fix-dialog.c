/* Shows what Fix Naming proposes, and applies what is ticked as one undo step. */
#include "editor/app/names/fix-dialog.h"

#include <glib/gi18n-lib.h>

#include "editor/app/locks.h"
#include "editor/app/names/name-row.h"
#include "editor/app/widgets/input.h"
#include "editor/app/widgets/rows.h"
#include "editor/app/widgets/widgets.h"
#include "engine/study/naming/fix-naming.h"

struct _SolFixDialog
{
  AdwWindow parent_instance;

  SolWorkbench *workbench;
  GArray *renamings;
  gboolean updating;

  GtkCheckButton *all, *only_selection;
  GtkButton *apply;
  GtkStack *pages;
  GtkStringList *rows;
};

G_DEFINE_FINAL_TYPE (SolFixDialog, sol_fix_dialog, ADW_TYPE_WINDOW)

static SolRenaming *
renaming_at (SolFixDialog *self, guint row)
{
  return &g_array_index (self->renamings, SolRenaming, row);
}

static void
count_ticks (SolFixDialog *self)
{
  const guint total = self->renamings->len;
  guint ticked = 0;

  for (guint i = 0; i < total; i++)
    ticked += renaming_at (self, i)->ticked;

  g_autofree char *label =
      g_strdup_printf (ngettext ("%u of %u change", "%u of %u changes", total), ticked, total);
  self->updating = TRUE;
  gtk_check_button_set_label (self->all, label);
  gtk_check_button_set_active (self->all, ticked == total);
  gtk_check_button_set_inconsistent (self->all, ticked > 0 && ticked < total);
  self->updating = FALSE;
  gtk_widget_set_visible (GTK_WIDGET (self->all), total > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "naming.apply", ticked > 0);
}

static void
refill (SolFixDialog *self)
{
  g_autoptr (GPtrArray) strings = g_ptr_array_new ();

  sol_rows_update (self->rows, strings);
  for (guint i = 0; i < self->renamings->len; i++)
    g_ptr_array_add (strings, renaming_at (self, i)->after.text);
  sol_rows_update (self->rows, strings);
  gtk_stack_set_visible_child_name (self->pages, strings->len > 0 ? "list" : "clean");
  count_ticks (self);
}

static void
propose (SolFixDialog *self)
{
  g_clear_pointer (&self->renamings, g_array_unref);
  self->renamings = sol_naming_propose (sol_workbench_get_scenario (self->workbench),
                                        gtk_check_button_get_active (self->only_selection)
                                            ? sol_workbench_get_selection (self->workbench)
                                            : NULL);
  refill (self);
}

static void
on_all_toggled (SolFixDialog *self)
{
  if (self->updating)
    return;
  for (guint i = 0; i < self->renamings->len; i++)
    renaming_at (self, i)->ticked = gtk_check_button_get_active (self->all);
  refill (self);
}

static void
on_ticked (GtkCheckButton *tick, GtkListItem *item)
{
  SolFixDialog *self = g_object_get_data (G_OBJECT (item), "dialog");

  if (self->updating)
    return;
  renaming_at (self, gtk_list_item_get_position (item))->ticked =
      gtk_check_button_get_active (tick);
  count_ticks (self);
}

static void
on_setup (SolFixDialog *self, GtkListItem *item)
{
  GtkWidget *tick = gtk_check_button_new ();

  gtk_check_button_set_child (GTK_CHECK_BUTTON (tick), sol_name_row_new ());
  gtk_list_item_set_child (item, tick);
  gtk_list_item_set_activatable (item, FALSE);
  g_object_set_data (G_OBJECT (item), "dialog", self);
  g_signal_connect (tick, "toggled", G_CALLBACK (on_ticked), item);
}

static char *
explain (const SolRenaming *renaming)
{
  switch (renaming->reason)
    {
    case SOL_RENAMING_UNASSIGNED:
      return g_strdup_printf (_ ("Was “%s”, in no domain"), renaming->before.text);
    case SOL_RENAMING_STRAY:
      return g_strdup_printf (_ ("Was “%s”, alone in another domain"), renaming->before.text);
    default:
      return g_strdup_printf (_ ("Was “%s”, which the chief one keeps"), renaming->before.text);
    }
}

static void
on_bind (SolFixDialog *self, GtkListItem *item)
{
  const SolRenaming *renaming = renaming_at (self, gtk_list_item_get_position (item));
  GtkCheckButton *tick = GTK_CHECK_BUTTON (gtk_list_item_get_child (item));
  SolNameRow *row = SOL_NAME_ROW (gtk_check_button_get_child (tick));
  g_autofree char *why = explain (renaming);
  g_autofree char *cells = sol_describe_cells (&renaming->cells);

  sol_name_row_set_terrain (row, renaming->terrain);
  sol_name_row_set_texts (row, renaming->after.text, why, cells);
  gtk_accessible_update_property (GTK_ACCESSIBLE (tick), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  renaming->after.text, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, why,
                                  -1);
  self->updating = TRUE;
  gtk_check_button_set_active (tick, renaming->ticked);
  self->updating = FALSE;
}

static void
apply (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SolFixDialog *self = SOL_FIX_DIALOG (widget);
  SolDocument *document = sol_workbench_get_document (self->workbench);
  g_autoptr (SolScenario) draft = sol_document_draft (document);

  sol_naming_apply (draft, self->renamings);
  if (sol_locks_allow (self->workbench, draft))
    sol_document_edit (document, _ ("Fix Naming"), draft);
  gtk_window_close (GTK_WINDOW (self));
}

static void
sol_fix_dialog_finalize (GObject *object)
{
  g_clear_pointer (&SOL_FIX_DIALOG (object)->renamings, g_array_unref);
  G_OBJECT_CLASS (sol_fix_dialog_parent_class)->finalize (object);
}

static void
sol_fix_dialog_class_init (SolFixDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sol_fix_dialog_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/solstice/Solstice/names/fix-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, SolFixDialog, all);
  gtk_widget_class_bind_template_child (widget_class, SolFixDialog, only_selection);
  gtk_widget_class_bind_template_child (widget_class, SolFixDialog, apply);
  gtk_widget_class_bind_template_child (widget_class, SolFixDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, SolFixDialog, rows);
  gtk_widget_class_bind_template_callback (widget_class, on_all_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_install_action (widget_class, "naming.apply", NULL, apply);
  sol_close_on_escape (widget_class);
}

static void
sol_fix_dialog_init (SolFixDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sol_fix_dialog_present (SolWorkbench *workbench)
{
  SolFixDialog *self = g_object_new (SOL_TYPE_FIX_DIALOG, "transient-for",
                                     sol_workbench_get_window (workbench), NULL);
  const gboolean selected = !sol_cell_set_is_empty (sol_workbench_get_selection (workbench));

  self->workbench = workbench;
  sol_workbench_add_style (workbench, "/org/solstice/Solstice/names/style.css");
  gtk_widget_set_visible (GTK_WIDGET (self->only_selection), selected);
  gtk_check_button_set_active (self->only_selection, selected);
  g_signal_connect_swapped (self->only_selection, "toggled", G_CALLBACK (propose), self);
  propose (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->apply));
  gtk_window_present (GTK_WINDOW (self));
}
