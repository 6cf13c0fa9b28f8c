/* The counters, and a card for each kind of piece that is picked. */
#include "editor/app/armies/armies-panel.h"

#include "editor/app/armies/counters.h"
#include "editor/app/armies/piece-card.h"
#include "editor/app/armies/piece-row.h"
#include "editor/app/widgets/follow.h"
#include "engine/edit/armies/roles.h"

#include <glib/gi18n-lib.h>

static const SolPiece landmarks[] = {
  { SOL_PIECE_PLACE, SOL_PLACE_DARK_CITADEL },
  { SOL_PIECE_PLACE, SOL_PLACE_HOME_CITADEL },
  { SOL_PIECE_TOWER, 0 },
  { SOL_PIECE_LAKE, 0 },
};

struct _SolArmiesPanel
{
  GtkBox parent_instance;

  SolWorkbench *workbench;
  AdwBin *counters;
  GtkBox *cards;
  GtkWidget *overview;
  GtkListBox *landmarks;
  GtkWidget *card_of[SOL_N_SUBJECTS]; /* each is built when first needed */
};

G_DEFINE_FINAL_TYPE (SolArmiesPanel, sol_armies_panel, GTK_TYPE_BOX)

static void
show_landmark (SolPieceRow *row, const SolScenario *scenario)
{
  SolPiece piece = sol_piece_row_get_piece (row);
  SolCell at = SOL_NOWHERE;
  gboolean exists = sol_scenario_locate (scenario, piece, &at);
  g_autofree char *cell = g_strdup_printf ("%u,%u", at.x, at.y);

  sol_piece_row_show (
      row, scenario,
      piece.kind == SOL_PIECE_PLACE ? _ (sol_roles[sol_place_role (piece.index)].label) : cell);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), exists);
}

static void
refresh (gpointer data)
{
  SolArmiesPanel *self = data;
  gboolean any = FALSE;

  for (SolSubject subject = SOL_SUBJECT_STRONGHOLD; subject < SOL_N_SUBJECTS; subject++)
    {
      GtkWidget **card = &self->card_of[subject];
      SolPieceList pieces;

      sol_piece_list_init (&pieces, sol_workbench_get_picked (self->workbench), subject);
      any |= pieces.count > 0;
      if (*card == NULL && pieces.count > 0)
        gtk_box_append (self->cards, *card = sol_piece_card_new (self->workbench, subject));
      if (*card != NULL)
        gtk_widget_set_visible (*card, pieces.count > 0);
    }
  gtk_widget_set_visible (self->overview, !any);
  for (int i = 0; i < (int) G_N_ELEMENTS (landmarks); i++)
    show_landmark (SOL_PIECE_ROW (gtk_list_box_get_row_at_index (self->landmarks, i)),
                   sol_workbench_get_scenario (self->workbench));
}

static void
on_landmark_activated (SolArmiesPanel *self, SolPieceRow *row)
{
  SolPiece piece = sol_piece_row_get_piece (row);
  SolPieceSet pieces = { 0 };

  pieces.has[piece.kind][piece.index] = true;
  sol_workbench_set_tool (self->workbench, "pieces");
  sol_picked_set_and_reveal (self->workbench, &pieces);
  gtk_widget_grab_focus (sol_workbench_get_centre (self->workbench));
}

GtkWidget *
sol_armies_panel_build (SolWorkbench *workbench, gpointer data)
{
  SolArmiesPanel *self = g_object_new (SOL_TYPE_ARMIES_PANEL, NULL);

  self->workbench = workbench;
  adw_bin_set_child (self->counters, sol_counters_new (workbench));
  for (guint i = 0; i < G_N_ELEMENTS (landmarks); i++)
    gtk_list_box_append (self->landmarks, sol_piece_row_new (landmarks[i]));
  sol_follow (workbench, self, refresh);
  return GTK_WIDGET (self);
}

static void
sol_armies_panel_class_init (SolArmiesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/solstice/Solstice/armies/armies-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, SolArmiesPanel, counters);
  gtk_widget_class_bind_template_child (widget_class, SolArmiesPanel, cards);
  gtk_widget_class_bind_template_child (widget_class, SolArmiesPanel, overview);
  gtk_widget_class_bind_template_child (widget_class, SolArmiesPanel, landmarks);
  gtk_widget_class_bind_template_callback (widget_class, on_landmark_activated);
}

static void
sol_armies_panel_init (SolArmiesPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
