/* The Scenario panel: title, author, villain, briefing and notes. */
#include <glib/gi18n-lib.h>

#include "editor/app/shell/parts.h"
#include "editor/app/widgets/widgets.h"

#define TEXT_FIELD(member)                                                                         \
#member, offsetof(SolScenario, member), sizeof(((SolScenario *) NULL)->member)

typedef struct
{
  const char *name;
  gsize offset, size;
  const char *label;
  const char *step_label;
} Field;

static const Field fields[] = {
  { TEXT_FIELD (title), N_ ("Title"), N_ ("Change the Title") },
  { TEXT_FIELD (author), N_ ("Author"), N_ ("Change the Author") },
  { TEXT_FIELD (villain), N_ ("The Villain’s Name, If Not Doomdark"), N_ ("Rename the Villain") },
  { TEXT_FIELD (briefing), N_ ("Briefing, for the Player"), N_ ("Edit the Briefing") },
  { TEXT_FIELD (notes), N_ ("Notes, for Yourself"), N_ ("Edit the Notes") },
};

/* Ties an entry or a text buffer, either of which has a "text" property, to a field. */
typedef struct
{
  SolWorkbench *workbench;
  const Field *field;
  gboolean busy;
} Tie;

static Tie *
tie_of (GObject *editor)
{
  return g_object_get_data (editor, "tie");
}

static void
show_field (GObject *editor)
{
  Tie *tie = tie_of (editor);
  const char *text =
      (const char *) sol_workbench_get_scenario (tie->workbench) + tie->field->offset;
  g_autofree char *shown = NULL;

  if (tie->busy)
    return;
  g_object_get (editor, "text", &shown, NULL);
  if (g_str_equal (shown, text))
    return;
  tie->busy = TRUE;
  g_object_set (editor, "text", text, NULL);
  tie->busy = FALSE;
}

static void
store_field (GObject *editor)
{
  Tie *tie = tie_of (editor);
  const Field *field = tie->field;
  SolDocument *document = sol_workbench_get_document (tie->workbench);
  g_autoptr (SolScenario) draft = NULL;
  g_autofree char *text = NULL;

  if (tie->busy)
    return;
  draft = sol_document_draft (document);
  g_object_get (editor, "text", &text, NULL);
  if (!sol_text_set ((char *) draft + field->offset, field->size, text))
    sol_workbench_toast (tie->workbench,
                         _ ("This text is too long, and its end will not be kept."));
  tie->busy = TRUE;
  sol_document_edit_merging (document, _ (field->step_label), field->name, draft);
  tie->busy = FALSE;
}

static void
tie_field (gpointer editor, const Field *field, SolWorkbench *workbench)
{
  const Tie tie = { workbench, field, FALSE };

  g_object_set_data_full (editor, "tie", g_memdup2 (&tie, sizeof tie), g_free);
  show_field (editor);
  g_signal_connect (editor, "changed", G_CALLBACK (store_field), NULL);
  g_signal_connect_object (sol_workbench_get_document (workbench), "changed",
                           G_CALLBACK (show_field), editor, G_CONNECT_SWAPPED);
}

static void
append_line (GtkListBox *list, const Field *field, SolWorkbench *workbench)
{
  GtkWidget *row =
      g_object_new (ADW_TYPE_ENTRY_ROW, "name", field->name, "title", _ (field->label), NULL);

  tie_field (row, field, workbench);
  gtk_list_box_append (list, row);
}

static void
append_prose (GtkBox *form, const Field *field, SolWorkbench *workbench)
{
  GtkWidget *view = g_object_new (GTK_TYPE_TEXT_VIEW, "name", field->name, "wrap-mode",
                                  GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE, NULL);
  GtkWidget *scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, "vexpand", TRUE, "min-content-height",
                    90, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  GtkWidget *label = sol_paragraph_new (_ (field->label), "caption-heading");

  gtk_widget_set_css_classes (scroller, (const char *[]){ "card", "text-field", NULL });
  gtk_widget_set_margin_top (label, 8);
  sol_set_accessible_name (view, _ (field->label));
  tie_field (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)), field, workbench);
  gtk_box_append (form, label);
  gtk_box_append (form, scroller);
}

static GtkWidget *
build_panel (SolWorkbench *workbench, gpointer data)
{
  GtkWidget *form = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *lines = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (form, "panel-form");
  gtk_widget_add_css_class (lines, "boxed-list");
  gtk_box_append (GTK_BOX (form), lines);
  for (const Field *field = fields; field < fields + G_N_ELEMENTS (fields); field++)
    if (field->size == SOL_PROSE_SIZE)
      append_prose (GTK_BOX (form), field, workbench);
    else
      append_line (GTK_LIST_BOX (lines), field, workbench);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", form, "focusable", FALSE,
                       "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
}

void
sol_properties_install (SolWorkbench *workbench)
{
  static const SolPanelInfo panel = {
    "scenario", N_ ("Scenario"), "sol-scenario-symbolic", SOL_AREA_RIGHT, build_panel, 1000,
  };

  sol_workbench_add_panel (workbench, &panel, NULL);
}
