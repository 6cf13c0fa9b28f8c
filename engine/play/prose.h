/* Events and refusals told in words, for the window and the command line alike. `scenario` is the
 * one that the game started from. All texts are plain, translated, and the caller's to free. */
#pragma once

#include "engine/play/game.h"

/* One or two sentences for any event. For a regiment's step, halt or fork this is the reason alone,
 * as in "Saw Lord Blood next to it"; `game` is the game as the event found it. */
char *sol_tell_event (const SolScenario *scenario, const SolGame *game, const SolEvent *event);

/* Whether a player would hear of the event, as against an author who watches everything. */
bool sol_event_is_news (const SolEvent *event);

char *sol_tell_refusal (const SolScenario *scenario, const SolGame *game, SolAction action,
                        SolRefusal refusal);

/* "He stands at the Tower of the Moon, looking east to the Downs of Shadows." */
char *sol_tell_view (const SolScenario *scenario, const SolGame *game, guint lord);

/* "It is dawn.", "3 hours of daylight are left." */
char *sol_tell_time (guint time);

/* "500 riders" */
char *sol_tell_men (guint units, SolArm arm);
