/* A drop-down of the lords, the regiments or the relics, which shows and sets the picked one. */
#include "editor/app/rules/rules.h"
#include "editor/app/widgets/follow.h"
#include "editor/app/widgets/widgets.h"
#include "engine/world/relic.h"

#include <glib/gi18n-lib.h>

struct _SolPieceChooser
{
  AdwBin parent_instance;

  SolWorkbench *workbench;
  SolPieceKind kind;
  const char *prompt;
  guint8 listed[1 + SOL_N_RELICS]; /* the piece in each row; the first row is the prompt */
  bool refreshing;

  GtkDropDown *list;
  GtkStringList *titles;
};

G_DEFINE_FINAL_TYPE (SolPieceChooser, sol_piece_chooser, ADW_TYPE_BIN)

static char *
title_of_regiment (const SolScenario *scenario, SolPiece piece)
{
  const SolRegiment *regiment = &scenario->regiments[piece.index];
  const SolPhrase name = sol_piece_name (scenario, piece);

  if (regiment->delay == 0)
    return g_strdup_printf (_ ("%s at %u,%u"), name.text, regiment->at.x, regiment->at.y);
  return g_strdup_printf (
      ngettext ("%s at %u,%u waits %u night", "%s at %u,%u waits %u nights", regiment->delay),
      name.text, regiment->at.x, regiment->at.y, regiment->delay);
}

/* NULL if there is no such piece. */
static char *
title_of (const SolScenario *scenario, SolPiece piece)
{
  const guint i = piece.index;

  if (piece.kind == SOL_PIECE_RELIC)
    return scenario->relics[i].state != SOL_RELIC_UNUSED
               ? sol_relic_title (&scenario->relics[i], scenario->relic_names[i])
               : NULL;
  if (piece.kind == SOL_PIECE_REGIMENT)
    return i < SOL_N_REGIMENTS && scenario->regiments[i].size != 0
               ? title_of_regiment (scenario, piece)
               : NULL;
  return sol_scenario_has_lord (scenario, i) ? g_strdup (sol_piece_name (scenario, piece).text)
                                             : NULL;
}

/* A row that reads the same is left alone, since new rows are slow to make. */
static void
set_row (SolPieceChooser *self, guint row, const char *title)
{
  const char *old = gtk_string_list_get_string (self->titles, row);

  if (g_strcmp0 (old, title) != 0)
    gtk_string_list_splice (self->titles, row, old != NULL, (const char *[]){ title, NULL });
}

static void
refresh (gpointer widget)
{
  SolPieceChooser *self = widget;
  const SolScenario *scenario = sol_workbench_get_scenario (self->workbench);
  const SolPieceSet *picked = sol_workbench_get_picked (self->workbench);
  const guint count = sol_piece_set_count (picked, self->kind);
  g_autofree char *several = g_strdup_printf (ngettext ("%u picked", "%u picked", count), count);
  guint rows = 1, selected = 0;

  self->refreshing = true;
  set_row (self, 0, count > 1 ? several : self->prompt);
  for (guint i = 0; i < SOL_N_RELICS; i++)
    {
      g_autofree char *title = title_of (scenario, sol_piece (self->kind, i));

      if (title == NULL)
        continue;
      if (count == 1 && picked->has[self->kind][i])
        selected = rows;
      self->listed[rows] = (guint8) i;
      set_row (self, rows++, title);
    }
  gtk_string_list_splice (self->titles, rows,
                          g_list_model_get_n_items (G_LIST_MODEL (self->titles)) - rows, NULL);
  gtk_drop_down_set_selected (self->list, selected);
  self->refreshing = false;
}

static void
on_selected (SolPieceChooser *self)
{
  const guint row = gtk_drop_down_get_selected (self->list);
  SolPieceSet pieces = { 0 };

  if (self->refreshing || self->workbench == NULL || row == GTK_INVALID_LIST_POSITION)
    return;
  if (row != 0)
    pieces.has[self->kind][self->listed[row]] = true;
  sol_picked_set_and_reveal (self->workbench, &pieces);
}

GtkWidget *
sol_piece_chooser_new (SolWorkbench *workbench, SolPieceKind kind, const char *prompt)
{
  SolPieceChooser *self = g_object_new (SOL_TYPE_PIECE_CHOOSER, NULL);

  self->workbench = workbench;
  self->kind = kind;
  self->prompt = prompt;
  sol_set_accessible_name (self->list, prompt);
  sol_follow (workbench, self, refresh);
  return GTK_WIDGET (self);
}

static void
sol_piece_chooser_dispose (GObject *object)
{
  /* The drop-down reports changes as it is taken apart. */
  SOL_PIECE_CHOOSER (object)->refreshing = true;
  G_OBJECT_CLASS (sol_piece_chooser_parent_class)->dispose (object);
}

static void
sol_piece_chooser_class_init (SolPieceChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sol_piece_chooser_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/solstice/Solstice/rules/piece-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, SolPieceChooser, list);
  gtk_widget_class_bind_template_child (widget_class, SolPieceChooser, titles);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
}

static void
sol_piece_chooser_init (SolPieceChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
