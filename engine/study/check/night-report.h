/* How much of the Spectrum's screen a night's report of battles takes.
 *
 * The game lists each battle's domain and never scrolls, so a report that runs off the screen is
 * written over its own memory. That happens at the 37th battle in domains of six letters, the 31st
 * with nine and the 19th with thirteen. */
#pragma once

#include "engine/world/scenario.h"

/* All zeros is a night with no battle yet. */
typedef struct
{
  guint battles;
  guint lines;  /* begun after the report's opening words */
  guint column; /* where the last word ended */
} SolNightReport;

/* Adds a battle on a cell. Add them in the order in which they are fought. */
void sol_night_report_add (SolNightReport *report, const SolScenario *scenario, SolCell cell);

bool sol_night_report_overflows (const SolNightReport *report);
