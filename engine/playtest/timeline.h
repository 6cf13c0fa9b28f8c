/* A playtest's history: its actions, and the game at any point among them. */
#pragma once

#include "engine/playtest/liberties.h"
#include "engine/playtest/log.h"
#include "engine/playtest/sight.h"

enum
{
  SOL_MAX_TIMELINE = 100000, /* actions */
};

/* All that decides a game but its world. The arrays are borrowed. */
typedef struct
{
  guint64 seed;
  SolStart start;
  const SolAction *actions;
  guint n_actions;
  const SolLuck *lucks; /* in order */
  guint n_lucks;
} SolRecord;

/* A game of plain actions (SolAction), with no liberty taken. */
static inline SolRecord
sol_record (guint64 seed, const GArray *actions)
{
  return (SolRecord){ .seed = seed,
                      .actions = (gconstpointer) actions->data,
                      .n_actions = actions->len };
}

/* What became of one action. */
typedef struct
{
  guint8 lord;
  SolCell from, to; /* where he stood before and after */
} SolStep;

/* The actions of a record that did not work. */
typedef struct
{
  guint count;
  guint first;  /* its number in the record, from 0 */
  char *reason; /* why; the caller's to free */
} SolSnags;

typedef enum
{
  SOL_SNAG_HALTS,
  SOL_SNAG_IS_SKIPPED, /* as a script is played on the command line */
} SolSnagPolicy;

typedef struct _SolTimeline SolTimeline;

/* Plays a record, up to SOL_MAX_TIMELINE actions of it, on a copy of the scenario, and stands at
 * its end. Only actions that work go on a timeline. `snags` may be NULL. */
SolTimeline *sol_timeline_new (const SolScenario *scenario, const SolRecord *record,
                               SolSnagPolicy policy, SolSnags *snags);
void sol_timeline_free (SolTimeline *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolTimeline, sol_timeline_free)

/* The scenario as it was given, and as the game started from it: they differ by the SolStart. */
const SolScenario *sol_timeline_get_source (const SolTimeline *self);
const SolScenario *sol_timeline_get_scenario (const SolTimeline *self);

/* The present: after the first `position` actions. */
const SolGame *sol_timeline_get_game (const SolTimeline *self);
const SolSight *sol_timeline_get_sight (const SolTimeline *self);
guint sol_timeline_get_position (const SolTimeline *self);

guint sol_timeline_get_length (const SolTimeline *self);
SolAction sol_timeline_get_action (const SolTimeline *self, guint index);
SolStep sol_timeline_get_step (const SolTimeline *self, guint index);

/* The first `length` actions. It lasts until the timeline next changes. */
SolRecord sol_timeline_get_record (const SolTimeline *self, guint length);

void sol_timeline_go_to (SolTimeline *self, guint position);

/* Plays on from the present. What lay ahead is dropped, unless this was the next action anyway. A
 * full timeline refuses as a finished game does. */
SolRefusal sol_timeline_act (SolTimeline *self, SolAction action);

/* Ends the day up to `count` times, and returns how often: fewer if the game ends. */
guint sol_timeline_skip_nights (SolTimeline *self, guint count);

/* The position just after a night: the latest so far, or night `number`, from 1. 0 if none. */
guint sol_timeline_last_night (const SolTimeline *self);
guint sol_timeline_find_night (const SolTimeline *self, guint number);

/* Goes back to the latest night and plays it again from another seed. False if none has passed. */
bool sol_timeline_reroll (SolTimeline *self, guint64 seed);

/* What action `index` brought about. */
SolLog *sol_timeline_log (const SolTimeline *self, guint index);
