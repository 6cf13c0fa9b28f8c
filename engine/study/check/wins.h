/* Why each kind of win is out of the question. */
#pragma once

#include "engine/study/check/check.h"
#include "engine/study/check/reach.h"

/* Each returns a translated sentence, or NULL if within this reach the thing may be done. */
char *sol_wins_why_no_crown (const SolScenario *scenario, const SolReach *reach);
char *sol_wins_why_not (const SolScenario *scenario, const SolReach *reach, SolWin win);

/* Whether the heir can come to share a cell with a living lord. */
bool sol_wins_heir_can_meet (const SolScenario *scenario, const SolReach *reach, guint lord);

/* The cells on which an object lies or is carried by a lord in use. Returns how many there are. */
guint sol_wins_find_object (const SolScenario *scenario, SolObject object, SolCellSet *cells);
