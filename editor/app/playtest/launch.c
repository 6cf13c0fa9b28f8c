/* The ways in which a window's playtest begins. */
#include "editor/app/playtest/launch.h"

#include "editor/app/playtest/playtest.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  SolPlayState *state;
  gboolean elsewhere; /* the game is not on the scenario being edited */
  gboolean stale;     /* it was, but another has been opened since */
  gboolean has_seed;
  guint64 seed;

  /* After a replay that halted, all that it meant to play: so the author can mend the world and try
   * again. It holds while the timeline's actions are still the first `n_replayed` of these. */
  GArray *actions, *lucks;
  guint n_replayed;

  SolTimeline *secret; /* an unfinished secret game, kept while other playtests come and go */
} Launcher;

static void
forget_halted_replay (Launcher *self)
{
  g_clear_pointer (&self->actions, g_array_unref);
  g_clear_pointer (&self->lucks, g_array_unref);
}

static void
launcher_free (gpointer data)
{
  Launcher *self = data;

  forget_halted_replay (self);
  g_clear_pointer (&self->secret, sol_timeline_free);
  g_object_unref (self->state);
  g_free (self);
}

static void
on_replaced (SolWorkbench *workbench)
{
  Launcher *self = sol_workbench_lookup (workbench, "playtest");

  self->stale = !self->elsewhere;
  self->has_seed = FALSE;
  sol_workbench_set_action_enabled (workbench, "replay", sol_launch_can_replay (workbench));
}

/* A secret world exists nowhere else, so leaving it must not lose it. */
static void
on_page_changed (SolWorkbench *workbench)
{
  Launcher *self = sol_workbench_lookup (workbench, "playtest");

  if (sol_workbench_get_page (workbench) != SOL_PAGE_EDITOR
      || !sol_play_state_is_secret (self->state))
    return;

  const SolTimeline *game = sol_play_state_get_timeline (self->state);
  const SolRecord record = sol_timeline_get_record (game, G_MAXUINT);
  g_clear_pointer (&self->secret, sol_timeline_free);
  self->secret = sol_timeline_new (sol_timeline_get_source (game), &record, SOL_SNAG_HALTS, NULL);
  sol_workbench_set_action_enabled (workbench, "resume-secret", TRUE);
  sol_workbench_toast (workbench, "%s",
                       _ ("The secret game is kept. Resume it with Ctrl+Shift+F5."));
}

static Launcher *
get_launcher (SolWorkbench *workbench)
{
  Launcher *self = sol_workbench_lookup (workbench, "playtest");

  if (self == NULL)
    {
      self = g_new0 (Launcher, 1);
      self->state = sol_play_state_new ();
      sol_workbench_keep (workbench, "playtest", self, launcher_free);
      g_signal_connect_object (sol_workbench_get_document (workbench), "replaced",
                               G_CALLBACK (on_replaced), workbench, G_CONNECT_SWAPPED);
      g_signal_connect (workbench, "page-changed", G_CALLBACK (on_page_changed), NULL);
    }
  return self;
}

SolPlayState *
sol_launch_get_state (SolWorkbench *workbench)
{
  return get_launcher (workbench)->state;
}

static gboolean
is_elsewhere (SolWorkbench *workbench)
{
  return sol_workbench_get_page (workbench) == SOL_PAGE_PLAYTEST
         && get_launcher (workbench)->elsewhere;
}

const SolScenario *
sol_launch_get_source (SolWorkbench *workbench)
{
  if (is_elsewhere (workbench))
    return sol_timeline_get_source (sol_play_state_get_timeline (sol_launch_get_state (workbench)));
  return sol_workbench_get_scenario (workbench);
}

/* A new one is short enough to read out and type. */
static guint64
next_seed (const Launcher *self)
{
  return self->has_seed ? self->seed : (guint64) g_random_int_range (1, 100000);
}

static void
begin (SolWorkbench *workbench, SolTimeline *timeline, gboolean elsewhere, gboolean secret)
{
  Launcher *self = get_launcher (workbench);

  forget_halted_replay (self);
  self->elsewhere = elsewhere;
  self->stale = FALSE;
  sol_play_state_start (self->state, timeline, secret);
  sol_workbench_show_page (workbench, SOL_PAGE_PLAYTEST);
}

/* Plays a record on the source, which stays as secret as it was. */
static void
begin_on_source (SolWorkbench *workbench, const SolRecord *record, SolSnagPolicy policy,
                 SolSnags *snags)
{
  const gboolean elsewhere = is_elsewhere (workbench);

  begin (workbench, sol_timeline_new (sol_launch_get_source (workbench), record, policy, snags),
         elsewhere, elsewhere && sol_play_state_is_secret (sol_launch_get_state (workbench)));
}

void
sol_launch_afresh (SolWorkbench *workbench, SolStart start)
{
  const SolRecord record = { .seed = next_seed (get_launcher (workbench)), .start = start };

  begin_on_source (workbench, &record, SOL_SNAG_HALTS, NULL);
}

void
sol_launch_elsewhere (SolWorkbench *workbench, const SolScenario *scenario)
{
  sol_playtest_open (
      workbench,
      &(SolPlaytestRequest){ .scenario = scenario, .seed = next_seed (get_launcher (workbench)) });
}

void
sol_launch_script (SolWorkbench *workbench, SolRecord record, gboolean has_seed)
{
  Launcher *self = get_launcher (workbench);
  const SolTimeline *last = sol_play_state_get_timeline (self->state);
  SolSnags snags;

  if (!has_seed)
    record.seed = last != NULL ? sol_timeline_get_record (last, 0).seed : next_seed (self);
  begin_on_source (workbench, &record, SOL_SNAG_IS_SKIPPED, &snags);
  if (snags.count > 0)
    sol_play_state_warn (
        self->state,
        ngettext ("%u action was refused and left out. It was number %u: %s",
                  "%u actions were refused and left out. The first was number %u: %s", snags.count),
        snags.count, snags.first + 1, snags.reason);
  g_free (snags.reason);
}

/* The timeline's record, or the longer one that it was meant to follow. */
static SolRecord
intended_record (const Launcher *self)
{
  SolRecord record = sol_timeline_get_record (sol_play_state_get_timeline (self->state), G_MAXUINT);

  if (self->actions != NULL && record.n_actions == self->n_replayed
      && (record.n_actions == 0
          || memcmp (record.actions, self->actions->data, record.n_actions * sizeof (SolAction))
                 == 0))
    {
      record.actions = (gconstpointer) self->actions->data;
      record.n_actions = self->actions->len;
      record.lucks = (gconstpointer) self->lucks->data;
      record.n_lucks = self->lucks->len;
    }
  return record;
}

static GArray *
array_new_from (gconstpointer elements, guint count, guint size)
{
  return g_array_append_vals (g_array_sized_new (FALSE, FALSE, size, count), elements, count);
}

static void
replay (SolWorkbench *workbench, SolRecord record)
{
  Launcher *self = get_launcher (workbench);
  g_autoptr (GArray) actions =
      array_new_from (record.actions, record.n_actions, sizeof (SolAction));
  g_autoptr (GArray) lucks = array_new_from (record.lucks, record.n_lucks, sizeof (SolLuck));
  SolSnags snags;

  begin_on_source (workbench, &record, SOL_SNAG_HALTS, &snags);
  if (snags.count == 0)
    return;

  self->actions = g_steal_pointer (&actions);
  self->lucks = g_steal_pointer (&lucks);
  self->n_replayed = snags.first;
  sol_play_state_warn (self->state, _ ("The replay halts at action %u of %u. %s"), snags.first + 1,
                       record.n_actions, snags.reason);
  g_free (snags.reason);
}

gboolean
sol_launch_can_replay (SolWorkbench *workbench)
{
  const Launcher *self = get_launcher (workbench);

  return sol_play_state_get_timeline (self->state) != NULL && !self->stale;
}

void
sol_launch_resume_secret (SolWorkbench *workbench)
{
  sol_workbench_set_action_enabled (workbench, "resume-secret", FALSE);
  begin (workbench, g_steal_pointer (&get_launcher (workbench)->secret), TRUE, TRUE);
}

void
sol_launch_replay (SolWorkbench *workbench)
{
  const Launcher *self = get_launcher (workbench);

  if (sol_play_state_is_secret (self->state) && self->secret != NULL)
    sol_launch_resume_secret (workbench);
  else if (self->elsewhere)
    sol_workbench_show_page (workbench, SOL_PAGE_PLAYTEST);
  else
    replay (workbench, intended_record (self));
}

void
sol_launch_set_seed (SolWorkbench *workbench, guint64 seed)
{
  Launcher *self = get_launcher (workbench);
  SolRecord record = intended_record (self);

  self->has_seed = TRUE;
  self->seed = record.seed = seed;
  record.n_lucks = 0;
  replay (workbench, record);
}

void
sol_playtest_open (SolWorkbench *workbench, const SolPlaytestRequest *request)
{
  const SolScenario *edited = sol_workbench_get_scenario (workbench);
  const SolScenario *scenario = request->scenario != NULL ? request->scenario : edited;
  const SolRecord record = { .seed = request->seed,
                             .actions = request->actions,
                             .n_actions = request->n_actions };
  SolTimeline *timeline = sol_timeline_new (scenario, &record, SOL_SNAG_IS_SKIPPED, NULL);
  const guint night = sol_timeline_find_night (timeline, request->night);

  /* A game that ended before that night stays at its end. */
  if (request->night == 0 || night > 0)
    sol_timeline_go_to (timeline, night);
  begin (workbench, timeline, request->secret || !sol_scenario_equal (scenario, edited),
         request->secret);
  if (request->night == 0)
    sol_play_state_play_back (sol_launch_get_state (workbench));
  else
    sol_play_state_watch (sol_launch_get_state (workbench));
}
