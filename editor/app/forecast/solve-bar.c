/* Runs the solver off the main thread, and says what came of it. */
#include "editor/app/forecast/solve-bar.h"

#include "editor/app/playtest/playtest.h"
#include "editor/app/widgets/widgets.h"
#include "engine/study/players/solver.h"

#include <glib/gi18n-lib.h>

struct _SolSolveBar
{
  GtkBox parent_instance;
  GtkDropDown *way;
  GtkStringList *ways;
  GtkButton *solve;
  GtkSpinner *spinner;
  GtkLabel *verdict;
  SolWorkbench *workbench;
  GTask *search; /* the one whose result is wanted, or NULL */
};

G_DEFINE_FINAL_TYPE (SolSolveBar, sol_solve_bar, GTK_TYPE_BOX)

typedef struct
{
  SolScenario scenario;
  SolSolveSettings settings;
  int stopped; /* atomic */
} Job;

static void
show_state (SolSolveBar *self, const char *verdict)
{
  gtk_button_set_label (self->solve, self->search != NULL ? _ ("Stop") : _ ("Solve"));
  gtk_spinner_set_spinning (self->spinner, self->search != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->spinner), self->search != NULL);
  sol_label_show (self->verdict, verdict);
}

static bool
keep_going (gpointer task)
{
  Job *job = g_task_get_task_data (task);

  return !g_atomic_int_get (&job->stopped)
         && !g_cancellable_is_cancelled (g_task_get_cancellable (task));
}

static void
search (GTask *task, gpointer source, gpointer data, GCancellable *closing)
{
  const Job *job = data;

  g_task_return_pointer (task, sol_solve (&job->scenario, &job->settings),
                         (GDestroyNotify) sol_solution_free);
}

/* The task is cancelled when the window closes, so with a solution the widgets are still there. */
static void
searched (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SolSolution) solution = g_task_propagate_pointer (G_TASK (result), NULL);
  const Job *job = g_task_get_task_data (G_TASK (result));
  SolSolveBar *self = data;

  if (solution == NULL || self->search != G_TASK (result))
    return;

  g_autofree char *verdict = sol_solution_tell (solution);
  self->search = NULL;
  show_state (self, verdict);
  if (solution->verdict == SOL_SOLVE_WON)
    sol_playtest_open (self->workbench, &(SolPlaytestRequest){
                                            .scenario = &job->scenario,
                                            .seed = job->settings.seed,
                                            .actions = (const SolAction *) solution->actions->data,
                                            .n_actions = solution->actions->len });
}

static void
stop (SolSolveBar *self)
{
  if (self->search != NULL)
    g_atomic_int_set (&((Job *) g_task_get_task_data (self->search))->stopped, true);
  self->search = NULL;
  show_state (self, NULL);
}

static void
start (SolSolveBar *self, guint64 seed)
{
  g_autoptr (GTask) task =
      g_task_new (NULL, sol_workbench_get_cancellable (self->workbench), searched, self);
  Job *job = g_new0 (Job, 1);

  job->scenario = *sol_workbench_get_scenario (self->workbench);
  job->settings = (SolSolveSettings){ .seed = seed,
                                      .way = gtk_drop_down_get_selected (self->way),
                                      .seconds = SOL_SOLVE_SECONDS,
                                      .keep_going = keep_going,
                                      .data = task };
  g_task_set_task_data (task, job, g_free);
  self->search = task;
  show_state (self, _ ("Searching for a win…"));
  g_task_run_in_thread (task, search);
}

void
sol_solve_bar_toggle (SolSolveBar *self, guint64 seed)
{
  if (self->search != NULL)
    stop (self);
  else
    start (self, seed);
}

/* A verdict is about the scenario as it was. */
static void
scenario_changed (SolSolveBar *self)
{
  if (self->search == NULL)
    show_state (self, NULL);
}

static void
sol_solve_bar_class_init (SolSolveBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/solstice/Solstice/forecast/solve-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, SolSolveBar, way);
  gtk_widget_class_bind_template_child (widget_class, SolSolveBar, ways);
  gtk_widget_class_bind_template_child (widget_class, SolSolveBar, solve);
  gtk_widget_class_bind_template_child (widget_class, SolSolveBar, spinner);
  gtk_widget_class_bind_template_child (widget_class, SolSolveBar, verdict);
}

static void
sol_solve_bar_init (SolSolveBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (SolSolveWay way = 0; way < SOL_N_SOLVE_WAYS; way++)
    gtk_string_list_append (self->ways, _ (sol_solve_ways[way].label));
}

void
sol_solve_bar_attach (SolSolveBar *self, SolWorkbench *workbench)
{
  SolDocument *document = sol_workbench_get_document (workbench);

  self->workbench = workbench;
  g_signal_connect_object (document, "replaced", G_CALLBACK (stop), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "changed", G_CALLBACK (scenario_changed), self,
                           G_CONNECT_SWAPPED);
}
