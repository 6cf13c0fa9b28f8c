/* A heading and a form for the picked strongholds, waypoints, regiments or landmarks. */
#include "editor/app/armies/piece-card.h"

#include "editor/app/armies/form.h"
#include "editor/app/armies/piece-icon.h"
#include "editor/app/widgets/follow.h"
#include "editor/app/widgets/widgets.h"
#include "engine/edit/armies/orders.h"
#include "engine/edit/armies/roles.h"

#include <glib/gi18n-lib.h>

struct _SolPieceCard
{
  GtkBox parent_instance;

  SolWorkbench *workbench;
  SolSubject subject;
  SolPieceIcon *icon;
  GtkLabel *title, *subtitle;
  GtkWidget *remove_button, *note;
  AdwBin *fields;
};

G_DEFINE_FINAL_TYPE (SolPieceCard, sol_piece_card, GTK_TYPE_BOX)

static char *
describe_count (SolSubject subject, guint count)
{
  if (subject == SOL_SUBJECT_STRONGHOLD)
    return g_strdup_printf (ngettext ("%u stronghold", "%u strongholds", count), count);
  if (subject == SOL_SUBJECT_WAYPOINT)
    return g_strdup_printf (ngettext ("%u waypoint", "%u waypoints", count), count);
  if (subject == SOL_SUBJECT_REGIMENT)
    return g_strdup_printf (ngettext ("%u regiment", "%u regiments", count), count);
  return g_strdup_printf (ngettext ("%u piece", "%u pieces", count), count);
}

static char *
summarise (const SolScenario *scenario, SolSubject subject, const SolPieceList *pieces)
{
  SolCell at = SOL_NOWHERE;
  int men = 0;

  if (subject != SOL_SUBJECT_STRONGHOLD && subject != SOL_SUBJECT_REGIMENT)
    return g_strdup (pieces->count == 1 && sol_scenario_locate (scenario, pieces->of[0], &at)
                         ? sol_phrase_capitalise (sol_place_name (scenario, at)).text
                         : "");
  if (subject == SOL_SUBJECT_REGIMENT && pieces->count == 1)
    return sol_regiment_describe_order (scenario, &scenario->regiments[pieces->of[0].index]);
  for (guint i = 0; i < pieces->count; i++)
    men += sol_field_get (sol_field_find (subject, "men"), scenario, pieces->of[i]);
  return g_strdup_printf (ngettext ("%d man in all", "%d men in all", (gulong) men), men);
}

/* What the first piece does in play, or NULL if its form says it all. */
static const char *
explain (const SolScenario *scenario, const SolPieceList *pieces)
{
  SolPiece first = pieces->of[0];

  if (first.kind == SOL_PIECE_REGIMENT)
    {
      for (guint i = 1; i < pieces->count; i++)
        if (scenario->regiments[pieces->of[i].index].order
            != scenario->regiments[first.index].order)
          return NULL;
      return sol_order_explain (scenario->regiments[first.index].order);
    }
  if (pieces->count > 1)
    return NULL;
  if (first.kind == SOL_PIECE_TOWER)
    return _ (
        "The nearer the heir comes to it, the more he feels the ice fear, and the less the other lords do.");
  if (first.kind == SOL_PIECE_LAKE)
    return _ ("The Ice Crown is destroyed if the heir carries it here at dusk.");
  if (first.kind == SOL_PIECE_PLACE && sol_place_role (first.index) != SOL_ROLE_NONE)
    return _ (sol_roles[sol_place_role (first.index)].explanation);
  return NULL;
}

static void
refresh (gpointer data)
{
  SolPieceCard *self = data;
  const SolScenario *scenario = sol_workbench_get_scenario (self->workbench);
  g_autofree char *count = NULL;
  g_autofree char *summary = NULL;
  const char *note;
  SolPieceList pieces;

  sol_piece_list_init (&pieces, sol_workbench_get_picked (self->workbench), self->subject);
  if (pieces.count == 0)
    return;
  count = describe_count (self->subject, pieces.count);
  summary = summarise (scenario, self->subject, &pieces);
  note = explain (scenario, &pieces);
  sol_piece_icon_show (self->icon, scenario, pieces.of[0]);
  gtk_label_set_text (self->title,
                      pieces.count == 1 ? sol_piece_name (scenario, pieces.of[0]).text : count);
  gtk_label_set_text (self->subtitle, summary);
  sol_label_show (self->note, note);
  gtk_widget_set_visible (self->remove_button,
                          self->subject != SOL_SUBJECT_LANDMARK
                              || pieces.of[pieces.count - 1].kind == SOL_PIECE_RELIC);
}

static void
on_remove (SolPieceCard *self)
{
  sol_picked_remove (self->workbench, self->subject);
}

GtkWidget *
sol_piece_card_new (SolWorkbench *workbench, SolSubject subject)
{
  static const char *const note_below[SOL_N_SUBJECTS] = {
    [SOL_SUBJECT_STRONGHOLD] = "role",
    [SOL_SUBJECT_REGIMENT] = "target",
  };
  SolPieceCard *self = g_object_new (SOL_TYPE_PIECE_CARD, NULL);
  SolForm *form = sol_form_new (workbench, subject);

  self->workbench = workbench;
  self->subject = subject;
  self->note = sol_paragraph_new ("", "dim-label");
  gtk_widget_add_css_class (self->note, "caption");
  sol_form_insert (form, note_below[subject], NULL, self->note);
  adw_bin_set_child (self->fields, GTK_WIDGET (form));
  sol_follow (workbench, self, refresh);
  return GTK_WIDGET (self);
}

static void
sol_piece_card_class_init (SolPieceCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SOL_TYPE_PIECE_ICON);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/solstice/Solstice/armies/piece-card.ui");
  gtk_widget_class_bind_template_child (widget_class, SolPieceCard, icon);
  gtk_widget_class_bind_template_child (widget_class, SolPieceCard, title);
  gtk_widget_class_bind_template_child (widget_class, SolPieceCard, subtitle);
  gtk_widget_class_bind_template_child (widget_class, SolPieceCard, remove_button);
  gtk_widget_class_bind_template_child (widget_class, SolPieceCard, fields);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
}

static void
sol_piece_card_init (SolPieceCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
