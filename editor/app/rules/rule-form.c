/* A form over one list of the house rules' fields. */
#include "editor/app/armies/field-editor.h"
#include "editor/app/rules/rules.h"
#include "editor/app/widgets/follow.h"

#include <glib/gi18n-lib.h>

struct _SolRuleForm
{
  GtkGrid parent_instance;

  SolWorkbench *workbench;
  SolPieceKind kind;
  SolRuleTest applies;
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

static bool
applies_to_any (SolRuleForm *self, const SolField *field, const SolPieceList *pieces)
{
  for (guint i = 0; i < pieces->count; i++)
    if (self->applies == NULL
        || self->applies (field, sol_workbench_get_scenario (self->workbench), pieces->of[i]))
      return true;
  return false;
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
      {
        SolFieldEditor *editor = SOL_FIELD_EDITOR (child);

        gtk_widget_set_visible (
            child, applies_to_any (self, sol_field_editor_get_field (editor), &pieces));
        sol_field_editor_show (editor, sol_workbench_get_scenario (self->workbench), &pieces);
      }
}

static void
on_edited (SolFieldEditor *editor, int value, SolRuleForm *self)
{
  SolPieceList pieces;

  list_pieces (self, &pieces);
  sol_piece_list_set_field (self->workbench, &pieces, sol_field_editor_get_field (editor), value,
                            _ ("Change House Rules"));
  sol_follow_again (GTK_WIDGET (self));
}

/* It comes and goes with its control. */
static GtkWidget *
label_new (const char *text, GtkWidget *editor)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL);

  g_object_bind_property (editor, "visible", label, "visible", G_BINDING_DEFAULT);
  return label;
}

/* Each field has two rows of the grid, the first for any heading. */
static void
add_field (SolRuleForm *self, const SolField *field, int row)
{
  GtkWidget *editor = GTK_WIDGET (sol_field_editor_new (field));
  GtkWidget *label = label_new (_ (field->label), editor);

  if (field->section != NULL)
    {
      GtkWidget *heading = label_new (_ (field->section), editor);

      gtk_widget_add_css_class (heading, "heading");
      gtk_widget_set_margin_top (heading, 12);
      gtk_grid_attach (GTK_GRID (self), heading, 0, 2 * row, 2, 1);
    }
  g_object_set (label, "wrap", TRUE, "width-chars", 14, "max-width-chars", 14, NULL);
  g_object_set (editor, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  g_signal_connect_object (editor, "edited", G_CALLBACK (on_edited), self, 0);
  gtk_grid_attach (GTK_GRID (self), label, 0, 2 * row + 1, 1, 1);
  gtk_grid_attach (GTK_GRID (self), editor, 1, 2 * row + 1, 1, 1);
}

GtkWidget *
sol_rule_form_new (SolWorkbench *workbench, const SolField *fields, SolPieceKind kind,
                   SolRuleTest applies)
{
  SolRuleForm *self =
      g_object_new (SOL_TYPE_RULE_FORM, "row-spacing", 6, "column-spacing", 8, NULL);

  self->workbench = workbench;
  self->kind = kind;
  self->applies = applies;
  for (int row = 0; fields[row].id != NULL; row++)
    add_field (self, &fields[row], row);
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
