/* Whether a night's report of battles fits on the Spectrum's screen.
 *
 * The game lists each battle's domain and never scrolls, so a report that runs off the screen is
 * written over its own memory. That happens at the 37th battle in domains of six letters, the 31st
 * with nine and the 19th with thirteen. */
#pragma once

#include "engine/world/scenario.h"

/* All zeros is a night with no battle yet. */
typedef struct
{
  guint n_battles;
  SolCell cells[SOL_N_LORDS + SOL_N_GARRISONS];
} SolNightReport;

/* Add the battles in the order in which they are fought. */
static inline void
sol_night_report_add (SolNightReport *report, SolCell cell)
{
  if (report->n_battles < G_N_ELEMENTS (report->cells))
    report->cells[report->n_battles++] = cell;
}

bool sol_night_report_overflows (const SolNightReport *report, const SolScenario *scenario);
