/* Plays games on one thread and counts what happens in them. Private to this folder. */
#pragma once

#include "engine/study/forecast/forecast.h"

typedef struct SolTally SolTally;

/* The scenario and the settings must outlast it. */
SolTally *sol_tally_new (const SolScenario *scenario, const SolForecastSettings *settings);
void sol_tally_free (SolTally *tally);

/* Games must come in rising order. `record` (of SolAction) may be NULL. */
void sol_tally_play (SolTally *tally, guint game, GArray *record);

/* What tallies of different games come to together. */
SolForecast *sol_tally_total (SolTally *const *tallies, guint n_tallies);
