/* The player's half of the page: the landscape, the screens over it, and the game's buttons. */
#include "editor/app/playtest/game-view.h"

#include "editor/app/playtest/cards.h"
#include "editor/app/playtest/compass.h"
#include "editor/app/playtest/keys.h"
#include "editor/app/playtest/landscape-view.h"
#include "editor/app/widgets/widgets.h"
#include "engine/play/prose.h"
#include "engine/playtest/tales.h"
#include "engine/world/names.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

enum
{
  N_SCREEN_BUTTONS = SOL_SCREEN_SELECT + 1,
  CARD_MARGIN = 12,
  CARD_WIDTH = 960,
  HEADING_ROOM = 112, /* above a card, for the lord's name and shield */
};

struct _SolGameView
{
  GtkBox parent_instance;

  SolPlayState *state;
  GtkWidget *screen_buttons[N_SCREEN_BUTTONS];

  SolLandscapeView *landscape;
  SolCompass *compass;
  GtkWidget *gauges, *card, *warning;
  GtkLabel *day, *notice;
  GtkLevelBar *time, *energy;
  GtkViewport *card_port;
  AdwBin *answers;
  GtkBox *offers, *screens, *deeds;
};

G_DEFINE_FINAL_TYPE (SolGameView, sol_game_view, GTK_TYPE_BOX)

static const SolLordRecord *
current_record (SolGameView *self)
{
  const SolGame *game = sol_play_state_get_game (self->state);

  return &game->image.lords[sol_game_current (game)];
}

static void
update_landscape (SolGameView *self, const SolGame *game)
{
  const SolScenario *scenario = sol_play_state_get_scenario (self->state);
  const guint lord = sol_game_current (game);
  const SolLordRecord *record = current_record (self);
  const SolPhrase name = sol_phrase_capitalise (sol_lord_name (scenario, lord));
  g_autofree char *sentence = sol_tell_view (scenario, game, lord);
  SolView view = { .from = record->at,
                   .facing = record->facing % SOL_N_DIRECTIONS,
                   .time = record->time,
                   .name = name.text,
                   .sentence = sentence,
                   .has_shield = true,
                   .lord = (guint8) lord };

  if (sol_play_state_get_screen (self->state) == SOL_SCREEN_NIGHT)
    view.time = sol_ending_is_victory (game->ending) ? SOL_DAWN : 0;
  sol_landscape_view_set (self->landscape, sol_play_state_get_world (self->state), &view);
  sol_compass_set_facing (self->compass, view.facing);
}

static void
update_gauges (SolGameView *self, const SolGame *game)
{
  const SolLordRecord *record = current_record (self);
  g_autofree char *day = g_strdup_printf (_ ("Day %u"), sol_image_days (&game->image) + 1);

  gtk_label_set_text (self->day, day);
  gtk_level_bar_set_value (self->time, MIN (record->time, SOL_DAWN));
  gtk_level_bar_set_value (self->energy, MIN (record->energy, SOL_FULL_ENERGY));
}

static void
update_card (SolGameView *self)
{
  const SolScreen screen = sol_play_state_get_screen (self->state);
  GtkWidget *card = sol_card_new (self->state);

  gtk_viewport_set_child (self->card_port, card);
  adw_bin_set_child (self->answers, sol_card_answers_new (self->state));
  gtk_widget_set_visible (self->card, card != NULL);
  gtk_widget_set_visible (self->gauges, card == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->compass), card == NULL);
  for (guint i = 0; i < N_SCREEN_BUTTONS; i++)
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->screen_buttons[i]), i == screen);
}

/* The choices that a player must not miss are offered without opening the menu. */
static void
update_offers (SolGameView *self, const SolGame *game)
{
  static const SolActionKind pressing[] = { SOL_ACTION_FIGHT, SOL_ACTION_RECRUIT,
                                            SOL_ACTION_ATTACK };

  sol_box_clear (self->offers);
  if (sol_play_state_get_screen (self->state) != SOL_SCREEN_LOOK)
    return;

  for (gsize i = 0; i < G_N_ELEMENTS (pressing); i++)
    {
      const SolAction action = sol_action (pressing[i], 0);

      if (sol_game_check (game, action) != SOL_ALLOWED)
        continue;

      g_autofree char *name =
          sol_tell_choice (sol_play_state_get_scenario (self->state), game, action);
      g_autofree char *detail = sol_tell_choice_detail (game, action);
      GtkWidget *button = sol_action_button_new (name, action);
      gtk_widget_set_tooltip_text (button, detail);
      gtk_widget_add_css_class (button, "suggested-action");
      gtk_box_append (self->offers, button);
    }
}

static void
update_notice (SolGameView *self)
{
  gboolean warns;
  const char *notice = sol_play_state_get_notice (self->state, &warns);
  g_autofree char *time = sol_tell_time (current_record (self)->time);
  const gboolean looks = sol_play_state_get_screen (self->state) == SOL_SCREEN_LOOK
                         && current_record (self)->life != 0;

  gtk_label_set_text (self->notice, notice[0] == '\0' && looks ? time : notice);
  gtk_widget_set_visible (self->warning, warns);
}

static void
update (SolGameView *self)
{
  const SolGame *game = sol_play_state_get_game (self->state);
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  /* The focus must not vanish with a card or a button, or the keys would go dead. */
  if (focus != NULL
      && (gtk_widget_is_ancestor (focus, self->card)
          || gtk_widget_is_ancestor (focus, GTK_WIDGET (self->offers)) || focus == self->card))
    gtk_widget_grab_focus (GTK_WIDGET (self->landscape));

  update_landscape (self, game);
  update_gauges (self, game);
  update_card (self);
  update_offers (self, game);
  update_notice (self);
}

static int
height_at (GtkWidget *widget, int width)
{
  int height;

  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);
  return height;
}

/* A card stands at the foot of the landscape, as tall as its text needs at that width: a scrolled
 * window would ask for the height at its narrowest. */
static gboolean
place_card (SolGameView *self, GtkWidget *child, GdkRectangle *place, GtkWidget *overlay)
{
  const int width = gtk_widget_get_width (overlay), height = gtk_widget_get_height (overlay);
  int least_width;

  if (child != self->card || !gtk_widget_get_visible (child))
    return FALSE;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  place->width = MAX (least_width, MIN (width - 2 * CARD_MARGIN, CARD_WIDTH));

  const int wanted = height_at (gtk_viewport_get_child (self->card_port), place->width)
                     + height_at (GTK_WIDGET (self->answers), place->width);
  place->height =
      MAX (height_at (child, place->width), MIN (wanted, height - HEADING_ROOM - CARD_MARGIN));
  place->x = (width - place->width) / 2;
  place->y = height - CARD_MARGIN - place->height;
  return TRUE;
}

static void
on_faced (SolGameView *self, int direction)
{
  sol_play_state_act (self->state, sol_action (SOL_ACTION_FACE, (guint) direction));
}

static void
on_turned (SolGameView *self, int eighths)
{
  on_faced (self, (current_record (self)->facing + eighths) % SOL_N_DIRECTIONS);
}

static void
on_stepped (SolGameView *self)
{
  sol_play_state_act (self->state, sol_action (SOL_ACTION_MOVE, 0));
}

static void
on_cell_clicked (SolGameView *self, const SolCell *cell)
{
  if (sol_play_state_get_screen (self->state) == SOL_SCREEN_LOOK)
    sol_play_state_walk (self->state, *cell);
  else
    sol_play_state_show (self->state, SOL_SCREEN_LOOK);
}

static void
on_screen_clicked (SolGameView *self, GtkWidget *button)
{
  for (guint i = 0; i < N_SCREEN_BUTTONS; i++)
    if (self->screen_buttons[i] == button)
      sol_play_state_show (self->state,
                           sol_play_state_get_screen (self->state) == i ? SOL_SCREEN_LOOK : i);
}

static void
activate_act (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SolAction action;

  g_variant_get (parameter, "(yy)", &action.kind, &action.argument);
  sol_play_state_act (SOL_GAME_VIEW (widget)->state, action);
}

static void
activate_key (GtkWidget *widget, const char *name, GVariant *parameter)
{
  sol_keys_press (SOL_GAME_VIEW (widget)->state, widget, (char) g_variant_get_byte (parameter));
}

static void
activate_copy (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SolGameView *self = SOL_GAME_VIEW (widget);

  sol_landscape_view_copy (self->landscape);
  gtk_label_set_text (self->notice, _ ("The view is on the clipboard."));
  gtk_widget_hide (self->warning);
}

static gboolean
sol_game_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SOL_GAME_VIEW (widget)->landscape));
}

static void
sol_game_view_finalize (GObject *object)
{
  g_object_unref (SOL_GAME_VIEW (object)->state);
  G_OBJECT_CLASS (sol_game_view_parent_class)->finalize (object);
}

static void
sol_game_view_class_init (SolGameViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sol_game_view_finalize;
  widget_class->grab_focus = sol_game_view_grab_focus;

  g_type_ensure (SOL_TYPE_LANDSCAPE_VIEW);
  g_type_ensure (SOL_TYPE_COMPASS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/solstice/Solstice/playtest/game-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SolGameView, landscape);
  gtk_widget_class_bind_template_child (widget_class, SolGameView, compass);
  gtk_widget_class_bind_template_child (widget_class, SolGameView, gauges);
  gtk_widget_class_bind_template_child (widget_class, SolGameView, card);
  gtk_widget_class_bind_template_child (widget_class, SolGameView, warning);
  gtk_widget_class_bind_template_child (widget_class, SolGameView, day);
  gtk_widget_class_bind_template_child (widget_class, SolGameView, notice);
  gtk_widget_class_bind_template_child (widget_class, SolGameView, time);
  gtk_widget_class_bind_template_child (widget_class, SolGameView, energy);
  gtk_widget_class_bind_template_child (widget_class, SolGameView, card_port);
  gtk_widget_class_bind_template_child (widget_class, SolGameView, answers);
  gtk_widget_class_bind_template_child (widget_class, SolGameView, offers);
  gtk_widget_class_bind_template_child (widget_class, SolGameView, screens);
  gtk_widget_class_bind_template_child (widget_class, SolGameView, deeds);
  gtk_widget_class_bind_template_callback (widget_class, on_cell_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_turned);
  gtk_widget_class_bind_template_callback (widget_class, on_stepped);
  gtk_widget_class_bind_template_callback (widget_class, on_faced);
  gtk_widget_class_bind_template_callback (widget_class, place_card);

  gtk_widget_class_install_action (widget_class, "game.act", "(yy)", activate_act);
  gtk_widget_class_install_action (widget_class, "game.key", "y", activate_key);
  gtk_widget_class_install_action (widget_class, "game.copy", NULL, activate_copy);
}

static void
add_screen_button (SolGameView *self, SolScreen screen, char key, const char *label)
{
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "focus-on-click", FALSE, NULL);

  g_signal_connect_object (button, "clicked", G_CALLBACK (on_screen_clicked), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  self->screen_buttons[screen] = sol_button_set_key (button, key, label);
  gtk_box_append (self->screens, button);
}

static void
add_deed_button (SolGameView *self, SolActionKind kind, char key, const char *label)
{
  GtkWidget *button = sol_action_button_new (label, sol_action (kind, 0));

  gtk_box_append (self->deeds, sol_button_set_key (button, key, label));
}

static void
sol_game_view_init (SolGameView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_screen_button (self, SOL_SCREEN_LOOK, 'E', _ ("Look"));
  add_screen_button (self, SOL_SCREEN_THINK, 'R', _ ("Think"));
  add_screen_button (self, SOL_SCREEN_CHOOSE, 'T', _ ("Choose"));
  add_screen_button (self, SOL_SCREEN_SELECT, 'M', _ ("Lords"));
  add_deed_button (self, SOL_ACTION_MOVE, 'Q', _ ("Move"));
  add_deed_button (self, SOL_ACTION_NIGHT, 'U', _ ("Night"));
}

GtkWidget *
sol_game_view_new (SolPlayState *state)
{
  SolGameView *self = g_object_new (SOL_TYPE_GAME_VIEW, NULL);

  self->state = g_object_ref (state);
  g_signal_connect_object (state, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
