/* A form over one list of the house rules' fields. */
#include "editor/app/armies/field-editor.h"
#include "editor/app/rules/rules.h"

#include <glib/gi18n-lib.h>

struct _SolRuleForm
{
  GtkGrid parent_instance;

  SolWorkbench *workbench;
  SolPieceKind kind;
};

G_DEFINE_FINAL_TYPE (SolRuleForm, sol_rule_form, GTK_TYPE_GRID)

static void
list_pieces (SolRuleForm *self, SolPieceList *pieces)
{
  *pieces = (SolPieceList){ .count = self->kind == SOL_PIECE_NONE };
  for (SolPiece piece = { 0 };
       sol_piece_set_next (sol_workbench_get_picked (self->workbench), &piece);)
    if (piece.kind == self->kind)
      pieces->of[pieces->count++] = piece;
}

static void
refresh (gpointer widget)
{
  SolRuleForm *self = widget;
  SolPieceList pieces;

  list_pieces (self, &pieces);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (SOL_IS_FIELD_EDITOR (child))
      sol_field_editor_show (SOL_FIELD_EDITOR (child), sol_workbench_get_scenario (self->workbench),
                             &pieces);
}

static void
on_edited (SolFieldEditor *editor, int value, SolRuleForm *self)
{
  const SolField *field = sol_field_editor_get_field (editor);
  SolDocument *document = sol_workbench_get_document (self->workbench);
  g_autoptr (SolScenario) draft = sol_document_draft (document);
  g_autoptr (GError) error = NULL;
  SolPieceList pieces;

  list_pieces (self, &pieces);
  for (guint i = 0; i < pieces.count && error == NULL; i++)
    sol_field_set (field, draft, &pieces.of[i], value, &error);

  /* A run of clicks on one number is one step. */
  g_autofree char *key = g_strdup_printf ("rule %s %u", field->id, pieces.of[0].index);
  if (error != NULL)
    sol_workbench_toast (self->workbench, "%s", error->message);
  else if (field->kind == SOL_FIELD_NUMBER)
    sol_document_edit_merging (document, _ ("Change House Rules"), key, draft);
  else
    sol_document_edit (document, _ ("Change House Rules"), draft);
  sol_follow_again (GTK_WIDGET (self));
}

GtkWidget *
sol_rule_form_new (SolWorkbench *workbench, const SolField *fields, SolPieceKind kind)
{
  SolRuleForm *self =
      g_object_new (SOL_TYPE_RULE_FORM, "row-spacing", 6, "column-spacing", 8, NULL);

  self->workbench = workbench;
  self->kind = kind;
  for (int row = 0; fields[row].id != NULL; row++)
    {
      GtkWidget *label =
          g_object_new (GTK_TYPE_LABEL, "label", _ (fields[row].label), "xalign", 0.0, "wrap", TRUE,
                        "width-chars", 14, "max-width-chars", 14, NULL);
      GtkWidget *editor = GTK_WIDGET (sol_field_editor_new (&fields[row]));

      g_object_set (editor, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
      g_signal_connect_object (editor, "edited", G_CALLBACK (on_edited), self, 0);
      gtk_grid_attach (GTK_GRID (self), label, 0, row, 1, 1);
      gtk_grid_attach (GTK_GRID (self), editor, 1, row, 1, 1);
    }
  sol_follow (workbench, self, refresh);
  return GTK_WIDGET (self);
}

static void
sol_rule_form_class_init (SolRuleFormClass *klass)
{
}

static void
sol_rule_form_init (SolRuleForm *self)
{
}
