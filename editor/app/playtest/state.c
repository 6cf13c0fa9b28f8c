/* The playtest that a window is showing. */
#include "editor/app/playtest/state.h"

#include "engine/play/prose.h"
#include "engine/playtest/walk.h"

#include <glib/gi18n-lib.h>

/* In milliseconds. */
enum
{
  STEP_PACE = 160,
  NIGHT_PACE = 1100,
};

struct _SolPlayState
{
  GObject parent_instance;

  SolTimeline *timeline;
  SolScenario *world;
  gboolean secret, veiled;

  guint night_position;
  SolLog *night;
  GArray *marches;
  int picked;

  SolScreen screen;
  guint battle;
  char *notice;
  gboolean warns;

  guint timer; /* of a walk if there is a goal, else of playback */
  SolCell goal;
};

G_DEFINE_FINAL_TYPE (SolPlayState, sol_play_state, G_TYPE_OBJECT)

enum
{
  STARTED,
  NIGHT_CHANGED,
  WATCH,
  SURVEY,
  CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
emit (SolPlayState *self, guint signal)
{
  g_signal_emit (self, signals[signal], 0);
}

static void
stop_timer (SolPlayState *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->goal = SOL_NOWHERE;
}

static void
set_notice (SolPlayState *self, char *text, gboolean warns)
{
  g_free (self->notice);
  self->notice = text;
  self->warns = warns;
}

static void
read_night (SolPlayState *self)
{
  g_clear_pointer (&self->night, sol_log_free);
  g_clear_pointer (&self->marches, g_array_unref);
  self->night_position = sol_timeline_last_night (self->timeline);
  if (self->night_position > 0)
    {
      self->night = sol_timeline_log (self->timeline, self->night_position - 1);
      self->marches = sol_log_marches (self->night);
    }
  emit (self, NIGHT_CHANGED);
}

/* Derives all else from the timeline's present. A night at the same position may be another one. */
static void
arrive (SolPlayState *self, gboolean night_differs)
{
  const SolGame *game = sol_timeline_get_game (self->timeline);
  const guint position = sol_timeline_get_position (self->timeline);
  const guint night = sol_timeline_last_night (self->timeline);

  sol_game_to_scenario (game, sol_play_state_get_scenario (self), self->world);
  if (self->secret && game->ending != SOL_ENDING_NONE)
    self->secret = self->veiled = FALSE;

  self->screen = position > 0 && position == night ? SOL_SCREEN_NIGHT : SOL_SCREEN_LOOK;
  self->picked = -1;
  set_notice (self, NULL, FALSE);
  if (position != night)
    {
      g_autoptr (SolLog) log = sol_timeline_log (self->timeline, position - 1);
      set_notice (self, sol_log_news (log, NULL, " "), FALSE);
    }
  if (night_differs || night != self->night_position)
    read_night (self);
}

/* The same for a step forward in time, in which a night is seen to pass. */
static void
pass (SolPlayState *self, gboolean night_differs)
{
  arrive (self, night_differs);
  emit (self, CHANGED);
  if (self->screen == SOL_SCREEN_NIGHT)
    emit (self, WATCH);
}

static void
refuse (SolPlayState *self, SolAction action, SolRefusal refusal)
{
  g_autofree char *reason = sol_tell_refusal (sol_play_state_get_scenario (self),
                                              sol_play_state_get_game (self), action, refusal);

  sol_play_state_warn (self, "%s", reason);
}

void
sol_play_state_start (SolPlayState *self, SolTimeline *timeline, gboolean secret)
{
  stop_timer (self);
  g_clear_pointer (&self->timeline, sol_timeline_free);
  self->timeline = timeline;
  self->secret = self->veiled = secret;
  arrive (self, TRUE);
  emit (self, STARTED);
  emit (self, CHANGED);
}

void
sol_play_state_act (SolPlayState *self, SolAction action)
{
  const SolRefusal refusal = sol_timeline_act (self->timeline, action);

  stop_timer (self);
  if (refusal == SOL_ALLOWED)
    pass (self, FALSE);
  else
    refuse (self, action, refusal);
}

void
sol_play_state_go_to (SolPlayState *self, guint position)
{
  stop_timer (self);
  sol_timeline_go_to (self->timeline, position);
  arrive (self, FALSE);
  emit (self, CHANGED);
}

void
sol_play_state_skip_nights (SolPlayState *self, guint count)
{
  stop_timer (self);
  if (sol_timeline_skip_nights (self->timeline, count) > 0)
    pass (self, FALSE);
  else
    refuse (self, sol_action (SOL_ACTION_NIGHT, 0), SOL_REFUSED_GAME_OVER);
}

void
sol_play_state_reroll (SolPlayState *self, guint64 seed)
{
  stop_timer (self);
  if (sol_timeline_reroll (self->timeline, seed))
    pass (self, TRUE);
}

/* Turns him if need be and takes one step. Returns whether there is further to go. */
static gboolean
stride (SolPlayState *self)
{
  const SolGame *game = sol_play_state_get_game (self);
  const SolCell goal = self->goal;
  g_autoptr (GArray) way = sol_walk_way (game, sol_play_state_get_veil (self), goal);
  SolRefusal refusal = SOL_ALLOWED;
  SolAction action = sol_action (SOL_ACTION_FACE, 0);

  if (way == NULL)
    {
      stop_timer (self);
      sol_play_state_warn (self, "%s", _ ("There is no way there: frozen waste bars it."));
      return FALSE;
    }
  while (way->len > 1 && refusal == SOL_ALLOWED && action.kind == SOL_ACTION_FACE)
    {
      action = sol_walk_first_action (game, way);
      refusal = sol_timeline_act (self->timeline, action);
    }

  if (refusal != SOL_ALLOWED || way->len <= 2)
    stop_timer (self);
  arrive (self, FALSE);
  self->screen = SOL_SCREEN_LOOK;
  if (refusal == SOL_ALLOWED)
    emit (self, CHANGED);
  else
    refuse (self, action, refusal);
  return sol_cell_is_on_map (self->goal);
}

static gboolean
on_stride_due (gpointer self)
{
  return stride (self);
}

void
sol_play_state_walk (SolPlayState *self, SolCell goal)
{
  gboolean animated;

  g_object_get (gtk_settings_get_default (), "gtk-enable-animations", &animated, NULL);
  stop_timer (self);
  self->goal = goal;
  while (stride (self))
    if (animated)
      {
        self->timer = g_timeout_add (STEP_PACE, on_stride_due, self);
        return;
      }
}

static gboolean
on_playback_due (gpointer data)
{
  SolPlayState *self = data;
  const guint next = sol_timeline_get_position (self->timeline) + 1;
  const gboolean night =
      sol_timeline_get_action (self->timeline, next - 1).kind == SOL_ACTION_NIGHT;

  sol_timeline_go_to (self->timeline, next);
  self->timer = next < sol_timeline_get_length (self->timeline)
                    ? g_timeout_add (night ? NIGHT_PACE : STEP_PACE, on_playback_due, self)
                    : 0;
  pass (self, FALSE);
  return G_SOURCE_REMOVE;
}

void
sol_play_state_play_back (SolPlayState *self)
{
  const guint length = sol_timeline_get_length (self->timeline);

  if (length == 0)
    return;
  if (sol_timeline_get_position (self->timeline) == length)
    sol_play_state_go_to (self, 0);
  stop_timer (self);
  self->timer = g_timeout_add (STEP_PACE, on_playback_due, self);
  emit (self, CHANGED);
}

gboolean
sol_play_state_is_playing_back (SolPlayState *self)
{
  return self->timer != 0 && !sol_cell_is_on_map (self->goal);
}

SolCell
sol_play_state_get_goal (SolPlayState *self)
{
  return self->goal;
}

gboolean
sol_play_state_halt (SolPlayState *self)
{
  if (self->timer == 0)
    return FALSE;
  stop_timer (self);
  emit (self, CHANGED);
  return TRUE;
}

const SolTimeline *
sol_play_state_get_timeline (SolPlayState *self)
{
  return self->timeline;
}

const SolGame *
sol_play_state_get_game (SolPlayState *self)
{
  return sol_timeline_get_game (self->timeline);
}

const SolScenario *
sol_play_state_get_scenario (SolPlayState *self)
{
  return sol_timeline_get_scenario (self->timeline);
}

const SolScenario *
sol_play_state_get_world (SolPlayState *self)
{
  return self->world;
}

gboolean
sol_play_state_is_secret (SolPlayState *self)
{
  return self->secret;
}

const SolSight *
sol_play_state_get_veil (SolPlayState *self)
{
  return self->veiled ? sol_timeline_get_sight (self->timeline) : NULL;
}

void
sol_play_state_set_veiled (SolPlayState *self, gboolean veiled)
{
  if (self->secret || self->veiled == veiled)
    return;
  self->veiled = veiled;
  emit (self, CHANGED);
}

const SolLog *
sol_play_state_get_night (SolPlayState *self)
{
  return self->night;
}

const GArray *
sol_play_state_get_marches (SolPlayState *self)
{
  return self->marches;
}

void
sol_play_state_watch (SolPlayState *self)
{
  emit (self, SURVEY);
  emit (self, WATCH);
}

int
sol_play_state_get_picked (SolPlayState *self)
{
  return self->picked;
}

void
sol_play_state_pick (SolPlayState *self, int march)
{
  self->picked = march;
  if (self->screen == SOL_SCREEN_BATTLE)
    self->screen = SOL_SCREEN_LOOK;
  emit (self, CHANGED);
}

SolScreen
sol_play_state_get_screen (SolPlayState *self)
{
  return self->screen;
}

void
sol_play_state_show (SolPlayState *self, SolScreen screen)
{
  stop_timer (self);
  if (self->warns)
    set_notice (self, NULL, FALSE);
  self->screen = screen;
  emit (self, CHANGED);
}

void
sol_play_state_show_battle (SolPlayState *self, guint entry)
{
  self->battle = entry;
  sol_play_state_show (self, SOL_SCREEN_BATTLE);
}

const SolEntry *
sol_play_state_get_battle (SolPlayState *self)
{
  return self->screen == SOL_SCREEN_BATTLE ? sol_log_entry (self->night, self->battle) : NULL;
}

const char *
sol_play_state_get_notice (SolPlayState *self, gboolean *warns)
{
  *warns = self->warns;
  return self->notice != NULL ? self->notice : "";
}

void
sol_play_state_warn (SolPlayState *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  set_notice (self, g_strdup_vprintf (format, arguments), TRUE);
  va_end (arguments);
  emit (self, CHANGED);
}

static void
sol_play_state_finalize (GObject *object)
{
  SolPlayState *self = SOL_PLAY_STATE (object);

  stop_timer (self);
  g_clear_pointer (&self->timeline, sol_timeline_free);
  g_clear_pointer (&self->night, sol_log_free);
  g_clear_pointer (&self->marches, g_array_unref);
  g_free (self->world);
  g_free (self->notice);
  G_OBJECT_CLASS (sol_play_state_parent_class)->finalize (object);
}

static void
sol_play_state_class_init (SolPlayStateClass *klass)
{
  static const char *const names[N_SIGNALS] = { "started", "night-changed", "watch", "survey",
                                                "changed" };

  G_OBJECT_CLASS (klass)->finalize = sol_play_state_finalize;
  for (guint i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], SOL_TYPE_PLAY_STATE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
sol_play_state_init (SolPlayState *self)
{
  self->world = g_new0 (SolScenario, 1);
}

SolPlayState *
sol_play_state_new (void)
{
  return g_object_new (SOL_TYPE_PLAY_STATE, NULL);
}
