/* The playtest page: its three parts, and the game's keys for all of them. */
#include "editor/app/playtest/page.h"

#include "editor/app/playtest/author-view.h"
#include "editor/app/playtest/game-view.h"
#include "editor/app/playtest/keys.h"
#include "editor/app/playtest/timeline-bar.h"
#include "editor/app/widgets/widgets.h"

struct _SolPlaytestPage
{
  GtkBox parent_instance;

  SolPlayState *state;
  GtkWidget *game_view;
  GtkPaned *halves;
};

G_DEFINE_FINAL_TYPE (SolPlaytestPage, sol_playtest_page, GTK_TYPE_BOX)

/* Esc stops a walk, or else closes a screen. Left unused, it returns to the editor. */
static gboolean
escape (SolPlaytestPage *self)
{
  const SolScreen screen = sol_play_state_get_screen (self->state);

  if (sol_play_state_halt (self->state))
    return TRUE;
  if (screen == SOL_SCREEN_LOOK || screen == SOL_SCREEN_NIGHT)
    return FALSE;
  sol_play_state_show (self->state, SOL_SCREEN_LOOK);
  return TRUE;
}

static gboolean
on_key_pressed (SolPlaytestPage *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  const gunichar key = gdk_keyval_to_unicode (gdk_keyval_to_upper (keyval));

  if ((modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) != 0
      || (focus != NULL && gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL))
    return FALSE;
  if (GTK_IS_EDITABLE (focus))
    return keyval == GDK_KEY_Escape && gtk_widget_grab_focus (self->game_view);
  if (keyval == GDK_KEY_Escape)
    return escape (self);
  return key < 128 && g_ascii_isalnum (key)
         && sol_keys_press (self->state, self->game_view, (char) key);
}

static gboolean
sol_playtest_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (SOL_PLAYTEST_PAGE (widget)->game_view);
}

/* Keys reach the page only while the focus is on it, so it is taken back from a button that has
 * gone or turned grey. */
static void
keep_focus (SolPlaytestPage *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  if (focus == NULL || !gtk_widget_get_mapped (focus) || !gtk_widget_is_sensitive (focus)
      || !gtk_widget_is_ancestor (focus, GTK_WIDGET (self)))
    gtk_widget_grab_focus (self->game_view);
}

static void
sol_playtest_page_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sol_playtest_page_parent_class)->unmap (widget);
  sol_play_state_halt (SOL_PLAYTEST_PAGE (widget)->state);
}

static void
sol_playtest_page_finalize (GObject *object)
{
  g_object_unref (SOL_PLAYTEST_PAGE (object)->state);
  G_OBJECT_CLASS (sol_playtest_page_parent_class)->finalize (object);
}

static void
sol_playtest_page_class_init (SolPlaytestPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sol_playtest_page_finalize;
  widget_class->grab_focus = sol_playtest_page_grab_focus;
  widget_class->unmap = sol_playtest_page_unmap;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/solstice/Solstice/playtest/page.ui");
  gtk_widget_class_bind_template_child (widget_class, SolPlaytestPage, halves);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
sol_playtest_page_init (SolPlaytestPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sol_playtest_page_new (SolPlayState *state)
{
  SolPlaytestPage *self = g_object_new (SOL_TYPE_PLAYTEST_PAGE, NULL);

  self->state = g_object_ref (state);
  self->game_view = sol_game_view_new (state);
  gtk_paned_set_start_child (self->halves, self->game_view);
  gtk_paned_set_end_child (self->halves, sol_author_view_new (state));
  gtk_box_append (GTK_BOX (self), sol_timeline_bar_new (state));
  sol_name_buttons_from_tooltips (GTK_WIDGET (self));
  g_signal_connect_object (state, "changed", G_CALLBACK (keep_focus), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return GTK_WIDGET (self);
}
