/* The window in which an author ticks who can recruit whom. */
#include "editor/app/armies/recruiting-window.h"

#include "editor/app/armies/edits.h"
#include "editor/app/armies/recruiting-grid.h"
#include "editor/app/widgets/input.h"
#include "editor/app/widgets/widgets.h"

#include <glib/gi18n-lib.h>

struct _SolRecruitingWindow
{
  AdwWindow parent_instance;

  SolDocument *document;
  SolRecruitingGrid *grid;
  GtkLabel *reading, *verdict, *details;
  GtkWidget *choice;

  /* A wish that the keys cannot express waits for the author's answer, or for more ticks. */
  gboolean pending;
  SolRecruiting wish;
  SolKeyPlan plan;
};

G_DEFINE_FINAL_TYPE (SolRecruitingWindow, sol_recruiting_window, ADW_TYPE_WINDOW)

static SolPhrase
name_lord (SolRecruitingWindow *self, int lord)
{
  return sol_lord_name (sol_document_get_scenario (self->document), (guint) lord);
}

static char *
read_cursor (SolRecruitingWindow *self, int a, int b)
{
  SolRecruiting chart = self->wish;

  if (!self->pending)
    sol_recruiting_get (sol_document_get_scenario (self->document), &chart);
  if (a < 0 && b < 0)
    return g_strdup (_ ("No lord is in play."));
  if (b == SOL_LORD_MOONPRINCE)
    return g_strdup (_ ("Nobody can recruit the Moonprince."));
  if (b < 0)
    return g_strdup_printf (_ ("All whom %s can recruit"), name_lord (self, a).text);
  if (a < 0)
    return g_strdup_printf (_ ("All who can recruit %s"), name_lord (self, b).text);
  if (a == b)
    return g_strdup (sol_phrase_capitalise (name_lord (self, a)).text);
  return g_strdup_printf (
      sol_recruiting_has (&chart, (guint) a, (guint) b) ? _ ("%s can recruit %s.")
                                                        : _ ("%s cannot recruit %s."),
      sol_phrase_capitalise (name_lord (self, a)).text, name_lord (self, b).text);
}

static void
show_reading (SolRecruitingWindow *self)
{
  g_autofree char *reading = NULL;
  int recruiter, recruit;

  sol_recruiting_grid_get_cursor (self->grid, &recruiter, &recruit);
  reading = read_cursor (self, recruiter, recruit);
  gtk_label_set_text (self->reading, reading);
}

/* The short names of a set of lords, or NULL if it is empty. */
static char *
join_names (SolRecruitingWindow *self, guint32 lords)
{
  GString *names = g_string_new (NULL);

  for (guint lord = 0; lord < SOL_N_LORDS; lord++)
    if (lords >> lord & 1)
      sol_list_append (names, ", ",
                       sol_lord_short_name (sol_document_get_scenario (self->document), lord).text);
  return g_string_free (names, lords == 0);
}

static void
list_side_effects (SolRecruitingWindow *self, GString *text)
{
  for (int lord = 0; lord < SOL_N_LORDS; lord++)
    {
      SolPhrase name = sol_phrase_capitalise (name_lord (self, lord));
      g_autofree char *gained = join_names (self, self->plan.gained.rows[lord]);
      g_autofree char *lost = join_names (self, self->plan.lost.rows[lord]);

      if (gained != NULL)
        {
          g_string_append_printf (text, _ ("+ %s could also recruit %s."), name.text, gained);
          g_string_append (text, "\n\n");
        }
      if (lost != NULL)
        {
          g_string_append_printf (text, _ ("− %s could no longer recruit %s."), name.text, lost);
          g_string_append (text, "\n\n");
        }
    }
}

static void
list_out_of_reach (SolRecruitingWindow *self, GString *text)
{
  const SolScenario *scenario = sol_document_get_scenario (self->document);
  guint32 reached = sol_recruiting_within_reach (scenario);

  for (int lord = 0; lord < SOL_N_LORDS; lord++)
    if (sol_scenario_has_living (scenario, (guint) lord) && !(reached >> lord & 1))
      g_string_append_printf (text, "%s\n", sol_phrase_capitalise (name_lord (self, lord)).text);
}

static void
refresh (SolRecruitingWindow *self)
{
  g_autoptr (GString) details = g_string_new (NULL);
  GtkWidget *widget = GTK_WIDGET (self);

  sol_recruiting_grid_show (self->grid, sol_document_get_scenario (self->document), &self->wish,
                            self->pending ? &self->plan : NULL);
  show_reading (self);
  (self->pending ? list_side_effects : list_out_of_reach) (self, details);
  gtk_label_set_text (self->details, details->str);
  if (self->pending)
    gtk_label_set_text (
        self->verdict,
        _ ("The game has only eight circles of friends, and Solstice found no way to say just this with them. It would also mean:"));
  else
    gtk_label_set_text (self->verdict, details->len > 0
                                           ? _ ("No chain of recruiting leads to these lords:")
                                           : _ ("A chain of recruiting leads to every lord."));
  gtk_widget_set_visible (self->choice, self->pending);
  gtk_widget_action_set_enabled (widget, "chart.accept", self->pending);
  gtk_widget_action_set_enabled (widget, "chart.undo",
                                 self->pending || sol_document_can_undo (self->document));
  gtk_widget_action_set_enabled (widget, "chart.redo", sol_document_can_redo (self->document));
}

static void
drop_wish (SolRecruitingWindow *self)
{
  self->pending = FALSE;
  gtk_widget_grab_focus (GTK_WIDGET (self->grid));
  refresh (self);
}

static void
apply_plan (SolRecruitingWindow *self)
{
  g_autoptr (SolScenario) draft = sol_document_draft (self->document);

  sol_recruiting_apply (draft, &self->plan);
  sol_document_edit (self->document, _ ("Change Recruiting"), draft);
  drop_wish (self);
}

static void
on_wished (SolRecruitingWindow *self, const SolRecruiting *wish)
{
  self->wish = *wish;
  self->pending =
      !sol_recruiting_solve (sol_document_get_scenario (self->document), wish, &self->plan);
  (self->pending ? refresh : apply_plan) (self);
}

static void
on_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SolRecruitingWindow *self = SOL_RECRUITING_WINDOW (widget);

  if (g_str_equal (name, "chart.accept"))
    apply_plan (self);
  else if (g_str_equal (name, "chart.redo"))
    sol_document_redo (self->document);
  else if (g_str_equal (name, "chart.undo") && !self->pending)
    sol_document_undo (self->document);
  else
    drop_wish (self);
}

void
sol_recruiting_window_open (SolWorkbench *workbench, gpointer data)
{
  SolRecruitingWindow *self = g_object_new (SOL_TYPE_RECRUITING_WINDOW, "transient-for",
                                            sol_workbench_get_window (workbench), NULL);
  SolPiece first = { 0 };

  self->document = g_object_ref (sol_workbench_get_document (workbench));
  g_signal_connect_object (self->document, "changed", G_CALLBACK (drop_wish), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "history-changed", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  drop_wish (self);
  if (sol_piece_set_next (sol_workbench_get_picked (workbench), &first)
      && first.kind == SOL_PIECE_LORD)
    sol_recruiting_grid_set_cursor (self->grid, first.index, -1);
  gtk_window_present (GTK_WINDOW (self));
}

static void
sol_recruiting_window_dispose (GObject *object)
{
  SolRecruitingWindow *self = SOL_RECRUITING_WINDOW (object);

  if (self->document != NULL)
    g_signal_handlers_disconnect_by_data (self->document, self);
  G_OBJECT_CLASS (sol_recruiting_window_parent_class)->dispose (object);
  g_clear_object (&self->document);
}

static void
sol_recruiting_window_class_init (SolRecruitingWindowClass *klass)
{
  static const char *const actions[] = { "chart.accept", "chart.withdraw", "chart.undo",
                                         "chart.redo" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sol_recruiting_window_dispose;
  g_type_ensure (SOL_TYPE_RECRUITING_GRID);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/solstice/Solstice/armies/recruiting-window.ui");
  gtk_widget_class_bind_template_child (widget_class, SolRecruitingWindow, grid);
  gtk_widget_class_bind_template_child (widget_class, SolRecruitingWindow, reading);
  gtk_widget_class_bind_template_child (widget_class, SolRecruitingWindow, verdict);
  gtk_widget_class_bind_template_child (widget_class, SolRecruitingWindow, details);
  gtk_widget_class_bind_template_child (widget_class, SolRecruitingWindow, choice);
  gtk_widget_class_bind_template_callback (widget_class, on_wished);
  gtk_widget_class_bind_template_callback (widget_class, show_reading);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i], NULL, on_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "chart.undo",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                       "chart.redo", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_y, GDK_CONTROL_MASK, "chart.redo",
                                       NULL);
  sol_close_on_escape (widget_class);
}

static void
sol_recruiting_window_init (SolRecruitingWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sol_name_buttons_from_tooltips (GTK_WIDGET (self));
}
