/* The bar under the page: time, luck and the playtest's menu. */
#include "editor/app/playtest/timeline-bar.h"

#include <glib/gi18n-lib.h>

struct _SolTimelineBar
{
  GtkBox parent_instance;

  SolPlayState *state;
  gboolean updating;

  GtkButton *play_back;
  GtkAdjustment *position;
  GtkLabel *moment;
  GtkMenuButton *skip;
  GtkSpinButton *nights;
  GtkEditable *seed;
};

G_DEFINE_FINAL_TYPE (SolTimelineBar, sol_timeline_bar, GTK_TYPE_BOX)

/* The tooltip stays as it is: playback also stops as the window closes, and GTK 4.8 would attach a
 * changed one to the dying window. */
static void
show_playing (SolTimelineBar *self, gboolean playing)
{
  const char *icon = playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic";

  if (g_strcmp0 (icon, gtk_button_get_icon_name (self->play_back)) != 0)
    gtk_button_set_icon_name (self->play_back, icon);
}

static void
update (SolTimelineBar *self)
{
  const SolTimeline *timeline = sol_play_state_get_timeline (self->state);
  const guint position = sol_timeline_get_position (timeline);
  const guint length = sol_timeline_get_length (timeline);
  g_autofree char *moment = g_strdup_printf (_ ("Action %u of %u"), position, length);

  self->updating = TRUE;
  gtk_adjustment_set_upper (self->position, MAX (length, 1));
  gtk_adjustment_set_value (self->position, position);
  self->updating = FALSE;

  gtk_label_set_text (self->moment, moment);
  show_playing (self, sol_play_state_is_playing_back (self->state));
  gtk_widget_set_visible (GTK_WIDGET (self), !sol_play_state_is_secret (self->state));
}

static void
show_seed (SolTimelineBar *self)
{
  const SolRecord record = sol_timeline_get_record (sol_play_state_get_timeline (self->state), 0);
  g_autofree char *text = g_strdup_printf ("%" G_GUINT64_FORMAT, record.seed);

  gtk_editable_set_text (self->seed, text);
}

static void
on_dragged (SolTimelineBar *self)
{
  if (!self->updating)
    sol_play_state_go_to (self->state, (guint) gtk_adjustment_get_value (self->position));
}

static void
give_back_focus (SolTimelineBar *self)
{
  gtk_widget_grab_focus (gtk_widget_get_parent (GTK_WIDGET (self)));
}

static void
on_skip (SolTimelineBar *self)
{
  gtk_spin_button_update (self->nights);
  gtk_menu_button_popdown (self->skip);
  give_back_focus (self);
  sol_play_state_skip_nights (self->state, (guint) gtk_spin_button_get_value_as_int (self->nights));
}

static void
on_seed_entered (SolTimelineBar *self)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->seed)));
  guint64 seed;

  give_back_focus (self);
  if (g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, &seed, NULL))
    gtk_widget_activate_action (GTK_WIDGET (self), "playtest.seed", "t", seed);
  else
    sol_play_state_warn (self->state, _ ("“%s” is not a seed. Type a whole number, such as 1984."),
                         text);
  show_seed (self);
}

static void
sol_timeline_bar_finalize (GObject *object)
{
  g_object_unref (SOL_TIMELINE_BAR (object)->state);
  G_OBJECT_CLASS (sol_timeline_bar_parent_class)->finalize (object);
}

static void
sol_timeline_bar_class_init (SolTimelineBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sol_timeline_bar_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/solstice/Solstice/playtest/timeline-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, SolTimelineBar, play_back);
  gtk_widget_class_bind_template_child (widget_class, SolTimelineBar, position);
  gtk_widget_class_bind_template_child (widget_class, SolTimelineBar, moment);
  gtk_widget_class_bind_template_child (widget_class, SolTimelineBar, skip);
  gtk_widget_class_bind_template_child (widget_class, SolTimelineBar, nights);
  gtk_widget_class_bind_template_child (widget_class, SolTimelineBar, seed);
  gtk_widget_class_bind_template_callback (widget_class, on_dragged);
  gtk_widget_class_bind_template_callback (widget_class, on_skip);
  gtk_widget_class_bind_template_callback (widget_class, on_seed_entered);
}

static void
sol_timeline_bar_init (SolTimelineBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (gtk_editable_get_delegate (GTK_EDITABLE (self->nights)), "activate",
                           G_CALLBACK (on_skip), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

GtkWidget *
sol_timeline_bar_new (SolPlayState *state)
{
  SolTimelineBar *self = g_object_new (SOL_TYPE_TIMELINE_BAR, NULL);

  self->state = g_object_ref (state);
  g_signal_connect_object (state, "started", G_CALLBACK (show_seed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (state, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  show_seed (self);
  update (self);
  return GTK_WIDGET (self);
}
