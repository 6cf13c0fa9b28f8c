/* A playtest's history: its actions, and the game at any point among them. */
#include "engine/playtest/timeline.h"

#include "engine/play/prose.h"

enum
{
  SAVE_INTERVAL = 64, /* actions between save points, so that no seek replays more */
};

typedef struct
{
  SolGame game;
  SolSight sight;
} Moment;

struct _SolTimeline
{
  SolScenario source, scenario;
  guint64 seed;
  SolStart start;
  GArray *actions;  /* SolAction */
  GArray *steps;    /* SolStep, one for each action */
  GArray *lucks;    /* SolLuck */
  GPtrArray *saves; /* Moment i comes after i * SAVE_INTERVAL actions */
  guint position;
  Moment now;
};

static void
hear_far_sight (const SolEvent *event, gpointer sight)
{
  if (event->kind == SOL_EVENT_RELIC_USED && event->amount > 0)
    sol_sight_reveal (sight, event->cell, event->amount);
}

/* How many changes of luck come before action `index`, leaving out its own. */
static guint
count_lucks (const SolTimeline *self, guint index)
{
  guint count = self->lucks->len;

  while (count > 0 && g_array_index (self->lucks, SolLuck, count - 1).before >= index)
    count--;
  return count;
}

static void
apply_luck (const SolTimeline *self, SolGame *game, guint index)
{
  const guint count = count_lucks (self, index + 1);
  const SolLuck *luck = count > 0 ? &g_array_index (self->lucks, SolLuck, count - 1) : NULL;

  if (luck != NULL && luck->before == index)
    sol_random_seed (&game->random, luck->seed);
}

static void
advance (const SolTimeline *self, Moment *moment, guint index)
{
  const SolAction action = sol_timeline_get_action (self, index);
  const SolListener listener = { hear_far_sight, &moment->sight, .skip_marches = true };

  apply_luck (self, &moment->game, index);
  sol_game_act (&moment->game, action, action.kind == SOL_ACTION_USE ? &listener : NULL);
  if (action.kind == SOL_ACTION_NIGHT)
    sol_sight_dawn (&moment->sight, &moment->game);
  else
    sol_sight_look (&moment->sight, &moment->game, sol_game_current (&moment->game));
}

/* Brings a moment that stands at `from` to `to`, by way of a save point if that is nearer. */
static void
seek (const SolTimeline *self, Moment *moment, guint from, guint to)
{
  const guint saved = to - to % SAVE_INTERVAL;

  if (from > to || from < saved)
    {
      *moment = *(const Moment *) g_ptr_array_index (self->saves, to / SAVE_INTERVAL);
      from = saved;
    }
  for (; from < to; from++)
    advance (self, moment, from);
}

static void
drop_future (SolTimeline *self)
{
  g_array_set_size (self->actions, self->position);
  g_array_set_size (self->steps, self->position);
  g_array_set_size (self->lucks, count_lucks (self, self->position));
  g_ptr_array_set_size (self->saves, (int) (self->position / SAVE_INTERVAL + 1));
}

/* The action must be allowed, and the timeline stand at its end. `luck` may be NULL. */
static void
append (SolTimeline *self, SolAction action, const guint64 *luck)
{
  const guint lord = sol_game_current (&self->now.game);
  const SolLordRecord *record = &self->now.game.image.lords[lord];
  SolStep step = { .lord = (guint8) lord, .from = record->at };

  if (luck != NULL)
    g_array_append_vals (self->lucks, &(SolLuck){ self->position, *luck }, 1);
  g_array_append_val (self->actions, action);
  advance (self, &self->now, self->position++);
  step.to = record->at;
  g_array_append_val (self->steps, step);
  if (self->position % SAVE_INTERVAL == 0)
    g_ptr_array_add (self->saves, g_memdup2 (&self->now, sizeof self->now));
}

static void
follow (SolTimeline *self, const SolRecord *record, SolSnagPolicy policy, SolSnags *snags)
{
  const guint64 *luck = NULL;
  guint next_luck = 0;

  for (guint i = 0; i < record->n_actions && self->position < SOL_MAX_TIMELINE; i++)
    {
      const SolAction action = record->actions[i];
      const SolRefusal refusal = sol_game_check (&self->now.game, action);

      while (next_luck < record->n_lucks && record->lucks[next_luck].before <= i)
        luck = &record->lucks[next_luck++].seed;
      if (refusal == SOL_ALLOWED)
        {
          append (self, action, g_steal_pointer (&luck));
          continue;
        }
      if (snags->count++ == 0)
        {
          snags->first = i;
          snags->reason = sol_tell_refusal (&self->scenario, &self->now.game, action, refusal);
        }
      if (policy == SOL_SNAG_HALTS)
        return;
    }
}

SolTimeline *
sol_timeline_new (const SolScenario *scenario, const SolRecord *record, SolSnagPolicy policy,
                  SolSnags *snags)
{
  SolTimeline *self = g_new0 (SolTimeline, 1);
  SolSnags found = { 0 };

  self->source = self->scenario = *scenario;
  self->seed = record->seed;
  self->start = record->start;
  self->actions = g_array_new (FALSE, FALSE, sizeof (SolAction));
  self->steps = g_array_new (FALSE, FALSE, sizeof (SolStep));
  self->lucks = g_array_new (FALSE, FALSE, sizeof (SolLuck));
  self->saves = g_ptr_array_new_with_free_func (g_free);

  sol_start_apply (&self->start, &self->scenario);
  sol_game_start (&self->now.game, &self->scenario, self->seed);
  sol_sight_dawn (&self->now.sight, &self->now.game);
  g_ptr_array_add (self->saves, g_memdup2 (&self->now, sizeof self->now));

  follow (self, record, policy, &found);
  if (snags != NULL)
    *snags = found;
  else
    g_free (found.reason);
  return self;
}

void
sol_timeline_free (SolTimeline *self)
{
  g_array_unref (self->actions);
  g_array_unref (self->steps);
  g_array_unref (self->lucks);
  g_ptr_array_unref (self->saves);
  g_free (self);
}

const SolScenario *
sol_timeline_get_source (const SolTimeline *self)
{
  return &self->source;
}

const SolScenario *
sol_timeline_get_scenario (const SolTimeline *self)
{
  return &self->scenario;
}

const SolGame *
sol_timeline_get_game (const SolTimeline *self)
{
  return &self->now.game;
}

const SolSight *
sol_timeline_get_sight (const SolTimeline *self)
{
  return &self->now.sight;
}

guint
sol_timeline_get_position (const SolTimeline *self)
{
  return self->position;
}

guint
sol_timeline_get_length (const SolTimeline *self)
{
  return self->actions->len;
}

SolAction
sol_timeline_get_action (const SolTimeline *self, guint index)
{
  return g_array_index (self->actions, SolAction, index);
}

SolStep
sol_timeline_get_step (const SolTimeline *self, guint index)
{
  return g_array_index (self->steps, SolStep, index);
}

SolRecord
sol_timeline_get_record (const SolTimeline *self, guint length)
{
  return (SolRecord){
    .seed = self->seed,
    .start = self->start,
    .actions = (gconstpointer) self->actions->data,
    .n_actions = MIN (length, self->actions->len),
    .lucks = (gconstpointer) self->lucks->data,
    .n_lucks = count_lucks (self, length),
  };
}

void
sol_timeline_go_to (SolTimeline *self, guint position)
{
  position = MIN (position, self->actions->len);
  seek (self, &self->now, self->position, position);
  self->position = position;
}

static bool
comes_next (const SolTimeline *self, SolAction action)
{
  if (self->position == self->actions->len)
    return false;

  const SolAction next = sol_timeline_get_action (self, self->position);
  return next.kind == action.kind && next.argument == action.argument;
}

SolRefusal
sol_timeline_act (SolTimeline *self, SolAction action)
{
  const SolRefusal refusal = self->position < SOL_MAX_TIMELINE
                                 ? sol_game_check (&self->now.game, action)
                                 : SOL_REFUSED_GAME_OVER;

  if (refusal != SOL_ALLOWED)
    return refusal;

  if (comes_next (self, action))
    sol_timeline_go_to (self, self->position + 1);
  else
    {
      drop_future (self);
      append (self, action, NULL);
    }
  return SOL_ALLOWED;
}

guint
sol_timeline_skip_nights (SolTimeline *self, guint count)
{
  guint done = 0;

  while (done < count && sol_timeline_act (self, sol_action (SOL_ACTION_NIGHT, 0)) == SOL_ALLOWED)
    done++;
  return done;
}

guint
sol_timeline_last_night (const SolTimeline *self)
{
  guint position = self->position;

  while (position > 0 && sol_timeline_get_action (self, position - 1).kind != SOL_ACTION_NIGHT)
    position--;
  return position;
}

guint
sol_timeline_find_night (const SolTimeline *self, guint number)
{
  guint nights = 0;

  for (guint i = 0; i < self->actions->len; i++)
    if (sol_timeline_get_action (self, i).kind == SOL_ACTION_NIGHT && ++nights == number)
      return i + 1;
  return 0;
}

bool
sol_timeline_reroll (SolTimeline *self, guint64 seed)
{
  const guint night = sol_timeline_last_night (self);

  if (night == 0)
    return false;
  sol_timeline_go_to (self, night - 1);
  drop_future (self);
  append (self, sol_action (SOL_ACTION_NIGHT, 0), &seed);
  return true;
}

SolLog *
sol_timeline_log (const SolTimeline *self, guint index)
{
  g_autofree Moment *before = g_new (Moment, 1);

  seek (self, before, G_MAXUINT, index);
  apply_luck (self, &before->game, index);
  return sol_log_new (&self->scenario, &before->game, sol_timeline_get_action (self, index));
}
