/* One night's battles, kept until dawn to see whether their report would crash a Spectrum. */
#pragma once

#include "engine/study/check/night-report.h"

typedef struct
{
  guint n_battles;
  SolCell cells[SOL_N_LORDS + SOL_N_GARRISONS];
} SolBattleLog;

static inline void
sol_battle_log_add (SolBattleLog *log, SolCell cell)
{
  if (log->n_battles < G_N_ELEMENTS (log->cells))
    log->cells[log->n_battles++] = cell;
}

/* Empties the log. Most nights have too few battles for their names to be worth spelling out. */
static inline bool
sol_battle_log_close (SolBattleLog *log, const SolScenario *scenario)
{
  enum
  {
    ALWAYS_FIT = 9,
  };
  const guint n_battles = log->n_battles;
  SolNightReport report = { 0 };

  log->n_battles = 0;
  if (n_battles <= ALWAYS_FIT)
    return false;
  for (guint i = 0; i < n_battles; i++)
    sol_night_report_add (&report, scenario, log->cells[i]);
  return sol_night_report_overflows (&report);
}
