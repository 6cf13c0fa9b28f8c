/* Play From Here: asks which lord is to start on which cell. */
#include "editor/app/playtest/start-dialog.h"

#include "editor/app/playtest/launch.h"
#include "engine/world/names.h"

#include <glib/gi18n-lib.h>

struct _SolStartDialog
{
  AdwMessageDialog parent_instance;

  SolWorkbench *workbench;
  SolDirection facing;
  guint8 lords[SOL_N_LORDS]; /* by position in the list */

  AdwComboRow *lord;
  GtkSpinButton *x, *y;
  GtkSwitch *recruited;
};

G_DEFINE_FINAL_TYPE (SolStartDialog, sol_start_dialog, ADW_TYPE_MESSAGE_DIALOG)

static SolCell
chosen_cell (SolStartDialog *self)
{
  return sol_cell (gtk_spin_button_get_value_as_int (self->x),
                   gtk_spin_button_get_value_as_int (self->y));
}

static void
update (SolStartDialog *self)
{
  adw_message_dialog_format_body (
      ADW_MESSAGE_DIALOG (self), _ ("He starts at %s. The scenario is not changed."),
      sol_place_name (sol_launch_get_source (self->workbench), chosen_cell (self)).text);
}

static void
on_response (SolStartDialog *self, const char *response)
{
  if (!g_str_equal (response, "play"))
    return;

  gtk_spin_button_update (self->x);
  gtk_spin_button_update (self->y);
  sol_launch_afresh (self->workbench,
                     (SolStart){ .set = true,
                                 .recruited = gtk_switch_get_active (self->recruited),
                                 .lord = self->lords[adw_combo_row_get_selected (self->lord)],
                                 .at = chosen_cell (self),
                                 .facing = (guint8) self->facing });
}

/* The lord being played, else one who is picked in the editor, else the scenario's first. */
static guint
likely_lord (SolWorkbench *workbench)
{
  const SolPieceSet *picked = sol_workbench_get_picked (workbench);

  if (sol_workbench_get_page (workbench) == SOL_PAGE_PLAYTEST)
    return sol_game_current (sol_play_state_get_game (sol_launch_get_state (workbench)));
  for (guint lord = 0; lord < SOL_N_LORDS; lord++)
    if (picked->has[SOL_PIECE_LORD][lord])
      return lord;
  return sol_workbench_get_scenario (workbench)->current_lord % SOL_N_LORDS;
}

static void
list_lords (SolStartDialog *self)
{
  const SolScenario *scenario = sol_launch_get_source (self->workbench);
  const guint likely = likely_lord (self->workbench);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint count = 0, selected = 0;

  for (guint lord = 0; lord < SOL_N_LORDS; lord++)
    if (!scenario->lords[lord].unused || lord == likely)
      {
        if (lord == likely)
          selected = count;
        self->lords[count++] = (guint8) lord;
        gtk_string_list_append (names, sol_phrase_capitalise (sol_lord_name (scenario, lord)).text);
      }
  adw_combo_row_set_model (self->lord, G_LIST_MODEL (names));
  adw_combo_row_set_selected (self->lord, selected);
}

static void
sol_start_dialog_class_init (SolStartDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/solstice/Solstice/playtest/start-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, SolStartDialog, lord);
  gtk_widget_class_bind_template_child (widget_class, SolStartDialog, x);
  gtk_widget_class_bind_template_child (widget_class, SolStartDialog, y);
  gtk_widget_class_bind_template_child (widget_class, SolStartDialog, recruited);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, on_response);
}

static void
sol_start_dialog_init (SolStartDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sol_start_dialog_present (SolWorkbench *workbench, SolCell cell, SolDirection facing)
{
  SolStartDialog *self = g_object_new (SOL_TYPE_START_DIALOG, "transient-for",
                                       sol_workbench_get_window (workbench), NULL);

  self->workbench = workbench;
  self->facing = facing;
  list_lords (self);
  gtk_spin_button_set_value (self->x, cell.x);
  gtk_spin_button_set_value (self->y, cell.y);
  update (self);
  gtk_window_present (GTK_WINDOW (self));
}
