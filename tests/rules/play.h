/* A quiet world, and a way to overhear a game, for the tests of house rules. */
#pragma once

#include "engine/play/game.h"
#include "tests/support/support.h"

/* What New gives, with every lord out of the way in the southwest. */
static inline SolScenario *
quiet_world (void)
{
  SolScenario *scenario = sol_scenario_new ();

  for (guint i = 0; i < SOL_N_LORDS; i++)
    scenario->lords[i].record.at = sol_cell ((int) i / 4, 61);
  return scenario;
}

typedef struct
{
  SolEventKind kind;
  guint count;
  SolEvent first, last;
} Heard;

static inline void
hear (const SolEvent *event, gpointer data)
{
  Heard *heard = data;

  if (event->kind != heard->kind)
    return;
  if (heard->count++ == 0)
    heard->first = *event;
  heard->last = *event;
}

/* Does an action that must be allowed, and returns its events of one kind. */
static inline Heard
overhear (SolGame *game, SolActionKind action, guint argument, SolEventKind kind)
{
  Heard heard = { .kind = kind };

  g_assert_cmpint (sol_game_act (game, sol_action (action, argument),
                                 &(SolListener){ .hear = hear, .data = &heard }),
                   ==, SOL_ALLOWED);
  return heard;
}

static inline Heard
night (SolGame *game, SolEventKind kind)
{
  return overhear (game, SOL_ACTION_NIGHT, 0, kind);
}
