/* Shows a problem's severity, message and code, with buttons to fix and dismiss it. */
#include "editor/app/problems/problem-row.h"

#include <glib/gi18n-lib.h>

#include "editor/app/widgets/widgets.h"

struct _SolProblemRow
{
  GtkBox parent_instance;

  GtkListItem *item; /* owns the row */
  GtkImage *icon;
  GtkLabel *message, *code;
  GtkButton *fix, *dismiss;
};

G_DEFINE_FINAL_TYPE (SolProblemRow, sol_problem_row, GTK_TYPE_BOX)

guint
sol_problem_row_get_position (SolProblemRow *self)
{
  return gtk_list_item_get_position (self->item);
}

static void
on_clicked (SolProblemRow *self, GtkButton *button)
{
  gtk_widget_activate_action (GTK_WIDGET (self),
                              button == self->fix ? "problems.fix" : "problems.dismiss", "u",
                              sol_problem_row_get_position (self));
}

void
sol_problem_row_show (SolProblemRow *self, const SolProblem *problem)
{
  const gboolean error = problem->severity == SOL_SEVERITY_ERROR;
  const char *tone = problem->dismissed ? "dim-label" : error ? "error" : "warning";

  gtk_image_set_from_icon_name (self->icon, error ? "sol-error-symbolic" : "sol-warning-symbolic");
  gtk_widget_set_css_classes (GTK_WIDGET (self->icon), (const char *[]){ tone, NULL });
  sol_name_button (GTK_WIDGET (self->icon),
                   problem->dismissed ? _ ("Dismissed")
                   : error            ? _ ("Error")
                                      : _ ("Warning"),
                   NULL);
  gtk_label_set_text (self->message, problem->message);
  gtk_widget_set_opacity (GTK_WIDGET (self->message), problem->dismissed ? 0.6 : 1);
  gtk_label_set_text (self->code, problem->code);

  gtk_widget_set_visible (GTK_WIDGET (self->fix), problem->fix != NULL);
  gtk_button_set_label (self->fix, problem->fix != NULL ? problem->fix_label : "");

  /* An error's row keeps the button's room, so that the fixes line up. */
  gtk_widget_set_child_visible (GTK_WIDGET (self->dismiss), !error);
  gtk_button_set_icon_name (self->dismiss,
                            problem->dismissed ? "edit-undo-symbolic" : "window-close-symbolic");
  sol_name_button (GTK_WIDGET (self->dismiss),
                   problem->dismissed ? _ ("Restore Warning") : _ ("Dismiss Warning"), NULL);
}

static void
sol_problem_row_class_init (SolProblemRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/solstice/Solstice/problems/problem-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SolProblemRow, icon);
  gtk_widget_class_bind_template_child (widget_class, SolProblemRow, message);
  gtk_widget_class_bind_template_child (widget_class, SolProblemRow, code);
  gtk_widget_class_bind_template_child (widget_class, SolProblemRow, fix);
  gtk_widget_class_bind_template_child (widget_class, SolProblemRow, dismiss);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
sol_problem_row_init (SolProblemRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sol_problem_row_new (GtkListItem *item)
{
  SolProblemRow *self = g_object_new (SOL_TYPE_PROBLEM_ROW, NULL);

  self->item = item;
  return GTK_WIDGET (self);
}
