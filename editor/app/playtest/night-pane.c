/* Under the map: the latest night's marches and battles, or the briefing until there is one. */
#include "editor/app/playtest/night-pane.h"

#include "editor/app/widgets/widgets.h"
#include "engine/playtest/tales.h"
#include "engine/world/names.h"

#include <glib/gi18n-lib.h>

struct _SolNightPane
{
  GtkBox parent_instance;

  SolPlayState *state;
  GtkLabel *title, *counter, *marcher, *text;
  GtkWidget *tools;
  GtkScrolledWindow *scroller;
  GtkBox *battles;
};

G_DEFINE_FINAL_TYPE (SolNightPane, sol_night_pane, GTK_TYPE_BOX)

/* The night that the author may look into, or NULL. */
static const SolLog *
open_night (SolNightPane *self)
{
  return sol_play_state_is_secret (self->state) ? NULL : sol_play_state_get_night (self->state);
}

static GtkWidget *
battle_button_new (const SolScenario *scenario, const SolEvent *event, guint entry)
{
  g_autofree char *name =
      g_strdup_printf (_ ("%s: battle at %s"), sol_tell_outcome (event->battle->outcome),
                       sol_place_name (scenario, event->cell).text);
  GtkWidget *button = gtk_button_new_with_label (name);

  g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "xalign", 0.0, "ellipsize",
                PANGO_ELLIPSIZE_END, "max-width-chars", 10, NULL);
  gtk_widget_set_focus_on_click (button, FALSE);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", entry);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "night.battle");
  return button;
}

static void
list_battles (SolNightPane *self)
{
  const SolLog *night = open_night (self);

  sol_box_clear (self->battles);
  for (guint i = 0; night != NULL && i < night->entries->len; i++)
    if (sol_log_entry (night, i)->event.kind == SOL_EVENT_BATTLE)
      gtk_box_append (self->battles, battle_button_new (sol_play_state_get_scenario (self->state),
                                                        &sol_log_entry (night, i)->event, i));
}

static void
show_briefing (SolNightPane *self)
{
  const SolScenario *scenario = sol_play_state_get_scenario (self->state);
  const char *help =
      _ ("Turn with 1 to 8 and move with Q, or click on any cell to walk there. U ends the day.");
  g_autofree char *text =
      g_strjoin (scenario->briefing[0] != '\0' ? "\n\n" : "", scenario->briefing, help, NULL);

  gtk_label_set_text (self->title, scenario->title[0] != '\0' ? scenario->title : _ ("Briefing"));
  gtk_label_set_text (self->text, text);
}

static void
show_march (SolNightPane *self, const GArray *marches, int picked)
{
  const SolMarch *march = &g_array_index (marches, SolMarch, picked);
  g_autofree char *counter = g_strdup_printf (_ ("%d of %u"), picked + 1, marches->len);
  g_autofree char *name = sol_tell_marcher (sol_play_state_get_scenario (self->state),
                                            sol_play_state_get_game (self->state), march->who);

  gtk_label_set_text (self->counter, counter);
  gtk_label_set_text (self->marcher, name);
  gtk_label_set_text (self->text, march->reason->str);
}

static char *
count_marches (const GArray *marches)
{
  guint moved = 0;

  for (guint i = 0; i < marches->len; i++)
    moved += g_array_index (marches, SolMarch, i).cells->len > 1;
  return g_strdup_printf (ngettext ("%u of %u marched", "%u of %u marched", moved), moved,
                          marches->len);
}

static void
show_night (SolNightPane *self, const SolLog *night, int picked)
{
  const GArray *marches = sol_play_state_get_marches (self->state);
  const SolEntry *fell = sol_log_find (night, SOL_EVENT_NIGHT_FELL);
  g_autofree char *title = fell != NULL ? g_strdup_printf (_ ("Night %u"), fell->event.amount)
                                        : g_strdup (_ ("The End"));
  g_autofree char *counter = count_marches (marches);

  gtk_label_set_text (self->title, title);
  if (picked >= 0)
    {
      show_march (self, marches, picked);
      return;
    }
  gtk_label_set_text (self->counter, counter);
  if (marches->len > 0)
    gtk_label_set_text (self->text, _ ("Click on a regiment to learn why it went there."));
  else if (fell != NULL)
    gtk_label_set_text (self->text, _ ("Nobody marched."));
  else
    gtk_label_set_text (self->text, _ ("The game ended at dusk. Step back to see what led to it."));
}

static void
update (SolNightPane *self)
{
  const SolLog *night = open_night (self);
  const int picked = sol_play_state_get_picked (self->state);

  gtk_widget_set_visible (self->tools,
                          night != NULL && sol_play_state_get_marches (self->state)->len > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->marcher), night != NULL && picked >= 0);
  if (night != NULL)
    show_night (self, night, picked);
  else
    show_briefing (self);
}

static void
activate_pick (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SolNightPane *self = SOL_NIGHT_PANE (widget);
  const int count = (int) sol_play_state_get_marches (self->state)->len;
  const int next = sol_play_state_get_picked (self->state) + g_variant_get_int32 (parameter);

  sol_play_state_set_veiled (self->state, FALSE);
  sol_play_state_pick (self->state, next < 0 ? count - 1 : next % count);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static void
activate_watch (GtkWidget *widget, const char *name, GVariant *parameter)
{
  sol_play_state_set_veiled (SOL_NIGHT_PANE (widget)->state, FALSE);
  sol_play_state_watch (SOL_NIGHT_PANE (widget)->state);
}

static void
activate_battle (GtkWidget *widget, const char *name, GVariant *parameter)
{
  sol_play_state_show_battle (SOL_NIGHT_PANE (widget)->state, g_variant_get_uint32 (parameter));
}

static void
sol_night_pane_finalize (GObject *object)
{
  g_object_unref (SOL_NIGHT_PANE (object)->state);
  G_OBJECT_CLASS (sol_night_pane_parent_class)->finalize (object);
}

static void
sol_night_pane_class_init (SolNightPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sol_night_pane_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/solstice/Solstice/playtest/night-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, SolNightPane, title);
  gtk_widget_class_bind_template_child (widget_class, SolNightPane, counter);
  gtk_widget_class_bind_template_child (widget_class, SolNightPane, marcher);
  gtk_widget_class_bind_template_child (widget_class, SolNightPane, text);
  gtk_widget_class_bind_template_child (widget_class, SolNightPane, tools);
  gtk_widget_class_bind_template_child (widget_class, SolNightPane, scroller);
  gtk_widget_class_bind_template_child (widget_class, SolNightPane, battles);

  gtk_widget_class_install_action (widget_class, "night.pick", "i", activate_pick);
  gtk_widget_class_install_action (widget_class, "night.watch", NULL, activate_watch);
  gtk_widget_class_install_action (widget_class, "night.battle", "u", activate_battle);
}

static void
sol_night_pane_init (SolNightPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sol_night_pane_new (SolPlayState *state)
{
  SolNightPane *self = g_object_new (SOL_TYPE_NIGHT_PANE, NULL);

  self->state = g_object_ref (state);
  g_signal_connect_object (state, "night-changed", G_CALLBACK (list_battles), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (state, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  list_battles (self);
  update (self);
  return GTK_WIDGET (self);
}
