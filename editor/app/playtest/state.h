/* The playtest that a window is showing: its timeline, the screen that is up, and what is being
 * said. The page's widgets all follow one of these. */
#pragma once

#include <gtk/gtk.h>

#include "engine/playtest/timeline.h"

typedef enum
{
  SOL_SCREEN_LOOK,
  SOL_SCREEN_THINK,
  SOL_SCREEN_CHOOSE,
  SOL_SCREEN_SELECT,
  SOL_SCREEN_NIGHT, /* its report, or the ending that it brought */
  SOL_SCREEN_BATTLE,
} SolScreen;

/* Signals, none with an argument:
 *
 *   "started"        another timeline took the last one's place
 *   "night-changed"  the latest night is another one
 *   "watch"          the latest night's marches should be shown moving
 *   "survey"         and all of them brought into view first, since the author asked to see them
 *   "changed"        anything is different; it follows each of the first two */
#define SOL_TYPE_PLAY_STATE (sol_play_state_get_type ())
G_DECLARE_FINAL_TYPE (SolPlayState, sol_play_state, SOL, PLAY_STATE, GObject)

/* Nothing else may be called until it has been started. */
SolPlayState *sol_play_state_new (void);

/* Takes the timeline, and forgets all of the one before. */
void sol_play_state_start (SolPlayState *self, SolTimeline *timeline, gboolean secret);

/* NULL before the first start. */
const SolTimeline *sol_play_state_get_timeline (SolPlayState *self);
const SolGame *sol_play_state_get_game (SolPlayState *self);

/* The scenario that the game started from, and the game as it stands in the same form. */
const SolScenario *sol_play_state_get_scenario (SolPlayState *self);
const SolScenario *sol_play_state_get_world (SolPlayState *self);

/* A secret game stops being one when it ends. */
gboolean sol_play_state_is_secret (SolPlayState *self);

/* What the map is limited to, or NULL while it shows everything. */
const SolSight *sol_play_state_get_veil (SolPlayState *self);
void sol_play_state_set_veiled (SolPlayState *self, gboolean veiled);

/* The latest night so far, or NULL, and its SolMarch array. */
const SolLog *sol_play_state_get_night (SolPlayState *self);
const GArray *sol_play_state_get_marches (SolPlayState *self);
void sol_play_state_watch (SolPlayState *self);

/* The march that is being explained, as an index into that array, or -1. */
int sol_play_state_get_picked (SolPlayState *self);
void sol_play_state_pick (SolPlayState *self, int march);

SolScreen sol_play_state_get_screen (SolPlayState *self);
void sol_play_state_show (SolPlayState *self, SolScreen screen);

/* The battle screen, on an entry of the latest night. */
void sol_play_state_show_battle (SolPlayState *self, guint entry);
const SolEntry *sol_play_state_get_battle (SolPlayState *self);

/* The line under the landscape. `warns` marks a refusal. */
const char *sol_play_state_get_notice (SolPlayState *self, gboolean *warns);
void sol_play_state_warn (SolPlayState *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Each of these first stops any walk or playback. A refusal becomes the notice. */
void sol_play_state_act (SolPlayState *self, SolAction action);
void sol_play_state_go_to (SolPlayState *self, guint position);
void sol_play_state_skip_nights (SolPlayState *self, guint count);
void sol_play_state_reroll (SolPlayState *self, guint64 seed);
void sol_play_state_walk (SolPlayState *self, SolCell goal);
void sol_play_state_play_back (SolPlayState *self);

gboolean sol_play_state_is_playing_back (SolPlayState *self);

/* Where a walk is going, or SOL_NOWHERE. */
SolCell sol_play_state_get_goal (SolPlayState *self);

/* Stops a walk or playback, and returns whether there was one. */
gboolean sol_play_state_halt (SolPlayState *self);
