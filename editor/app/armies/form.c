/* A form with a row for each of a subject's fields. */
#include "editor/app/armies/form.h"

#include "editor/app/armies/field-editor.h"
#include "editor/app/widgets/follow.h"
#include "editor/app/widgets/widgets.h"

#include <glib/gi18n-lib.h>

struct _SolForm
{
  GtkBox parent_instance;

  SolSubject subject;
  SolWorkbench *workbench; /* NULL for a model's form */
  SolScenario *model;
  SolPiece piece;
  GPtrArray *editors;
  GtkSizeGroup *labels;
};

G_DEFINE_FINAL_TYPE (SolForm, sol_form, GTK_TYPE_BOX)

void
sol_form_refresh (SolForm *self)
{
  const SolScenario *scenario = self->model;
  SolPieceList pieces = { { self->piece }, 1 };

  if (self->workbench != NULL)
    {
      scenario = sol_workbench_get_scenario (self->workbench);
      sol_piece_list_init (&pieces, sol_workbench_get_picked (self->workbench), self->subject);
    }
  for (guint i = 0; i < self->editors->len; i++)
    sol_field_editor_show (self->editors->pdata[i], scenario, &pieces);
}

static void
on_edited (SolFieldEditor *editor, int value, SolForm *self)
{
  const SolField *field = sol_field_editor_get_field (editor);

  if (self->workbench != NULL)
    sol_picked_set_field (self->workbench, self->subject, field, value);
  else if (sol_field_set (field, self->model, &self->piece, value, NULL))
    sol_form_refresh (self);
}

static GtkWidget *
build_row (SolForm *self, const char *text, GtkWidget *control)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                   "max-width-chars", self->model != NULL ? 7 : 15, NULL);

  gtk_widget_add_css_class (row, "form-row");
  gtk_size_group_add_widget (self->labels, label);
  gtk_widget_set_hexpand (control, TRUE);
  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (row), label);
  gtk_box_append (GTK_BOX (row), control);
  return row;
}

static void
add_field (SolForm *self, GtkBox *box, const SolField *field)
{
  SolFieldEditor *editor = sol_field_editor_new (field);

  g_signal_connect_object (editor, "edited", G_CALLBACK (on_edited), self, 0);
  g_ptr_array_add (self->editors, editor);
  gtk_box_append (box, build_row (self, _ (field->label), GTK_WIDGET (editor)));
}

/* A folded section's controls are built when it is first opened. */
static void
on_unfolded (GtkExpander *expander, GParamSpec *pspec, SolForm *self)
{
  const SolField *first = g_object_get_data (G_OBJECT (expander), "first-field");
  GtkWidget *box;

  if (gtk_expander_get_child (expander) != NULL)
    return;
  box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  for (const SolField *field = first; field == first || (field->id && !field->section); field++)
    add_field (self, GTK_BOX (box), field);
  gtk_expander_set_child (expander, box);
  sol_form_refresh (self);
}

static void
add_heading (SolForm *self, const SolField *first)
{
  GtkWidget *heading =
      g_object_new (GTK_TYPE_LABEL, "label", _ (first->section), "xalign", 0.0, NULL);

  gtk_widget_add_css_class (heading, "heading");
  if (first->flags & SOL_FIELD_RARE)
    {
      heading = g_object_new (GTK_TYPE_EXPANDER, "label-widget", heading, NULL);
      g_object_set_data (G_OBJECT (heading), "first-field", (gpointer) first);
      g_signal_connect_object (heading, "notify::expanded", G_CALLBACK (on_unfolded), self, 0);
    }
  gtk_widget_add_css_class (heading, "form-heading");
  gtk_box_append (GTK_BOX (self), heading);
}

SolForm *
sol_form_new (SolWorkbench *workbench, SolSubject subject)
{
  SolForm *self = g_object_new (SOL_TYPE_FORM, NULL);
  gboolean folded = FALSE;

  self->workbench = workbench;
  self->subject = subject;
  for (const SolField *field = sol_fields (subject); field->id != NULL; field++)
    {
      if (field->section != NULL)
        {
          add_heading (self, field);
          folded = (field->flags & SOL_FIELD_RARE) != 0;
        }
      if (!folded)
        add_field (self, GTK_BOX (self), field);
    }
  sol_follow (workbench, self, (SolRefreshFunc) sol_form_refresh);
  return self;
}

SolForm *
sol_form_new_for_model (SolScenario *model, SolPiece piece)
{
  SolForm *self = g_object_new (SOL_TYPE_FORM, NULL);

  self->model = model;
  self->piece = piece;
  for (const SolField *field = sol_fields (sol_piece_subject (piece)); field->id != NULL; field++)
    if (field->flags & SOL_FIELD_MODEL)
      add_field (self, GTK_BOX (self), field);
  sol_form_refresh (self);
  return self;
}

void
sol_form_insert (SolForm *self, const char *id, const char *label, GtkWidget *widget)
{
  GtkWidget *above = NULL;

  for (guint i = 0; i < self->editors->len; i++)
    if (g_strcmp0 (sol_field_editor_get_field (self->editors->pdata[i])->id, id) == 0)
      above = gtk_widget_get_parent (self->editors->pdata[i]);
  if (label != NULL)
    {
      sol_set_accessible_name (widget, label);
      gtk_widget_add_css_class (widget, "field-editor");
      widget = build_row (self, label, widget);
    }
  else
    gtk_widget_add_css_class (widget, "form-note");
  gtk_box_insert_child_after (GTK_BOX (self), widget, above);
}

static void
sol_form_finalize (GObject *object)
{
  SolForm *self = SOL_FORM (object);

  g_ptr_array_unref (self->editors);
  g_object_unref (self->labels);
  G_OBJECT_CLASS (sol_form_parent_class)->finalize (object);
}

static void
sol_form_class_init (SolFormClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sol_form_finalize;
}

static void
sol_form_init (SolForm *self)
{
  self->editors = g_ptr_array_new ();
  self->labels = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
}
