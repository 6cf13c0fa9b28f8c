/* The playtest's words for choices, armies and endings. `scenario` is the one that the game started
 * from. Texts are plain, translated, and the caller's to free unless const. */
#pragma once

#include "engine/playtest/log.h"

enum
{
  SOL_N_FIXED_CHOICES = SOL_ACTION_ATTACK - SOL_ACTION_SEEK + 1,
  SOL_MAX_CHOICES = SOL_N_FIXED_CHOICES + SOL_N_RELICS,
};

/* The current lord's menu, allowed or not: Seek to Attack, and then each relic that he holds. */
guint sol_list_choices (const SolGame *game, SolAction choices[SOL_MAX_CHOICES]);

/* Whether a lord is among those that the player is offered. */
bool sol_lord_is_listed (const SolScenario *scenario, const SolGame *game, guint lord);

/* An action as the current lord's menu offers it: "Recruit Lord Blood". */
char *sol_tell_choice (const SolScenario *scenario, const SolGame *game, SolAction action);

/* What an allowed choice would do or risk, or NULL if its name says it all. */
char *sol_tell_choice_detail (const SolGame *game, SolAction action);

/* Whose army it was in a battle of the log: "Free garrison", "Luxor the Moonprince". */
char *sol_tell_force (const SolScenario *scenario, const SolLog *log, const SolForce *force);

/* "Won", "Lost" or "Undecided", for the Free. */
const char *sol_tell_outcome (SolOutcome outcome);

/* Who marched: "500 riders at the Keep of Kor". `game` is any moment of the following day. */
char *sol_tell_marcher (const SolScenario *scenario, const SolGame *game, SolPiece who);

/* The story of how the game ended. `log` is that of its last night. */
char *sol_tell_ending (const SolScenario *scenario, const SolGame *game, const SolLog *log);
