/* The author's half of the page: the live map, and the latest night explained. */
#include "editor/app/playtest/author-view.h"

#include "editor/app/map/map-view.h"
#include "editor/app/playtest/night-pane.h"
#include "editor/app/playtest/tracks.h"
#include "engine/playtest/walk.h"
#include "engine/world/names.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

enum
{
  CLOSE_CELL = 20,     /* pixels */
  WATCH_LENGTH = 1000, /* milliseconds */
  FOLLOW_MARGIN = 3,   /* cells kept between the subject and the edge */
};

struct _SolAuthorView
{
  GtkBox parent_instance;

  SolPlayState *state;
  AdwAnimation *watch;
  GArray *way;
  SolCell hovered;
  SolCell followed;
  guint framing; /* the idle that frames a new game */
  gboolean framed;

  SolMapView *map;
  GtkLabel *place;
  GtkToggleButton *veil;
};

G_DEFINE_FINAL_TYPE (SolAuthorView, sol_author_view, GTK_TYPE_BOX)

static SolCell
lord_cell (SolAuthorView *self)
{
  const SolGame *game = sol_play_state_get_game (self->state);

  return game->image.lords[sol_game_current (game)].at;
}

static SolCell
march_end (const GArray *marches, guint index)
{
  const GArray *cells = g_array_index (marches, SolMarch, index).cells;

  return g_array_index (cells, SolCell, cells->len - 1);
}

static void
centre_on (SolAuthorView *self, SolCell cell)
{
  sol_map_view_centre_on (self->map, cell.x + 0.5, cell.y - 0.5);
}

static void
zoom_to_lord (SolAuthorView *self)
{
  sol_map_view_fit (self->map);
  for (int i = 0; i < 16 && sol_map_view_get_viewport (self->map)->cell < CLOSE_CELL; i++)
    sol_map_view_zoom (self->map, 1);
  centre_on (self, lord_cell (self));
}

/* A game with actions still to come shows its whole path; any other shows its lord. */
static gboolean
frame_game (gpointer data)
{
  SolAuthorView *self = data;
  const SolTimeline *timeline = sol_play_state_get_timeline (self->state);
  SolCellSet path = { 0 };

  self->framing = 0;
  self->framed = TRUE;
  zoom_to_lord (self);
  if (sol_timeline_get_position (timeline) < sol_timeline_get_length (timeline))
    {
      for (guint i = 0; i < sol_timeline_get_length (timeline); i++)
        sol_cell_set_add (&path, sol_timeline_get_step (timeline, i).to);
      sol_map_view_reveal (self->map, &path);
    }
  return G_SOURCE_REMOVE;
}

/* Framing waits until the map has a size. */
static void
on_viewport_changed (SolAuthorView *self)
{
  if (!self->framed && self->framing == 0 && gtk_widget_get_width (GTK_WIDGET (self->map)) > 0)
    self->framing = g_idle_add_full (G_PRIORITY_HIGH_IDLE, frame_game, self, NULL);
}

static void
on_started (SolAuthorView *self)
{
  self->framed = FALSE;
  on_viewport_changed (self);
}

/* Keeps in view the battle that is open, else the march that is picked, else the lord. */
static void
follow (SolAuthorView *self)
{
  const SolViewport *viewport = sol_map_view_get_viewport (self->map);
  const SolEntry *battle = sol_play_state_get_battle (self->state);
  const int picked = sol_play_state_get_picked (self->state);
  SolCell subject = lord_cell (self);

  if (battle != NULL)
    subject = battle->event.cell;
  else if (picked >= 0)
    subject = march_end (sol_play_state_get_marches (self->state), (guint) picked);

  if (sol_cell_equal (subject, self->followed) || !sol_cell_is_on_map (subject))
    return;
  self->followed = subject;
  sol_map_view_set_cursor_cell (self->map, subject);
  if (self->framed && viewport->cell * SOL_HEIGHT > MIN (viewport->width, viewport->height)
      && !sol_viewport_shows (viewport, sol_viewport_centre (viewport, subject),
                              -FOLLOW_MARGIN * viewport->cell))
    centre_on (self, subject);
}

/* The next march after the picked one that ends on a cell, or -1. A lord who stayed put is someone
 * to walk to, not a march. */
static int
find_march (SolAuthorView *self, SolCell cell)
{
  const GArray *marches = sol_play_state_get_marches (self->state);
  const guint after = (guint) (sol_play_state_get_picked (self->state) + 1);

  if (marches == NULL || sol_play_state_get_veil (self->state) != NULL)
    return -1;
  for (guint i = 0; i < marches->len; i++)
    {
      const guint index = (after + i) % marches->len;
      const SolMarch *march = &g_array_index (marches, SolMarch, index);

      if (sol_cell_equal (march_end (marches, index), cell)
          && (march->who.kind != SOL_PIECE_LORD || march->cells->len > 1))
        return (int) index;
    }
  return -1;
}

static void
update_way (SolAuthorView *self)
{
  SolCell goal = sol_play_state_get_goal (self->state);

  if (!sol_cell_is_on_map (goal) && find_march (self, self->hovered) < 0)
    goal = self->hovered;
  g_clear_pointer (&self->way, g_array_unref);
  self->way = sol_walk_way (sol_play_state_get_game (self->state),
                            sol_play_state_get_veil (self->state), goal);
  sol_map_view_redraw (self->map);
}

static void
update_place (SolAuthorView *self)
{
  const SolSight *veil = sol_play_state_get_veil (self->state);
  const SolCell cell = sol_cell_is_on_map (self->hovered) ? self->hovered : lord_cell (self);
  const SolPhrase name = sol_place_name (sol_play_state_get_scenario (self->state), cell);
  g_autofree char *text = g_strdup_printf (
      "%u,%u  %s", cell.x, cell.y,
      veil == NULL || sol_cell_set_has (&veil->seen, cell) ? name.text : _ ("unseen"));

  gtk_label_set_text (self->place, text);
}

static void
update (SolAuthorView *self)
{
  const SolSight *veil = sol_play_state_get_veil (self->state);
  g_autoptr (SolScenario) world = sol_scenario_copy (sol_play_state_get_world (self->state));

  if (veil != NULL)
    sol_sight_censor (veil, sol_play_state_get_game (self->state), world);
  sol_map_view_set_seen (self->map, veil != NULL ? &veil->seen : NULL);
  sol_map_view_set_scenario (self->map, world);
  gtk_toggle_button_set_active (self->veil, veil != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->veil), !sol_play_state_is_secret (self->state));
  follow (self);
  update_place (self);
  update_way (self);
}

static void
on_hovered (SolAuthorView *self, const SolPointer *pointer)
{
  const SolCell cell = pointer != NULL && pointer->on_map ? pointer->cell : SOL_NOWHERE;

  if (sol_cell_equal (cell, self->hovered))
    return;
  self->hovered = cell;
  update_place (self);
  update_way (self);
}

static void
on_pressed (SolAuthorView *self, const SolPointer *pointer)
{
  const int march = find_march (self, pointer->cell);

  if (!pointer->on_map)
    return;

  /* Shift walks even to a cell where somebody's march ended. */
  if (pointer->button == GDK_BUTTON_SECONDARY)
    gtk_widget_activate_action (GTK_WIDGET (self), "playtest.start-at", "(yy)", pointer->cell.x,
                                pointer->cell.y);
  else if (march >= 0 && (pointer->modifiers & GDK_SHIFT_MASK) == 0)
    sol_play_state_pick (self->state, march);
  else
    sol_play_state_walk (self->state, pointer->cell);
}

static void
on_veil_toggled (SolAuthorView *self)
{
  sol_play_state_set_veiled (self->state, gtk_toggle_button_get_active (self->veil));
}

static void
on_fit_clicked (SolAuthorView *self)
{
  sol_map_view_fit (self->map);
}

static void
on_survey (SolAuthorView *self)
{
  const GArray *marches = sol_play_state_get_marches (self->state);
  SolCellSet trodden = { 0 };

  if (marches == NULL || !self->framed || sol_play_state_get_veil (self->state) != NULL)
    return;
  for (guint i = 0; i < marches->len; i++)
    {
      const GArray *cells = g_array_index (marches, SolMarch, i).cells;

      for (guint step = 0; cells->len > 1 && step < cells->len; step++)
        sol_cell_set_add (&trodden, g_array_index (cells, SolCell, step));
    }
  sol_map_view_reveal (self->map, &trodden);
}

static void
on_watch (SolAuthorView *self)
{
  if (sol_play_state_get_veil (self->state) == NULL)
    adw_animation_play (self->watch);
}

static void
on_watch_frame (double progress, gpointer map)
{
  sol_map_view_redraw (map);
}

static void
draw_overlay (cairo_t *cr, const SolViewport *viewport, gpointer data)
{
  SolAuthorView *self = data;
  const gboolean watching = adw_animation_get_state (self->watch) == ADW_ANIMATION_PLAYING;

  sol_tracks_draw (cr, viewport, self->state, self->way,
                   watching ? adw_animation_get_value (self->watch) : 1);
}

static void
sol_author_view_dispose (GObject *object)
{
  SolAuthorView *self = SOL_AUTHOR_VIEW (object);

  g_clear_handle_id (&self->framing, g_source_remove);
  g_clear_object (&self->watch);
  G_OBJECT_CLASS (sol_author_view_parent_class)->dispose (object);
}

static void
sol_author_view_finalize (GObject *object)
{
  SolAuthorView *self = SOL_AUTHOR_VIEW (object);

  g_clear_pointer (&self->way, g_array_unref);
  g_object_unref (self->state);
  G_OBJECT_CLASS (sol_author_view_parent_class)->finalize (object);
}

static void
sol_author_view_class_init (SolAuthorViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sol_author_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = sol_author_view_finalize;

  g_type_ensure (SOL_TYPE_MAP_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/solstice/Solstice/playtest/author-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SolAuthorView, map);
  gtk_widget_class_bind_template_child (widget_class, SolAuthorView, place);
  gtk_widget_class_bind_template_child (widget_class, SolAuthorView, veil);
  gtk_widget_class_bind_template_callback (widget_class, on_veil_toggled);
  gtk_widget_class_bind_template_callback (widget_class, zoom_to_lord);
  gtk_widget_class_bind_template_callback (widget_class, on_fit_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_hovered);
  gtk_widget_class_bind_template_callback (widget_class, on_viewport_changed);
}

static void
sol_author_view_init (SolAuthorView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->watch =
      adw_timed_animation_new (GTK_WIDGET (self), 0, 1, WATCH_LENGTH,
                               adw_callback_animation_target_new (on_watch_frame, self->map, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->watch), ADW_EASE_IN_OUT_SINE);
  sol_map_view_set_rulers (self->map, FALSE);
  sol_map_view_set_flags (self->map, SOL_MAP_USUAL);
  sol_map_view_set_overlay (self->map, draw_overlay, self);
}

GtkWidget *
sol_author_view_new (SolPlayState *state)
{
  SolAuthorView *self = g_object_new (SOL_TYPE_AUTHOR_VIEW, NULL);

  self->state = g_object_ref (state);
  gtk_box_append (GTK_BOX (self), sol_night_pane_new (state));
  g_signal_connect_object (state, "started", G_CALLBACK (on_started), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (state, "survey", G_CALLBACK (on_survey), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (state, "watch", G_CALLBACK (on_watch), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (state, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
