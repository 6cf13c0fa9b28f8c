/* The Export dialog. Each change of a setting starts a trial export, whose losses it lists. */
#include "editor/app/shell/export-dialog.h"

#include <glib/gi18n-lib.h>

#include "editor/app/shell/export-job.h"
#include "editor/app/shell/export-targets.h"
#include "editor/app/shell/game-copy.h"
#include "editor/app/shell/paths.h"
#include "editor/app/shell/session.h"
#include "editor/app/shell/settings.h"
#include "editor/app/widgets/dialogs.h"
#include "editor/app/widgets/input.h"
#include "editor/app/widgets/widgets.h"

/* The rows of screen_row. */
typedef enum
{
  SCREEN_OF_COPY,
  SCREEN_OF_MAP,
  SCREEN_FROM_FILE,
} Screen;

struct _SolExportDialog
{
  AdwWindow parent_instance;

  SolWorkbench *workbench;
  SolScenario *scenario;
  gboolean is_document; /* the scenario is the window's own, and not a playtest's */
  GArray *targets;
  guint chosen;
  const char *screen_path;
  GCancellable *job; /* the trial or the export that is under way */
  gboolean trial_passed;

  GtkWidget *export_button;
  GtkWidget *form;
  GtkListBox *format_list;
  GtkLabel *purpose;
  GtkWidget *game_group;
  AdwActionRow *game_row;
  GtkEditable *villain_row;
  AdwComboRow *screen_row;
  GtkWidget *poster_group;
  GtkSwitch *players_switch;
  GtkSwitch *dark_switch;
  GtkSpinButton *cell_size;
  GtkLabel *problem;
  GtkWidget *loss_group;
  GtkLabel *losses;
  GtkCheckButton *agree;
  GtkLabel *notes;
};

G_DEFINE_FINAL_TYPE (SolExportDialog, sol_export_dialog, ADW_TYPE_WINDOW)

static const SolExportTarget *
chosen_target (SolExportDialog *self)
{
  return &g_array_index (self->targets, SolExportTarget, self->chosen);
}

/* After an import the stem is that of the original, such as the game itself. */
static char *
suggested_name (SolExportDialog *self)
{
  const SolOrigin *origin = sol_session_get_origin (sol_session_get (self->workbench));
  const gboolean is_imported = origin->path == NULL && origin->imported != NULL;
  g_autofree char *stem = sol_workbench_dup_file_stem (self->workbench);

  return g_strconcat (stem, is_imported ? "-new." : ".", chosen_target (self)->extension, NULL);
}

static void
abandon_job (SolExportDialog *self)
{
  g_cancellable_cancel (self->job);
  g_clear_object (&self->job);
}

static void
start_job (SolExportDialog *self, const char *path, gboolean trial, SolExportDoneFunc done)
{
  const SolExportTarget *target = chosen_target (self);
  const Screen screen = sol_export_target_takes_screen (target)
                            ? adw_combo_row_get_selected (self->screen_row)
                            : SCREEN_OF_COPY;
  const SolWriteOptions options = {
    .format = target->format,
    .game = sol_game_copy_path (),
    .screen = screen == SCREEN_FROM_FILE ? self->screen_path : NULL,
    .map_screen = screen == SCREEN_OF_MAP,
    .allow_loss = trial || gtk_check_button_get_active (self->agree),
  };
  SolExportJob *job = sol_export_job_new (self->scenario, &options, path);

  job->trial = trial;
  job->poster = (SolPosterOptions){
    .format = target->picture,
    .cell = gtk_spin_button_get_value_as_int (self->cell_size),
    .players = gtk_switch_get_active (self->players_switch),
    .dark = gtk_switch_get_active (self->dark_switch),
  };
  abandon_job (self);
  self->job = g_cancellable_new ();
  sol_export_job_start (job, self->job, done, self);
}

static void
update_button (SolExportDialog *self)
{
  const gboolean agreed =
      !gtk_widget_get_visible (self->loss_group) || gtk_check_button_get_active (self->agree);

  gtk_widget_set_sensitive (self->export_button, self->trial_passed && agreed);
}

static void
show_text (GtkLabel *label, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  sol_label_show (label, valid);
}

/* An agreement holds only for the list that it was given to. */
static void
show_outcome (SolExportDialog *self, const char *problem, const char *losses, const char *notes)
{
  if (!g_str_equal (losses, gtk_label_get_text (self->losses)))
    gtk_check_button_set_active (self->agree, FALSE);
  show_text (self->problem, problem);
  show_text (self->losses, losses);
  show_text (self->notes, notes);
  gtk_widget_set_visible (self->loss_group, *losses != '\0');
  self->trial_passed = *problem == '\0';
  update_button (self);
}

static void
on_trial_done (gpointer self, const SolExportJob *job)
{
  g_autofree char *losses = sol_join_sentences (job->report->losses);
  g_autofree char *notes = sol_join_sentences (job->report->notes);

  if (job->error != NULL)
    show_outcome (self, job->error->message, "", "");
  else
    show_outcome (self, "", losses, notes);
}

static void
show_rows (SolExportDialog *self, const SolExportTarget *target, const char *game)
{
  g_autofree char *place = game != NULL ? sol_display_path (game) : g_strdup (_ ("Not chosen yet"));

  adw_action_row_set_subtitle (self->game_row, place);
  gtk_label_set_text (self->purpose, sol_export_target_purpose (target));
  gtk_widget_set_visible (self->game_group, sol_export_target_needs_game (target));
  gtk_widget_set_visible (GTK_WIDGET (self->screen_row), sol_export_target_takes_screen (target));
  gtk_widget_set_visible (self->poster_group, target->format == NULL);
}

static void
refresh (SolExportDialog *self)
{
  const SolExportTarget *target = chosen_target (self);
  const char *game = sol_game_copy_path ();
  g_autofree char *name = suggested_name (self);

  show_rows (self, target, game);
  abandon_job (self);
  self->trial_passed = FALSE;
  update_button (self);
  if (target->format == NULL)
    show_outcome (self, "", "", "");
  else if (sol_export_target_needs_game (target) && game == NULL)
    show_outcome (
        self,
        _ ("This is made from your own copy of The Lords of Midnight, as a tape or a snapshot. Choose it once and Solstice will remember it. It is never changed."),
        "", "");
  else
    start_job (self, name, TRUE, on_trial_done);
}

static void
on_exported (gpointer data, const SolExportJob *job)
{
  SolExportDialog *self = data;
  g_autofree char *name = g_filename_display_basename (job->path);

  gtk_widget_set_sensitive (self->form, TRUE);
  update_button (self);
  if (job->error != NULL)
    {
      sol_workbench_show_error (self->workbench, _ ("Could Not Export"), job->error);
      return;
    }
  sol_settings_set (SOL_PREFERENCE_EXPORT_FORMAT, chosen_target (self)->id);
  sol_workbench_toast (self->workbench, _ ("Exported “%s”"), name);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
on_destination_chosen (SolWorkbench *workbench, const char *path, gpointer data)
{
  SolExportDialog *self = data;

  gtk_widget_set_sensitive (self->form, FALSE);
  gtk_widget_set_sensitive (self->export_button, FALSE);
  start_job (self, path, FALSE, on_exported);
}

static void
on_export_clicked (SolExportDialog *self)
{
  const SolExportTarget *target = chosen_target (self);
  g_autofree char *name = suggested_name (self);
  const SolFileRequest request = { _ ("Export As"), name, _ (target->label), target->extension };

  sol_workbench_choose_file (self->workbench, &request, on_destination_chosen, g_object_ref (self),
                             g_object_unref);
}

static void
on_game_chosen (SolWorkbench *workbench, const char *path, gpointer self)
{
  refresh (self);
}

static void
on_choose_game_clicked (SolExportDialog *self)
{
  sol_choose_game_copy (self->workbench, on_game_chosen, g_object_ref (self), g_object_unref);
}

static void
on_villain_changed (SolExportDialog *self)
{
  SOL_TEXT_SET (self->scenario->villain, gtk_editable_get_text (self->villain_row));
  if (self->is_document)
    sol_document_edit_merging (sol_workbench_get_document (self->workbench),
                               _ ("Rename the Villain"), "villain", self->scenario);
  refresh (self);
}

static void
on_screen_file_chosen (SolWorkbench *workbench, const char *path, gpointer data)
{
  ((SolExportDialog *) data)->screen_path = g_intern_string (path);
}

static void
end_screen_choice (gpointer data)
{
  g_autoptr (SolExportDialog) self = data;
  g_autofree char *name = NULL;

  if (self->screen_path == NULL)
    {
      adw_combo_row_set_selected (self->screen_row, SCREEN_OF_COPY);
      return;
    }
  name = g_filename_display_basename (self->screen_path);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->screen_row), name);
  refresh (self);
}

static void
on_screen_changed (SolExportDialog *self)
{
  const SolFileRequest request = { _ ("Choose a Loading Screen"), NULL, _ ("Spectrum Screens"),
                                   "scr" };

  self->screen_path = NULL;
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->screen_row), "");
  if (adw_combo_row_get_selected (self->screen_row) == SCREEN_FROM_FILE)
    sol_workbench_choose_file (self->workbench, &request, on_screen_file_chosen,
                               g_object_ref (self), end_screen_choice);
  else
    refresh (self);
}

static void
on_format_chosen (SolExportDialog *self, GtkListBoxRow *row)
{
  if (row == NULL)
    return;
  self->chosen = (guint) gtk_list_box_row_get_index (row);
  refresh (self);
}

static GtkWidget *
target_row_new (const SolExportTarget *target)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 18);
  g_autofree char *suffix = g_strconcat (".", target->extension, NULL);

  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", _ (target->label), "xalign",
                                               0.0, "hexpand", TRUE, NULL));
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", suffix, "css-classes",
                                               (const char *[]){ "dim-label", NULL }, NULL));
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "name", target->id, "child", box, "hexpand", FALSE,
                       NULL);
}

static void
offer_targets (SolExportDialog *self, const char *wanted)
{
  GtkListBoxRow *row;

  for (guint i = 0; i < self->targets->len; i++)
    {
      const SolExportTarget *target = &g_array_index (self->targets, SolExportTarget, i);

      gtk_list_box_append (self->format_list, target_row_new (target));
      if (g_str_equal (target->id, wanted))
        self->chosen = i;
    }
  row = gtk_list_box_get_row_at_index (self->format_list, (int) self->chosen);
  gtk_list_box_select_row (self->format_list, row);
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (row));
}

static const char *
usual_format (void)
{
  const char *last = sol_settings_get (SOL_PREFERENCE_EXPORT_FORMAT);

  return last != NULL ? last : "tzx";
}

GtkWindow *
sol_export_dialog_new (SolWorkbench *workbench, const SolScenario *scenario, const char *format)
{
  SolExportDialog *self =
      g_object_new (SOL_TYPE_EXPORT_DIALOG, "transient-for", sol_topmost_window (workbench), NULL);

  self->workbench = workbench;
  self->scenario = sol_scenario_copy (scenario);
  self->is_document = scenario == sol_workbench_get_scenario (workbench);
  offer_targets (self, format != NULL ? format : usual_format ());
  gtk_editable_set_text (self->villain_row, scenario->villain);
  g_signal_connect_swapped (self->format_list, "row-selected", G_CALLBACK (on_format_chosen), self);
  g_signal_connect_swapped (self->villain_row, "changed", G_CALLBACK (on_villain_changed), self);
  g_signal_connect_swapped (self->screen_row, "notify::selected", G_CALLBACK (on_screen_changed),
                            self);
  refresh (self);
  return GTK_WINDOW (self);
}

static void
sol_export_dialog_dispose (GObject *object)
{
  SolExportDialog *self = SOL_EXPORT_DIALOG (object);

  abandon_job (self);
  if (self->targets != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->format_list, self);
      g_signal_handlers_disconnect_by_data (self->screen_row, self);
    }
  g_clear_pointer (&self->scenario, g_free);
  g_clear_pointer (&self->targets, g_array_unref);
  G_OBJECT_CLASS (sol_export_dialog_parent_class)->dispose (object);
}

static void
sol_export_dialog_class_init (SolExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sol_export_dialog_dispose;
  sol_close_on_escape (widget_class);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/solstice/Solstice/shell/export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, SolExportDialog, export_button);
  gtk_widget_class_bind_template_child (widget_class, SolExportDialog, form);
  gtk_widget_class_bind_template_child (widget_class, SolExportDialog, format_list);
  gtk_widget_class_bind_template_child (widget_class, SolExportDialog, purpose);
  gtk_widget_class_bind_template_child (widget_class, SolExportDialog, game_group);
  gtk_widget_class_bind_template_child (widget_class, SolExportDialog, game_row);
  gtk_widget_class_bind_template_child (widget_class, SolExportDialog, villain_row);
  gtk_widget_class_bind_template_child (widget_class, SolExportDialog, screen_row);
  gtk_widget_class_bind_template_child (widget_class, SolExportDialog, poster_group);
  gtk_widget_class_bind_template_child (widget_class, SolExportDialog, players_switch);
  gtk_widget_class_bind_template_child (widget_class, SolExportDialog, dark_switch);
  gtk_widget_class_bind_template_child (widget_class, SolExportDialog, cell_size);
  gtk_widget_class_bind_template_child (widget_class, SolExportDialog, problem);
  gtk_widget_class_bind_template_child (widget_class, SolExportDialog, loss_group);
  gtk_widget_class_bind_template_child (widget_class, SolExportDialog, losses);
  gtk_widget_class_bind_template_child (widget_class, SolExportDialog, agree);
  gtk_widget_class_bind_template_child (widget_class, SolExportDialog, notes);
  gtk_widget_class_bind_template_callback (widget_class, on_export_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_choose_game_clicked);
  gtk_widget_class_bind_template_callback (widget_class, update_button);
}

static void
sol_export_dialog_init (SolExportDialog *self)
{
  self->targets = sol_export_targets_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->cell_size, SOL_POSTER_MIN_CELL, SOL_POSTER_MAX_CELL);
  gtk_spin_button_set_increments (self->cell_size, 4, 16);
  gtk_spin_button_set_value (self->cell_size, SOL_POSTER_USUAL_CELL);
}
