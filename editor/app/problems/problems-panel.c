/* Lists the checker's problems, shows their cells, and applies fixes and dismissals. */
#include "editor/app/problems/problems-panel.h"

#include <glib/gi18n-lib.h>

#include "editor/app/locks.h"
#include "editor/app/problems/problem-row.h"
#include "editor/app/problems/watch.h"
#include "editor/app/widgets/rows.h"
#include "io/report/problems.h"

struct _SolProblemsPanel
{
  AdwBin parent_instance;

  SolWorkbench *workbench;
  GPtrArray *problems; /* all that were found */
  GPtrArray *listed;   /* those of them that have rows */
  guint resume;        /* the row to go on from, once the selected one is mended or dismissed */
  gboolean updating;

  GtkLabel *summary;
  GtkCheckButton *show_dismissed;
  GtkStack *pages;
  GtkListView *list;
  GtkSingleSelection *selection;
  GtkStringList *rows;
};

G_DEFINE_FINAL_TYPE (SolProblemsPanel, sol_problems_panel, ADW_TYPE_BIN)

static const SolProblem *
problem_at (SolProblemsPanel *self, guint row)
{
  return row < self->listed->len ? self->listed->pdata[row] : NULL;
}

const SolProblem *
sol_problems_panel_get_selected (SolProblemsPanel *self)
{
  return gtk_widget_get_mapped (GTK_WIDGET (self))
             ? problem_at (self, gtk_single_selection_get_selected (self->selection))
             : NULL;
}

static void
update_heading (SolProblemsPanel *self)
{
  const guint dismissed = self->problems->len
                          - sol_problems_count (self->problems, SOL_SEVERITY_ERROR)
                          - sol_problems_count (self->problems, SOL_SEVERITY_WARNING);
  g_autofree char *summary = sol_problems_summarise (self->problems);
  g_autofree char *label = g_strdup_printf (
      ngettext ("Show %u dismissed warning", "Show %u dismissed warnings", dismissed), dismissed);

  gtk_label_set_text (self->summary, summary);
  gtk_check_button_set_label (self->show_dismissed, label);
  gtk_widget_set_visible (GTK_WIDGET (self->show_dismissed), dismissed > 0);
  gtk_stack_set_visible_child_name (self->pages, self->listed->len > 0 ? "list" : "clean");
}

/* When the row with the focus goes, the focus stays in the list, so that the next Delete is never
 * meant for a warning and taken by the map. */
static void
show_rows (SolProblemsPanel *self, const GPtrArray *strings)
{
  const gboolean focused =
      gtk_widget_get_state_flags (GTK_WIDGET (self->list)) & GTK_STATE_FLAG_FOCUS_WITHIN;

  self->updating = TRUE;
  sol_rows_update (self->rows, strings);
  self->updating = FALSE;
  if (focused && gtk_widget_get_focus_child (GTK_WIDGET (self->list)) == NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->list));
}

static void
update (SolProblemsPanel *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  g_autoptr (GPtrArray) old = self->problems;
  g_autoptr (GPtrArray) strings = g_ptr_array_new_with_free_func (g_free);
  const gboolean had_selection = sol_problems_panel_get_selected (self) != NULL;

  if (had_selection)
    self->resume = gtk_single_selection_get_selected (self->selection);
  self->problems = g_ptr_array_ref (sol_watch_get_problems (sol_watch_get (self->workbench)));
  g_ptr_array_set_size (self->listed, 0);
  for (guint i = 0; i < self->problems->len; i++)
    {
      SolProblem *problem = self->problems->pdata[i];

      if (problem->dismissed && !gtk_check_button_get_active (self->show_dismissed))
        continue;
      g_ptr_array_add (self->listed, problem);
      g_ptr_array_add (strings, g_strconcat (problem->dismissed ? "-" : "+", problem->key,
                                             problem->message, problem->fix_label, NULL));
    }
  show_rows (self, strings);
  update_heading (self);
  if (had_selection)
    sol_workbench_redraw (self->workbench);
}

static void
reveal (SolProblemsPanel *self)
{
  const SolProblem *problem = sol_problems_panel_get_selected (self);

  if (self->updating || problem == NULL)
    return;
  if (problem->piece.kind != SOL_PIECE_NONE
      && sol_scenario_locate (sol_workbench_get_scenario (self->workbench), problem->piece, NULL))
    sol_workbench_pick (self->workbench, problem->piece);
  if (!sol_cell_set_is_empty (&problem->cells))
    sol_workbench_reveal (self->workbench, &problem->cells);
  sol_workbench_redraw (self->workbench);
}

static void
focus_row (SolProblemsPanel *self, guint position)
{
  for (GtkWidget *item = gtk_widget_get_first_child (GTK_WIDGET (self->list)); item != NULL;
       item = gtk_widget_get_next_sibling (item))
    {
      GtkWidget *row = gtk_widget_get_first_child (item);

      if (SOL_IS_PROBLEM_ROW (row)
          && sol_problem_row_get_position (SOL_PROBLEM_ROW (row)) == position)
        {
          gtk_widget_grab_focus (item);
          return;
        }
    }
  gtk_widget_grab_focus (GTK_WIDGET (self->list));
}

void
sol_problems_panel_select_next (SolProblemsPanel *self)
{
  const guint selected = gtk_single_selection_get_selected (self->selection);

  update (self);
  if (self->listed->len == 0)
    return;

  const guint wanted = selected == GTK_INVALID_LIST_POSITION ? self->resume : selected + 1;
  const guint next = wanted < self->listed->len ? wanted : 0;
  gtk_single_selection_set_selected (self->selection, next);
  gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", next);
  if (next == selected)
    reveal (self);
  focus_row (self, next);
}

/* A mended row takes the selection with it, and leaves the focus on its neighbour. */
static guint
keyboard_position (SolProblemsPanel *self)
{
  const guint selected = gtk_single_selection_get_selected (self->selection);
  GtkWidget *item = gtk_widget_get_focus_child (GTK_WIDGET (self->list));

  if (selected != GTK_INVALID_LIST_POSITION || item == NULL)
    return selected;
  return sol_problem_row_get_position (SOL_PROBLEM_ROW (gtk_widget_get_first_child (item)));
}

/* A row that an edit has overtaken may be about other slots by now, so it is not acted on. */
static const SolProblem *
current_problem (SolProblemsPanel *self, GVariant *row)
{
  const guint position = row != NULL ? g_variant_get_uint32 (row) : keyboard_position (self);

  return self->problems == sol_watch_get_problems (sol_watch_get (self->workbench))
             ? problem_at (self, position)
             : NULL;
}

static void
fix (GtkWidget *widget, const char *action, GVariant *row)
{
  SolProblemsPanel *self = SOL_PROBLEMS_PANEL (widget);
  SolDocument *document = sol_workbench_get_document (self->workbench);
  const SolProblem *problem = current_problem (self, row);
  g_autoptr (SolScenario) draft = sol_document_draft (document);

  if (problem != NULL && sol_problem_fix (problem, draft)
      && sol_locks_allow (self->workbench, draft)
      && !sol_document_edit (document, problem->fix_label, draft))
    sol_workbench_toast (self->workbench, _ ("That fix has nothing to work with here."));
}

static void
dismiss (GtkWidget *widget, const char *action, GVariant *row)
{
  SolProblemsPanel *self = SOL_PROBLEMS_PANEL (widget);
  SolDocument *document = sol_workbench_get_document (self->workbench);
  const SolProblem *problem = current_problem (self, row);
  g_autoptr (SolScenario) draft = sol_document_draft (document);

  if (problem == NULL)
    return;
  if (sol_problem_dismiss (problem, draft, !problem->dismissed))
    sol_document_edit (document, problem->dismissed ? _ ("Restore Warning") : _ ("Dismiss Warning"),
                       draft);
  else if (problem->severity == SOL_SEVERITY_ERROR)
    sol_workbench_toast (self->workbench, _ ("An error cannot be dismissed."));
  else
    sol_workbench_toast (self->workbench,
                         _ ("No more warnings can be dismissed. Restore one first."));
}

static void
on_setup (SolProblemsPanel *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, sol_problem_row_new (item));
}

static void
on_bind (SolProblemsPanel *self, GtkListItem *item)
{
  sol_problem_row_show (SOL_PROBLEM_ROW (gtk_list_item_get_child (item)),
                        problem_at (self, gtk_list_item_get_position (item)));
}

static void
on_unmap (SolProblemsPanel *self)
{
  sol_workbench_redraw (self->workbench);
}

static void
sol_problems_panel_finalize (GObject *object)
{
  SolProblemsPanel *self = SOL_PROBLEMS_PANEL (object);

  g_clear_pointer (&self->problems, g_ptr_array_unref);
  g_ptr_array_unref (self->listed);
  G_OBJECT_CLASS (sol_problems_panel_parent_class)->finalize (object);
}

static void
sol_problems_panel_class_init (SolProblemsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sol_problems_panel_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/solstice/Solstice/problems/problems-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, SolProblemsPanel, summary);
  gtk_widget_class_bind_template_child (widget_class, SolProblemsPanel, show_dismissed);
  gtk_widget_class_bind_template_child (widget_class, SolProblemsPanel, pages);
  gtk_widget_class_bind_template_child (widget_class, SolProblemsPanel, list);
  gtk_widget_class_bind_template_child (widget_class, SolProblemsPanel, selection);
  gtk_widget_class_bind_template_child (widget_class, SolProblemsPanel, rows);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, reveal);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_unmap);

  gtk_widget_class_install_action (widget_class, "problems.fix", "u", fix);
  gtk_widget_class_install_action (widget_class, "problems.dismiss", "u", dismiss);
  gtk_widget_class_install_action (widget_class, "problems.fix-selected", NULL, fix);
  gtk_widget_class_install_action (widget_class, "problems.dismiss-selected", NULL, dismiss);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_period, GDK_CONTROL_MASK,
                                       "problems.fix-selected", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "problems.dismiss-selected",
                                       NULL);
}

static void
sol_problems_panel_init (SolProblemsPanel *self)
{
  self->listed = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sol_problems_panel_new (SolWorkbench *workbench)
{
  SolProblemsPanel *self = g_object_new (SOL_TYPE_PROBLEMS_PANEL, NULL);

  self->workbench = workbench;
  g_signal_connect_object (sol_watch_get (workbench), "checked", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
